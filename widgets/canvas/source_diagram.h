#pragma once

#include "widgets/canvas/diagram.h"
#include "widgets/session/session.h"
#include "widgets/testing/coverage_tint.h"

#include <map>
#include <span>

namespace sandtable::ui {

/// A diagram of one definition in one version of the text. Each item stands for a span, and items are in
/// written order, so that a holder's span holds those of its items.
class SourceDiagram : public Diagram
{
public:
    explicit SourceDiagram(language::SourceSet sources) : m_sources(std::move(sources)) {}

    const language::SourceSet& sources() const { return m_sources; }
    language::Span span(ItemIndex item) const { return m_spans[item]; }
    /// The innermost.
    std::optional<ItemIndex> itemHolding(language::Span span) const;
    /// The outermost items that a selection in the text covers, or else the one that it lies in.
    std::vector<ItemIndex> itemsFor(language::Span cursor) const;
    /// The next item of the same holder, or with a negative `by` the one before.
    std::optional<ItemIndex> sibling(ItemIndex item, int by) const;

    /// Gives each item the worst of the document's diagnostics in it. The text must be the current one.
    void showProblems(const Document& document, language::Span definition);
    /// It is of the document's latest scenario. With no item, the worst in the whole definition.
    const language::Diagnostic* problem(std::optional<ItemIndex> item) const;
    /// The text must be the current one.
    void showBreakpoints(const Session& session);
    /// Likewise.
    void showCoverage(const CoverageTint& coverage);
    /// Takes what the selected entity is doing from the session's frame. False if that changes no looks.
    virtual bool showLive(const Session& session);
    /// The last item that is running, which in a tree is a leaf.
    std::optional<ItemIndex> foremost() const;

    /// What a message calls the item.
    virtual QString name(ItemIndex item) const = 0;
    QString toolTip(ItemIndex item) const override;
    std::vector<Badge> marks(ItemIndex item) const override;
    void paintTint(QPainter& painter, ItemIndex item) const override;

protected:
    ItemIndex add(Item item, language::Span span);
    std::string_view source(ItemIndex item) const { return m_sources.text(m_spans[item]); }
    /// The item that a span of the frame has become.
    std::optional<ItemIndex> itemRunning(const Session& session, language::Span running) const;
    /// Null unless the selected entity is running this tree or graph.
    const debug::GraphNodeView* liveNode(ItemIndex item) const;
    QString problemText(ItemIndex item) const;
    /// `plain`, unless the item has a problem.
    Colour problemColour(ItemIndex item, Colour plain = Colour::Border) const;
    /// For what was laid out as rows under headers: moves each group, with its rows, to its box.
    void place(std::span<const ItemIndex> groups, std::span<const QRectF> boxes);

private:
    language::SourceSet m_sources;
    std::vector<language::Span> m_spans;
    /// What m_problems and m_live point into.
    std::shared_ptr<const language::Scenario> m_scenario;
    std::shared_ptr<const debug::Frame> m_frame;
    std::map<std::optional<ItemIndex>, const language::Diagnostic*> m_problems;
    std::vector<const debug::GraphNodeView*> m_live;
    std::map<ItemIndex, Badge> m_breakpoints;
    std::map<ItemIndex, CoverageMark> m_coverage;
};

} // namespace sandtable::ui

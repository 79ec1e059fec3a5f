#pragma once

#include "debug/frame.h"
#include "widgets/canvas/diagram.h"
#include "widgets/canvas/layout.h"

#include <QCoreApplication>
#include <QSet>

namespace sandtable::ui {

/// The tick graph of a frame, or the graphs and trees that its selected entity is running. A node that holds
/// or has called a graph is a group with that inside it, unless it has been closed.
class LiveDiagram : public Diagram
{
    Q_DECLARE_TR_FUNCTIONS(LiveDiagram)

public:
    enum class Subject : std::uint8_t { Tick, Entity };

    /// `closed` holds the keys of nodes. The layout suits a view of the size `room`.
    LiveDiagram(std::shared_ptr<const debug::Frame> frame, Subject subject, const QSet<QString>& closed,
                QSizeF room);

    /// Takes the states of another frame. False, and no change, if its graphs are not the same ones.
    bool follow(std::shared_ptr<const debug::Frame> frame);

    /// Names a node in a way that outlasts frames and runs.
    const QString& key(ItemIndex item) const { return m_parts[item].key; }
    bool canOpen(ItemIndex item) const { return m_parts[item].canOpen; }
    /// In the frame's text. Empty in the tick graph.
    language::Span source(ItemIndex item) const;
    EntityId runner(ItemIndex item) const { return node(item).entity; }
    /// The node that is most worth keeping in sight.
    std::optional<ItemIndex> busiest() const;

    Badge title() const;
    /// "Run by leader. Steps done: 2 of 7."
    QString summary() const;
    /// "Critical path 1.2 ms", which is also the key to its colour. Empty if there is none.
    Badge criticalPath() const;

    /// "right (by bravo): Deferred, move-to east"
    QString text(ItemIndex item) const override;
    QString toolTip(ItemIndex item) const override;
    Colour colour(ItemIndex item) const override;
    LinkLook look(const Link& link) const override;

protected:
    void paintItem(QPainter& painter, ItemIndex item, Fidelity fidelity) const override;

private:
    /// A node, or without one, a whole graph that stands beside others.
    struct Part {
        std::uint32_t graph = 0;
        std::optional<std::uint32_t> node;
        QString key;
        QString name;
        /// A step's options: "(by bravo)".
        std::string aside;
        bool canOpen = false;
        bool isCritical = false;
    };

    class Builder;

    std::span<const debug::GraphView> graphsOf(const debug::Frame& frame) const;
    const debug::GraphView& graph(std::size_t index) const { return graphsOf(*m_frame)[index]; }
    bool isTree(std::size_t index) const;
    const debug::GraphNodeView& node(ItemIndex item) const;
    bool runsNext(ItemIndex item) const;
    debug::NodeState shownState(ItemIndex item) const;
    Badge state(ItemIndex item) const;
    QString detail(ItemIndex item) const;
    bool showsThread(ItemIndex item) const;
    void findCriticalPaths();

    std::shared_ptr<const debug::Frame> m_frame;
    Subject m_subject;
    std::vector<Part> m_parts;
};

} // namespace sandtable::ui

#include "widgets/plan/uses_panel.h"

#include "language/refactor.h"
#include "widgets/document/paths.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/looks.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace sandtable::ui {

using namespace language;

namespace {

constexpr std::size_t mostUses = 1000;

/// The top-level form that holds a span: "plan deliver".
QString holderOf(const SourceFile& file, Span span)
{
    Node node = file.nodeAt(span.begin);
    while (node.parent().isList() && node.head() != "node")
        node = node.parent();
    return toQString(node.head()) + u' ' + toQString(node.child(1).name());
}

} // namespace

UsesPanel::UsesPanel(Session& session, QWidget* parent) : Panel(session, parent), m_rows(new QTreeWidget)
{
    m_rows->setAccessibleName(tr("Uses"));
    m_rows->setHeaderLabels({tr("Use"), tr("In"), tr("Place"), tr("Line")});
    m_rows->setRootIsDecorated(false);
    m_rows->setUniformRowHeights(true);
    m_rows->setFrameShape(QFrame::NoFrame);
    m_rows->header()->setDefaultSectionSize(170);
    setEmptyMessage(m_rows, "search",
                    tr("Put the cursor on a name and choose Edit > Find Uses to list them here."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(theme::gap, 0, 0, 0);
    layout->addWidget(m_rows);

    const auto go = [this](QTreeWidgetItem* row) {
        const Span span = m_spans[static_cast<std::size_t>(m_rows->indexOfTopLevelItem(row))];
        if (const auto now = this->session().document().toCurrent(m_scenario->sources, span))
            this->session().goToSource(*now);
    };
    connect(m_rows, &QTreeWidget::itemClicked, this, go);
    connect(m_rows, &QTreeWidget::itemActivated, this, go);
    connect(&session.document(), &Document::compiled, this, &UsesPanel::follow);
}

void UsesPanel::follow()
{
    if (!m_scenario)
        return;
    const Scenario& scenario = *session().document().scenario();
    const auto name = session().document().toCurrent(m_scenario->sources, m_spans[0]);
    auto found = std::ranges::find(scenario.definitions, name, nameSpan);
    if (found == scenario.definitions.end())
        found = std::ranges::find(scenario.definitions, m_key,
                                  [](const Definition& each) { return DefinitionKey{each.kind, each.name}; });
    list(found == scenario.definitions.end()
             ? DefinitionId::None
             : static_cast<DefinitionId>(found - scenario.definitions.begin()));
}

void UsesPanel::list(DefinitionId id)
{
    m_rows->clear();
    m_spans.clear();
    m_scenario = id == DefinitionId::None ? nullptr : session().document().scenario();
    if (!m_scenario) {
        setSubtitle({});
        return setCount(0);
    }
    const Definition& definition = m_scenario->definition(id);
    const auto addRow = [&](Span span, const QString& what, const QString& icon) {
        const SourceFile& file = m_scenario->sources.file(span.file);
        const QString place = QStringLiteral("%1:%2").arg(fromPath(file.path().filename()),
                                                          QString::number(file.lineColumn(span.begin).line));
        auto* row = new QTreeWidgetItem(
            m_rows, {what, holderOf(file, span), place,
                     toQString(file.text(file.lineAt(span.begin)).substr(0, 400)).simplified()});
        row->setIcon(0, theme::icon(icon));
        row->setFont(3, theme::font(Font::Code));
        m_spans.push_back(span);
    };
    m_key = {definition.kind, definition.name};
    addRow(nameSpan(definition), tr("Defined"), looks::of(definition.kind).icon);
    const std::vector<Reference> uses = usesOf(*m_scenario, id);
    for (const Reference& use : std::span(uses).first(std::min(uses.size(), mostUses)))
        addRow(use.span, use.writes ? tr("Written") : tr("Used"), use.writes ? "edit" : "arrow-right");
    setSubtitle(uses.size() > mostUses
                    ? tr("%1, the first %2").arg(toQString(definition.name), QString::number(mostUses))
                    : toQString(definition.name));
    setCount(static_cast<int>(uses.size()));
}

} // namespace sandtable::ui

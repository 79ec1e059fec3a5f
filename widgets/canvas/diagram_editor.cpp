#include "widgets/canvas/diagram_editor.h"

#include "widgets/canvas/disabled_list.h"
#include "widgets/canvas/problem_bar.h"
#include "widgets/plan/entity_chooser.h"
#include "widgets/session/debugger.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/looks.h"

#include <QBoxLayout>

namespace sandtable::ui {

using language::Node;
using language::Span;

namespace {

constexpr int toolBarHeight = 36;

} // namespace

DiagramEditor::DiagramEditor(Session& session, DefinitionKey key, const QString& emptyMessage)
    : DefinitionEditor(session, std::move(key)), m_canvas(new Canvas), m_tools(new QHBoxLayout),
      m_summary(new Label({}, Colour::Running, Font::Secondary)), m_problemBar(new ProblemBar(session)),
      m_emptyMessage(emptyMessage)
{
    m_summary->setElided(true);
    m_tools->setContentsMargins(theme::padding, 0, theme::gap, 1);
    m_tools->setSpacing(4);
    m_tools->addStrut(toolBarHeight - 1);
    m_tools->addWidget(new EntityChooser(*this));
    m_tools->addSpacing(4);
    m_tools->addWidget(m_summary, 1);
    m_tools->addWidget(new DisabledList(*this));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(m_tools);
    column->addWidget(m_canvas, 1);
    column->addWidget(m_problemBar);
    setFocusProxy(m_canvas);
    m_canvas->setAcceptDrops(true);
    m_canvas->setAccessibleName(looks::of(this->key().kind).word);
    addEditCommands();
    connectCanvas();

    connect(this, &DefinitionEditor::formChanged, this, &DiagramEditor::followText);
    connect(&session.document(), &Document::compiled, this, &DiagramEditor::showProblems);
    connect(&session.debugger().breakpoints(), &BreakpointList::looksChanged, this,
            &DiagramEditor::showProblems);
    connect(&session.debugger().coverage(), &CoverageTint::changed, this, &DiagramEditor::showProblems);
    connect(&session, &Session::frameChanged, this, &DiagramEditor::followFrame);
    connect(&session, &Session::selectionChanged, this, &DiagramEditor::followFrame);
    connect(&session, &Session::cursorChanged, this, [this](const QObject* origin) {
        if (origin != this && isVisible())
            followCursor();
    });
}

void DiagramEditor::connectCanvas()
{
    connect(m_canvas, &Canvas::selectionChanged, this, &DiagramEditor::publishSelection);
    const auto toggleBreakpoint = [this](ItemIndex item) {
        session().debugger().breakpoints().toggle(m_diagram->span(item));
    };
    connect(m_canvas, &Canvas::pinClicked, this, toggleBreakpoint);
    connect(m_canvas, &Canvas::exportRequested, this,
            [this] { askToExport(session(), *this, *this, toQString(key().name)); });
    connect(m_canvas, &Canvas::typed, this, [this](const QString& text) { startAdding(text); });
    connect(m_canvas, &Canvas::doubleClicked, this, [this](std::optional<ItemIndex> item, QPointF point) {
        if (!item)
            m_canvas->zoomToFit();
        else if (!m_diagram->items()[*item].hasPortAt(point))
            startEditing(*item, point);
    });
    connect(m_canvas, &Canvas::dragged, this, [this](Canvas::Grab grab, QPointF point, bool isDrop) {
        consider(proposeDrag(grab, point), isDrop);
    });
    connect(m_canvas, &Canvas::textDragged, this,
            [this](const std::string& text, QPointF point, bool isDrop) {
                consider(proposeReading(text, point), isDrop);
            });
    connect(m_canvas, &Canvas::menuOpening, this, [this, toggleBreakpoint](QMenu& menu) {
        // Its entries act on the selection, and a run that stops moves that.
        connect(&session(), &Session::cursorChanged, &menu, &QMenu::close);
        if (m_canvas->current() && m_diagram->problem(m_canvas->current()))
            menu.addAction(m_problemBar->fixAction());
        menu.addSeparator();
        fillMenu(menu);
        menu.addSeparator();
        menu.addActions(m_editCommands);
        if (const auto item = m_canvas->current()) {
            menu.addSeparator();
            menu.addAction(theme::icon("breakpoint", Colour::Error), tr("Toggle Breakpoint\tF9"), this,
                           [toggleBreakpoint, item] { toggleBreakpoint(*item); });
        }
        for (QAction* action : menu.actions()) {
            if (!action->isEnabled())
                menu.removeAction(action);
        }
    });
}

void DiagramEditor::addButton(QAction* action, const QString& label)
{
    action->setIconText(label);
    QToolButton* button = toolButton(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::TabFocus);
    m_tools->addWidget(button);
}

QAction* DiagramEditor::addItemCommand(const QString& title, const QString& icon,
                                       const QList<QKeySequence>& keys, std::function<void(ItemIndex)> run,
                                       std::function<bool(ItemIndex)> applies)
{
    QAction* action =
        m_canvas->addCommand(title, icon, keys, [this, run = std::move(run)] { run(*m_canvas->current()); });
    action->setEnabled(false);
    m_itemCommands.emplace_back(action, std::move(applies));
    return action;
}

Node DiagramEditor::nodeOf(ItemIndex item) const
{
    const Span span = m_diagram->span(item);
    return m_diagram->sources().file(span.file).nodeAt(span.begin);
}

std::vector<Node> DiagramEditor::selectedNodes() const
{
    std::vector<Node> nodes;
    for (const ItemIndex item : m_canvas->selection()) {
        if (shapeOf(item) == shapeOf(*m_canvas->current()))
            nodes.push_back(nodeOf(item));
    }
    return language::outermost(nodes);
}

void DiagramEditor::showEvent(QShowEvent*)
{
    if (m_isStale)
        rebuild();
    else
        followFrame();
    if (m_diagram->itemHolding(session().cursor()))
        followCursor();
    else if (m_canvas->current())
        publishSelection();
}

void DiagramEditor::paintEvent(QPaintEvent*)
{
    QPainter(this).fillRect(0, m_canvas->y() - 1, width(), 1, theme::colour(Colour::Border));
}

void DiagramEditor::followText()
{
    m_isStale = true;
    if (!isVisible())
        return;
    // An edit must not move what the user is looking at. After one in another file, such as a mock's, the
    // view still goes with the run.
    if (!m_diagram->items().empty() &&
        (!form() || m_diagram->sources().file(m_diagram->span(0).file).text() != form().file().text()))
        m_canvas->stopFraming();
    const bool hadSelection = m_canvas->current().has_value();
    const auto framed = m_canvas->framedItem();
    rebuild();
    if (m_canvas->isFraming() && framed && *framed < m_diagram->items().size())
        m_canvas->frame(framed);
    // A form that is replaced loses its opening parenthesis, but keeps the cursor.
    if (hadSelection && !m_canvas->current())
        followCursor();
}

void DiagramEditor::rebuild()
{
    m_isStale = false;
    const auto old = std::exchange(m_diagram, read());
    std::vector<ItemIndex> selection;
    for (const ItemIndex item : m_canvas->selection()) {
        const Span span = old->span(item);
        const auto opening =
            session().document().toCurrent(old->sources(), {span.file, span.begin, span.begin + 1});
        if (const auto kept = opening ? m_diagram->itemHolding(*opening) : std::nullopt)
            selection.push_back(*kept);
    }
    m_canvas->setEmptyMessage(
        looks::of(key().kind).icon,
        form() ? m_emptyMessage
               : tr("The text no longer defines %1. Undo brings it back.").arg(toQString(key().name)));
    m_canvas->setDiagram(m_diagram, std::move(selection));
    showProblems();
    followFrame();
}

void DiagramEditor::showProblems()
{
    if (m_isStale)
        return;
    m_diagram->showProblems(session().document(), form() ? form().span() : Span());
    m_diagram->showBreakpoints(session());
    m_diagram->showCoverage(session().debugger().coverage());
    m_canvas->restyle();
    showSelection();
}

void DiagramEditor::followFrame()
{
    if (m_isStale || !isVisible())
        return;
    const auto before = m_diagram->foremost();
    if (m_diagram->showLive(session()))
        m_canvas->restyle();
    m_summary->setText(liveSummary());
    // The view goes with the run until the user takes it somewhere.
    if (const auto now = m_diagram->foremost();
        now && now != before && m_canvas->isFraming() &&
        !m_canvas->visibleArea().contains(m_diagram->items()[*now].box))
        m_canvas->frame(now);
}

void DiagramEditor::followCursor()
{
    const Span cursor = session().cursor();
    const bool isWhole = form() && cursor.contains(form().span());
    m_canvas->setSelection(isWhole ? std::vector<ItemIndex>() : m_diagram->itemsFor(cursor));
    if (const auto item = m_canvas->current())
        m_canvas->isFraming() ? m_canvas->frame(item) : m_canvas->reveal(*item);
    showSelection();
}

void DiagramEditor::publishSelection()
{
    showSelection();
    if (!form())
        return;
    Span span{form().span().file, form().span().begin, form().span().begin};
    if (const auto item = m_canvas->current()) {
        // Neighbours are one stretch of text, so the window's commands can act on them all.
        const std::vector<Node> nodes = selectedNodes();
        const bool isStretch = std::ranges::adjacent_find(nodes, [](Node one, Node next) {
                                   return one.next() != next;
                               }) == nodes.end();
        span = isStretch && nodes.size() > 1
                   ? Span{span.file, nodes.front().span().begin, nodes.back().span().end}
                   : m_diagram->span(*item);
    }
    session().setCursor(span, this);
}

void DiagramEditor::showSelection()
{
    const auto item = m_canvas->current();
    for (const auto& [action, applies] : m_itemCommands)
        action->setEnabled(item && (!applies || applies(*item)));
    m_problemBar->present(m_diagram->problem(m_diagram->problem(item) ? item : std::nullopt));
}

} // namespace sandtable::ui

#include "widgets/breakpoints/breakpoints_panel.h"

#include "debug/entry_history.h"
#include "debug/label.h"
#include "language/xml/element.h"
#include "widgets/session/actions.h"
#include "widgets/session/debugger.h"
#include "widgets/theme/controls.h"

#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace sandtable::ui {

using debug::BreakpointKind;

namespace {

bool isFilterColumn(int column)
{
    return column >= BreakpointsPanel::Entity && column <= BreakpointsPanel::FromHit;
}

/// Lets only the filters be edited, and says what an empty one means.
class BreakpointCells : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override
    {
        return isFilterColumn(index.column()) ? QStyledItemDelegate::createEditor(parent, option, index)
                                              : nullptr;
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {QStyledItemDelegate::sizeHint(option, index).width(), theme::rowHeight + 2};
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        const int column = index.column();
        Colour ink = column == BreakpointsPanel::Problem ? Colour::Trigger
                     : column == BreakpointsPanel::Where ? Colour::Accent
                                                         : Colour::Text;
        if (option->text.isEmpty() &&
            (column == BreakpointsPanel::Entity || column == BreakpointsPanel::Condition)) {
            option->text = column == BreakpointsPanel::Entity ? BreakpointsPanel::tr("anyone")
                                                              : BreakpointsPanel::tr("always");
            option->features |= QStyleOptionViewItem::HasDisplay;
            ink = Colour::Faint;
        }
        for (const auto role : {QPalette::Text, QPalette::HighlightedText})
            option->palette.setColor(role, theme::colour(ink));
    }
};

} // namespace

BreakpointsPanel::BreakpointsPanel(Session& session)
    : Panel(session), m_list(session.debugger().breakpoints()), m_table(new QTreeWidget)
{
    m_table->setAccessibleName(tr("Breakpoints"));
    m_table->setHeaderLabels({tr("Stops at"), tr("Place"), tr("Only for"), tr("Condition"), tr("From hit"),
                              tr("Hits"), tr("Problem")});
    for (int column = 0; const int width : {260, 130, 100, 180, 80, 60})
        m_table->setColumnWidth(column++, width);
    m_table->setRootIsDecorated(false);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_table->setItemDelegate(new BreakpointCells(this));
    m_table->setEditTriggers(QAbstractItemView::AnyKeyPressed | QAbstractItemView::EditKeyPressed);
    setEmptyMessage(
        m_table, "breakpoint",
        tr("Press F9 on a statement, or click beside it in the gutter. The + button stops on an event."));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(theme::gap, 0, 0, 0);
    column->addWidget(m_table);
    setFocusProxy(m_table);
    addCommands();

    connect(&m_list, &BreakpointList::looksChanged, this, &BreakpointsPanel::refresh);
    connect(m_table, &QTreeWidget::itemChanged, this, &BreakpointsPanel::takeEdit);
    const auto open = [this](QTreeWidgetItem* item, int cell) {
        const BreakpointList::Entry* entry = entryOf(item);
        if (!isFilterColumn(cell)) {
            if (entry && !entry->breakpoint.span.empty())
                this->session().goToSource(entry->breakpoint.span);
        } else if (!m_table->isPersistentEditorOpen(item, cell)) {
            m_table->editItem(item, cell);
        }
    };
    connect(m_table, &QTreeWidget::itemClicked, this, open);
    connect(m_table, &QTreeWidget::itemActivated, this, open);
}

void BreakpointsPanel::addCommands()
{
    addMenuCommand(session(), Menu::Debug, *this, tr("Toggle Break&point"), Qt::Key_F9,
                   [this] { m_list.toggle(session().cursor()); });
    QMenu* events = makeEventMenu();
    session().addMenuAction(Menu::Debug, events->menuAction());
    addMenuCommand(session(), Menu::Debug, *this, tr("Remove All Breakpoints"), tr("Ctrl+Shift+F9"),
                   [this] { m_list.clear(); });

    addHeaderAction(
        makeAction(*this, "plus", tr("Stop on an Event"), [events] { events->popup(QCursor::pos()); }));
    QAction* remove = makeAction(*this, "trash", tr("Remove the Breakpoint"), [this] {
        if (const BreakpointList::Entry* entry = entryOf(m_table->currentItem()))
            m_list.remove(entry->breakpoint.id);
    });
    remove->setShortcut(QKeySequence::Delete);
    remove->setShortcutContext(Qt::WidgetShortcut);
    m_table->addAction(remove);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    addHeaderAction(remove);
}

QMenu* BreakpointsPanel::makeEventMenu()
{
    auto* events = new QMenu(tr("Brea&k When"), this);
    const auto add = [this](QMenu* menu, const QString& title, BreakpointKind kind, const QString& variable) {
        menu->addAction(title, this, [this, kind, variable] {
            m_list.addEvent(kind, variable);
            session().showPanel("breakpoints");
        });
    };
    add(events, tr("Any &Trigger Fires"), BreakpointKind::TriggerFires, {});
    QMenu* variables = events->addMenu(tr("A &Variable Changes"));
    add(events, tr("A Task &Fails"), BreakpointKind::TaskFails, {});
    add(events, tr("An Entity Waits for a &Page"), BreakpointKind::PageWait, {});
    add(events, tr("There Is a Run-Time &Error"), BreakpointKind::Error, {});
    connect(events, &QMenu::aboutToShow, this, [this, add, variables] {
        variables->clear();
        QStringList names = variableNames(*session().document().scenario());
        for (const std::string& entry : debug::entryNames(*session().document().scenario()))
            names << toQString(debug::watchedNameOf(entry));
        for (const QString& name : std::as_const(names))
            add(variables, menuText(name), BreakpointKind::VariableChanges, name);
        variables->setEnabled(!variables->isEmpty());
    });
    return events;
}

const BreakpointList::Entry* BreakpointsPanel::entryOf(const QTreeWidgetItem* item) const
{
    const auto found = std::ranges::find_if(m_list.entries(), [item](const BreakpointList::Entry& entry) {
        return item && item->data(What, Qt::UserRole).toULongLong() == entry.breakpoint.id;
    });
    return found == m_list.entries().end() ? nullptr : &*found;
}

QString BreakpointsPanel::describe(const BreakpointList::Entry& entry) const
{
    constexpr qsizetype longest = 200;
    const language::Span span = entry.breakpoint.span;
    const language::Node node =
        span.empty() ? language::Node() : debug::formAt(session().document().sources(), span);
    const QString form =
        toQString(node && language::xml::isXml(node) ? debug::labelOf(node) : entry.anchor.text)
            .left(longest);
    switch (entry.breakpoint.kind) {
    case BreakpointKind::Statement: return form;
    case BreakpointKind::TriggerFires:
        return form.isEmpty() ? tr("Any trigger fires") : tr("Fires: %1").arg(form);
    case BreakpointKind::VariableChanges: return tr("%1 changes").arg(toQString(entry.breakpoint.variable));
    case BreakpointKind::TaskFails: return tr("A task fails");
    case BreakpointKind::PageWait: return tr("An entity waits for a page");
    case BreakpointKind::Error: return tr("A run-time error");
    }
    Q_UNREACHABLE();
}

void BreakpointsPanel::refresh()
{
    const int count = static_cast<int>(m_list.entries().size());
    setCount(count);
    if (!isVisible())
        return;
    const QScopedValueRollback filling(m_isFilling, true);
    while (m_table->topLevelItemCount() > count)
        delete m_table->takeTopLevelItem(count);
    const Document& document = session().document();
    for (int row = 0; const BreakpointList::Entry& entry : m_list.entries()) {
        QTreeWidgetItem* item = m_table->topLevelItem(row++);
        if (!item) {
            item = new QTreeWidgetItem(m_table);
            item->setFlags(item->flags() | Qt::ItemIsEditable | Qt::ItemIsUserCheckable);
            item->setFont(Condition, theme::font(Font::Code));
        }
        const debug::Breakpoint& breakpoint = entry.breakpoint;
        const language::Span span = breakpoint.span;
        item->setData(What, Qt::UserRole, qulonglong{breakpoint.id});
        item->setCheckState(What, entry.isEnabled ? Qt::Checked : Qt::Unchecked);
        item->setIcon(What, theme::icon(entry.look().icon, entry.look().colour));
        item->setText(What, describe(entry));
        item->setText(Where, span.empty()
                                 ? QString()
                                 : document.fileName(span.file) + ':' +
                                       QString::number(document.file(span.file).lineColumn(span.begin).line));
        item->setText(Entity, toQString(breakpoint.entity));
        item->setText(Condition, toQString(breakpoint.condition));
        item->setText(FromHit, QString::number(breakpoint.fromHit));
        item->setText(Hits, QString::number(entry.status.hits));
        item->setText(Problem, entry.problem());
        item->setToolTip(Problem, plainToolTip(entry.problem()));
    }
}

void BreakpointsPanel::takeEdit(const QTreeWidgetItem* item)
{
    if (m_isFilling || !entryOf(item))
        return;
    BreakpointList::Entry entry = *entryOf(item);
    entry.isEnabled = item->checkState(What) == Qt::Checked;
    entry.breakpoint.entity = item->text(Entity).trimmed().toStdString();
    entry.breakpoint.condition = item->text(Condition).trimmed().toStdString();
    if (const qulonglong hit = item->text(FromHit).toULongLong(); hit > 0)
        entry.breakpoint.fromHit = hit;
    else
        session().showMessage(tr("A hit count is a whole number, from 1 up."));
    m_list.update(entry);
}

} // namespace sandtable::ui

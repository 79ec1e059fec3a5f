#include "widgets/outline/outline_panel.h"

#include "widgets/theme/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace sandtable::ui {

OutlinePanel::OutlinePanel(Session& session)
    : Panel(session), m_model(new OutlineModel(this)), m_view(new OutlineView(*m_model)),
      m_filterRow(new QWidget), m_filter(new QLineEdit),
      m_filtering(new QAction(theme::icon("search"), tr("Filter"), this))
{
    m_filter->setPlaceholderText(tr("Name, side or activity"));
    m_filter->setAccessibleName(tr("Filter the scenario"));
    m_filter->setToolTip(tr("Part of a name; or a side, a kind, or one of: moving, waiting, working, held, "
                            "idle, failed, triggered"));
    m_filter->setClearButtonEnabled(true);
    m_filter->installEventFilter(this);
    auto* filterRow = new QHBoxLayout(m_filterRow);
    filterRow->setContentsMargins(theme::gap, 4, theme::gap, 4);
    filterRow->addWidget(m_filter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_filterRow);
    column->addWidget(m_view);
    m_filterRow->hide();
    setFocusProxy(m_view);

    auto* insert = new QAction(theme::icon("plus"), tr("Insert"), this);
    QToolButton* insertButton = toolButton(insert);
    addHeaderWidget(insertButton);
    connect(insert, &QAction::triggered, this, [this, insertButton] {
        this->session().showMenu(Menu::Insert, insertButton->mapToGlobal(insertButton->rect().bottomLeft()));
    });
    m_filtering->setCheckable(true);
    addHeaderAction(m_filtering);
    connect(m_filtering, &QAction::toggled, this, &OutlinePanel::setFiltering);
    connect(m_filter, &QLineEdit::textChanged, this, &OutlinePanel::refresh);

    connect(m_view, &OutlineView::typed, this, [this](const QString& text) {
        m_filtering->setChecked(true);
        m_filter->setFocus();
        m_filter->setText(text);
    });
    connect(m_view, &RowView::rowChosen, this, [this](int row) {
        if (const debug::EntityMark* entity = m_model->entity(row))
            this->session().selectEntity(entity->id);
    });
    connect(m_view, &RowView::rowOpened, this, &OutlinePanel::open);
    connect(&session.document(), &Document::compiled, this, &OutlinePanel::refresh);
    connect(&session.document(), &Document::changed, this, [this](const Change& change) {
        if (change.cause != Change::Cause::Opened)
            return;
        m_model->forgetFolds();
        m_filtering->setChecked(false);
    });
}

void OutlinePanel::refresh()
{
    if (!isVisible())
        return;
    const QString filter = m_filter->text().trimmed();
    m_view->present({session().document().scenario(), session().frame(), session().selectedEntity(), filter});
    setEmptyMessage(m_view, "entity",
                    filter.isEmpty()
                        ? tr("The scenario's entities, plans and places will be listed here. + adds one.")
                        : tr("Nothing passes the filter."));
}

void OutlinePanel::setFiltering(bool filtering)
{
    if (!filtering && m_filter->hasFocus())
        m_view->setFocus();
    m_filterRow->setVisible(filtering);
    if (filtering)
        m_filter->setFocus();
    else
        m_filter->clear();
}

bool OutlinePanel::eventFilter(QObject*, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape)
        m_filtering->setChecked(false);
    else if (key == Qt::Key_Down || key == Qt::Key_Return || key == Qt::Key_Enter)
        goToFirstMatch();
    else
        return false;
    return true;
}

void OutlinePanel::goToFirstMatch()
{
    m_view->setFocus();
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (!m_model->item(row).isOpen)
            return m_view->selectRow(row);
    }
}

void OutlinePanel::open(int row)
{
    const debug::EntityMark* entity = m_model->entity(row);
    if (const language::Node statement =
            entity ? m_model->content().frame->statement(*entity) : language::Node())
        return session().goToRunningSource(statement.span());

    // Opening an editor may replace the model's content.
    const auto scenario = m_model->content().scenario;
    const language::Definition* definition = m_model->definition(row);
    if (!definition)
        return m_view->setOpen(row, m_model->item(row).isOpen == false);
    if (definition->owner == language::DefinitionId::None)
        return session().openDefinition({definition->kind, definition->name});
    const language::Definition& owner = scenario->definition(definition->owner);
    session().openDefinition({owner.kind, owner.name});
    if (const auto span = session().document().toCurrent(scenario->sources, definition->form.span()))
        session().goToSource(*span);
}

} // namespace sandtable::ui

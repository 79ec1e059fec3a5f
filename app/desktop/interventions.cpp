#include "app/desktop/interventions.h"

#include "debug/entry_history.h"
#include "language/lexer.h"
#include "language/xml_mocks.h"
#include "widgets/theme/waits.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace sandtable::ui {
namespace {

/// Offers one form of the frame. `choose` is given it while its text is still alive.
void addFormChoice(QMenu& menu, const std::shared_ptr<const language::Scenario>& scenario,
                   language::Span span, const std::function<void(language::Node)>& choose)
{
    constexpr qsizetype longest = 80;
    menu.addAction(menuText(toQString(looks::headline(*scenario, span))).left(longest), &menu,
                   [scenario, span, choose] { choose(debug::formAt(scenario->sources, span)); });
}

QString presentValue(const Session& session, const QString& variable)
{
    const auto& frame = session.frame();
    std::vector<debug::VariableView> all = frame ? frame->globals : std::vector<debug::VariableView>();
    if (const debug::EntityView* entity = session.selectedView())
        std::ranges::copy(entity->variables, std::back_inserter(all));
    const auto found = std::ranges::find(all, variable, [&](const debug::VariableView& each) {
        return toQString(frame->scenario->definition(each.definition).name);
    });
    return found == all.end() ? QString() : toQString(found->value);
}

} // namespace

Interventions::Interventions(Session& session, RunController& controller, QWidget& window)
    : m_session(session), m_controller(controller), m_window(window)
{
    auto* menu = new QMenu(tr("Inter&vene"), &window);
    menu->addAction(theme::icon("set"), tr("Set a &Variable…"), this, [this] { setVariable({}); });
    menu->addAction(theme::icon("move"), tr("&Move the Entity…"), this, &Interventions::moveEntity);
    QMenu* triggers = menu->addMenu(theme::icon("trigger"), tr("Fire a &Trigger"));
    QMenu* tasks = menu->addMenu(theme::icon("cancelled"), tr("&Fail a Task"));
    menu->addAction(theme::icon("edit"), tr("Run a &Statement…"), this, &Interventions::typeStatement);
    session.addMenuAction(Menu::Debug, menu->menuAction());
    connect(menu, &QMenu::aboutToShow, this, [this, triggers, tasks] {
        listTriggers(*triggers);
        listTasks(*tasks);
    });
    connect(&session.debugger(), &Debugger::newValueWanted, this, &Interventions::setVariable);
}

void Interventions::apply(debug::Input input, const QString& done)
{
    const auto frame = m_session.frame();
    if (!frame)
        return;
    if (frame->isInPast()) {
        QMessageBox box(
            QMessageBox::Question, QStringLiteral("Sandtable"),
            tr("Start a new future from tick %1?\n\nTicks %2 to %3 of this run will be dropped, with any "
               "interventions in them.")
                .arg(frame->tick)
                .arg(frame->tick + 1)
                .arg(frame->history->end),
            QMessageBox::Yes | QMessageBox::Cancel, &m_window);
        box.button(QMessageBox::Yes)->setText(tr("&Start a New Future"));
        box.setDefaultButton(QMessageBox::Cancel);
        if (box.exec() != QMessageBox::Yes)
            return;
    }
    m_controller.intervene(std::move(input), done);
}

std::string Interventions::subject()
{
    m_session.pause();
    const auto& frame = m_session.frame();
    if (const debug::EntityMark* entity = frame ? frame->find(m_session.selectedEntity()) : nullptr)
        return frame->name(*entity);
    m_session.showMessage(tr("Select an entity first."));
    return {};
}

void Interventions::setVariable(const QString& variable)
{
    const std::string entity = subject();
    if (!m_session.frame())
        return;
    QStringList names = variableNames(*m_session.frame()->scenario);
    const qsizetype variables = names.size();
    for (const std::string& entry : debug::entryNames(*m_session.frame()->scenario))
        names << toQString(entry);
    if (names.isEmpty())
        return m_session.showMessage(tr("This scenario has no variables."));
    m_session.showMessage({});
    QDialog dialog(&m_window);
    dialog.setWindowTitle(entity.empty() ? tr("Set a Global")
                                         : tr("Set a Variable of %1").arg(toQString(entity)));
    auto* name = new QComboBox;
    auto* value = new QLineEdit;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(&dialog);
    form->addRow(tr("&Variable:"), name);
    form->addRow(tr("&New value:"), value);
    form->addRow(buttons);
    value->setMinimumWidth(280);
    value->setPlaceholderText(tr("A number, or any expression"));
    connect(name, &QComboBox::currentTextChanged, value, [&](const QString& chosen) {
        value->setText(presentValue(m_session, chosen));
        value->selectAll();
    });
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    name->addItems(names);
    name->setCurrentText(variable);
    value->setFocus();
    if (dialog.exec() != QDialog::Accepted)
        return;
    const std::string chosen = name->currentText().toStdString();
    const std::string typed = value->text().toStdString();
    apply(name->currentIndex() < variables
              ? debug::Input::setVariable(entity, chosen, typed)
              : debug::Input::statement(entity, "(set-entry " + language::spellName(chosen) + ' ' +
                                                    language::typedCode(typed) + ')'),
          tr("Set %1 to %2.").arg(name->currentText(), value->text()));
}

void Interventions::moveEntity()
{
    const std::string entity = subject();
    if (entity.empty())
        return;
    m_session.pickPosition(tr("Click where %1 is to be.").arg(toQString(entity)), this,
                           [this, entity](language::Coordinates to) {
                               apply(debug::Input::move(entity, to), tr("Moved %1.").arg(toQString(entity)));
                           });
}

void Interventions::typeStatement()
{
    const std::string entity = subject();
    if (entity.empty())
        return;
    bool isAccepted = false;
    const QString text =
        QInputDialog::getText(&m_window, tr("Run a Statement as %1").arg(toQString(entity)),
                              tr("A statement, such as (move-to 100 200). A task is given as an order:"),
                              QLineEdit::Normal, m_lastStatement, &isAccepted);
    if (isAccepted)
        apply(debug::Input::statement(entity, (m_lastStatement = text).toStdString()),
              tr("Gave %1 to %2.").arg(text, toQString(entity)));
}

void Interventions::listTriggers(QMenu& menu)
{
    using enum debug::TriggerState;
    menu.clear();
    if (const debug::EntityView* entity = m_session.selectedView()) {
        for (const debug::TriggerView& trigger : entity->triggers) {
            if (trigger.state == NotArmed || trigger.state == Fired || trigger.state == Running)
                continue;
            addFormChoice(menu, m_session.frame()->scenario, trigger.span,
                          [this, name = entity->name](language::Node form) {
                              apply(debug::Input::fireTrigger(name, form),
                                    tr("The trigger fires on the next tick."));
                          });
        }
    }
    menu.setEnabled(!menu.isEmpty());
}

void Interventions::listTasks(QMenu& menu)
{
    using enum debug::RunState;
    menu.clear();
    if (const debug::EntityView* entity = m_session.selectedView()) {
        for (const debug::StackEntry& entry : entity->stack) {
            if (entry.kind != debug::StackEntryKind::Statement ||
                (entry.state != Running && entry.state != Waiting && entry.state != Suspended))
                continue;
            addFormChoice(menu, m_session.frame()->scenario, entry.span,
                          [this, name = entity->name](language::Node form) {
                              apply(debug::Input::failTask(name, form), tr("The task has failed."));
                          });
        }
    }
    menu.setEnabled(!menu.isEmpty());
}

} // namespace sandtable::ui

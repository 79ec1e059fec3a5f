#pragma once

#include "app/desktop/run_controller.h"

class QMenu;

namespace sandtable::ui {

/// The commands that change a run from outside, with their questions. Window thread only.
class Interventions : public QObject
{
    Q_OBJECT

public:
    Interventions(Session& session, RunController& controller, QWidget& window);

    /// Asks first if that would replace recorded ticks. `done` is said once it has been applied.
    void apply(debug::Input input, const QString& done);

private:
    /// Pauses, and gives the name of the selected entity. Empty, with a message, if there is none.
    std::string subject();
    void setVariable(const QString& variable);
    void moveEntity();
    void typeStatement();
    void listTriggers(QMenu& menu);
    void listTasks(QMenu& menu);

    Session& m_session;
    RunController& m_controller;
    QWidget& m_window;
    QString m_lastStatement;
};

} // namespace sandtable::ui

#pragma once

#include "app/desktop/menus.h"
#include "app/desktop/run_controller.h"

#include <QMainWindow>

namespace sandtable::ui {

class Workspace;

/// The application's window: it makes the parts, and joins them to one session.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Session& session() { return m_session; }
    Workspace& workspace() const { return *m_workspace; }
    const RunController& runController() const { return m_runController; }

private:
    Session m_session;
    RunController m_runController;
    Menus m_menus;
    Workspace* m_workspace = nullptr;
};

/// Names the application, which places its settings, and gives it its look. Call it before making a window.
void setUpApplication();

} // namespace sandtable::ui

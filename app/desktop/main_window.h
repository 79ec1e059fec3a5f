#pragma once

#include "app/desktop/file_commands.h"
#include "app/desktop/menus.h"
#include "app/desktop/run_controller.h"

#include <QMainWindow>

class QStackedWidget;

namespace sandtable::ui {

class EditAndContinue;
class Interventions;
class OtherRuns;
class RunOpener;
class WelcomePage;
class Workspace;

/// The application's window: it makes the parts, and joins them to one session.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Session& session() { return m_session; }
    FileCommands& files() { return m_files; }
    Workspace& workspace() const { return *m_workspace; }
    const RunController& runController() const { return m_runController; }
    QMenu* createPopupMenu() override { return nullptr; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    // These two return their actions for the toolbar.
    QList<QAction*> addUndoActions();
    QAction* addFileActions();
    void addViewActions();
    void addNotices();
    void addDebugging();
    void showAbout();
    void showPage();

    Session m_session;
    RunController m_runController;
    FileCommands m_files;
    Menus m_menus;
    std::unique_ptr<Interventions> m_interventions;
    std::unique_ptr<OtherRuns> m_otherRuns;
    std::unique_ptr<RunOpener> m_runOpener;
    std::unique_ptr<EditAndContinue> m_editAndContinue;
    QToolBar* m_runBar = nullptr;
    QStackedWidget* m_pages = nullptr;
    WelcomePage* m_welcome = nullptr;
    Workspace* m_workspace = nullptr;
};

/// Gives the application its name, which places its settings.
void nameApplication();
/// Names the application and gives it its look. Call it before making a window.
void setUpApplication();

} // namespace sandtable::ui

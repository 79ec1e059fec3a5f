#include "app/desktop/main_window.h"

#include "app/desktop/run_bar.h"
#include "app/desktop/workspace.h"
#include "widgets/theme/theme.h"

namespace sandtable::ui {

void setUpApplication()
{
    QCoreApplication::setOrganizationName("sandtable");
    QCoreApplication::setApplicationName("sandtable");
    QCoreApplication::setApplicationVersion(SANDTABLE_VERSION);
    Theme::install();
    Theme::instance().setMode(QSettings().value("theme") == "light" ? Theme::Mode::Light : Theme::Mode::Dark);
}

MainWindow::MainWindow() : m_runController(m_session), m_menus(m_session, *menuBar())
{
    QUndoStack& undoStack = m_session.document().undoStack();
    QAction* undo = undoStack.createUndoAction(this);
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = undoStack.createRedoAction(this);
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    m_menus[Menu::Edit].addActions({undo, redo});
    m_menus[Menu::File].addMenu(&m_menus[Menu::Export]);
    addToolBar(new RunBar(m_session));
    m_workspace = new Workspace(m_session);
    addPanels(*m_workspace);
    setCentralWidget(m_workspace);
    resize(1600, 1000);
}

MainWindow::~MainWindow()
{
    // The widgets refer to the session, which would otherwise go first.
    hide();
    delete takeCentralWidget();
}

} // namespace sandtable::ui

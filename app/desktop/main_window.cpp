#include "app/desktop/main_window.h"

#include "app/desktop/durations_notice.h"
#include "app/desktop/edit_and_continue.h"
#include "app/desktop/help.h"
#include "app/desktop/languages.h"
#include "app/desktop/locator.h"
#include "app/desktop/notice.h"
#include "app/desktop/overrides_notice.h"
#include "app/desktop/plugin_menu.h"
#include "app/desktop/run_bar.h"
#include "app/desktop/run_opener.h"
#include "app/desktop/status_bar.h"
#include "app/desktop/workspace.h"
#include "widgets/mocks/mocks_panel.h"
#include "widgets/session/actions.h"
#include "widgets/session/debugger.h"
#include "widgets/welcome/welcome_page.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace sandtable::ui {
namespace {

constexpr const char* themeSetting = "theme";
constexpr const char* geometrySetting = "window/geometry";

QString droppedFile(const QDropEvent& event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

void nameApplication()
{
    QCoreApplication::setOrganizationName("sandtable");
    QCoreApplication::setApplicationName("sandtable");
    QCoreApplication::setApplicationVersion(SANDTABLE_VERSION);
}

void setUpApplication()
{
    nameApplication();
    installLanguage();
    QGuiApplication::setDesktopFileName("sandtable");
    Theme::install();
    Theme::instance().setMode(QSettings().value(themeSetting) == "light" ? Theme::Mode::Light
                                                                         : Theme::Mode::Dark);
}

MainWindow::MainWindow()
    : m_runController(m_session), m_files(m_session, *this), m_menus(m_session, *menuBar())
{
    const QList<QAction*> undoActions = addUndoActions();
    QAction* save = addFileActions();
    m_runBar = new RunBar(m_session);
    for (QAction* action : undoActions + QList{save})
        m_runBar->addWidget(toolButton(action));
    addToolBar(m_runBar);
    setStatusBar(new StatusBar(m_session));

    m_welcome = new WelcomePage;
    m_workspace = new Workspace(m_session);
    addPanels(*m_workspace);
    m_runBar->addWidget(new Locator(m_session, *menuBar()));
    addViewActions();
    addNotices();
    addDebugging();
    connect(m_welcome, &WelcomePage::tutorialWanted, new Help(*m_workspace, m_menus[Menu::Help]),
            &Help::openTutorial);
    m_menus[Menu::Help]
        .addAction(tr("&About Sandtable"), this, &MainWindow::showAbout)
        ->setMenuRole(QAction::AboutRole);

    m_pages = new QStackedWidget;
    m_pages->addWidget(m_welcome);
    m_pages->addWidget(m_workspace);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_files.makeRecoveryNotice());
    for (Notice* notice : m_otherRuns->notices())
        column->addWidget(notice);
    column->addWidget(m_pages, 1);

    connect(m_welcome, &WelcomePage::newWanted, &m_files, &FileCommands::newScenario);
    connect(m_welcome, &WelcomePage::openWanted, &m_files, &FileCommands::chooseAndOpen);
    connect(
        m_welcome, &WelcomePage::fileChosen, this,
        [this](const QString& path) {
            if (!m_files.open(path))
                m_welcome->setRecentFiles(FileCommands::recentFiles());
        },
        Qt::QueuedConnection);
    connect(&m_files, &FileCommands::exampleOpened, &m_workspace->editors(), &EditorArea::openFirstBehaviour);
    // What comes next is drawing, with the map's keys.
    connect(&m_files, &FileCommands::terrainOpened, this, [this] { m_workspace->focusPanel("map"); });
    connect(&m_session.document(), &Document::changed, this, [this](const Change& change) {
        if (change.cause == Change::Cause::Opened)
            showPage();
    });
    const auto showTitle = [this] {
        const Document& document = m_session.document();
        setWindowTitle(document.isOpen()
                           ? tr("%1[*] – Sandtable").arg(document.fileName().replace("[*]", "[*][*]"))
                           : QStringLiteral("Sandtable"));
        setWindowModified(document.isModified());
    };
    connect(&m_session.document(), &Document::storageChanged, this, showTitle);
    showTitle();
    showPage();

    setAcceptDrops(true);
    if (!restoreGeometry(QSettings().value(geometrySetting).toByteArray()))
        resize(QSize(1600, 1000).boundedTo(screen()->availableSize() - QSize(0, 32)));
}

MainWindow::~MainWindow()
{
    // These refer to the session, which would otherwise go first.
    hide();
    m_editAndContinue.reset();
    m_runOpener.reset();
    m_otherRuns.reset();
    delete takeCentralWidget();
    delete m_runBar;
    delete statusBar();
}

QList<QAction*> MainWindow::addUndoActions()
{
    const QUndoStack& stack = m_session.document().undoStack();
    QAction* undo = stack.createUndoAction(this, tr("&Undo"));
    undo->setIcon(theme::icon("undo"));
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = stack.createRedoAction(this, tr("&Redo"));
    redo->setIcon(theme::icon("redo"));
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    // A step's label may hold a name from the scenario.
    const auto explain = [undo, redo] {
        for (QAction* action : {undo, redo})
            action->setToolTip(plainToolTip(action->iconText()));
    };
    connect(&stack, &QUndoStack::undoTextChanged, this, explain);
    connect(&stack, &QUndoStack::redoTextChanged, this, explain);
    m_menus[Menu::Edit].addActions({undo, redo});
    return {undo, redo};
}

QAction* MainWindow::addFileActions()
{
    QMenu& menu = m_menus[Menu::File];
    menu.addAction(theme::icon("new"), tr("&New"), QKeySequence::New, &m_files, &FileCommands::newScenario);
    menu.addAction(theme::icon("open"), tr("&Open…"), QKeySequence::Open, &m_files,
                   &FileCommands::chooseAndOpen);
    const auto addFile = [this](QMenu* list, const QString& title, const QString& path) {
        list->addAction(menuText(title), this, [this, path] { m_files.open(path); });
    };
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    connect(&menu, &QMenu::aboutToShow, this, [recent, addFile] {
        recent->clear();
        for (const QString& path : FileCommands::recentFiles())
            addFile(recent, path, path);
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* examples = menu.addMenu(tr("Open E&xample"));
    for (const QString& path : examplePaths())
        addFile(examples, exampleTitle(path), path);

    QAction* save = addMenuCommand(m_session, Menu::File, *this, tr("&Save"), QKeySequence::Save,
                                   [this] { m_files.save(); });
    save->setIcon(theme::icon("save"));
    addMenuCommand(m_session, Menu::File, *this, tr("Save &As…"), tr("Ctrl+Shift+S"),
                   [this] { m_files.saveAs(); });
    menu.addMenu(&m_menus[Menu::Export]);
    menu.addMenu(new PluginMenu(m_session, m_files, *this));
    addMenuCommand(m_session, Menu::File, *this, tr("&Close Scenario"), tr("Ctrl+Shift+W"),
                   [this] { m_files.close(); });
    m_menus.keepLast(Menu::File, menu.addSeparator());
    menu.addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
    return save;
}

void MainWindow::addViewActions()
{
    auto* panels = new QMenu(tr("&Panels"), this);
    for (const Dock* dock : m_workspace->docks()) {
        const qsizetype number = panels->actions().size() + 1;
        panels->addAction(theme::icon(dock->info().icon), dock->info().title,
                          number <= 9 ? tr("Alt+%1").arg(number) : QString(), this,
                          [this, dock] { m_workspace->focusPanel(dock->info().name); });
    }
    panels->addSeparator();
    panels->addAction(tr("&Editor"), tr("Alt+0"), m_workspace, &Workspace::focusEditor);
    panels->addAction(tr("&Reset Layout"), m_workspace, &Workspace::resetLayout);
    m_session.addMenuAction(Menu::View, panels->menuAction());

    QMenu* themes = m_menus[Menu::View].addMenu(tr("T&heme"));
    auto* group = new QActionGroup(this);
    for (const auto& [title, mode] :
         {std::pair(tr("&Dark"), Theme::Mode::Dark), std::pair(tr("&Light"), Theme::Mode::Light)}) {
        QAction* action = themes->addAction(title, this, [mode] {
            Theme::instance().setMode(mode);
            QSettings().setValue(themeSetting, mode == Theme::Mode::Light ? "light" : "dark");
        });
        action->setCheckable(true);
        action->setChecked(mode == Theme::instance().mode());
        group->addAction(action);
    }
    m_menus[Menu::View].addMenu(new LanguageMenu(*this));
}

void MainWindow::addNotices()
{
    for (Notice* notice : m_files.makeDiskNotices())
        m_workspace->editors().addNotice(notice);
}

void MainWindow::addDebugging()
{
    m_interventions = std::make_unique<Interventions>(m_session, m_runController, *this);
    m_otherRuns = std::make_unique<OtherRuns>(m_session, m_runController, m_files, *this);
    m_editAndContinue =
        std::make_unique<EditAndContinue>(m_session, m_runController, *m_interventions, *m_otherRuns);
    m_runOpener = std::make_unique<RunOpener>(m_session, m_runController, *this);
    m_workspace->editors().addNotice(m_runOpener->notice());
    m_workspace->editors().addNotice(new OverridesNotice(m_session));
    auto* mocks = m_workspace->findChild<MocksPanel*>();
    m_workspace->editors().addNotice(new DurationsNotice(m_session, *mocks));
    connect(mocks, &MocksPanel::edited, m_editAndContinue.get(), &EditAndContinue::takeMocks);
    for (Notice* notice : m_editAndContinue->notices())
        m_workspace->editors().addNotice(notice);
    connect(m_otherRuns.get(), &OtherRuns::recordingOpened, &m_workspace->editors(),
            &EditorArea::openFirstBehaviour);
}

void MainWindow::showAbout()
{
    QMessageBox box(this);
    box.setWindowTitle(tr("About Sandtable"));
    box.setIconPixmap(theme::pixmap("sandtable", theme::colour(Colour::Text), 64, devicePixelRatioF()));
    box.setText(tr("Sandtable %1").arg(QCoreApplication::applicationVersion()));
    box.setInformativeText(tr("An editor and debugger for the behaviour of simulated entities.\n\n"
                              "This program uses Qt %1, and QScintilla under the GNU GPL, version 3.")
                               .arg(qVersion()));
    box.exec();
}

void MainWindow::showPage()
{
    const bool isOpen = m_session.document().isOpen();
    // The workspace remembers its layout as it goes, which must be before the bars give it their room.
    if (!isOpen)
        m_pages->setCurrentIndex(0);
    m_runBar->setVisible(isOpen);
    statusBar()->setVisible(isOpen);
    if (!isOpen)
        m_welcome->setRecentFiles(FileCommands::recentFiles());
    // The docks are shared out when the workspace appears, so it must have its size by then.
    layout()->activate();
    centralWidget()->layout()->activate();
    m_workspace->resize(m_pages->size());
    m_pages->setCurrentIndex(isOpen ? 1 : 0);
    isOpen ? m_workspace->focusEditor() : m_welcome->setFocus();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files.prepareToQuit());
    if (event->isAccepted())
        QSettings().setValue(geometrySetting, saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (QFileInfo(droppedFile(*event)).isFile()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the program it came from does not wait on a prompt.
    QTimer::singleShot(0, this, [this, path = droppedFile(*event)] { m_files.open(path); });
}

} // namespace sandtable::ui

#include "app/desktop/workspace.h"
#include "tests/support/suite.h"
#include "tests/window/support/window_fixture.h"
#include "widgets/problems/problems_panel.h"
#include "widgets/text/text_pane.h"

#include <QtTest>
#include <QtWidgets>

#include <random>

using namespace sandtable;
using test::WindowFixture;
using ui::RunStatus;

namespace {

constexpr int runWaitMs = 60'000;
const QByteArray endless = "(settings (duration 1e9))\n(entity a (run p))\n(plan p (while 1 (wait 1)))\n";

QString message(WindowFixture& app)
{
    return app.window().findChild<QLabel*>("message")->text();
}

Tick tickOf(WindowFixture& app)
{
    return app.session().frame()->tick;
}

ui::Dock& dockOf(WindowFixture& app, const char* name)
{
    return *app.window().findChild<ui::Dock*>(name);
}

} // namespace

class RunTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theStarterMoves()
    {
        WindowFixture app;
        app.click("New scenario");
        app.settle();
        QVERIFY(app.document().scenario()->diagnostics.empty());
        QCOMPARE(app.session().selectedView()->name, "scout");
        app.press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(app.session().selectedView()->position.x > 0, runWaitMs);
    }

    void stepsRunsPausesAndRestarts()
    {
        WindowFixture app;
        app.openText(endless);
        QCOMPARE(app.session().status(), RunStatus::Ready);
        app.press(Qt::Key_F8);
        app.click("Step tick");
        app.settle();
        QCOMPARE(tickOf(app), 2);

        for (int presses = 0; presses < 9; ++presses)
            app.press(Qt::Key_F7);
        QCOMPARE(app.session().speed(), ui::Session::flatOut);
        app.press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(tickOf(app) > 1000, runWaitMs);
        app.press(Qt::Key_F5);
        app.settle();
        QCOMPARE(app.session().status(), RunStatus::Paused);
        const Tick paused = tickOf(app);
        QSignalSpy frames(&app.session(), &ui::Session::frameChanged);
        QTest::qWait(100);
        QCOMPARE(frames.size(), 0);
        app.press(Qt::Key_F8);
        app.settle();
        QCOMPARE(tickOf(app), paused + 1);

        app.press(QKeySequence("Shift+F5"));
        app.settle();
        QCOMPARE(tickOf(app), 0);
        QCOMPARE(app.session().status(), RunStatus::Ready);
    }

    void neitherTicksNorFramesComeTooFast()
    {
        WindowFixture app;
        app.openText(endless);
        app.session().setSpeed(30);
        QSignalSpy frames(&app.session(), &ui::Session::frameChanged);
        QElapsedTimer clock;
        clock.start();
        app.session().run();
        QTRY_VERIFY_WITH_TIMEOUT(tickOf(app) > 100, runWaitMs);
        QVERIFY(tickOf(app) <= 2 + clock.elapsed() * 300 / 1000);
        QVERIFY(frames.size() <= 2 + clock.elapsed() / 15);
    }

    void editsReachTheWorldOnlyAtTickZero()
    {
        WindowFixture app;
        app.openText(endless);
        const QWidget* stale = app.window().findChild<QWidget*>("stale");
        app.type("(entity b)\n");
        app.settle();
        QCOMPARE(app.session().frame()->entities.size(), 2);
        QVERIFY(!stale->isVisible());

        app.stepTo(3);
        app.type("(entity c)\n");
        QVERIFY(stale->isVisible());
        app.stepTo(4);
        QCOMPARE(app.session().frame()->entities.size(), 2);
        QTest::mouseClick(stale->findChildren<QPushButton*>().back(), Qt::LeftButton);
        app.settle();
        QCOMPARE(app.session().frame()->entities.size(), 3);
        QVERIFY(!stale->isVisible());
    }

    void anEndedRunStartsAgain()
    {
        WindowFixture app;
        app.openText("(entity a (run p))\n(plan p (wait 0.3))\n");
        QSignalSpy runs(&app.session(), &ui::Session::runReplaced);
        for (int round = 0; round < 2; ++round) {
            app.press(Qt::Key_F5);
            QCOMPARE(app.session().status(), RunStatus::Running);
            QTRY_COMPARE_WITH_TIMEOUT(app.session().status(), RunStatus::Ended, runWaitMs);
            QCOMPARE(runs.size(), round);
        }
        QVERIFY(message(app).contains("Nothing more can happen"));
    }

    void errorsStopAStartButNotARun()
    {
        WindowFixture app;
        app.openText(endless);
        app.type("x");
        app.press(Qt::Key_F5);
        QCOMPARE(app.session().status(), RunStatus::Ready);
        QVERIFY(message(app).contains("cannot run"));
        QTRY_VERIFY(app.window().findChild<ui::ProblemsPanel*>()->isVisible());

        app.press(QKeySequence::Undo);
        app.stepTo(2);
        app.type("x");
        app.press(QKeySequence("Shift+F5"));
        app.stepTo(3);
        QCOMPARE(tickOf(app), 3);
    }

    void marksStayOnTheirLinesWhileTheTextChanges()
    {
        WindowFixture app;
        app.openText(
            "(entity a (run p))\n(plan p\n  (when (> (tick) 2) :resume\n    (wait 5))\n  (move-to 100 0))\n");
        const auto marks = [&] {
            QStringList lines;
            for (const ui::LineMark& mark : app.window().workspace().editors().textPane().editor().marks())
                lines.append(QString("%1 %2").arg(mark.line + 1).arg(mark.note.icon));
            return lines.join(", ");
        };
        app.stepTo(2);
        QCOMPARE(marks(), "3 armed, 5 play");
        app.type("\n\n");
        app.stepTo(4);
        QCOMPARE(marks(), "5 fired, 6 hourglass, 7 pause");
    }

    void detailIsAskedOnlyForVisiblePanels()
    {
        WindowFixture app;
        app.openText(endless);
        app.session().showPanel("engines");
        QTRY_VERIFY(app.session().subscription().handlers);
        // The header holds the tabs of the whole group, and Problems is the last of them.
        QWidget* header = dockOf(app, "engines").titleBarWidget();
        for (int x = 10; x < header->width() && !dockOf(app, "problems").panel()->isVisible(); x += 30) {
            const auto docks = dockOf(app, "engines").group();
            header = (*std::ranges::find_if(docks, [](ui::Dock* dock) {
                         return dock->panel()->isVisible();
                     }))->titleBarWidget();
            QTest::mouseClick(header, Qt::LeftButton, {}, {x, 16});
            app.settle();
        }
        QVERIFY(dockOf(app, "problems").panel()->isVisible());
        QVERIFY(!app.session().subscription().handlers);
    }

    void theLayoutFitsIsRememberedAndCanBeReset()
    {
        WindowFixture app({1366, 710});
        app.openExample("convoy");
        ui::EditorArea& editors = app.window().workspace().editors();
        editors.openFirstBehaviour();
        app.settle();
        QCOMPARE(app.window().size(), QSize(1366, 710));
        const QSize usual = editors.size();
        QVERIFY(usual.width() > 640 && usual.height() > 400);

        dockOf(app, "problems").maximiseAction()->trigger();
        QVERIFY(!editors.isVisible());
        app.session().goToSource({});
        app.settle();
        QCOMPARE(editors.size(), usual);

        dockOf(app, "problems").close();
        app.action("Light").trigger();
        QVERIFY(app.window().close());
        ui::Theme::instance().setMode(ui::Theme::Mode::Dark);
        ui::setUpApplication();
        QCOMPARE(ui::Theme::instance().mode(), ui::Theme::Mode::Light);
        ui::MainWindow next;
        next.show();
        next.files().newScenario();
        QVERIFY(next.findChild<ui::Dock*>("problems")->isHidden());
        next.workspace().resetLayout();
        QVERIFY(!next.findChild<ui::Dock*>("problems")->isHidden());
    }

    void anyOrderOfCommandsCanBeUndone()
    {
        WindowFixture app;
        app.openExample("warren");
        QTimer dismiss;
        connect(&dismiss, &QTimer::timeout, [] {
            if (QWidget* open = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                                  : QApplication::activeModalWidget())
                open->close();
        });
        dismiss.start(1);
        QList<QPointer<QAction>> actions;
        for (const QAction* title : app.window().menuBar()->actions().mid(1)) {
            for (QAction* action : title->menu()->actions()) {
                for (QAction* leaf : action->menu() ? action->menu()->actions() : QList{action})
                    actions.append(leaf);
            }
        }
        std::mt19937 random(qEnvironmentVariableIntValue("SANDTABLE_TEST_SEED"));
        for (int round = 0; round < 100; ++round) {
            const auto& files = app.document().sources().files();
            const auto& file = *files[random() % files.size()];
            const language::Node node(&file, random() % file.root().weight());
            switch (random() % 8) {
            case 0: app.session().goToSource(node.span(), ui::Session::Focus::Moves); break;
            case 1:
                app.press(
                    std::array{Qt::Key_Delete, Qt::Key_Return, Qt::Key_ParenRight, Qt::Key_A}[random() % 4]);
                break;
            case 2: app.press(QKeySequence::Undo); break;
            default:
                if (QAction* action = actions[random() % actions.size()])
                    action->trigger();
            }
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        QVERIFY(app.document().undoStack().count() > 0);
        app.document().undoStack().setIndex(0);
        QVERIFY(!app.document().isModified());
    }

    void noTwoMenuActionsShareAShortcut()
    {
        WindowFixture app;
        app.openExample("convoy");
        QHash<QKeySequence, const QAction*> owners;
        for (const QMenu* menu : app.window().findChildren<QMenu*>()) {
            for (const QAction* action : menu->actions()) {
                for (const QKeySequence& keys : action->shortcuts()) {
                    if (action->shortcutContext() == Qt::WindowShortcut)
                        QVERIFY2(*owners.insert(keys, owners.value(keys, action)) == action,
                                 qPrintable(keys.toString()));
                }
            }
        }
        QVERIFY(owners.size() > 30);
    }
};

SANDTABLE_SUITE(RunTest)
#include "run_test.moc"

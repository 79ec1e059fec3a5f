#include "tests/support/suite.h"
#include "tests/window/debugger/debugging_fixture.h"

#include <QApplication>
#include <QDialog>
#include <QWindow>

using namespace sandtable;

class DocksTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aCommandThatGivesAnEditorTheKeyboardBringsItBack_data()
    {
        QTest::addColumn<QByteArray>("keys");
        for (const char* keys : {"Ctrl+1", "Ctrl+2", "Ctrl+F"})
            QTest::newRow(keys) << QByteArray(keys);
    }

    void aCommandThatGivesAnEditorTheKeyboardBringsItBack()
    {
        QFETCH(QByteArray, keys);
        test::DebuggingFixture app;
        app.session().showPanel("log");
        app.window().findChild<ui::Dock*>("log")->maximiseAction()->trigger();
        app.command(keys);
        QVERIFY(app.window().workspace().editors().isVisible());
        QVERIFY(QApplication::focusWidget()->isVisible());
    }

    void openingAFileLeavesNoCursorFromTheEditorsThatClose()
    {
        test::DebuggingFixture app("(tree one (sequence (wait 1)))\n(tree two (sequence (wait 2)))\n");
        for (const char* name : {"one", "two"}) {
            app.session().openDefinition({language::DefinitionKind::Tree, name});
            app.press(Qt::Key_End);
        }
        QVERIFY(app.session().cursor().begin > 0);
        app.open(app.write("short.sand", "(point a 1 2)"));
        QCOMPARE(app.session().cursor().end, 0U);
    }

    void aRunClosesTheTabsOfDefinitionsThatAreGone()
    {
        test::DebuggingFixture app("(plan gone (wait 1))\n(entity e)\n");
        app.session().openDefinition({language::DefinitionKind::Plan, "gone"});
        app.replace("(plan gone (wait 1))", "");
        QVERIFY(app.window().workspace().editors().currentEditor());
        app.command("F8");
        QVERIFY(!app.window().workspace().editors().currentEditor());
    }

    void fillingTheWindowIsUndoneToThePixel()
    {
        test::DebuggingFixture app;
        app.session().showPanel("log");
        app.session().showPanel("variables");
        const auto arrangement = [&] {
            QCoreApplication::processEvents();
            QMap<QString, QRect> boxes;
            for (const ui::Dock* dock : app.window().workspace().docks()) {
                if (dock->panel()->isVisible())
                    boxes[dock->objectName()] = dock->geometry();
            }
            return boxes;
        };
        const QMap<QString, QRect> before = arrangement();
        QCOMPARE(before.size(), 5);
        for (const QString& name : before.keys()) {
            QAction* fill = app.window().findChild<ui::Dock*>(name)->maximiseAction();
            fill->trigger();
            QCOMPARE(arrangement().keys(), QStringList(name));
            QCOMPARE(arrangement().first().size(), app.window().workspace().size());
            fill->trigger();
            QCOMPARE(arrangement().keys(), before.keys());
            QCOMPARE(arrangement().values(), before.values());
        }
    }

    void floatingDocksGoAndComeWithTheScenario()
    {
        test::DebuggingFixture app;
        auto& floating = *app.window().findChild<ui::Dock*>("map");
        auto& closed = *app.window().findChild<ui::Dock*>("palette");
        floating.setFloating(true);
        closed.close();
        app.action("Close Scenario").trigger();
        QVERIFY(!floating.isVisible());
        app.openExample("convoy");
        QVERIFY(floating.isVisible() && floating.isFloating() && floating.panel()->isVisible());
        QVERIFY(!closed.isVisible());
        QVERIFY(app.window().findChild<ui::Dock*>("timeline")->panel()->isVisible());
    }

    void aReleaseEndsTheDragOfAFloatingDockEvenAtItsEdge()
    {
        test::DebuggingFixture app;
        auto& dock = *app.window().findChild<ui::Dock*>("map");
        dock.setFloating(true);
        QCoreApplication::processEvents();
        QWindow* window = dock.windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, {20, 10});
        QTest::mouseMove(window, {60, 10});
        QTest::mouseMove(window, {1, 1});
        QTest::mouseRelease(window, Qt::LeftButton, {}, {1, 1});

        const QRect dropped = dock.geometry();
        const QPoint afar = dock.mapToGlobal(QPoint(150, 150));
        QMouseEvent move(QEvent::MouseMove, {150, 150}, afar, Qt::NoButton, {}, {});
        static_cast<QObject&>(dock).event(&move);
        QCOMPARE(dock.geometry(), dropped);
    }

    void aDialogEndsADragWhoseReleaseItWouldTake()
    {
        test::DebuggingFixture app;
        const auto& dock = *app.window().findChild<ui::Dock*>("map");
        QWindow* window = app.window().windowHandle();
        const QPoint from = dock.titleBarWidget()->mapTo(&app.window(), QPoint(10, 15));
        QTest::mousePress(window, Qt::LeftButton, {}, from);
        QTest::mouseMove(window, from + QPoint(-300, 200));
        QCOMPARE(QWidget::mouseGrabber(), &dock);

        QDialog dialog(&app.window());
        dialog.open();
        QCOMPARE(QWidget::mouseGrabber(), nullptr);
        QTest::mouseRelease(window, Qt::LeftButton);
    }

    /// A breakpoint can be hit at any time, and brings back the editor.
    void theLayoutMayChangeDuringADrag_data()
    {
        QTest::addColumn<QPoint>("by");
        QTest::newRow("along the header") << QPoint(-200, 0);
        QTest::newRow("to an edge") << QPoint(-700, 300);
        QTest::newRow("to the middle") << QPoint(0, 400);
    }

    void theLayoutMayChangeDuringADrag()
    {
        QFETCH(QPoint, by);
        test::DebuggingFixture app;
        ui::Workspace& workspace = app.window().workspace();
        auto& dock = *workspace.findChild<ui::Dock*>("compare");
        app.session().showPanel("compare");
        dock.maximiseAction()->trigger();
        QCoreApplication::processEvents();
        QVERIFY(!workspace.editors().isVisible());

        QWindow* window = app.window().windowHandle();
        const QPoint from = dock.titleBarWidget()->mapTo(&app.window(), QPoint(1300, 15));
        QTest::mousePress(window, Qt::LeftButton, {}, from);
        QTest::mouseMove(window, from + by / 2);
        QTest::mouseMove(window, from + by * 0.9);
        QVERIFY(dock.isFloating());
        app.putCaretAt("depot");
        QTest::mouseMove(window, from + by);
        QTest::mouseRelease(window, Qt::LeftButton, {}, from + by);

        QVERIFY(workspace.editors().isVisible());
        QVERIFY(dock.isVisible());
        QVERIFY(workspace.findChild<ui::Dock*>("map")->panel()->isVisible());
        QVERIFY(!QWidget::mouseGrabber());
    }
};

SANDTABLE_SUITE(DocksTest)
#include "docks_test.moc"

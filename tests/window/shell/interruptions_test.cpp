#include "debug/recording.h"
#include "tests/support/suite.h"
#include "tests/window/canvas/diagram_fixture.h"
#include "tests/window/debugger/debugging_fixture.h"
#include "widgets/document/background.h"

#include <QSemaphore>

using namespace sandtable;

namespace {

const QByteArray threeSayings = "(plan p\n  (do (say 1))\n  (say 2)\n  (say 3))\n";
const QByteArray threeWaits = "(tree d\n  (sequence\n    (wait 1)\n    (wait 2)\n    (wait 3)))\n";

void openMenuOf(QWidget& widget)
{
    QContextMenuEvent request(QContextMenuEvent::Keyboard, {}, {});
    QApplication::sendEvent(&widget, &request);
}

} // namespace

/// Something else happens in the middle of a gesture. A run that stops moves the cursor to its statement.
class InterruptionsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aStopEndsTheDragOfACard()
    {
        test::EditingFixture f;
        f.openPlan(threeSayings);
        const QPoint top = f.box("(do").topRight() + QPoint(-6, 2);
        test::EditingFixture::dragTo(*f.view().viewport(), f.grip("(say 3"), top);
        f.session().goToSource(f.find("(say 2)"));
        QTest::mouseRelease(f.view().viewport(), Qt::LeftButton, {}, top);
        QCOMPARE(f.text(), threeSayings);
    }

    void aStopClosesTheMenuOfACard()
    {
        test::EditingFixture f;
        f.openPlan(threeSayings);
        f.click(f.grip("(do"));
        openMenuOf(f.view());
        QVERIFY(QApplication::activePopupWidget());
        f.session().goToSource(f.find("(say 2)"));
        QVERIFY(!QApplication::activePopupWidget());
    }

    void aStopEndsTheDragOfANode()
    {
        test::DiagramFixture f(language::DefinitionKind::Tree, threeWaits);
        test::EditingFixture::dragTo(f.canvas(), f.at("(wait 1"), f.at("(sequence"));
        f.session().goToSource(f.find("(wait 2)"));
        QTest::mouseRelease(&f.canvas(), Qt::LeftButton, {}, f.at("(sequence"));
        QCOMPARE(f.text(), threeWaits);
    }

    void aStopClosesTheMenuOfANode()
    {
        test::DiagramFixture f(language::DefinitionKind::Tree, threeWaits);
        f.click(f.at("(wait 1"));
        openMenuOf(f.canvas());
        QVERIFY(QApplication::activePopupWidget());
        f.session().goToSource(f.find("(wait 2)"));
        QVERIFY(!QApplication::activePopupWidget());
    }

    void aStopClosesTheKindsOfABranch()
    {
        test::DiagramFixture f(language::DefinitionKind::Tree, threeWaits);
        f.click(f.at("(sequence"));
        f.press(Qt::Key_Return);
        QVERIFY(QApplication::activePopupWidget());
        f.session().goToSource(f.find("(wait 2)"));
        QVERIFY(!QApplication::activePopupWidget());
    }

    void aStopLeavesTheCaretOfWhoeverTypesInTheText()
    {
        test::DebuggingFixture app;
        app.clickGutter("(move-to depot)");
        app.putCaretAt("(point depot");
        // No frame can arrive between these two.
        app.session().run();
        app.document().type({app.session().cursor(), " "});
        const language::Span caret = app.session().cursor();
        app.rest();
        QCOMPARE(app.frame().stop.reason, debug::StopReason::Breakpoint);
        QVERIFY(app.session().cursor() == caret);
        app.command("F5");
        QVERIFY(app.session().cursor() != caret);
    }

    void aStopLeavesWhatIsBeingTyped_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("written");
        QTest::newRow("value") << "Speed" << "(speed 125)";
        QTest::newRow("comment") << "Comment" << "; 125";
    }

    void aStopLeavesWhatIsBeingTyped()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, written);
        test::DebuggingFixture app("(entity e (run p))\n(plan p\n  (say 1)\n  (say 2)\n  (wait 9))\n");
        app.command("F10");
        app.session().setCursor(app.spanOf("entity"));
        test::EditingFixture::controls<QWidget>(app.panel<ui::PropertiesPanel>(), name).back()->setFocus();
        app.type("12");
        app.command("F10");
        app.type("5\n");
        VERIFY_HOLDS(app.text(), written);

        app.rest();
        app.command("F10");
        QVERIFY(app.session().cursor().begin > app.spanOf("(plan").begin);
    }

    void everyRecordingIsSavedOrComplainedOf()
    {
        test::DebuggingFixture app;
        app.runTo(5);
        QVERIFY(QDir().mkdir(app.path("gone")));
        // With every thread taken, all three are asked for before the first is written.
        const auto gate = std::make_shared<QSemaphore>();
        const int threads = ui::backgroundPool()->maxThreadCount();
        for (int thread = 0; thread < threads; ++thread)
            ui::backgroundPool()->start([gate] { gate->acquire(); });
        for (const char* name : {"gone/a.sandrec", "b.sandrec", "c.sandrec"}) {
            app.chooseFile(app.path(name));
            app.action("Save Recording").trigger();
        }
        QDir().rmdir(app.path("gone"));
        QString complaint;
        app.onDialog([&](QDialog& dialog) {
            complaint = static_cast<QMessageBox&>(dialog).text();
            dialog.accept();
        });
        gate->release(threads);
        app.rest();
        QVERIFY(QFile::exists(app.path("b.sandrec")) && QFile::exists(app.path("c.sandrec")));
        VERIFY_HOLDS(complaint, "a.sandrec");
    }

    void savingTakesWhatIsBeingTyped_data()
    {
        QTest::addColumn<QString>("opening");
        QTest::addColumn<QString>("command");
        QTest::newRow("comment, Save") << ";" << "Save";
        QTest::newRow("comment, Save As") << ";" << "Save As";
        QTest::newRow("comment, Close") << ";" << "Close Scenario";
        QTest::newRow("value, Save As") << "\n" << "Save As";
    }

    void savingTakesWhatIsBeingTyped()
    {
        QFETCH(const QString, opening);
        QFETCH(const QString, command);
        test::EditingFixture f;
        f.openPlan(threeSayings);
        f.click(f.grip("(say 2"));
        f.type(opening + "777");
        const QString name = command == u"Save As" ? "other.sand" : "scenario.sand";
        if (command == u"Save As")
            f.chooseFile(f.path(name));
        else if (command != u"Save")
            f.answer(QMessageBox::Save);
        f.action(command).trigger();
        VERIFY_HOLDS(f.read(name), "777");
    }

    void leavingATabTakesWhatIsBeingTyped_data()
    {
        QTest::addColumn<QString>("keys");
        for (const char* keys : {"Ctrl+2", "Ctrl+Tab", "Ctrl+W"})
            QTest::newRow(keys) << keys;
    }

    void leavingATabTakesWhatIsBeingTyped()
    {
        QFETCH(const QString, keys);
        test::EditingFixture f;
        f.openPlan(threeSayings);
        f.click(f.grip("(say 2"));
        f.type("\n777");
        f.press(QKeySequence(keys));
        VERIFY_HOLDS(f.text(), "(say 777)");
    }

    void aRecordingDoesNotReplaceWhatWasOpenedAfterIt()
    {
        test::DebuggingFixture app;
        app.runTo(5);
        const QString path = app.path("run.sandrec");
        QVERIFY(!debug::saveRecording(path.toStdString(), *debug::record(*app.frame().history)));
        QVERIFY(app.window().files().open(path));
        QVERIFY(app.window().files().open(app.write("later.sand", threeSayings)));
        app.rest();
        QCOMPARE(app.text(), threeSayings);
        QCOMPARE(app.label("reading"), "");
    }
};

SANDTABLE_SUITE(InterruptionsTest)
#include "interruptions_test.moc"

#include "tests/support/suite.h"
#include "tests/window/debugger/debugging_fixture.h"
#include "widgets/map/map_panel.h"
#include "widgets/mocks/mocks_panel.h"
#include "widgets/properties/properties_panel.h"
#include "widgets/properties/value_field.h"

#include <QApplication>
#include <QFileDialog>

using namespace sandtable;

/// Keys go where the user is looking.
class KeyboardTest : public QObject
{
    Q_OBJECT

    static QLineEdit* clickFirstProperty(test::WindowFixture& app)
    {
        QLineEdit* field = app.panel<ui::PropertiesPanel>().findChild<ui::ValueField*>();
        QTest::mouseClick(field, Qt::LeftButton);
        return field;
    }

    static ui::Dock& dock(test::WindowFixture& app, const char* name)
    {
        return *app.window().findChild<ui::Dock*>(name);
    }

private Q_SLOTS:
    void aPanelTakesTheKeyboardFromTheOneThatItCovers()
    {
        test::DebuggingFixture app(QSize(1366, 768));
        app.open(app.write("t.xml", "<root BTCPP_format='4'><BehaviorTree ID='Main'>\n<Drive to='door'/>\n"
                                    "</BehaviorTree></root>\n"));
        app.panel<ui::MocksPanel>();
        app.putCaretAt("Drive");
        const QByteArray mocks = app.text(language::FileId{1});
        const QLineEdit* field = clickFirstProperty(app);
        QVERIFY(field->hasFocus());
        app.type("typed");
        app.command("Ctrl+J");
        QVERIFY(dock(app, "why").isAncestorOf(QApplication::focusWidget()));
        VERIFY_HOLDS(app.text(), "typed");
        app.type("failure\n");
        QCOMPARE(app.text(language::FileId{1}), mocks);

        // From anywhere else it stays, so that the cursor can ask the next question.
        app.putCaretAt("Drive");
        app.panel<ui::PropertiesPanel>();
        app.command("Ctrl+Shift+J");
        QVERIFY(app.editor().hasFocus());
    }

    void aPanelThatIsClosedOrFillsTheWindowPassesItOn()
    {
        test::DebuggingFixture app;
        app.putCaretAt("depot 50");
        clickFirstProperty(app);
        dock(app, "properties").close();
        QVERIFY(app.editor().hasFocus());
        dock(app, "timeline").maximiseAction()->trigger();
        QVERIFY(dock(app, "timeline").isAncestorOf(QApplication::focusWidget()));
    }

    void anElevationFileOpensReadyToBeDrawnOn()
    {
        test::WindowFixture app;
        app.onDialog([&](QDialog& dialog) {
            const QString filter = static_cast<QFileDialog&>(dialog).nameFilters().first();
            dialog.reject();
            QVERIFY2(filter.contains("*.sand ") && filter.contains("*.asc"), qPrintable(filter));
        });
        app.press(QKeySequence::Open);
        app.drop(
            app.write("hill.asc", "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 500\n1 2\n3 4\n"));
        QTRY_VERIFY(app.document().isOpen());
        app.settle();
        app.press(Qt::Key_R);
        QVERIFY(app.action("Draw a Route").isChecked());
    }

    void anOpenMenuGetsItsLetters()
    {
        test::DebuggingFixture app;
        app.panel<ui::MapPanel>().setFocus();
        const QList<QAction*> actions = QApplication::focusWidget()->actions();
        const auto points = std::ranges::find(actions, QKeySequence(Qt::Key_P), &QAction::shortcut);
        QVERIFY(points != actions.end());
        // By way of the window, as the keyboard's own events come.
        QWindow* window = app.window().windowHandle();
        QTest::keyClick(window, Qt::Key_I, Qt::AltModifier);
        QTRY_VERIFY(QApplication::activePopupWidget());
        QTest::keyClick(window, Qt::Key_P);
        QVERIFY(!(*points)->isChecked());
        VERIFY_HOLDS(app.text(), "(plan new-plan");

        app.panel<ui::MapPanel>().setFocus();
        app.press(Qt::Key_P);
        QVERIFY((*points)->isChecked());
    }
};

SANDTABLE_SUITE(KeyboardTest)
#include "keyboard_test.moc"

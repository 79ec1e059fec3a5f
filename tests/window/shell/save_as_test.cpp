#include "app/desktop/workspace.h"
#include "tests/support/suite.h"
#include "tests/window/debugger/debugging_fixture.h"

#include <QDir>
#include <QTabBar>

using namespace sandtable;

/// A scenario finds its files from wherever it is saved.
class SaveAsTest : public QObject
{
    Q_OBJECT

    static constexpr const char* hill =
        "ncols 3\nnrows 3\nxllcorner 0\nyllcorner 0\ncellsize 100\n1 2 3\n4 5 6\n7 8 9\n";

    static QByteArray treeFile(const QByteArray& name, const QByteArray& more = {})
    {
        return "<root BTCPP_format='4'>" + more + "<BehaviorTree ID='" + name +
               "'><Go/></BehaviorTree></root>";
    }

    /// Whether it then has no errors and no unsaved change, both as it is and when it is opened again.
    static bool savesAs(test::WindowFixture& app, const QString& name)
    {
        QFileInfo(app.path(name)).dir().mkpath(".");
        app.chooseFile(app.path(name));
        app.press(QKeySequence("Ctrl+Shift+S"));
        app.settle();
        const bool isSound = app.document().scenario()->program && !app.document().isModified() &&
                             app.read(name) == app.text();
        const ui::TextEditor& editor = app.window().workspace().editors().textPane().editor();
        const bool isShown = editor.bytes(0, editor.length()) == app.text().toStdString();
        app.open(app.path(name));
        return isSound && isShown && app.document().scenario()->program;
    }

private Q_SLOTS:
    void aTabNamesTheNewFolder()
    {
        test::WindowFixture app;
        app.openExample("convoy");
        app.chooseFile(app.path("convoy.sand"));
        QVERIFY(app.window().files().save());
        const QString tip = app.window().workspace().editors().tabBar().tabToolTip(0);
        QVERIFY2(tip.contains(app.path("convoy.sand")), qPrintable(tip));
    }

    void anUntitledScenarioNamesItsTerrainFromItsNewFolder()
    {
        test::WindowFixture app;
        QVERIFY(app.window().files().open(app.write("job/ground/hill.asc", hill)));
        VERIFY_HOLDS(app.text(), app.path("job"));
        QVERIFY(savesAs(app, "job/a.sand"));
        VERIFY_HOLDS(app.text(), "(file \"ground/hill.asc\")");
    }

    void aNameThatWasTypedWhileUntitledIsLeft()
    {
        test::WindowFixture app;
        app.write("hill.asc", hill);
        app.document().openText("(terrain (file \"hill.asc\") (crs \"local\"))");
        QVERIFY(savesAs(app, "a.sand"));
        VERIFY_HOLDS(app.text(), "(file \"hill.asc\")");
    }

    void itsOwnFilesGoAlongAndTheOthersStay()
    {
        test::WindowFixture app;
        app.write("old/hill.asc", hill);
        const QByteArray ground = "(terrain (file \"../hill.asc\") (crs \"local\"))";
        app.write("old/parts/ground.sand", ground);
        app.write("lib/a&b.xml", treeFile("Shared"));
        app.write("old/t.xml", treeFile("Own", "<include path='../lib/a&amp;b.xml'/>"));
        app.write("lib/places.sand", "(point p 1 2)");
        const QByteArray full = app.write("lib/full.sand", "(point q 1 2)").toUtf8();
        app.open(app.write("old/a.sand", "(include \"parts/ground.sand\") (include \"t.xml\")\n"
                                         "(include \"../lib/places.sand\") (include \"" +
                                             full +
                                             "\")\n"
                                             "(entity e (at p) (run Own))"));
        QVERIFY(savesAs(app, "new/deep/b.sand"));
        VERIFY_HOLDS(app.text(), "(include \"../../lib/places.sand\") (include \"" + full + "\")");
        VERIFY_HOLDS(app.read("new/deep/parts/ground.sand"), "\"../../../old/hill.asc\"");
        VERIFY_HOLDS(app.read("new/deep/t.xml"), "path='../../lib/a&amp;b.xml'");
        QCOMPARE(QDir(app.path("new")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"deep"});
        QCOMPARE(app.read("old/parts/ground.sand"), ground);
    }

    void theWayOutOfALinkedFolderIsItsRealOne()
    {
        test::WindowFixture app;
        app.write("lib/places.sand", "(point p 1 2)");
        app.write("far/away/keep", "");
        QVERIFY(QFile::link(app.path("far/away"), app.path("link")));
        app.open(app.write("old/a.sand", "(include \"../lib/places.sand\") (entity e (at p))"));
        QVERIFY(savesAs(app, "link/b.sand"));
        VERIFY_HOLDS(app.text(), "../../lib/places.sand");
    }

    void aTreeThatLeavesItsPackageTakesItsIncludesAlong()
    {
        test::WindowFixture app;
        app.write("robot/trees/sub.xml", treeFile("Sub"));
        const QByteArray tree = treeFile("Main", "<include ros_pkg='robot' path='trees/sub.xml'/>");
        app.open(app.write("robot/trees/main.xml", tree));
        QVERIFY(savesAs(app, "elsewhere/main.xml"));
        QCOMPARE(app.text(), tree);
    }
};

SANDTABLE_SUITE(SaveAsTest)
#include "save_as_test.moc"

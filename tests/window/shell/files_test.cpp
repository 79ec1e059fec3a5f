#include "app/desktop/workspace.h"
#include "language/replace_file.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/suite.h"
#include "tests/window/support/window_fixture.h"
#include "widgets/welcome/welcome_page.h"

#include <QtTest>
#include <QtWidgets>

#include <csignal>
#include <linux/input.h>

using namespace sandtable;
using test::WindowFixture;

namespace {

constexpr int longWaitMs = 60'000;
const QByteArray plain = "(point a 1 2)\n";

bool shows(WindowFixture& app, const char* notice)
{
    return app.window().findChild<QWidget*>(notice)->isVisible();
}

QDir recoveryCopies()
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sandtable/recovery",
            "*.cbor"};
}

/// One press of the key Q, as Linux reports it.
QByteArray pressOfQ()
{
    const input_event events[] = {{{}, EV_KEY, KEY_Q, 1}, {{}, EV_KEY, KEY_Q, 0}};
    return {reinterpret_cast<const char*>(events), sizeof events};
}

} // namespace

class FilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { recoveryCopies().removeRecursively(); }

    void everyByteSurvives_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("byte-order mark and CRLF") << QByteArray("\xEF\xBB\xBF(point a 1 2)\r\n; é\r\n");
        QTest::newRow("mixed endings") << QByteArray("; a\r\n; b\n; c\r\t; d  ");
        QTest::newRow("not UTF-8") << QByteArray("; caf\xE9 \xFF\xC3\n(point a 1 2)");
        QTest::newRow("NULs") << QByteArray("; one\0two\n\0\0)", 13);
        QTest::newRow("unfinished") << QByteArray("(plan p\n  (say \"oops");
        QTest::newRow("empty") << QByteArray();
    }

    void everyByteSurvives()
    {
        QFETCH(QByteArray, bytes);
        WindowFixture app;
        app.openText(bytes);
        app.chooseFile(app.path("a cöpy"));
        app.press(QKeySequence("Ctrl+Shift+S"));
        QCOMPARE(app.read("a cöpy.sand"), bytes);
        QCOMPARE(app.window().windowTitle(), "a cöpy.sand[*] – Sandtable");

        app.press(QKeySequence("Ctrl+End"));
        app.type("7");
        app.press(QKeySequence("Ctrl+Home"));
        app.type("8");
        QVERIFY(app.window().isWindowModified());
        app.press(QKeySequence::Save);
        QCOMPARE(app.read("a cöpy.sand"),
                 QByteArray(bytes).insert(bytes.startsWith("\xEF\xBB\xBF") ? 3 : 0, '8') + '7');
        QVERIFY(!app.window().isWindowModified());
        QCOMPARE(app.read("scenario.sand"), bytes);
    }

    void savingKeepsLinksAndPermissions()
    {
        WindowFixture app;
        const QString real = app.write("real/a.sand", plain);
        QVERIFY(QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup));
        const auto permissions = QFile::permissions(real);
        QVERIFY(QFile::link(real, app.path("link.sand")));
        app.open(app.path("link.sand"));
        app.type(" ");
        app.press(QKeySequence::Save);
        QVERIFY(QFileInfo(app.path("link.sand")).isSymLink());
        QCOMPARE(app.read("real/a.sand"), " " + plain);
        QCOMPARE(QFile::permissions(real), permissions);
    }

    void aFullDiskKeepsTheOldFileAndTheWork()
    {
        WindowFixture app;
        app.openText(plain);
        app.type("; new\n");
        std::optional<test::FileSizeLimit> full(4);
        app.onDialog([&](QDialog& dialog) {
            full.reset();
            QVERIFY(static_cast<QMessageBox&>(dialog).text().contains("could not be saved"));
            dialog.accept();
        });
        app.press(QKeySequence::Save);
        full.reset();
        QVERIFY(app.hasSeenDialogs());
        QCOMPARE(app.read("scenario.sand"), plain);
        QCOMPARE(QDir(app.path("")).entryList(QDir::Files | QDir::Hidden), QStringList{"scenario.sand"});
        QVERIFY(app.document().isModified());
        app.press(QKeySequence::Save);
        QCOMPARE(app.read("scenario.sand"), "; new\n" + plain);
    }

    void closingAsksFirst()
    {
        WindowFixture app;
        app.openText(plain);
        app.type(" ");
        app.answer(QMessageBox::Cancel);
        app.press(QKeySequence("Ctrl+Q"));
        QVERIFY(app.hasSeenDialogs() && app.window().isVisible());
        app.answer(QMessageBox::Save);
        app.press(QKeySequence::New);
        QCOMPARE(app.read("scenario.sand"), " " + plain);
        QVERIFY(!app.document().hasFile());

        app.press(QKeySequence("Ctrl+2"));
        app.press(Qt::Key_Space);
        QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies().count(), 1, longWaitMs);
        app.answer(QMessageBox::Discard);
        app.press(QKeySequence("Ctrl+Q"));
        QVERIFY(!app.window().isVisible());
        QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies().count(), 0, longWaitMs);
    }

    void aFileThatCannotBeOpenedLeavesTheOldOne()
    {
        WindowFixture app;
        app.openText(plain);
        for (const QString& path : {app.path("absent.sand"), app.path("")}) {
            app.answer(QMessageBox::Ok);
            QVERIFY(!app.window().files().open(path));
            QVERIFY(app.hasSeenDialogs());
        }
        QCOMPARE(app.text(), plain);
    }

    void everyExampleOpensFromItsCard()
    {
        WindowFixture app;
        QVERIFY(!ui::examplePaths().isEmpty());
        for (const QString& path : ui::examplePaths()) {
            const QString name = QFileInfo(path).baseName();
            app.click(name.left(1).toUpper() + name.mid(1));
            app.settle();
            QCOMPARE(app.document().path(), path);
            QCOMPARE(app.session().status(), ui::RunStatus::Ready);
            QVERIFY(app.session().selectedView());
            app.action("Close Scenario").trigger();
            QVERIFY(!app.session().frame());
        }
    }

    void anExampleIsSavedWithItsIncludes()
    {
        WindowFixture app;
        app.openExample("warren");
        QVERIFY(app.document().sources().files().size() > 1);
        const QString included = app.document().fileName(language::FileId{1});
        app.write(included, "someone else's");
        app.chooseFile(app.path("mine.sand"));
        app.answer(QMessageBox::Cancel);
        app.press(QKeySequence::Save);
        QCOMPARE(app.read(included), "someone else's");
        QVERIFY(!app.document().hasFile());

        app.chooseFile(app.path("mine.sand"));
        app.answer(QMessageBox::Yes);
        app.press(QKeySequence::Save);
        QCOMPARE(app.read("mine.sand"), app.text());
        QCOMPARE(app.read(included), app.text(language::FileId{1}));
        QCOMPARE(app.document().path(language::FileId{1}), app.path(included));
        QVERIFY(app.document().scenario()->program);
        QCOMPARE(ui::FileCommands::recentFiles(), QStringList{app.path("mine.sand")});
    }

    void editsToAFileThatIsNoLongerIncludedAreSaved()
    {
        WindowFixture app;
        app.write("parts/b.sand", plain);
        app.openText("(include \"parts/b.sand\")\n");
        QTabBar& tabs = app.window().workspace().editors().tabBar();
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
        app.type(" ");
        QCOMPARE(tabs.tabText(1), "b.sand •");
        app.press(QKeySequence("Ctrl+Tab"));
        app.type(";");
        QCOMPARE(tabs.count(), 1);
        app.press(QKeySequence::Save);
        QCOMPARE(app.read("parts/b.sand"), " " + plain);

        app.press(QKeySequence::Undo);
        app.press(QKeySequence::Undo);
        QTRY_COMPARE(tabs.currentIndex(), 1);
        QCOMPARE(app.text(language::FileId{1}), plain);
    }

    void oneOfManyFilesGetsItsTabWhenItIsShown()
    {
        WindowFixture app;
        QByteArray includes;
        for (int part = 1; part <= 40; ++part) {
            app.write(QString("%1.sand").arg(part), QString("(point p%1 1 2)").arg(part).toUtf8());
            includes += QString("(include \"%1.sand\")\n").arg(part).toUtf8();
        }
        app.openText(includes);
        const QTabBar& tabs = app.window().workspace().editors().tabBar();
        QCOMPARE(tabs.count(), 32);
        app.session().goToSource({language::FileId{40}, 0, 0});
        QCOMPARE(tabs.count(), 33);
        QCOMPARE(tabs.tabText(tabs.currentIndex()), "40.sand");
    }

    void aDroppedFileOpensAndBecomesRecent()
    {
        WindowFixture app;
        app.openText(plain);
        app.drop(app.write("<b>dropped.sand", "; hello"));
        QTRY_COMPARE(app.text(), "; hello");

        app.action("Close Scenario").trigger();
        const auto buttons = app.window().findChildren<QAbstractButton*>();
        const auto row = std::ranges::find(buttons, app.path("<b>dropped.sand"), &QWidget::accessibleName);
        QVERIFY(row != buttons.end());
        QTest::mouseClick(*row, Qt::LeftButton);
        QTRY_COMPARE(app.text(), "; hello");
    }

    void aChangeOnDiskIsReloadedAndCanBeUndone()
    {
        WindowFixture app;
        app.openText(plain);
        for (const QByteArray version : {"(point a 3 4)\n", "(include \"later.sand\")\n"}) {
            QVERIFY(!language::replaceFile(app.path("scenario.sand").toStdString(), version.toStdString()));
            QTRY_COMPARE_WITH_TIMEOUT(app.text(), version, longWaitMs);
            QVERIFY(!app.document().isModified());
        }
        QVERIFY(!app.document().scenario()->program);
        app.write("later.sand", plain);
        QTRY_VERIFY_WITH_TIMEOUT(app.document().scenario()->program, longWaitMs);
        app.press(QKeySequence::Undo);
        QCOMPARE(app.text(), "(point a 3 4)\n");
        QVERIFY(app.document().isModified());
    }

    void aChangeOnBothSidesAsks()
    {
        WindowFixture app;
        app.openText(plain);
        app.type(" ");
        app.write("scenario.sand", "; theirs");
        app.answer(QMessageBox::Cancel);
        app.press(QKeySequence::Save);
        QCOMPARE(app.read("scenario.sand"), "; theirs");
        QTRY_VERIFY_WITH_TIMEOUT(shows(app, "conflict"), longWaitMs);
        app.click("Keep mine");
        QVERIFY(!shows(app, "conflict"));
        QCOMPARE(app.text(), " " + plain);

        app.write("scenario.sand", "; theirs again");
        QTRY_VERIFY_WITH_TIMEOUT(shows(app, "conflict"), longWaitMs);
        app.click("Reload");
        QCOMPARE(app.text(), "; theirs again");
        app.press(QKeySequence::Undo);
        QCOMPARE(app.text(), " " + plain);
    }

    void aDeletedFileIsNoticed()
    {
        WindowFixture app;
        app.openText(plain);
        QFile::remove(app.path("scenario.sand"));
        QTRY_VERIFY_WITH_TIMEOUT(shows(app, "deleted"), longWaitMs);
        app.write("scenario.sand", "; back");
        QTRY_COMPARE_WITH_TIMEOUT(app.text(), "; back", longWaitMs);
        QVERIFY(!shows(app, "deleted") && !shows(app, "conflict"));

        QFile::remove(app.path("scenario.sand"));
        QTRY_VERIFY_WITH_TIMEOUT(app.window().isWindowModified(), longWaitMs);
        app.press(QKeySequence::Save);
        QCOMPARE(app.read("scenario.sand"), "; back");
        QVERIFY(!shows(app, "deleted"));
    }

    void workComesBackAfterTheProgramIsKilled()
    {
        WindowFixture app;
        // Qt's keyboard plug-in types what arrives on standard input, so no display is needed.
        QProcess program;
        program.start(
            test::programPath("sandtable"),
            {"-platform", "offscreen", "-plugin", "evdevkeyboard:/dev/stdin", app.write("work.sand", plain)});
        QVERIFY(program.waitForStarted());
        for (int presses = 0; recoveryCopies().isEmpty() && presses < 600; ++presses) {
            program.write(pressOfQ());
            QTest::qWait(100);
        }
        QCOMPARE(recoveryCopies().count(), 1);
        app.window().files().offerLostWork();
        QVERIFY2(!shows(app, "recovery"), "The work of a living window must not be offered");

        program.kill();
        QVERIFY(program.waitForFinished());
        app.write("work.sand", "; changed since");
        QFile damaged(recoveryCopies().filePath("damaged.cbor"));
        QVERIFY(damaged.open(QIODevice::WriteOnly | QIODevice::Unbuffered) &&
                damaged.write("\x9B\x7F\xFF\xFF") > 0);
        app.window().files().offerLostWork();
        app.click("Recover");
        QVERIFY(app.text().startsWith('q') && app.text().endsWith(plain));
        QCOMPARE(app.document().path(), app.path("work.sand"));
        QVERIFY(app.window().isWindowModified() && !shows(app, "recovery"));
        QTRY_VERIFY_WITH_TIMEOUT(shows(app, "conflict"), longWaitMs);
    }

    void helpAndVersionNeedNoDisplay()
    {
        const auto run = [](const QStringList& arguments, const char* platform) {
            QProcess program;
            auto environment = QProcessEnvironment::systemEnvironment();
            environment.insert("QT_QPA_PLATFORM", platform);
            program.setProcessEnvironment(environment);
            program.start(test::programPath("sandtable"), arguments);
            program.waitForFinished(longWaitMs);
            return std::pair(program.exitCode(), program.readAllStandardOutput());
        };
        QCOMPARE(run({"--version"}, "none"), std::pair(0, QByteArray("sandtable " SANDTABLE_VERSION "\n")));
        QVERIFY(run({"--help"}, "none").second.contains("[FILE]"));
        QCOMPARE(run({"--nonsense"}, "offscreen").first, 2);
        QCOMPARE(run({"a.sand", "b.sand"}, "offscreen").first, 2);
    }
};

SANDTABLE_SUITE(FilesTest)
#include "files_test.moc"

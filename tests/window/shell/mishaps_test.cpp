#include "tests/support/file_size_limit.h"
#include "tests/support/suite.h"
#include "tests/window/debugger/debugging_fixture.h"
#include "widgets/session/picture.h"
#include "widgets/sweep/sweep_panel.h"

#include <QtTest>
#include <QtWidgets>

#include <set>

using namespace sandtable;

/// The disk and other windows, behaving badly.
class MishapsTest : public QObject
{
    Q_OBJECT

    static constexpr int patienceMs = 60'000;
    static constexpr auto oneLeaf = "<root BTCPP_format='4'><BehaviorTree ID='T'><Go/></BehaviorTree></root>";

    static bool isShowing(test::WindowFixture& app, const char* notice)
    {
        return app.window().findChild<QWidget*>(notice)->isVisible();
    }

    static void prepend(test::WindowFixture& app, const std::string& text)
    {
        app.document().apply({{{}, text}}, "Add");
    }

    static QStringList filesOf(const test::WindowFixture& app)
    {
        return QDir(app.path("")).entryList(QDir::Files | QDir::Hidden);
    }

private Q_SLOTS:
    void init()
    {
        QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sandtable")
            .removeRecursively();
    }

    void twoWindowsOnOneFileLoseNothing()
    {
        test::WindowFixture first;
        test::WindowFixture second;
        const QString path = first.write("côte d'été/plan à deux.sand", "(point a 1 2)\n");
        first.open(path);
        second.open(path);
        prepend(first, "; one\n");
        QVERIFY(first.window().files().save());
        QTRY_COMPARE_WITH_TIMEOUT(second.text(), first.text(), patienceMs);

        // The second saves before it has noticed that the first did.
        prepend(first, "; two\n");
        prepend(second, "; three\n");
        QVERIFY(first.window().files().save());
        second.answer(QMessageBox::Cancel);
        QVERIFY(!second.window().files().save());
        QCOMPARE(first.read("côte d'été/plan à deux.sand"), first.text());
        QTRY_VERIFY_WITH_TIMEOUT(isShowing(second, "conflict"), patienceMs);
        QVERIFY(second.text().startsWith("; three\n; one\n"));
    }

    void twoWindowsOnOneTreeShareItsMocks()
    {
        test::WindowFixture first;
        test::WindowFixture second;
        const auto mocks = language::FileId{1};
        const auto addIn = [&](test::WindowFixture& app, const std::string& text) {
            app.window().activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&app.window(), patienceMs));
            app.document().apply({{{mocks, 0, 0}, text}}, "Add");
        };
        const QString path = first.write("t.xml", oneLeaf);
        first.open(path);
        second.open(path);
        addIn(first, "; one\n");
        addIn(second, "; two\n");
        addIn(first, "; three\n");
        QVERIFY(!first.document().isModified() && !second.document().isModified());
        second.open(path);
        VERIFY_HOLDS(second.text(mocks), "; three\n; two\n; one\n");

        // Mocks from the command line neither follow the kept ones nor replace them.
        const ui::Document::Buffer tree = second.document().buffers().front();
        second.document().openBuffers({tree, {second.document().buffers()[1].path, "; own", "; own"}});
        addIn(first, "; four\n");
        addIn(second, "");
        QCOMPARE(second.text(mocks), "; own");
        second.open(path);
        VERIFY_HOLDS(second.text(mocks), "; four\n; three\n");
    }

    void aFullDiskIsSaidToLoseTheMocks()
    {
        test::DebuggingFixture app(QSize(1600, 1000));
        app.open(app.write("t.xml", oneLeaf));
        {
            const test::FileSizeLimit full(4);
            app.document().apply({{{language::FileId{1}, 0, 0}, "; mine\n"}}, "Add");
        }
        app.rest();
        VERIFY_HOLDS(app.label("message"), "The mocks could not be kept");
    }

    void eachWindowsWorkIsRecoveredOnce()
    {
        test::WindowFixture survivor;
        const QString path = survivor.write("a b é.sand", "(point a 1 2)\n");
        survivor.open(path);
        prepend(survivor, "; alive\n");
        for (const char* work : {"; one\n", "; two\n"}) {
            test::WindowFixture lost;
            lost.open(path);
            prepend(lost, work);
        }
        const QString copies(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                             "/sandtable/recovery");
        QTRY_COMPARE_WITH_TIMEOUT(QDir(copies).entryList({"*.cbor"}).size(), 3, patienceMs);
        const auto one = ui::Recovery::findLostWork();
        const auto other = ui::Recovery::findLostWork();
        QVERIFY(one && other);
        QCOMPARE((std::set{one->buffers[0].bytes.substr(0, 5), other->buffers[0].bytes.substr(0, 5)}),
                 (std::set<std::string>{"; one", "; two"}));
        QVERIFY(!ui::Recovery::findLostWork());
    }

    void aRunGoesOnAndIsSavedAfterItsFolderIsDeleted()
    {
        test::DebuggingFixture app;
        app.open(app.write("gone/a.sand", test::strayTruck));
        app.runTo(5);
        QVERIFY(QDir(app.path("gone")).removeRecursively());
        QTRY_VERIFY_WITH_TIMEOUT(isShowing(app, "deleted"), patienceMs);
        app.runTo(20);
        QCOMPARE(app.frame().tick, 20);
        QVERIFY(app.window().files().save());
        QCOMPARE(app.read("gone/a.sand"), test::strayTruck);
    }

    void anIncludedFileMayGoWhileItIsShown()
    {
        test::WindowFixture app;
        const auto showIncluded = [&] {
            app.openExample("warren");
            app.session().goToSource({language::FileId{1}, 3, 3}, ui::Session::Focus::MovesToText);
            QCOMPARE(app.window().workspace().editors().textPane().buffer(), 1);
        };
        showIncluded();
        app.openExample("guard");
        QCOMPARE(app.window().workspace().editors().textPane().buffer(), 0);
        showIncluded();
        app.document().apply({ui::difference(app.document().file(language::FileId::Main), "")}, "Clear");
        QCOMPARE(app.window().workspace().editors().textPane().buffer(), 0);
    }

    void aFullDiskIsReportedAndLeavesNothing_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("file");
        QTest::newRow("scenario") << "Save As" << "a.xml";
        QTest::newRow("recording") << "Save Recording" << "a.sandrec";
        QTest::newRow("mocks") << "Mocks as a Scenario" << "a.sand";
        QTest::newRow("drawing") << "Diagram" << "a.svg";
        QTest::newRow("image") << "Diagram" << "a.png";
        QTest::newRow("table") << "" << "a.csv";
    }

    void aFullDiskIsReportedAndLeavesNothing()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, file);
        test::DebuggingFixture app(QSize(1600, 1000));
        app.window().files().open(app.write("t.xml", oneLeaf));
        if (command.isEmpty()) {
            app.document().apply({{{language::FileId{1}, 0, 0}, "(measure m 1)\n"}}, "Add");
            app.panel<ui::SweepPanel>().findChild<QLineEdit*>()->setFocus();
            app.press(Qt::Key_Return);
        }
        app.rest();
        std::optional<test::FileSizeLimit> full(4);
        QString complaint;
        app.chooseFile(app.path(file));
        app.onDialog([&](QDialog& dialog) {
            full.reset();
            complaint = static_cast<QMessageBox&>(dialog).text();
            dialog.accept();
        });
        command.isEmpty() ? app.click("Export CSV…") : app.action(command).trigger();
        QTRY_VERIFY_WITH_TIMEOUT(app.hasSeenDialogs(), patienceMs);
        VERIFY_HOLDS(complaint, "could not be saved");
        VERIFY_HOLDS(complaint, file);
        QCOMPARE(filesOf(app), QStringList{"t.xml"});
    }

    void aFullDiskKeepsTheOldPicture()
    {
        struct Blank : ui::Picture {
            QSize pictureSize() const override { return {20, 20}; }
            void paintPicture(QPainter& painter) const override { painter.fillRect(0, 0, 20, 20, Qt::red); }
        };
        const test::WindowFixture app;
        for (const char* name : {"a.png", "a.svg"}) {
            const QString path = app.write(name, "old");
            const auto failure = [&] {
                const test::FileSizeLimit full(4);
                return ui::savePicture(Blank(), "title", path);
            }();
            QVERIFY(failure);
            QCOMPARE(app.read(name), "old");
        }
        QCOMPARE(filesOf(app), (QStringList{"a.png", "a.svg"}));
    }

    void aFullDiskIsSaidToEndangerUnsavedWork()
    {
        test::WindowFixture app;
        app.openText("(point a 1 2)\n");
        QSignalSpy messages(&app.session(), &ui::Session::messageShown);
        {
            const test::FileSizeLimit full(4);
            prepend(app, "; new\n");
            messages.wait(patienceMs);
        }
        QVERIFY(messages.value(0).value(0).toString().contains("not safe from a crash"));
    }

    void aRecordingFindsATerrainThatIsNamedRelatively()
    {
        test::DebuggingFixture app;
        app.write("là bas/ground/hill.asc",
                  "ncols 3\nnrows 3\nxllcorner 0\nyllcorner 0\ncellsize 100\n1 2 3\n4 5 6\n7 8 9\n");
        const QByteArray text = "(terrain (file \"ground/hill.asc\") (crs \"local\"))\n"
                                "(entity a (at 90 90) (run move-to 200 200))\n";
        const QString original = app.write("là bas/a.sand", text);
        app.open(original);
        app.runTo(5);
        app.chooseFile(app.path("a.sandrec"));
        app.action("Save Recording").trigger();
        app.rest();

        app.window().files().open(app.path("a.sandrec"));
        app.rest();
        QCOMPARE(app.frame().tick, 5);
        QVERIFY(!app.document().hasFile());
        prepend(app, "(entity b (at 50 50))\n");
        QVERIFY(app.document().scenario()->program);
        app.session().restart();
        app.rest();
        QCOMPARE(app.frame().entities.size(), 2);

        // It is a copy, so saving asks where.
        app.chooseFile(app.path("là bas/b.sand"));
        QVERIFY(app.window().files().save());
        QVERIFY(app.document().hasFile() && app.document().scenario()->program);
        QCOMPARE(app.read("là bas/a.sand"), text);
        QCOMPARE(app.read("là bas/b.sand"), app.text());
    }
};

SANDTABLE_SUITE(MishapsTest)
#include "mishaps_test.moc"

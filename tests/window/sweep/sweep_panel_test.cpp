#include "tests/support/suite.h"

#ifndef Q_MOC_RUN
#include "debug/recording.h"
#include "language/params.h"
#include "tests/support/command.h"
#include "tests/window/support/window_fixture.h"
#include "widgets/session/debugger.h"
#include "widgets/sweep/sweep_histogram.h"
#include "widgets/sweep/sweep_panel.h"
#include "widgets/sweep/sweep_plot.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

#include <span>

using namespace sandtable;

namespace {

// About one seed in ten makes the courier lose its way.
constexpr const char* couriers = R"((param pace 10)
(param label "<b>x</b>")
(entity courier (speed (pace)) (run deliver))
(plan deliver
  (if (> (random) 0.9) (wait 20))
  (move-to (+ 20 (* 10 (random))) 0)
  (say (label) (/ 1 (- (pace) 7))))
(measure took (time))
(measure far (of courier (x)))
)";

constexpr int sweepPatienceMs = 120'000;

/// Drives the Sweep panel of a window.
struct Sweeper {
    explicit Sweeper(const QByteArray& text = couriers)
    {
        app.openText(text);
        panel = &app.panel<ui::SweepPanel>();
    }

    test::WindowFixture app;
    ui::SweepPanel* panel = nullptr;

    template <class Widget>
    Widget& named(const QString& name) const
    {
        for (Widget* widget : panel->findChildren<Widget*>()) {
            if (widget->accessibleName() == name)
                return *widget;
        }
        qFatal("The panel has no %s", qPrintable(name));
    }
    void fill(const QString& field, const QString& text)
    {
        QTest::mouseClick(&named<QLineEdit>(field), Qt::LeftButton);
        app.press(QKeySequence::SelectAll);
        app.type(text);
    }
    bool settles()
    {
        const bool isIdle =
            QTest::qWaitFor([&] { return !app.session().debugger().isBusy(); }, sweepPatienceMs);
        app.settle();
        app.settle();
        return isIdle;
    }
    bool run(const QString& seeds, const QString& paces)
    {
        fill("Seeds", seeds);
        fill("pace", paces + '\n');
        return settles() && panel->results();
    }
    ui::SweepChart& chart(const QString& name) const { return named<ui::SweepChart>(name); }
    QString state() const { return panel->findChild<QLabel*>("sweepState")->text(); }
    QString overrides()
    {
        const auto* notice = app.window().findChild<QWidget*>("overrides");
        return notice->isVisible() ? notice->findChild<QLabel*>()->text().section(": ", 1) : QString();
    }
    const debug::Frame& frame() { return *app.session().frame(); }
};

} // namespace
#endif

class SweepPanelTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aClickOnAnOutlierOpensItsRun()
    {
        Sweeper sweeper;
        QVERIFY(sweeper.run("1..30", "5, 20"));
        const auto results = sweeper.panel->results();
        QCOMPARE(results->runs.size(), 60U);
        ui::SweepChart& plot = sweeper.chart("Plot");
        const ui::SweepChart::Target outlier = plot.targets().front();
        const double took = results->series[0].values[outlier.run];
        QVERIFY(results->series[0].isOutlier[outlier.run] && took > 20);

        QTest::mouseClick(&plot, Qt::LeftButton, {}, outlier.box.center().toPoint());
        QVERIFY(sweeper.settles());
        QCOMPARE(sweeper.frame().seed, outlier.run + 1);
        QCOMPARE(sweeper.frame().tick, std::llround(took * 10));
        QCOMPARE(sweeper.overrides(), QString("seed %1, pace = 5").arg(outlier.run + 1));
        const debug::Log log = sweeper.frame().log;
        QCOMPARE(log[log.end() - 1].text, "<b>x</b> -0.5");
        QVERIFY(sweeper.state().startsWith("60 runs."));
        QVERIFY(!sweeper.app.document().isModified());

        sweeper.app.click("Clear");
        QVERIFY(sweeper.settles());
        QCOMPARE(sweeper.overrides(), "");
        QCOMPARE(sweeper.frame().seed, 0U);
        QVERIFY(sweeper.frame().scenario->sources.overrides().empty());
    }

    void theHistogramAndTheKeysOpenRunsToo()
    {
        Sweeper sweeper;
        QVERIFY(sweeper.run("1..30", "5, 20"));
        const auto results = sweeper.panel->results();
        ui::SweepChart& plot = sweeper.chart("Plot");
        ui::SweepChart& histogram = sweeper.chart("Histogram");
        QTest::mouseClick(&plot, Qt::LeftButton, {}, {plot.width() - 20, plot.height() / 2});
        QVERIFY2(histogram.accessibleDescription().startsWith("pace 20: mean "),
                 qPrintable(histogram.accessibleDescription()));

        histogram.setFocus();
        sweeper.app.press(Qt::Key_Left);
        sweeper.app.press(Qt::Key_Return);
        QVERIFY(sweeper.settles());
        const auto slowest = std::ranges::max_element(std::span(results->series[0].values).subspan(30));
        QCOMPARE(sweeper.frame().tick, std::llround(*slowest * 10));
        QVERIFY(sweeper.overrides().endsWith("pace = 20"));

        QTest::keyClick(&sweeper.named<QComboBox>("Measure"), Qt::Key_Down);
        QVERIFY(plot.accessibleDescription().startsWith("far against pace"));
    }

    void anErrorOpensAtItsTick()
    {
        Sweeper sweeper;
        QVERIFY(sweeper.run("3..4", "5, 7"));
        sweeper.app.click("2 runs had errors");
        QVERIFY(sweeper.settles());
        QCOMPARE(sweeper.overrides(), "seed 3, pace = 7");
        const QString error = sweeper.panel->findChild<QLabel*>("sweepError")->text();
        QVERIFY2(error.contains(QString("tick %1, courier").arg(sweeper.frame().tick)), qPrintable(error));
    }

    void theExportIsWhatTheCommandLineWrites()
    {
        Sweeper sweeper;
        sweeper.fill("label", "=a, b");
        QVERIFY(sweeper.run("1..5", "5, 20"));
        sweeper.app.chooseFile(sweeper.app.path("out.csv"));
        sweeper.app.click("Export CSV…");
        QCOMPARE(sweeper.app.read("out.csv").count('\n'), 21);
        QCOMPARE(sweeper.app.read("out.csv"),
                 test::runCli({"sweep", sweeper.app.path("scenario.sand"), "--seeds", "1..5", "--vary",
                               "pace=5,20", "--vary", "label==a,b"})
                     .out.toUtf8());
    }

    void aFieldTakesARange()
    {
        Sweeper sweeper;
        QVERIFY(sweeper.run("1..2", "2, 5..10"));
        QCOMPARE(sweeper.panel->results()->sweep.variations().at(0).values,
                 (std::vector<std::string>{"2", "5", "6", "7", "8", "9", "10"}));
        QCOMPARE(sweeper.panel->results()->runs.size(), 14U);
        sweeper.fill("pace", "10..5\n");
        QVERIFY2(sweeper.state().contains("rising range"), qPrintable(sweeper.state()));
    }

    void itStartsAHundredThousandRunsAndNoMore()
    {
        Sweeper sweeper("(param pace 1) (settings (duration 1e9)) (entity e (run p))\n"
                        "(plan p (while (pace) (wait 1))) (measure m 1)");
        // 11 times 9,091 is 100,001.
        QVERIFY(!sweeper.run("1..9091", "1..11"));
        QCOMPARE(sweeper.state(),
                 QString("That is %L1 runs, and the window keeps %L2 at most. Use sandtable-cli sweep.")
                     .arg(100'001)
                     .arg(100'000));
        sweeper.fill("Seeds", "1..10000");
        sweeper.fill("pace", "1..10\n");
        QCOMPARE(sweeper.state(), QString("0 of %L1 runs").arg(100'000));
        sweeper.app.click("Cancel");
        QVERIFY(sweeper.settles());
    }

    void itCanBeCancelledAndSaysWhatIsWrong()
    {
        Sweeper sweeper("(param pace 1) (settings (duration 1e9)) (entity e (run p)) (plan p (while (pace) "
                        "(wait 1)))\n(measure m 1)");
        for (const auto& [seeds, paces, words] : {std::tuple("9..1", "1", "rising range"),
                                                  {"1", "1, fast", "expected a number"},
                                                  {"1..60000", "1, 2", "sandtable-cli sweep"}}) {
            QVERIFY(!sweeper.run(seeds, paces));
            QVERIFY2(sweeper.state().contains(words), qPrintable(sweeper.state()));
        }
        sweeper.fill("Seeds", "1..3");
        sweeper.fill("pace", "0, 1");
        sweeper.app.click("Run sweep");
        QTRY_COMPARE_WITH_TIMEOUT(sweeper.state(), "3 of 6 runs", sweepPatienceMs);
        sweeper.app.click("Cancel");
        QVERIFY(sweeper.settles());
        QCOMPARE(sweeper.state(), "Cancelled after 3 of 6 runs.");
        QVERIFY(!sweeper.chart("Plot").targets().empty());

        sweeper.app.click("Run sweep");
        sweeper.app.openExample("convoy");
        QVERIFY(sweeper.settles());
        QVERIFY(!sweeper.panel->isRunning() && !sweeper.panel->results());
    }

    void extremeValuesAreCharted()
    {
        for (const char* measure : {"0", "1e308", "(* 1.7e308 (- 1 (* 2 (mod (pace) 2))))",
                                    "(* (pace) 5e-324)", "(/ 1 (- (pace) 1))"}) {
            Sweeper sweeper(QByteArray("(param pace 1) (measure m ") + measure + ')');
            QVERIFY(sweeper.run("18446744073709551613..18446744073709551615", "1, 2"));
            for (const char* name : {"Plot", "Histogram"}) {
                ui::SweepChart& chart = sweeper.chart(name);
                QVERIFY2(!chart.targets().empty() && !chart.grab().isNull(), measure);
                for (const ui::SweepChart::Target& target : chart.targets())
                    QVERIFY2(QRectF(chart.rect()).contains(target.box.center()), measure);
            }
        }
    }

    void editingAParamsValueEndsItsOverride()
    {
        Sweeper sweeper;
        test::WindowFixture& app = sweeper.app;
        app.document().setOverrides({{"pace", "5"}, {"label", "x"}});
        app.session().goToSource({language::FileId::Main, 14, 14}, ui::Session::Focus::MovesToText);
        app.type(" ");
        QCOMPARE(sweeper.overrides(), "label = x, pace = 5");
        app.press(Qt::Key_Backspace);
        app.type("0");
        app.settle();
        QVERIFY(app.text().startsWith("(param pace 100)"));
        QCOMPARE(sweeper.overrides(), "label = x");
        QCOMPARE(findParam(*sweeper.frame().scenario, "pace")->value, "100");
    }

    void overridesOutlastEditsAndReachRecordings()
    {
        Sweeper sweeper;
        test::WindowFixture& app = sweeper.app;
        sweeper.fill("pace", "5, 20");
        app.click("Debug first");
        QVERIFY(sweeper.settles());
        app.stepTo(3);
        app.document().apply({{{language::FileId::Main, 0, 0}, "(measure more 1)\n"}}, "Edit");
        app.action("Apply the Edit From Here").trigger();
        QVERIFY(sweeper.settles());
        QCOMPARE(sweeper.frame().history->newestScenario()->sources.overrides().at("pace"), "5");

        // Another value is an edit too.
        app.stepTo(5);
        app.document().setOverrides({{"pace", "9"}});
        QVERIFY(app.window().findChild<QWidget*>("stale")->isVisible());
        app.action("Apply the Edit From Here").trigger();
        QVERIFY(sweeper.settles());
        app.stepTo(300);
        const QString path = app.path("a.sandrec");
        QVERIFY(!debug::saveRecording(path.toStdString(), *debug::record(*sweeper.frame().history)));
        QVERIFY(test::runCli({"replay", path}).out.endsWith(" 0.5\n"));

        app.document().undoStack().undo();
        app.openExample("convoy");
        QCOMPARE(sweeper.overrides(), "");
        app.window().files().open(path);
        QVERIFY(sweeper.settles());
        QCOMPARE(sweeper.overrides(), "seed 1, pace = 9");
        QVERIFY(!app.window().findChild<QWidget*>("stale")->isVisible());
    }
};

SANDTABLE_SUITE(SweepPanelTest)
#include "sweep_panel_test.moc"

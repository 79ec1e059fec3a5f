#include "tests/screenshots/studio.h"

#include "widgets/sweep/sweep_panel.h"

#include <QLineEdit>

namespace sandtable::test {
namespace {

/// Its names and texts are digits and letters, so that any English in a picture is the window's.
constexpr const char* unluckyScenario = R"((terrain (flat) (size 1000))
(settings (duration 5))
(param n 2)
(entity a (at 10 10) (run p))
(entity b (at 20 20) (run q))
(plan p
  (when (> (tick) 2) (wait 0))
  (move-to 900 900)
  (say (/ 1 (- (n) 2))))
(plan q (move-to 2000 20))
(measure m (of a (x)))
(expect e (of a) (always (< (x) 10.1)))
)";

bool isNoticed(Studio& studio, const char* notice)
{
    return QTest::qWaitFor([&] { return !studio.label(notice).isEmpty(); }, 120'000);
}

void tourErrors(Studio& studio)
{
    studio.openText(unluckyScenario);
    studio.window().workspace().editors().openFirstBehaviour();
    studio.select("a");
    studio.runTo(10);
    studio.showPanel("log");
    studio.shoot("mishap-error");
    studio.showPanel("timeline");
    studio.command("Ctrl+J");
    studio.shoot("mishap-why");

    auto& sweep = studio.panel<ui::SweepPanel>();
    QTest::mouseClick(sweep.findChildren<QLineEdit*>().last(), Qt::LeftButton);
    studio.press(QKeySequence::SelectAll);
    studio.type("1,2,3\n");
    confirm(QTest::qWaitFor([&] { return sweep.results() && !sweep.isRunning(); }, 120'000),
            "the sweep ends");
    studio.shoot("mishap-sweep");

    studio.write("hill.asc", "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 100\n7 7\n");
    studio.open(studio.write("hill.sand", "(terrain (file \"hill.asc\") (crs \"local\"))\n"));
    studio.showPanel("problems");
    studio.shoot("mishap-terrain");
}

void tourDisk(Studio& studio)
{
    studio.openText(unluckyScenario);
    studio.replace("(wait 0)", "(wait 1)");
    studio.write("scenario.sand", "(point c 1 2)\n");
    confirm(isNoticed(studio, "conflict"), "a change on the disk is noticed");
    studio.shoot("mishap-conflict");
    QFile::remove(studio.path("scenario.sand"));
    confirm(isNoticed(studio, "deleted"), "a deleted file is noticed");
    studio.shoot("mishap-deleted");
}

} // namespace

void tourMishaps(const PictureOptions& options)
{
    {
        Studio studio(options);
        tourErrors(studio);
        tourDisk(studio);
    }
    // The first window went without saving.
    Studio(options).shoot("mishap-recovery");
}

} // namespace sandtable::test

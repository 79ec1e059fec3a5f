#include "app/desktop/workspace.h"
#include "tests/benchmarks/report.h"
#include "tests/benchmarks/window/shown_window.h"
#include "widgets/log/log_panel.h"
#include "widgets/outline/outline_panel.h"

#include <QLineEdit>
#include <QTest>

#include <fstream>

using namespace sandtable;
using bench::Nanoseconds;

namespace {

constexpr std::uint32_t crowdSize = 100'000;

/// Everyone moves, has a trigger and talks; a nest makes more of them; and a budget puts some off.
constexpr const char* busyCrowd = R"(
(terrain (generated 3) (size 8000))
(area field 1000 1000  7000 1000  7000 7000  1000 7000)
(engine planner (budget 4))
(var fuel 100)
(entity walker (count 100000) (in field) (run roam))
(entity nest (at 4000 4000) (run breed))
(plan roam
  (whenever (< (fuel) 50) :resume (on planner (work 1)) (set fuel 100))
  (while 1
    (move-to (+ (x) (* 10 (random))) (y))
    (add fuel (* -20 (random)))
    (say "at" (x))))
(plan breed (while 1 (repeat 20 (create chick (at 4000 4000))) (wait 0.1)))
)";

/// How long this thread has been ready to run while other threads had the cores.
Nanoseconds timeWithoutACore()
{
    std::int64_t running = 0;
    std::int64_t ready = 0;
    std::ifstream("/proc/thread-self/schedstat") >> running >> ready;
    return std::chrono::nanoseconds(ready);
}

struct Stall {
    /// Working or blocked, but not waiting for a core.
    Nanoseconds own{};
    Nanoseconds processor{};
    Nanoseconds wall{};
};

/// Handles events until `isDone`, and gives the longest that one round of them took.
Stall longestStall(const std::function<bool()>& isDone)
{
    Stall longest;
    while (!isDone()) {
        const auto start = std::chrono::steady_clock::now();
        const Nanoseconds before = timeWithoutACore();
        const Nanoseconds worked = bench::used(CLOCK_THREAD_CPUTIME_ID);
        QCoreApplication::processEvents();
        const Nanoseconds wall = std::chrono::steady_clock::now() - start;
        longest.own = std::max(longest.own, wall - (timeWithoutACore() - before));
        longest.processor = std::max(longest.processor, bench::used(CLOCK_THREAD_CPUTIME_ID) - worked);
        longest.wall = std::max(longest.wall, wall);
        QTest::qSleep(1);
    }
    return longest;
}

void reportUpdate(std::string_view work, const std::function<void()>& update)
{
    bench::report(work,
                  bench::fastest(15,
                                 [&] {
                                     update();
                                     QCoreApplication::processEvents();
                                     QCoreApplication::processEvents();
                                 }),
                  "16 ms");
}

} // namespace

SANDTABLE_BENCHMARK(panelsScenario)
{
    ui::setUpApplication();
    ui::Session session;
    session.document().openText("(entity rabbit (count 100000))");
    ui::OutlinePanel panel(session);
    panel.resize(240, 800);
    panel.show();

    // Each frame has lost a tenth of the entities of the one before, from all over the list, and gained as
    // many.
    debug::Frame frame{
        .scenario = session.document().scenario(),
        .species = std::make_shared<std::vector<debug::Species>>(1, debug::Species{.name = "rabbit"})};
    std::vector<std::shared_ptr<const debug::Frame>> frames;
    for (std::uint32_t round = 0, born = 0; round < 8; ++round) {
        std::erase_if(frame.entities, [&](const auto& mark) { return mark.number % 10 == round + 1; });
        while (frame.entities.size() < crowdSize + round % 2 * 500) {
            ++born;
            frame.entities.push_back({.id = EntityId{born}, .number = born});
        }
        frames.push_back(std::make_shared<debug::Frame>(frame));
    }
    std::size_t shown = 0;
    const auto next = [&] { session.setFrame(frames[shown++ % frames.size()]); };
    next();
    panel.findChild<ui::OutlineView*>()->setOpen(1, true);
    session.selectEntity(EntityId{crowdSize / 2});
    reportUpdate("Scenario panel, 100,000 rows that come and go: a frame", next);
    panel.findChild<QLineEdit*>()->setText("7");
    reportUpdate("The same, filtered", next);
}

SANDTABLE_BENCHMARK(panelsLog)
{
    ui::setUpApplication();
    ui::Session session;
    session.document().openText("(entity truck)");
    ui::LogPanel panel(session);
    panel.resize(1600, 240);
    panel.show();

    debug::Frame frame{.scenario = session.document().scenario()};
    const auto say = [&](std::size_t lines) {
        for (; lines > 0; --lines) {
            const std::string number = std::to_string(frame.log.end());
            frame.log.append({.span = {.end = 5},
                              .entityName = "truck-17",
                              .text = "arrived at the depot with " + number});
        }
        session.setFrame(std::make_shared<debug::Frame>(frame));
    };
    say(debug::Log::capacity);
    reportUpdate("Log of 524,288 lines: a frame with 1,024 more", [&] { say(1024); });
    panel.findChild<QLineEdit*>()->setText("with 77");
    const auto* model = panel.findChild<ui::LogModel*>();
    bench::report("Filtering it: the longest stall", longestStall([&] { return !model->isSearching(); }).own,
                  "50 ms");
}

SANDTABLE_BENCHMARK(panelsAllOpen)
{
    bench::ShownWindow shown;
    ui::MainWindow& window = shown.window;
    ui::Session& session = shown.session;
    session.document().openText(busyCrowd);
    shown.settle();
    if (!session.frame())
        throw std::runtime_error("The crowd did not start");

    // Tabs cover each other, so those behind get windows of their own.
    for (ui::Dock* dock : window.workspace().docks()) {
        if (dock->panel()->isVisible())
            continue;
        const QSize size = dock->info().place == ui::Place::Bottom ? QSize(1600, 300) : QSize(500, 400);
        dock->setFloating(true);
        dock->hide();
        dock->setGeometry({{0, 0}, size});
        dock->show();
    }
    window.findChild<ui::OutlineView*>()->setOpen(1, true);
    QTest::qWait(500);

    session.setSpeed(ui::Session::flatOut);
    session.run();
    const QDeadlineTimer end(3000);
    const Stall stall = longestStall([&] { return end.hasExpired() && session.frame()->tick >= 100; });
    session.pause();
    QTest::qWait(500);
    bench::report("100,000 entities, every panel open: longest stall", stall.wall, "50 ms");
    bench::report("The same, less the wait for a core", stall.own, "50 ms");
    bench::report("The same, in processor time", stall.processor, "50 ms");
    for (const ui::Dock* dock : window.workspace().docks()) {
        if (!dock->panel()->isVisible())
            throw std::runtime_error("A panel is not open");
        bench::report("Painting " + dock->info().title.toStdString(),
                      bench::fastest(7, [&] { dock->panel()->grab(); }), "16 ms");
    }

    bench::report("After a pause, until the timeline has caught up",
                  bench::fastest(1, [&] { shown.catchUp(); }));
    bench::spin(std::chrono::seconds(1));
    const Nanoseconds before = bench::used(CLOCK_PROCESS_CPUTIME_ID);
    bench::spin(std::chrono::seconds(1));
    bench::report("Processor time in a second of pause", bench::used(CLOCK_PROCESS_CPUTIME_ID) - before,
                  "none");
}

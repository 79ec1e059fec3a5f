#include "widgets/session/debugger.h"
#include "tests/benchmarks/report.h"
#include "tests/benchmarks/window/shown_window.h"
#include "widgets/document/paths.h"
#include "widgets/timeline/timeline_panel.h"
#include "widgets/why/why_panel.h"

using namespace sandtable;

SANDTABLE_BENCHMARK(debuggerWindow)
{
    constexpr Tick lastTick = 6000;
    bench::ShownWindow shown;
    ui::MainWindow& window = shown.window;
    ui::Session& session = shown.session;
    const auto waitUntil = [](const std::function<bool()>& holds) {
        while (!holds())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    };
    const auto isShown = [&] {
        return window.runController().isSettled() && session.status() != ui::RunStatus::Running;
    };
    const auto isAnswered = [&] { return isShown() && !session.debugger().isBusy(); };

    const auto path = bench::sourcePath("tests/benchmarks/workloads/decide.sand");
    window.files().open(ui::fromPath(path));
    waitUntil(isShown);
    session.debugger().go({.kind = ui::Motion::Kind::ToTick, .moment = {lastTick}});
    waitUntil(isAnswered);
    if (session.frame()->tick != lastTick)
        throw std::runtime_error("the run ended early");

    ui::TimelineView& view = window.findChild<ui::TimelinePanel*>()->view();
    view.plots().add(ui::variableNames(*session.frame()->scenario).front());
    waitUntil(isAnswered);
    const auto paint = [&] { view.viewport()->repaint(); };
    bench::report("Timeline: painting 6,000 ticks of decide.sand, with a plot", bench::fastest(15, paint),
                  "under 16 ms");
    view.zoom(30);
    waitUntil(isAnswered);
    bench::report("Timeline: painting 200 ticks of it", bench::fastest(15, paint), "under 16 ms");

    session.showPanel("log");
    session.showPanel("why");
    const auto* why = window.findChild<ui::WhyPanel*>()->findChild<ui::ExplanationView*>();
    waitUntil([&] { return !why->rows().empty(); });
    Tick tick = 0;
    const auto explainsTick = [&] {
        return std::ranges::any_of(why->rows(),
                                   [&](const ui::WhyRow& row) { return row.moment.tick == tick; });
    };
    bench::report("Window: from a seek in it until Why has explained that tick", bench::fastest(7, [&] {
                      session.debugger().seek({tick += 797});
                      waitUntil(explainsTick);
                  }));
}

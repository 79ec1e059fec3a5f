#include "tests/benchmarks/report.h"
#include "tests/window/map/sample_frame.h"
#include "widgets/map/map_view.h"

#include <QTest>

#include <fmt/format.h>

using namespace sandtable;

SANDTABLE_BENCHMARK(mapPaint)
{
    ui::Theme::install();
    ui::Session session;
    session.document().openText({});
    ui::MapView view(session, ui::MapSubject::Entities);
    view.resize(1200, 800);
    view.show();

    for (const int count : {500, 10'000, 100'000, 1'000'000}) {
        const auto frame = test::sampleFrame();
        test::addCrowd(*frame, count, 10'000);
        for (int page = 0; page < 100; ++page)
            frame->terrain.pages.push_back({{1 + page % 10, 1 + page / 10}});
        session.setFrame(frame, true);
        session.selectEntity(EntityId{0});
        view.refresh();
        view.zoomToFit();
        view.grab();
        if (!QTest::qWaitFor([&] { return !view.isBusy(); }, 60'000))
            throw std::runtime_error("the map's tiles never arrived");

        const char* target = count <= 100'000 ? "under 16 ms" : "";
        const auto paint = [&] {
            view.refresh();
            view.repaint();
        };
        bench::report(fmt::format("Map of 1200 x 800: a frame of {} entities", count),
                      bench::fastest(15, paint), target);
        bench::report(fmt::format("Map of 1200 x 800: panning with {} entities", count),
                      bench::fastest(15,
                                     [&] {
                                         ui::Viewport moved = view.viewport();
                                         moved.panBy({1, 0});
                                         view.setViewport(moved);
                                         paint();
                                     }),
                      target);
    }
}

#ifndef Q_MOC_RUN
#include "tests/support/elevation_files.h"
#include "world/builtins.h"
#include "world/ground_file.h"
#include "world/simulation.h"
#include "world/snapshot.h"

#include <QTest>

#include <random>
#include <thread>
#endif

using namespace sandtable;
using test::ElevationFiles;

class RealTerrainTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSlowAndErraticFileGivesTheSameRun();
    void aFileIsOpenedAgainOnlyOnceItChanges();
    void finePagesAreChosenForFineCells();
};

namespace {

/// Takes a different time over each read.
class ErraticRaster final : public terrain::Raster
{
public:
    explicit ErraticRaster(std::shared_ptr<const terrain::FileSource> real) : m_real(std::move(real)) {}

    const terrain::RasterFacts& facts() const override { return m_real->facts(); }
    terrain::Position toCells(terrain::Position at) const override { return m_real->raster().toCells(at); }
    std::optional<terrain::Position> fromLonLat(terrain::LonLat place) const override
    {
        return m_real->raster().fromLonLat(place);
    }
    std::optional<terrain::LonLat> toLonLat(terrain::Position at) const override
    {
        return m_real->raster().toLonLat(at);
    }
    std::optional<std::string> read(terrain::Window window, std::span<float> heights) const override
    {
        std::this_thread::sleep_for(std::chrono::microseconds(std::mt19937(++reads)() % 8000));
        return m_real->raster().read(window, heights);
    }

    mutable std::atomic<unsigned> reads = 0;

private:
    std::shared_ptr<const terrain::FileSource> m_real;
};

std::shared_ptr<const language::Scenario> compileBeside(const ElevationFiles& files, std::string text)
{
    return language::compile(
        language::SourceSet::fromText(std::move(text), files.path("a.sand").toStdString()),
        world::builtInVocabulary());
}

/// The log, with the hash of every tenth tick.
std::string traceOnTerrain(const std::shared_ptr<const language::Scenario>& scenario, std::uint32_t threads)
{
    const auto rules = std::make_shared<world::Rules>(scenario, world::builtInPrimitives());
    world::Simulation simulation(rules, 1, threads);
    std::string trace;
    for (int tick = 1; tick <= 80; ++tick) {
        simulation.tick();
        for (const world::Message& message : simulation.messages())
            trace += std::to_string(tick) + ' ' + message.text + '\n';
        if (tick % 10 == 0)
            trace += std::to_string(hashOf(*rules, simulation.world())) + '\n';
    }
    return trace;
}

} // namespace

void RealTerrainTest::aSlowAndErraticFileGivesTheSameRun()
{
    const ElevationFiles files;
    files.grid("a.asc", 60, 60, ElevationFiles::inDegrees, [](int column, int row) {
        return column % 13 == 0 && row % 7 == 0 ? ElevationFiles::noData : ElevationFiles::rough(column, row);
    });
    const auto scenario = compileBeside(files, R"(
        (terrain (file "a.asc") (crs "EPSG:4326") (page-size 500) (latency 2) (cache 12) (assert-on-blocking on))
        (area all 100 100 5000 100 5000 6500 100 6500)
        (entity e (count 2000) (at (lonlat -105.4705 40.0305)) (speed 300) (footprint 30 20) (run roam))
        (plan roam
          (while 1
            (if (< (random) 0.002) (set-location (random-position all)))
            (try (wander 400))
            (say (altitude) (pitch) (distance-to (lonlat -105.48 (+ 40 (/ (tick) 5000)))))))
    )");
    QVERIFY(scenario->program);
    const std::string expected = traceOnTerrain(scenario, 1);
    QVERIFY(std::ranges::count(expected, '\n') > 2000);
    QVERIFY(traceOnTerrain(scenario, 3) == expected);

    for (const std::uint32_t threads : {1, 4}) {
        const auto raster = std::make_shared<ErraticRaster>(world::fileSourceOf(scenario->terrain));
        const auto slowed = std::make_shared<language::Scenario>(*scenario);
        slowed->terrain.file = std::make_shared<world::GroundFile>(scenario->terrain.file->path, raster);
        QVERIFY(traceOnTerrain(slowed, threads) == expected);
        QVERIFY(raster->reads > 20);
    }
}

void RealTerrainTest::aFileIsOpenedAgainOnlyOnceItChanges()
{
    const ElevationFiles files;
    const std::string text = "(terrain (file \"a.asc\"))";
    QVERIFY(!compileBeside(files, text)->program);
    files.grid("a.asc", 10, 10, ElevationFiles::inUtm);
    const auto first = compileBeside(files, text);
    QCOMPARE(first->terrain.extent().x, 100);
    QVERIFY(compileBeside(files, text + " (point p 1 2)")->terrain == first->terrain);
    files.grid("a.asc", 20, 10, ElevationFiles::inUtm);
    QCOMPARE(compileBeside(files, text)->terrain.extent().x, 200);
}

void RealTerrainTest::finePagesAreChosenForFineCells()
{
    const ElevationFiles files;
    files.grid("a.asc", 10, 10, "xllcorner 499000\nyllcorner 4400000\ncellsize 0.5");
    QCOMPARE(compileBeside(files, "(terrain (file \"a.asc\"))")->terrain.pageSize, 200);
    const auto coarse = compileBeside(files, "(terrain (file \"a.asc\") (page-size 1000))");
    QCOMPARE(coarse->diagnostics.size(), 1);
    QCOMPARE(coarse->diagnostics[0].message,
             "pages this large leave out some of the file's cells; 200 keeps them all");
}

SANDTABLE_SUITE(RealTerrainTest)
#include "real_terrain_test.moc"

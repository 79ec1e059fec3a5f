#include "language/scenario.h"
#include "tests/benchmarks/programs.h"
#include "tests/benchmarks/report.h"
#include "world/builtins.h"

#include <fmt/core.h>

#include <cmath>
#include <fstream>

using namespace sandtable;
namespace fs = std::filesystem;

namespace {

/// 32,768 cells a side, of four bytes each: 4.3 GB of heights.
constexpr int tileCells = 2048;
constexpr int tilesAcross = 16;

/// A temporary folder of tiles. They are links to one file, which spares the disk; GDAL cannot tell.
class MosaicFolder
{
public:
    MosaicFolder()
    {
        std::ofstream hills(path / "hills.asc");
        hills << "ncols 65\nnrows 65\nxllcorner 0\nyllcorner 0\ncellsize 100\n";
        for (int cell = 0; cell < 65 * 65; ++cell)
            hills << 900 + 400 * std::sin(cell % 65 * 0.49) * std::cos(std::floor(cell / 65.0) * 0.29)
                  << '\n';
        hills.close();
        const std::string side = std::to_string(tileCells);
        bench::runProgram({"gdal_translate", "-q", "-ot", "Float32", "-outsize", side, side, "-r", "bilinear",
                           "-co", "TILED=YES", path / "hills.asc", path / "hills.tif"});
        for (int tile = 0; tile < tilesAcross * tilesAcross; ++tile)
            fs::create_hard_link(path / "hills.tif", path / fmt::format("{}.tif", tile));
    }

    void writeMosaic(std::string_view system, std::string_view geoTransform) const
    {
        std::ofstream mosaic(path / "all.vrt");
        mosaic << fmt::format(
            "<VRTDataset rasterXSize='{0}' rasterYSize='{0}'><SRS>{1}</SRS><GeoTransform>{2}"
            "</GeoTransform><VRTRasterBand dataType='Float32' band='1'>",
            tileCells * tilesAcross, system, geoTransform);
        for (int tile = 0; tile < tilesAcross * tilesAcross; ++tile)
            mosaic << fmt::format("<SimpleSource><SourceFilename relativeToVRT='1'>{0}.tif</SourceFilename>"
                                  "<SrcRect xOff='0' yOff='0' xSize='{1}' ySize='{1}'/>"
                                  "<DstRect xOff='{2}' yOff='{3}' xSize='{1}' ySize='{1}'/></SimpleSource>\n",
                                  tile, tileCells, tile % tilesAcross * tileCells,
                                  tile / tilesAcross * tileCells);
        mosaic << "</VRTRasterBand></VRTDataset>\n";
    }

    const bench::ScratchFolder scratch;
    const fs::path path = scratch.path();
};

void flyAcross(const MosaicFolder& folder, std::string_view cells, std::string_view from, std::string_view to)
{
    const fs::path scenario = folder.path / "flight.sand";
    // A task that fails is only warned of, so the division makes that an error.
    std::ofstream(scenario) << fmt::format(R"((terrain (file "all.vrt") (assert-on-blocking on))
        (settings (duration 10000)) (var height 0)
        (entity jet (at {0}) (flies 500) (speed 300) (run cross) (run look))
        (plan cross (try (move-to {1}) (set height (/ (height) 0))) (destroy))
        (plan look (while 1 (set height (altitude)) (wait 1))))",
                                           from, to);
    bench::report(fmt::format("Start, and open a 4.3 GB mosaic of {} cells", cells),
                  bench::fastest(3, [&] { bench::runCommandLine("run", scenario, {"--ticks", "0"}); }),
                  "1 s");
    std::size_t peak = 0;
    bench::report("Fly from corner to corner of it",
                  bench::fastest(1, [&] { peak = bench::runCommandLine("run", scenario); }));
    bench::reportFigure("Peak memory of that flight", fmt::format("{} MB", peak >> 20), "300 MB");
}

} // namespace

SANDTABLE_BENCHMARK(realTerrain)
{
    const MosaicFolder folder;
    folder.writeMosaic("EPSG:32613", "470000,2,0,4465536,0,-2");
    flyAcross(folder, "2 m", "100 300", "65400 65000");
    folder.writeMosaic("EPSG:4326", "-110,0.0002777778,0,45,0,-0.0002777778");
    flyAcross(folder, "one-second", "(lonlat -109.9 36)", "(lonlat -101 44.9)");

    const auto sources = language::SourceSet(folder.path / "flight.sand");
    bench::report("Check that scenario again, as on a keystroke",
                  bench::fastest(20, [&] { language::compile(sources, world::builtInVocabulary()); }),
                  "1 ms");
}

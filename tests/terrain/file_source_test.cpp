#ifndef Q_MOC_RUN
#include "terrain/file_source.h"
#include "terrain/height_cache.h"
#include "terrain/terrain.h"

#include "tests/support/elevation_files.h"

#include <QPoint>
#include <QTest>
#include <QtMath>

#include <random>
#endif

using namespace sandtable::terrain;
using sandtable::test::ElevationFiles;
using sandtable::test::realTerrainPath;

class FileSourceTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyFormatAgreesWithGdalAtCellCentres_data();
    void everyFormatAgreesWithGdalAtCellCentres();
    void realFilesAgreeWithGdalAtCellCentres_data();
    void realFilesAgreeWithGdalAtCellCentres();
    void distancesAreThoseOnTheGround_data();
    void distancesAreThoseOnTheGround();
    void unitsScaleAndOffsetAreHonoured_data();
    void unitsScaleAndOffsetAreHonoured();
    void noDataCoversJustItsOwnCells();
    void aGridFromWindowsReadsTheSame();
    void aGapInAMosaicIsNoData();
    void pagesAgreeAlongTheirEdgesAndSlopesFollowHeights();
    void aPageReadsOnlyItsOwnCells();
    void checksumsCoverThePagesRead();
    void refusals_data();
    void refusals();
};

namespace {

struct FileGround {
    std::shared_ptr<const FileSource> source;
    std::shared_ptr<Terrain> terrain;

    explicit FileGround(std::shared_ptr<const Raster> raster, double pageSize = 1000)
        : source(std::make_shared<FileSource>(std::move(raster))),
          terrain(std::make_shared<Terrain>(
              Settings{.layout = {source->facts().size.x, source->facts().size.y, pageSize}}, source))
    {
    }

    Height at(Position position) const { return terrain->blockingHeight(position); }
};

std::shared_ptr<const Raster> mustOpen(const QString& path, std::string crs = {},
                                       std::optional<double> unit = {})
{
    OpenedRaster opened = openRaster({path.toStdString(), std::move(crs), unit});
    if (!opened.raster)
        qFatal("%s: %s", qPrintable(path), opened.note->message.c_str());
    return std::move(opened.raster);
}

/// Compares the centres of the corner cells and of 200 others with what GDAL's own programs give. Those
/// also say where the centres are: by longitude and latitude, or else in the file's metres.
void compareWithGdal(const QString& path, const QString& crs, double unit, double noData)
{
    const FileGround ground(
        mustOpen(path, crs.toStdString(), unit == 1 ? std::nullopt : std::optional(unit)));
    const RasterFacts& facts = ground.source->facts();
    QList<QPoint> cells{
        {0, 0}, {facts.columns - 1, 0}, {0, facts.rows - 1}, {facts.columns - 1, facts.rows - 1}};
    std::mt19937 random(1);
    while (cells.size() < 204)
        cells.append({static_cast<int>(random() % facts.columns), static_cast<int>(random() % facts.rows)});
    QByteArray centres;
    for (const QPoint cell : cells)
        centres += QStringLiteral("%1.5 %2.5\n").arg(cell.x()).arg(cell.y()).toUtf8();

    const ElevationFiles files;
    const bool isOnEarth = !facts.crsName.empty();
    const QByteArrayList values =
        files.gdal("gdallocationinfo -valonly \"" + path + '"', centres).split('\n');
    const QByteArrayList places =
        files
            .gdal(QStringLiteral("gdaltransform %1 \"%2\"")
                      .arg(isOnEarth && crs.isEmpty() ? "-t_srs EPSG:4326" : "", path),
                  centres + QStringLiteral("0 %1\n").arg(facts.rows).toUtf8())
            .split('\n');
    const auto placeOf = [&](qsizetype index) {
        return Position{places[index].split(' ')[0].toDouble(), places[index].split(' ')[1].toDouble()};
    };
    int compared = 0;
    for (qsizetype index = 0; index < cells.size(); ++index) {
        const Position place = placeOf(index);
        const Height height =
            ground.at(isOnEarth ? ground.source->raster().fromLonLat({place.x, place.y}).value()
                                : place - placeOf(cells.size()));
        const double value = values[index].toDouble();
        QCOMPARE(height.availability, value == noData ? Availability::NoData : Availability::Available);
        QVERIFY2(!height || std::abs(height.metres - value * unit) < 0.02,
                 qPrintable(QStringLiteral("%1 for %2").arg(height.metres).arg(value * unit)));
        compared += static_cast<bool>(height);
    }
    QVERIFY(compared > 30);
}

/// Lambert's formula on the WGS 84 ellipsoid, which is good to some parts in a million.
double geodesic(LonLat from, LonLat to)
{
    constexpr double flattening = 1 / 298.257223563;
    const auto reduced = [](LonLat place) {
        return std::atan((1 - flattening) * std::tan(qDegreesToRadians(place.latitude)));
    };
    const auto squared = [](double value) { return value * value; };
    const double mean = (reduced(from) + reduced(to)) / 2;
    const double half = (reduced(to) - reduced(from)) / 2;
    const double haversine =
        squared(std::sin(half)) + std::cos(reduced(from)) * std::cos(reduced(to)) *
                                      squared(std::sin(qDegreesToRadians(to.longitude - from.longitude) / 2));
    const double angle = 2 * std::asin(std::sqrt(haversine));
    const double x = (angle - std::sin(angle)) * squared(std::sin(mean) * std::cos(half)) / (1 - haversine);
    const double y = (angle + std::sin(angle)) * squared(std::cos(mean) * std::sin(half)) / haversine;
    return 6378137 * (angle - flattening / 2 * (x + y));
}

QByteArray mosaicOf(const QByteArray& about, const QByteArray& band, const QByteArray& tile, int columns = 40)
{
    return "<VRTDataset rasterXSize='" + QByteArray::number(columns) + "' rasterYSize='40'>" + about +
           "<VRTRasterBand dataType='Int16' band='1'>" + band +
           "<SimpleSource><SourceFilename relativeToVRT='1'>" + tile +
           "</SourceFilename><SrcRect xOff='0' yOff='0' xSize='40' ySize='40'/>"
           "<DstRect xOff='0' yOff='0' xSize='40' ySize='40'/></SimpleSource></VRTRasterBand></VRTDataset>";
}

const QByteArray tenMetreCells = "<GeoTransform>499000,10,0,4400400,0,-10</GeoTransform>";

/// Counts the cells that are read.
class CountingRaster final : public Raster
{
public:
    explicit CountingRaster(std::shared_ptr<const Raster> real) : m_real(std::move(real)) {}

    const RasterFacts& facts() const override { return m_real->facts(); }
    Position toCells(Position at) const override { return m_real->toCells(at); }
    std::optional<Position> fromLonLat(LonLat place) const override { return m_real->fromLonLat(place); }
    std::optional<LonLat> toLonLat(Position at) const override { return m_real->toLonLat(at); }
    std::optional<std::string> read(Window window, std::span<float> heights) const override
    {
        cells += heights.size();
        return m_real->read(window, heights);
    }

    mutable std::size_t cells = 0;

private:
    std::shared_ptr<const Raster> m_real;
};

} // namespace

void FileSourceTest::everyFormatAgreesWithGdalAtCellCentres_data()
{
    QTest::addColumn<QString>("name");
    QTest::addColumn<QString>("options");
    const QString tile = "-ot Int16 -a_srs EPSG:4326 -a_ullr %1 %2 %3 %4 -outsize %5 %5";
    const auto degreeTile = [&](int cells) {
        const double half = 0.5 / (cells - 1);
        const auto exact = [](double value) { return QString::number(value, 'g', 17); };
        return tile.arg(exact(7 - half), exact(47 + half), exact(8 + half), exact(46 - half)).arg(cells);
    };
    QTest::newRow("ASCII grid") << "plain.asc" << "";
    QTest::newRow("GeoTIFF") << "a b é.tif" << "-a_srs EPSG:32613 -co TILED=YES -co COMPRESS=DEFLATE";
    QTest::newRow("in feet") << "feet.tif" << "-a_srs EPSG:2232 -a_ullr 3100000 1700000 3103630 1696370";
    QTest::newRow("Web Mercator") << "web.tif" << "-a_srs EPSG:3857 -a_ullr 1000000 8400000 1012100 8387900";
    QTest::newRow("south up") << "up.tif" << "-a_srs EPSG:32613 -a_ullr 499000 4400000 500210 4401210";
    QTest::newRow("over the date line") << "date.tif" << "-a_srs EPSG:4326 -a_ullr 179.9 -16 180.1 -16.2";
    QTest::newRow("DTED") << "n46.dt0" << "-of DTED " + degreeTile(121);
    QTest::newRow("SRTM") << "N46E007.hgt" << "-of SRTMHGT " + degreeTile(1201);
    QTest::newRow("USGS DEM")
        << "quad.dem" << "-of USGSDEM -ot Int16 -a_srs EPSG:26713 -a_ullr 498995 4401205 500205 4399995";
    QTest::newRow("VRT") << "mosaic.vrt" << "-a_srs EPSG:32613";
}

void FileSourceTest::everyFormatAgreesWithGdalAtCellCentres()
{
    QFETCH(QString, name);
    QFETCH(QString, options);
    const ElevationFiles files;
    files.grid("rough.asc", 121, 121, ElevationFiles::inUtm);
    files.gdal("gdal_translate " + options + " rough.asc \"" + name + '"');
    compareWithGdal(files.path(name), {}, 1, ElevationFiles::noData);
}

void FileSourceTest::realFilesAgreeWithGdalAtCellCentres_data()
{
    QTest::addColumn<QString>("crs");
    QTest::addColumn<double>("unit");
    QTest::addColumn<double>("noData");
    QTest::newRow("N44W072.hgt") << "" << 1.0 << -32768.0;
    QTest::newRow("SainteHelens.dem") << "" << 1.0 << -32767.0;
    QTest::newRow("meras_100m_dem.tif") << "" << 0.3048 << -9999.0;
    QTest::newRow("srtmgl3_front_range.asc") << "EPSG:4326" << 1.0 << 0.0;
    QTest::newRow("west_bijou_gully.asc") << "" << 1.0 << 0.0;
}

void FileSourceTest::realFilesAgreeWithGdalAtCellCentres()
{
    QFETCH(QString, crs);
    QFETCH(double, unit);
    QFETCH(double, noData);
    const QString path = realTerrainPath(QTest::currentDataTag());
    if (path.isEmpty())
        QSKIP("The real elevation files are not beside the checkout");
    compareWithGdal(path, crs, unit, noData);
}

void FileSourceTest::distancesAreThoseOnTheGround_data()
{
    QTest::addColumn<QByteArray>("place");
    QTest::addColumn<QString>("crs");
    QTest::newRow("a degree square") << QByteArray("xllcorner -72\nyllcorner 44\ncellsize 0.1")
                                     << "EPSG:4326";
    QTest::newRow("ten degrees, far south")
        << QByteArray("xllcorner 60\nyllcorner -75\ncellsize 1") << "EPSG:4326";
    QTest::newRow("UTM") << QByteArray(ElevationFiles::inUtm) << "EPSG:32613";
    QTest::newRow("feet") << QByteArray("xllcorner 3100000\nyllcorner 1700000\ncellsize 300") << "EPSG:2232";
    QTest::newRow("Web Mercator") << QByteArray("xllcorner 1e6\nyllcorner 8.4e6\ncellsize 1000")
                                  << "EPSG:3857";
}

void FileSourceTest::distancesAreThoseOnTheGround()
{
    QFETCH(QByteArray, place);
    QFETCH(QString, crs);
    const ElevationFiles files;
    const auto raster = mustOpen(files.grid("a.asc", 10, 10, place), crs.toStdString());
    std::mt19937 random(2);
    std::uniform_real_distribution<double> share;
    const auto anywhere = [&] {
        return Position{share(random) * raster->facts().size.x, share(random) * raster->facts().size.y};
    };
    for (int pair = 0; pair < 100; ++pair) {
        const Position from = anywhere();
        const Position to = anywhere();
        const LonLat start = raster->toLonLat(from).value();
        QVERIFY(distance(raster->fromLonLat(start).value(), from) < 0.01);
        QVERIFY(std::abs(distance(from, to) / geodesic(start, raster->toLonLat(to).value()) - 1) < 0.005);
    }
}

void FileSourceTest::unitsScaleAndOffsetAreHonoured_data()
{
    QTest::addColumn<QString>("about");
    QTest::addColumn<QString>("band");
    QTest::addColumn<double>("stated");
    QTest::addColumn<double>("metres");
    QTest::addColumn<bool>("isAssumed");
    QTest::newRow("nothing said") << "" << "" << 0.0 << 1000.0 << true;
    QTest::newRow("by the author") << "" << "" << 0.3048 << 304.8 << false;
    QTest::newRow("by the band") << "" << "<UnitType>ft</UnitType>" << 0.0 << 304.8 << false;
    QTest::newRow("by the system") << "<SRS>EPSG:26913+6360</SRS>" << "" << 0.0 << 304.801 << false;
    QTest::newRow("scaled") << "" << "<UnitType>ft</UnitType><Scale>0.5</Scale><Offset>-600</Offset>" << 0.0
                            << -30.48 << false;
}

void FileSourceTest::unitsScaleAndOffsetAreHonoured()
{
    QFETCH(QString, about);
    QFETCH(QString, band);
    QFETCH(double, stated);
    const ElevationFiles files;
    files.grid("tile.asc", 40, 40, ElevationFiles::inUtm, [](int, int) { return 1000; });
    files.write("a.vrt", mosaicOf(tenMetreCells + about.toUtf8(), band.toUtf8(), "tile.asc"));
    files.gdal("gdal_translate a.vrt a.tif");
    for (const char* name : {"a.vrt", "a.tif"}) {
        const FileGround ground(
            mustOpen(files.path(name), {}, stated == 0 ? std::nullopt : std::optional(stated)));
        QTEST(ground.at({123, 45}).metres, "metres");
        QTEST(ground.source->facts().assumesHeightUnit, "isAssumed");
    }
}

void FileSourceTest::noDataCoversJustItsOwnCells()
{
    const ElevationFiles files;
    const FileGround ground(
        mustOpen(files.grid("a.asc", 3, 3, ElevationFiles::inUtm, [](int column, int row) {
            return column == 1 && row == 1 ? ElevationFiles::noData : 70;
        })));
    for (double y = 0; y <= 30; y += 0.5) {
        for (double x = 0; x <= 30; x += 0.5) {
            const bool isInHole = x > 10 && x < 20 && y > 10 && y < 20;
            QCOMPARE(ground.at({x, y}).availability,
                     isInHole ? Availability::NoData : Availability::Available);
            QVERIFY(isInHole || ground.at({x, y}).metres == 70);
        }
    }
}

void FileSourceTest::aGridFromWindowsReadsTheSame()
{
    const ElevationFiles files;
    QByteArray text =
        QByteArray("\xEF\xBB\xBFNCOLS\t2\nNROWS\t2\n") + ElevationFiles::inUtm + "\n1,5\t2\n3\t+4\n";
    const FileGround ground(mustOpen(files.write("A.ASC", text.replace("\n", "\r\n"))));
    QCOMPARE(ground.at({5, 15}).metres, 1.5);
    QCOMPARE(ground.at({15, 5}).metres, 4);
}

void FileSourceTest::aGapInAMosaicIsNoData()
{
    const ElevationFiles files;
    files.grid("tile.asc", 40, 40, ElevationFiles::inUtm, [](int, int) { return 0; });
    const QByteArray mosaic = mosaicOf(tenMetreCells, {}, "tile.asc", 80);
    {
        const FileGround ground(mustOpen(files.write("a.vrt", mosaic)));
        QCOMPARE(ground.at({395, 200}).availability, Availability::Available);
        QCOMPARE(ground.at({405, 200}).availability, Availability::NoData);
    }
    QCOMPARE(QFileInfo(files.path("a.vrt")).size(), mosaic.size());
}

void FileSourceTest::pagesAgreeAlongTheirEdgesAndSlopesFollowHeights()
{
    const ElevationFiles files;
    const FileGround ground(mustOpen(files.grid("a.asc", 60, 60, ElevationFiles::inDegrees), "EPSG:4326"));
    for (double along = 100; along < 4000; along += 37) {
        QVERIFY(std::abs(ground.at({2000 - 1e-9, along}).metres - ground.at({2000, along}).metres) < 0.0011);
        QVERIFY(std::abs(ground.at({along, 3000 - 1e-9}).metres - ground.at({along, 3000}).metres) < 0.0011);
    }

    const auto plane = [](int column, int row) { return 2 * column - row; };
    const FileGround slope(mustOpen(files.grid("b.asc", 20, 20, ElevationFiles::inUtm, plane)));
    const Position gradient = slope.terrain->gradientIn(slope.terrain->cache().get({}).get(), {}, {83, 117});
    QVERIFY(distance(gradient, {0.2, 0.1}) < 1e-9);
}

void FileSourceTest::aPageReadsOnlyItsOwnCells()
{
    const ElevationFiles files;
    const auto raster =
        std::make_shared<CountingRaster>(mustOpen(files.grid("a.asc", 300, 300, ElevationFiles::inUtm)));
    const FileGround ground(raster, 200);
    QCOMPARE(raster->cells, 0);
    QCOMPARE(ground.at({1505, 1495}).metres, ElevationFiles::rough(150, 150));
    QVERIFY(raster->cells <= 26 * 26);
}

void FileSourceTest::checksumsCoverThePagesRead()
{
    const ElevationFiles files;
    const auto checksumsWith = [&](double changed) {
        const FileGround ground(mustOpen(files.grid("a.asc", 60, 20, ElevationFiles::inUtm,
                                                    [&](int column, int row) {
                                                        return column == 50 && row == 10 ? changed : 5;
                                                    })),
                                200);
        ground.at({500, 100});
        ground.at({100, 100});
        return ground.terrain->checksums();
    };
    const std::vector<PageChecksum> before = checksumsWith(5);
    const std::vector<PageChecksum> after = checksumsWith(5.01);
    QCOMPARE(before.size(), 2);
    QCOMPARE(before[1].page, (PageId{2, 0}));
    QVERIFY(before[0] == after[0]);
    QVERIFY(before[1] != after[1]);
}

void FileSourceTest::refusals_data()
{
    QTest::addColumn<QString>("name");
    QTest::addColumn<QString>("crs");
    QTest::addColumn<QString>("says");
    QTest::newRow("missing") << "none.tif" << "" << "No such file";
    QTest::newRow("a folder") << "." << "" << "it is a folder";
    QTest::newRow("empty") << "empty.tif" << "" << "not an elevation file";
    QTest::newRow("prose") << "notes.dem" << "" << "not an elevation file";
    QTest::newRow("half a GeoTIFF") << "half.tif" << "" << "truncated";
    QTest::newRow("half an ASCII grid") << "half.asc" << "" << "truncated";
    QTest::newRow("part of an SRTM tile") << "N44W072.hgt" << "" << "truncated";
    QTest::newRow("a word for a height") << "word.asc" << "" << "value number 3 is \"NA\"";
    QTest::newRow("a column too many") << "wide.asc" << "" << "with 6 heights; expected the 4";
    QTest::newRow("nowhere") << "nowhere.vrt" << "" << "how large its cells are";
    QTest::newRow("a picture") << "picture.vrt" << "" << "a picture";
    QTest::newRow("an unknown unit") << "cubits.vrt" << "" << "(height-unit feet)";
    QTest::newRow("degrees") << "degrees.asc" << "" << "(crs \"EPSG:4326\")";
    QTest::newRow("degrees called metres") << "degrees.asc" << "local" << "can only be degrees";
    QTest::newRow("degrees called UTM") << "degrees.asc" << "EPSG:32613" << "can only be degrees";
    QTest::newRow("metres called degrees") << "tile.asc" << "EPSG:4326" << "no longitude and latitude";
    QTest::newRow("an unknown system") << "tile.asc" << "EPSG:1" << "no known coordinate system";
    QTest::newRow("half the world") << "world.asc" << "EPSG:4326" << "too large to lay flat";
}

void FileSourceTest::refusals()
{
    QFETCH(QString, name);
    QFETCH(QString, crs);
    QFETCH(QString, says);
    const ElevationFiles files;
    const QByteArray header = QByteArray("ncols 2\nnrows 2\n") + ElevationFiles::inUtm;
    files.write("word.asc", header + "\n1 2\nNA 4\n");
    files.write("wide.asc", header + "\n1 2 3\n4 5 6\n");
    files.write("empty.tif", {});
    files.write("notes.dem", "The ridge is high.\n");
    files.write("N44W072.hgt", QByteArray(5000, 1));
    files.write("nowhere.vrt", mosaicOf({}, {}, "tile.asc"));
    files.write("picture.vrt", mosaicOf(tenMetreCells, "<ColorInterp>Red</ColorInterp>", "tile.asc"));
    files.write("cubits.vrt", mosaicOf(tenMetreCells, "<UnitType>cubit</UnitType>", "tile.asc"));
    files.grid("degrees.asc", 4, 4, ElevationFiles::inDegrees);
    files.grid("world.asc", 18, 9, "xllcorner -90\nyllcorner -45\ncellsize 10");
    files.grid("tile.asc", 80, 80, ElevationFiles::inUtm);
    if (name.startsWith("half")) {
        files.gdal("gdal_translate tile.asc " + name);
        files.cutInHalf(name);
    }
    const OpenedRaster opened = openRaster({files.path(name).toStdString(), crs.toStdString()});
    QVERIFY(!opened.raster);
    QVERIFY2(QString::fromStdString(opened.note->message).contains(says), opened.note->message.c_str());
}

SANDTABLE_SUITE(FileSourceTest)
#include "file_source_test.moc"

#ifndef Q_MOC_RUN
#include "tests/support/elevation_files.h"

#include <QRegularExpression>
#include <QTest>

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <atomic>
#include <thread>
#endif

using sandtable::test::ElevationFiles;
using sandtable::test::realTerrainPath;

class TerrainCommandTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void mountWashington();
    void degreesNeedACoordinateSystem();
    void lonLatStandsWhereverAPositionDoes();
    void mistakesAreLocated_data();
    void mistakesAreLocated();
    void noDataIsNeverHeightZero_data();
    void noDataIsNeverHeightZero();
    void aDamagedTileIsReportedWhenItsPageArrives_data();
    void aDamagedTileIsReportedWhenItsPageArrives();
    void aRecordingKnowsItsGround();
    void gdalLoadsOnlyForAFile();
    void nothingReachesTheNetwork();
};

namespace {

struct TerrainOutcome {
    int status = 0;
    QString log;
    QString problems;
};

/// Runs from another folder, so that paths must be relative to the scenario.
TerrainOutcome runOnTerrain(const ElevationFiles& files, const QString& scenario,
                            const QString& command = "run", const QStringList& settings = {})
{
    QProcess process;
    process.setEnvironment(QProcess::systemEnvironment() + settings);
    process.start(sandtable::test::programPath("sandtable-cli"),
                  {command, files.write("a.sand", scenario.toUtf8())});
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), QString(process.readAllStandardError()).remove(files.path({}))};
}

/// Level ground at 70 m, 600 by 100 m, with a strip of no data from x = 300 to 310.
void writeStrip(const ElevationFiles& files)
{
    files.grid("strip.asc", 60, 10, ElevationFiles::inUtm,
               [](int column, int) { return column == 30 ? ElevationFiles::noData : 70; });
}

/// Counts the connections to a port on this machine's loopback, and hangs up on each.
class LoopbackListener
{
public:
    LoopbackListener() : m_socket(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0))
    {
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        auto* any = reinterpret_cast<sockaddr*>(&address);
        if (bind(m_socket, any, size) != 0 || listen(m_socket, 16) != 0 ||
            getsockname(m_socket, any, &size) != 0)
            qFatal("Cannot listen on the loopback");
        url = QStringLiteral("http://127.0.0.1:%1").arg(ntohs(address.sin_port));
        m_thread = std::thread([this] {
            for (int caller; (caller = accept(m_socket, nullptr, nullptr)) >= 0; close(caller))
                ++calls;
        });
    }

    ~LoopbackListener()
    {
        shutdown(m_socket, SHUT_RDWR);
        m_thread.join();
        close(m_socket);
    }

    QString url;
    std::atomic<int> calls = 0;

private:
    int m_socket;
    std::thread m_thread;
};

} // namespace

void TerrainCommandTest::mountWashington()
{
    const QString tile = realTerrainPath("N44W072.hgt");
    if (tile.isEmpty())
        QSKIP("The real elevation files are not beside the checkout");
    const TerrainOutcome outcome = runOnTerrain({}, "(terrain (file \"" + tile + R"("))
        (entity e (at (lonlat -71.3033 44.2706)) (run p))
        (plan p (say (altitude) (distance-to (lonlat -71.3033 44.9))))
    )");
    QCOMPARE(outcome.problems, "");
    const QStringList words = outcome.log.split(' ');
    QVERIFY2(std::abs(words.value(2).toDouble() - 1908) < 5, qPrintable(outcome.log));
    // A degree of latitude is 111,124 m there.
    QVERIFY2(std::abs(words.value(3).toDouble() / (0.6294 * 111124) - 1) < 0.0005, qPrintable(outcome.log));
}

void TerrainCommandTest::degreesNeedACoordinateSystem()
{
    const ElevationFiles files;
    files.grid("a.asc", 20, 20, ElevationFiles::inDegrees, [](int, int) { return 1000; });
    const QString rest = "(entity e (at (lonlat -105.49 40.01)) (run p)) (plan p (say (altitude)))";
    const TerrainOutcome refused = runOnTerrain(files, "(terrain (file \"a.asc\"))" + rest);
    QCOMPARE(refused.status, 2);
    QCOMPARE(refused.problems.count("error:"), 1);
    QVERIFY2(refused.problems.contains("a.sand:1:16: error:") &&
                 refused.problems.contains("(crs \"EPSG:4326\")"),
             qPrintable(refused.problems));
    QCOMPARE(
        runOnTerrain(files, R"((terrain (file "a.asc") (crs "EPSG:4326") (height-unit feet)))" + rest).log,
        "1 e 304.8\n");
}

void TerrainCommandTest::lonLatStandsWhereverAPositionDoes()
{
    const ElevationFiles files;
    files.grid("a.asc", 20, 20, ElevationFiles::inDegrees, [](int, int) { return 9; });
    const TerrainOutcome outcome = runOnTerrain(files, R"(
        (point camp (lonlat -105.49 40.01))
        (route way camp (lonlat -105.489 40.01) 900 900 (lonlat -105.488 40.012))
        (area field (lonlat -105.491 40.009) (lonlat -105.489 40.009) (lonlat -105.49 40.011))
        (sense lat 40.012)
        (entity e (at (lonlat -105.49 40.01)) (speed 1e5) (run p))
        (plan p
          (say (distance-to camp) (in-area field))
          (move-along way)
          (say (distance-to (lonlat -105.488 (lat))) (in-area field))
          (move-to (lonlat -105.49 40.01))
          (say (distance-to camp)))
        (terrain (file "a.asc") (crs "EPSG:4326") (page-size 5000))
    )");
    QCOMPARE(outcome.problems, "");
    QCOMPARE(outcome.log, "1 e 0 1\n2 e 0 0\n3 e 0\n");
}

void TerrainCommandTest::mistakesAreLocated_data()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("says");
    const QString earth = "(terrain (file \"a.asc\") (crs \"EPSG:4326\"))\n";
    QTest::newRow("missing") << "(terrain (file \"b.tif\"))"
                             << "1:16: error: cannot use \"b.tif\": No such file";
    QTest::newRow("no raster") << "(terrain (file \"a.sand\"))"
                               << "1:16: error: cannot use \"a.sand\": it is not";
    QTest::newRow("no name") << "(terrain (file 3))" << "1:16: error: expected the name of an elevation file";
    QTest::newRow("system") << "(terrain (file \"a.asc\") (crs \"x\"))" << "1:30: error: cannot use";
    QTest::newRow("unit") << "(terrain (file \"a.asc\") (height-unit yards))"
                          << "1:38: error: expected metres";
    QTest::newRow("no file") << "(terrain (flat) (height-unit feet))"
                             << "1:17: error: height-unit describes a file";
    QTest::newRow("flat") << "(point p (lonlat 1 2))" << "1:10: error: lonlat needs a real terrain";
    QTest::newRow("flat, computed") << "(plan p (say (lonlat (x) 2)))"
                                    << "1:14: error: lonlat needs a real terrain";
    QTest::newRow("not on Earth") << "(terrain (file \"strip.asc\"))\n(point p (lonlat 1 2))"
                                  << "2:10: error: the terrain's file has no place on Earth";
    QTest::newRow("off") << earth + "(entity e (at (lonlat -105 40)))"
                         << "2:15: error: this is off the terrain";
    QTest::newRow("cropped") << earth + "(terrain (size 100)) (route r 0 0 (lonlat -105.49 40.01))"
                             << "2:35: error: this is off the terrain";
    QTest::newRow("swapped") << earth + "(point p (lonlat 40.01 -105.49))" << "expected the longitude first";
    QTest::newRow("computed corner") << earth + "(point p (lonlat (x) 40))"
                                     << "2:10: error: expected two numbers";
}

void TerrainCommandTest::mistakesAreLocated()
{
    QFETCH(QString, text);
    QFETCH(QString, says);
    const ElevationFiles files;
    files.grid("a.asc", 20, 20, ElevationFiles::inDegrees);
    writeStrip(files);
    const TerrainOutcome outcome = runOnTerrain(files, text, "check");
    QCOMPARE(outcome.status, 2);
    QVERIFY2(outcome.problems.contains(says) && outcome.problems.count("error:") == 1,
             qPrintable(outcome.problems));
}

void TerrainCommandTest::noDataIsNeverHeightZero_data()
{
    QTest::addColumn<QString>("options");
    QTest::addColumn<QString>("plan");
    QTest::addColumn<QString>("said");
    QTest::addColumn<QString>("says");
    const QString noData = "failed: the terrain has no data there";
    const QString report = " (wait 2) (say (x) (altitude))";
    QTest::newRow("starts") << "(at 305 50)" << "(say (altitude))" << ""
                            << "error: tick 0, e: the terrain has no data at 305 50";
    QTest::newRow("starts off") << "(at 305 101)" << "(say (altitude))" << "" << "off the terrain";
    for (const char* x : {"50", "350"}) {
        const QString at = QStringLiteral("(at %1 50)").arg(x);
        QTest::addRow("is set, from %s", x)
            << at << "(set-location 305 50)" + report << x + QString(" 70") << "set-location " + noData;
        QTest::addRow("is created, from %s", x) << at << "(create other (at 305 50) (run p))" + report
                                                << x + QString(" 70") << "create " + noData;
    }
    QTest::newRow("walks in, and back")
        << "(at 290 50) (speed 30)" << "(move-to 305 50) (say (x)) (move-to 5 50)" + report << "299|5 70"
        << "move-to " + noData;
    QTest::newRow("would leap over") << "(at 290 50) (speed 500)" << "(move-to 390 50)" + report << "290 70"
                                     << "move-to " + noData;
    QTest::newRow("flies over") << "(at 290 50) (flies 30)"
                                << "(move-to 390 50) (say (altitude)) (move-to 305 50) (say (altitude))"
                                << "100" << "no data here, so there is no altitude";
}

void TerrainCommandTest::noDataIsNeverHeightZero()
{
    QFETCH(QString, options);
    QFETCH(QString, plan);
    QFETCH(QString, says);
    const ElevationFiles files;
    writeStrip(files);
    TerrainOutcome outcome = runOnTerrain(
        files,
        QStringLiteral("(terrain (file \"strip.asc\") (page-size 200)) (entity e %1 (run p)) (plan p %2)")
            .arg(options, plan));
    QTEST(outcome.log.remove(QRegularExpression("\\d+ e ")).trimmed().replace('\n', '|'), "said");
    QVERIFY2(outcome.problems.contains(says), qPrintable(outcome.problems));
}

void TerrainCommandTest::aDamagedTileIsReportedWhenItsPageArrives_data()
{
    QTest::addColumn<QString>("tile");
    QTest::newRow("truncated GeoTIFF") << "half.tif";
    QTest::newRow("truncated ASCII grid") << "half.asc";
    QTest::newRow("missing") << "gone.tif";
}

void TerrainCommandTest::aDamagedTileIsReportedWhenItsPageArrives()
{
    QFETCH(QString, tile);
    const ElevationFiles files;
    const auto level = [](int, int) { return 70; };
    files.grid("north.asc", 100, 100, "xllcorner 499000\nyllcorner 4401000\ncellsize 10", level);
    files.grid("south.asc", 100, 100, ElevationFiles::inUtm, level);
    files.gdal("gdal_translate south.asc " + tile);
    files.gdal("gdal_translate north.asc whole-" + tile);
    files.gdal("gdalbuildvrt a.vrt whole-" + tile + ' ' + tile);
    tile.startsWith("half") ? files.cutInHalf(tile) : void(QFile::remove(files.path(tile)));
    const QString scenario = R"((terrain (file "a.vrt") (page-size 200))
        (entity e (at 500 %1) (speed 100) (run p))
        (plan p (move-to 500 10) (say (> (y) 400) (altitude))))";

    QCOMPARE(runOnTerrain(files, scenario.arg(1900), "check").status, 0);
    const TerrainOutcome walked = runOnTerrain(files, scenario.arg(1900));
    QCOMPARE(walked.status, 1);
    QVERIFY2(walked.log.endsWith(" e 1 70\n"), qPrintable(walked.log));
    QVERIFY2(walked.problems.contains(QRegularExpression(
                 "a.sand:1:10: error: tick \\d+: page 2 \\d of the terrain cannot be read")),
             qPrintable(walked.problems));
    const TerrainOutcome started = runOnTerrain(files, scenario.arg(100));
    QCOMPARE(started.log, "");
    QVERIFY2(started.problems.contains("tick 0: page 2 0 of the terrain cannot be read"),
             qPrintable(started.problems));
}

void TerrainCommandTest::aRecordingKnowsItsGround()
{
    const ElevationFiles files;
    const auto writeGround = [&](int raisedColumn) {
        files.grid("a.asc", 90, 10, ElevationFiles::inUtm,
                   [=](int column, int row) { return column == raisedColumn && row == 0 ? 71 : 70; });
    };
    const auto cli = [](const QString& folder, const QStringList& arguments) {
        QProcess process;
        process.setWorkingDirectory(folder);
        process.start(sandtable::test::programPath("sandtable-cli"), arguments);
        process.waitForFinished(-1);
        return TerrainOutcome{process.exitCode(), process.readAllStandardOutput(),
                              process.readAllStandardError()};
    };
    const auto replay = [&] { return cli("/", {"replay", files.path("a.sandrec")}); };
    writeGround(-1);
    files.write("a.sand", R"((terrain (file "a.asc") (page-size 200) (preload off))
        (entity e (at 50 50) (speed 100) (run p)) (plan p (move-to 350 50) (say (altitude))))");
    const QString log = cli(files.path({}), {"run", "a.sand", "--record", "a.sandrec"}).log;
    QVERIFY2(log.endsWith(" e 70\n"), qPrintable(log));
    QCOMPARE(replay().log, log);

    writeGround(80);
    QCOMPARE(replay().log, log);
    writeGround(30);
    const TerrainOutcome changed = replay();
    QCOMPARE(changed.status, 2);
    QVERIFY2(changed.problems.contains("a.asc\" are not those that were recorded, first in page 1 0"),
             qPrintable(changed.problems));
    QFile::remove(files.path("a.asc"));
    QVERIFY(replay().problems.contains("cannot use \"a.asc\""));
}

void TerrainCommandTest::gdalLoadsOnlyForAFile()
{
    const ElevationFiles files;
    writeStrip(files);
    const QString onFile = "(terrain (file \"strip.asc\"))";
    QVERIFY(runOnTerrain(files, onFile, "run", {"LD_DEBUG=files"}).problems.contains("libgdal"));
    QVERIFY(!runOnTerrain(files, "(terrain (generated 1))", "run", {"LD_DEBUG=files"})
                 .problems.contains("libgdal"));
    const TerrainOutcome without =
        runOnTerrain(files, onFile, "run", {"SANDTABLE_GDAL_MODULE=" + files.path("none.so")});
    QCOMPARE(without.status, 2);
    QVERIFY2(without.problems.contains("could not be loaded"), qPrintable(without.problems));
}

void TerrainCommandTest::nothingReachesTheNetwork()
{
    const LoopbackListener listener;
    const ElevationFiles files;
    writeStrip(files);
    const QString remote = listener.url + "/a.tif";
    const QString host = listener.url.sliced(7);
    // Whatever would be fetched is aimed at the listener.
    const QStringList settings{"no_proxy=*",
                               "PROJ_NETWORK=ON",
                               "PROJ_NETWORK_ENDPOINT=" + listener.url,
                               "PROJ_USER_WRITABLE_DIRECTORY=" + files.path({}),
                               "AWS_S3_ENDPOINT=" + host,
                               "AWS_HTTPS=NO",
                               "AWS_VIRTUAL_HOSTING=NO",
                               "AWS_NO_SIGN_REQUEST=YES",
                               "CPL_AWS_EC2_API_ROOT_URL=" + listener.url};
    const auto writeMosaic = [&](const QString& tile, const QString& system = {}) {
        files.write("a.vrt", QStringLiteral(R"(<VRTDataset rasterXSize="60" rasterYSize="10">%2
            <GeoTransform>499000,10,0,4400100,0,-10</GeoTransform><VRTRasterBand dataType="Int16" band="1">
            <SimpleSource><SourceFilename>%1</SourceFilename></SimpleSource></VRTRasterBand></VRTDataset>)")
                                 .arg(tile, system)
                                 .toUtf8());
    };
    const auto run = [&](const QString& options) {
        return runOnTerrain(
            files, "(terrain " + options + ") (entity e (at 50 50) (run p)) (plan p (say (altitude)))", "run",
            settings);
    };

    for (const QString& name :
         {remote, "/vsicurl/" + remote, "/vsicurl?url=" + remote, "/vsicurl_streaming/" + remote,
          "/vsizip//vsicurl/" + listener.url + "/a.zip/a.tif", "/vsigzip//vsicurl/" + remote,
          "GTIFF_DIR:1:/vsicurl/" + remote, "vrt:///vsicurl/" + remote, "WMS:" + remote,
          QString("/vsis3/bucket/a.tif")}) {
        QCOMPARE(run("(file \"" + name + "\")").status, 2);
        writeMosaic(name);
        const TerrainOutcome outcome = run("(file \"a.vrt\")");
        QVERIFY2(outcome.status > 0 && outcome.log.isEmpty(), qPrintable(name));
    }
    QCOMPARE(run("(file \"strip.asc\") (crs \"" + listener.url + "/crs\")").status, 2);
    run("(file \"strip.asc\") (crs \"+proj=utm +zone=13 +ellps=clrk66 +nadgrids=" + remote + "\")");
    QCOMPARE(run("(file \"strip.asc\") (crs \"EPSG:26713\")").log, "1 e 70\n");
    writeMosaic(files.path("strip.asc"), "<SRS>" + listener.url + "/crs</SRS>");
    QCOMPARE(run("(file \"a.vrt\")").log, "1 e 70\n");
    QCOMPARE(listener.calls.load(), 0);

    // GDAL's own program does call, so the listener would have heard.
    writeMosaic("/vsicurl/" + remote);
    QProcess unguarded;
    unguarded.setEnvironment(QProcess::systemEnvironment() + settings);
    unguarded.start("gdallocationinfo", {files.path("a.vrt"), "1", "1"});
    unguarded.waitForFinished(-1);
    QVERIFY(listener.calls > 0);
}

SANDTABLE_SUITE(TerrainCommandTest)
#include "terrain_test.moc"

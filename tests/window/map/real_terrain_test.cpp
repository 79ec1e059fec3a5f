#ifndef Q_MOC_RUN
#include "tests/support/elevation_files.h"
#include "tests/window/plan/editing_fixture.h"
#include "widgets/map/map_panel.h"
#include "widgets/map/map_view.h"
#endif

using namespace sandtable;
using namespace sandtable::ui;
using test::EditingFixture;
using test::ElevationFiles;

class RealTerrainWindowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void droppingAFileStartsAScenarioOnIt();
    void aBadFileLeavesTheOpenScenarioAlone();
    void theMapShowsPlaceHeightAndWhatWasAssumed();
    void aDraggedLonLatStaysOne();
    void propertiesChooseAFileAndDescribeIt();
};

namespace {

/// In degrees, 1,700 by 2,200 m. The west half is at 70 m, and the east half has no data.
QString writeCoast(const ElevationFiles& files)
{
    return files.grid("a \"coast\".ASC", 20, 20, ElevationFiles::inDegrees,
                      [](int column, int) { return column < 10 ? 70 : ElevationFiles::noData; });
}

QByteArray onCoast(const ElevationFiles& files, const QByteArray& options = {})
{
    return "(terrain (file \"" + writeCoast(files).toUtf8().replace('"', "\\\"") + "\") (crs \"EPSG:4326\")" +
           options + ")\n";
}

} // namespace

void RealTerrainWindowTest::droppingAFileStartsAScenarioOnIt()
{
    const ElevationFiles files;
    EditingFixture f;
    QMimeData dragged;
    dragged.setUrls({QUrl::fromLocalFile(writeCoast(files))});
    const QPoint middle = f.window().rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QDropEvent drop(middle, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QApplication::sendEvent(f.window().windowHandle(), &enter);
    QApplication::sendEvent(f.window().windowHandle(), &drop);
    QTRY_VERIFY(f.document().isOpen());
    QVERIFY2(f.text().contains("(crs \"EPSG:4326\")") && f.text().contains("a guess"), f.text());
    QVERIFY(!f.document().hasFile());
    QVERIFY(f.document().scenario()->diagnostics.empty());
    f.settle();
    f.stepTo(1);
    QCOMPARE(f.session().frame()->log[0].text, "height 70");
    const MapView& view = f.panel<MapPanel>().view();
    QVERIFY(view.viewport().rect().contains(view.viewport().toScreen(Extent{{0, 0}, {1700, 2200}})));
}

void RealTerrainWindowTest::aBadFileLeavesTheOpenScenarioAlone()
{
    EditingFixture f;
    f.openText("; mine");
    QString complaint;
    f.onDialog([&](QDialog& dialog) {
        complaint = dynamic_cast<QMessageBox&>(dialog).text();
        dialog.accept();
    });
    QVERIFY(!f.window().files().open(f.write("notes.tif", "no heights")));
    QVERIFY2(complaint.contains("It is not an elevation file"), qPrintable(complaint));
    QCOMPARE(f.text(), "; mine");
}

void RealTerrainWindowTest::theMapShowsPlaceHeightAndWhatWasAssumed()
{
    const ElevationFiles files;
    EditingFixture f;
    f.openText(onCoast(files));
    MapView& view = f.panel<MapPanel>().view();
    QCOMPARE(view.legend().lines(), QStringList({"a \"coast\".ASC, WGS 84", "Metres assumed for heights",
                                                 "Where the file has no heights"}));

    const auto pointAt = [&](double longitude, double latitude) {
        const language::Coordinates at =
            f.document().scenario()->terrain.file->fromLonLat(longitude, latitude).value();
        view.setViewport({{at.x, at.y}, 2});
        QTest::mouseMove(&view, view.rect().center() + QPoint(5, 5));
        QTest::mouseMove(&view, view.rect().center());
    };
    const auto coloursInMiddle = [&] {
        view.grab();
        if (!QTest::qWaitFor([&] { return !view.isBusy(); }, 120'000))
            qFatal("The tiles did not arrive");
        const QImage picture = view.grab().toImage();
        QSet<QRgb> colours;
        for (int x = 0; x < 16; ++x)
            colours.insert(picture.pixel(picture.rect().center() + QPoint(x, 0)));
        return colours;
    };
    view.setLayers(MapLayer::Relief);
    pointAt(-105.49555, 40.01255);
    QTRY_VERIFY2(
        view.readout().contains(QRegularExpression(R"(^105\.4955\d° W  40\.0125\d° N .* height 70\.0 m$)")),
        qPrintable(view.readout()));
    QCOMPARE(coloursInMiddle().size(), 1);
    pointAt(-105.485, 40.01);
    QTRY_VERIFY2(view.readout().endsWith("no data"), qPrintable(view.readout()));
    QVERIFY(coloursInMiddle().size() > 1);

    f.openText(onCoast(files, " (height-unit metres)"));
    QVERIFY(!view.legend().lines().join(' ').contains("assumed"));
}

void RealTerrainWindowTest::aDraggedLonLatStaysOne()
{
    const ElevationFiles files;
    EditingFixture f;
    f.openText(onCoast(files) + "(point camp (lonlat -105.495 40.01))\n");
    MapView& view = f.panel<MapPanel>().view();
    const auto camp = [&] { return positionOf(f.document().scenario()->definitions[0].points.at(0)); };
    const Position before = camp();
    view.setViewport({before, 4});
    const QPoint from = view.viewport().toScreen(before).toPoint();
    EditingFixture::dragTo(view, from, from + QPoint(0, -50));
    QTest::mouseRelease(&view, Qt::LeftButton, {}, from + QPoint(0, -50));
    QVERIFY2(f.text().contains("(point camp (lonlat -105.49"), f.text());
    QVERIFY(distance(camp(), before + Position{0, 200}) < 6);
}

void RealTerrainWindowTest::propertiesChooseAFileAndDescribeIt()
{
    const ElevationFiles files;
    EditingFixture f;
    QVERIFY(QFile::copy(writeCoast(files), f.path("coast.asc")));
    f.openText("(terrain (generated 3))\n");
    f.session().setCursor(f.find("terrain"));
    f.chooseFile(f.path("coast.asc"));
    f.clickProperty("Choose a File");
    QCOMPARE(f.text(), "(terrain (file \"coast.asc\"))\n");
    const language::Diagnostic refusal = f.document().scenario()->diagnostics.at(0);
    QCOMPARE(refusal.span, f.find("\"coast.asc\""));
    QCOMPARE(refusal.fix.value().title, "Add (crs \"EPSG:4326\")");

    f.fill("Coordinates", "EPSG:4326");
    f.fill("Height unit", "feet");
    QCOMPARE(f.text(), "(terrain (file \"coast.asc\") (crs \"EPSG:4326\") (height-unit feet))\n");
    QVERIFY(f.document().scenario()->program);
    f.fill("File", "../my maps/b.tif");
    QVERIFY2(f.text().contains("(file \"../my maps/b.tif\")"), f.text());
}

SANDTABLE_SUITE(RealTerrainWindowTest)
#include "real_terrain_test.moc"

#ifndef Q_MOC_RUN
#include "tests/support/suite.h"
#include "tests/window/map/sample_frame.h"
#include "widgets/map/map_panel.h"
#include "widgets/map/map_view.h"

#include <QSvgRenderer>
#include <QtTest>
#include <QtWidgets>
#endif

using namespace sandtable;
using namespace sandtable::ui;

namespace {

/// A map of frames that the test fills.
struct LoneMap {
    LoneMap()
    {
        Theme::install();
        session.document().openText({});
        test::addEntity(*frame, 0, 1000, 1000);
        test::addEntity(*frame, 0, 1600, 1200);
        session.setFrame(frame, true);
        for (QWidget* widget : panel.headerWidgets())
            widget->hide();
        panel.resize(600, 400);
        panel.show();
        panel.activateWindow();
        view.setFocus();
        if (!QTest::qWaitForWindowActive(&panel))
            qFatal("The map did not open");
    }

    void change(const std::function<void(debug::Frame&)>& edit)
    {
        frame = std::make_shared<debug::Frame>(*frame);
        edit(*frame);
        session.setFrame(frame);
    }

    QPoint at(Position position) const { return view.viewport().toScreen(position).toPoint(); }

    QImage finishedPicture()
    {
        view.grab();
        if (!QTest::qWaitFor([this] { return !view.isBusy(); }, 120'000))
            qFatal("The tiles did not arrive");
        return view.grab().toImage();
    }

    Session session;
    MapPanel panel{session};
    MapView& view = panel.view();
    std::shared_ptr<debug::Frame> frame = test::sampleFrame();
};

struct PaintCounter : QObject {
    bool eventFilter(QObject*, QEvent* event) override
    {
        count += event->type() == QEvent::Paint;
        return false;
    }
    int count = 0;
};

int pixelsOf(const QImage& image, Colour colour, QRect within)
{
    const QRgb wanted = theme::colour(colour).rgb();
    int count = 0;
    for (int y = within.top(); y <= within.bottom(); ++y) {
        for (int x = within.left(); x <= within.right(); ++x)
            count += image.pixel(x, y) == wanted;
    }
    return count;
}

QRect around(QPoint point)
{
    return {point - QPoint(10, 10), QSize(21, 21)};
}

/// Under water in the south, then a ridge that runs north, and no data in the far east.
class TestRidge : public terrain::Source
{
    void sample(const terrain::Grid& grid, std::span<float> heights) const override
    {
        for (int i = 0; i < grid.columns * grid.rows; ++i) {
            const Position at = grid.at(i % grid.columns, i / grid.columns);
            heights[i] = at.x > 220  ? std::nanf("")
                         : at.y < 50 ? -1
                                     : static_cast<float>(50 - std::abs(at.x - 100) / 4);
        }
    }
    double spacing() const override { return 1; }
    double waterLevel() const override { return 0; }
};

} // namespace

class MapViewTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void reliefIsLitFromTheWestAndShowsWaterAndGaps()
    {
        const QImage tile = renderRelief(
            TestRidge(), {}, {{Qt::gray, Qt::gray, Qt::gray, Qt::gray}, Qt::blue, Qt::red, false});
        QVERIFY(qGray(tile.pixel(60, 50)) > qGray(tile.pixel(140, 50)) + 20);
        QVERIFY(qBlue(tile.pixel(100, 240)) > 200 && qGreen(tile.pixel(100, 240)) == 0);
        QCOMPARE(tile.pixelColor(240, 50), QColor(Qt::red));
    }

    void positionsAreRoundedToWhatAPixelShows()
    {
        QCOMPARE((Viewport{{1234.567, 0.3}, 3, {0, 0}}.toRoundedWorld({}).x), 1235.0);
        QVERIFY((Viewport{{0.3141, 0}, 0.1, {0, 0}}.toRoundedWorld({}).x) == 0.3);
        QCOMPARE(roundStep(499), 200.0);
        QCOMPARE(roundStep(0.05), 0.05);
    }

    void fitsItsEntitiesUntilTheUserMovesIt()
    {
        LoneMap map;
        QVERIFY(map.view.rect().contains(map.at({1000, 1000})) &&
                map.view.rect().contains(map.at({1600, 1200})));
        QVERIFY(map.at({1600, 1200}).x() - map.at({1000, 1000}).x() > 400);
        map.change([](debug::Frame& frame) { frame.entities[0].x = frame.entities[1].x = 9000; });
        QVERIFY(map.view.rect().contains(map.at({9000, 1000})));

        const QPoint before = map.at({9000, 1000});
        QTest::mousePress(&map.view, Qt::LeftButton, {}, {50, 50});
        QTest::mouseMove(&map.view, {110, 30});
        QTest::mouseRelease(&map.view, Qt::LeftButton, {}, {110, 30});
        map.change([](debug::Frame& frame) { frame.entities[0].x = frame.entities[1].x = 500; });
        QCOMPARE(map.at({9000, 1000}), before + QPoint(60, -20));
        QTest::keyClick(&map.view, Qt::Key_Home);
        QVERIFY(map.view.rect().contains(map.at({500, 1000})));
    }

    void zoomsAtThePointerWithinLimits()
    {
        LoneMap map;
        const QPointF pointer(130, 90);
        const Viewport before = map.view.viewport();
        const auto turn = [&](int notches) {
            QWheelEvent wheel(pointer, pointer, {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(&map.view, &wheel);
        };
        turn(3);
        QVERIFY(map.view.viewport().metresPerPixel < before.metresPerPixel * 0.6);
        for (const int notches : {0, 500, -500}) {
            turn(notches);
            map.view.grab();
            QVERIFY(distance(map.view.viewport().toWorld(pointer), before.toWorld(pointer)) < 1e-3);
        }
    }

    void picksAndFollowsByMouseAndKeyboard()
    {
        LoneMap map;
        QTest::mouseClick(&map.view, Qt::LeftButton, {}, map.at({1600, 1200}) + QPoint(4, 4));
        QCOMPARE(map.session.selectedEntity(), EntityId{1});
        QTest::keyClick(&map.view, Qt::Key_N);
        QCOMPARE(map.session.selectedEntity(), EntityId{0});
        QTest::keyClick(&map.view, Qt::Key_F);
        map.change([](debug::Frame& frame) { frame.entities[0].y = 5000; });
        QCOMPARE(map.at({1000, 5000}), QPoint(300, 200));
        QTest::keyClick(&map.view, Qt::Key_Left);
        QVERIFY(!map.view.followAction()->isChecked());
        QCOMPARE(map.at({1000, 5000}), QPoint(340, 200));
        QTest::mouseClick(&map.view, Qt::LeftButton, {}, {20, 20});
        QCOMPARE(map.session.selectedEntity(), EntityId::None);
    }

    void picksAPositionForAnotherEditor()
    {
        LoneMap map;
        map.view.setViewport({{700, 800}, 1});
        QList<Position> picked;
        const auto ask = [&] {
            map.session.pickPosition({}, this,
                                     [&](language::Coordinates at) { picked.append(positionOf(at)); });
        };
        ask();
        QTest::mouseClick(&map.view, Qt::LeftButton, {}, {310, 180});
        ask();
        QTest::keyClick(&map.view, Qt::Key_Escape);
        QVERIFY(!map.session.isPicking());
        ask();
        QTest::keyClick(&map.view, Qt::Key_Space);
        QVERIFY(picked == (QList<Position>{{710, 820}, {700, 800}}));
    }

    void showsTheHeightThatTheWorldWouldUse()
    {
        LoneMap map;
        map.view.setViewport({{700, 800}, 1});
        QMouseEvent hover(QEvent::MouseMove, QPointF(300, 200), QPointF(), Qt::NoButton, {}, {});
        QApplication::sendEvent(&map.view, &hover);
        const double height = terrain::Terrain(terrain::Settings::paged(), terrain::generatedSource(3))
                                  .blockingHeight({700, 800})
                                  .metres;
        QTRY_COMPARE_WITH_TIMEOUT(map.view.readout(),
                                  QString("x 700  y 800  height %L1 m").arg(height, 0, 'f', 1), 60'000);
        map.view.setViewport({{-5, 800}, 1});
        QVERIFY(map.view.readout().endsWith("off the terrain"));
    }

    void aCrowdBecomesDotsWhileAFewKeepTheirGlyphs()
    {
        LoneMap map;
        map.change([](debug::Frame& frame) {
            frame.entities.clear();
            test::addCrowd(frame, 20'000, 300);
            test::addEntity(frame, 2, 900, 1100);
            test::addEntity(frame, 1, 900, 1200);
        });
        map.view.setViewport({{1100, 1150}, 1});
        const QImage picture = map.view.grab().toImage();
        QVERIFY(pixelsOf(picture, Colour::Trigger, around(map.at({900, 1100}))) > 40);
        QCOMPARE(pixelsOf(picture, Colour::Accent, around(map.at({900, 1200}))), 4);
        QVERIFY(pixelsOf(picture, Colour::Accent, around(map.at({1150, 1150}))) > 100);
    }

    void theCaptionSaysWhatTheSelectedEntityWaitsFor()
    {
        LoneMap map;
        map.session.selectEntity(EntityId{1});
        map.change([](debug::Frame& frame) {
            frame.tick = 10;
            frame.entities[1].activity = debug::Activity::Held;
            frame.selected = {
                .id = EntityId{1},
                .stack = {{.kind = debug::StackEntryKind::Behaviour, .name = "burn"},
                          {.state = debug::RunState::Waiting,
                           .name = "wait",
                           .wait = {.kind = debug::WaitKind::Time}},
                          {.state = debug::RunState::Waiting,
                           .name = "move-to",
                           .detail = "depot",
                           .wait = {.kind = debug::WaitKind::Page, .page = {8, 3}, .until = 14}}}};
        });
        const MapCaption caption = MapPainter::captionOf(map.view.scene(), map.frame->entities[1]);
        QCOMPARE(caption.name, "truck-2");
        QCOMPARE(caption.doing, "move-to");
        QVERIFY2(caption.reason.contains("8, 3") && caption.alarm, qPrintable(caption.reason));
    }

    void tilesArriveAndThenNothingIsPainted()
    {
        LoneMap map;
        const QImage picture = map.finishedPicture();
        QSet<QRgb> shades;
        for (int x = 0; x < picture.width(); ++x)
            shades.insert(picture.pixel(x, 15));
        QVERIFY(shades.size() > 20);

        QTest::qWait(50);
        PaintCounter counter;
        map.view.installEventFilter(&counter);
        QTest::qWait(150);
        QCOMPARE(counter.count, 0);
    }

    void exportsWithNamesAsText()
    {
        LoneMap map;
        map.change([](debug::Frame& frame) {
            frame.species = std::make_shared<std::vector<debug::Species>>(1, debug::Species{"<b>x&y", "red"});
        });
        const QTemporaryDir folder;
        QCOMPARE(savePicture(map.panel, "map", folder.filePath("a.png")), std::nullopt);
        const QImage png(folder.filePath("a.png"));
        QCOMPARE(png.size(), QSize(1200, 800));
        QVERIFY(pixelsOf(png, Colour::Error, around(map.at({1000, 1000}) * 2)) > 100);

        QCOMPARE(savePicture(map.panel, "map", folder.filePath("a.svg")), std::nullopt);
        QFile svg(folder.filePath("a.svg"));
        QVERIFY(svg.open(QIODevice::ReadOnly) && svg.readAll().contains("&lt;b&gt;x&amp;y-1"));
        QVERIFY(QSvgRenderer(svg.fileName()).isValid());
    }
};

SANDTABLE_SUITE(MapViewTest)
#include "map_view_test.moc"

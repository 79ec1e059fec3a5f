#include "tests/support/suite.h"
#include "widgets/canvas/layout.h"

#include <QTest>

#include <random>

using namespace sandtable::ui::layout;

namespace {

/// The first thing that is wrong with an arrangement, or empty.
QString faultOf(const Arrangement& arranged, Wires wires)
{
    const auto& boxes = arranged.boxes;
    for (std::size_t box = 0; box < boxes.size(); ++box) {
        if (!QRectF({}, arranged.size).contains(boxes[box]))
            return "a box is outside the bounds";
        if (std::any_of(boxes.begin(), boxes.begin() + std::ptrdiff_t(box),
                        [&](const QRectF& other) { return other.intersects(boxes[box]); }))
            return "two boxes overlap";
    }
    for (std::size_t wire = 0; wire < wires.size(); ++wire) {
        const QPolygonF& route = arranged.routes[wire];
        if (!boxes[wires[wire].from].contains(route.front()) || !boxes[wires[wire].to].contains(route.back()))
            return "a route misses its box";
        for (qsizetype corner = 1; corner < route.size(); ++corner) {
            const QRectF stretch = QRectF(route[corner - 1], route[corner]).normalized();
            if (stretch.width() > 0 && stretch.height() > 0)
                return "a stretch slants";
            const auto isCut = [&](const QRectF& box) {
                return box.adjusted(1, 1, -1, -1).intersects(stretch.adjusted(0, 0, 0.1, 0.1));
            };
            if (std::ranges::any_of(boxes, isCut))
                return "a route passes through a box";
        }
    }
    return {};
}

std::vector<QSizeF> randomSizes(std::mt19937& random, std::size_t count)
{
    std::vector<QSizeF> sizes;
    while (sizes.size() < count)
        sizes.emplace_back(60 + random() % 100 * 2, 20 + random() % 40 * 2);
    return sizes;
}

} // namespace

class LayoutTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anyGraphIsDrawnClear()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 200; ++round) {
            const auto sizes = randomSizes(random, 1 + random() % 25);
            std::vector<Wire> wires(random() % 40);
            for (Wire& wire : wires)
                wire = {random() % sizes.size(), random() % sizes.size(), 2 + random() % 8};
            QCOMPARE(faultOf(inLayers(sizes, wires, {}), wires), "");
        }
    }

    void anyTreeIsDrawnClearAndInOrder()
    {
        std::mt19937 random(2);
        for (int round = 0; round < 100; ++round) {
            const auto sizes = randomSizes(random, 1 + random() % 60);
            std::vector<Wire> wires;
            for (std::size_t child = 1; child < sizes.size(); ++child)
                wires.push_back({random() % child, child});
            QCOMPARE(faultOf(asTree(sizes, wires, Qt::Vertical, {}), wires), "");
            const Arrangement arranged = asTree(sizes, wires, Qt::Horizontal, {});
            QCOMPARE(faultOf(arranged, wires), "");
            std::vector<qreal> lastChild(sizes.size(), -1);
            for (const Wire& wire : wires)
                QVERIFY(std::exchange(lastChild[wire.from], arranged.boxes[wire.to].top()) <
                        arranged.boxes[wire.to].top());
        }
    }

    void aListIndentsEachChildUnderItsParent()
    {
        std::mt19937 random(4);
        const std::vector<Wire> wires{{0, 1}, {1, 2}, {1, 3}, {0, 4}};
        const Arrangement arranged = asList(randomSizes(random, 5), wires, {36, 8});
        for (const auto& [box, left] : {std::pair(2U, 72.0), {3U, 72.0}, {4U, 36.0}}) {
            QCOMPARE(arranged.boxes[box].left(), left);
            QCOMPARE(arranged.boxes[box].top(), arranged.boxes[box - 1].bottom() + 8);
        }
    }

    void aShuffledTreeGetsNoCrossing()
    {
        std::mt19937 random(3);
        std::vector<std::size_t> names(60);
        std::iota(names.begin(), names.end(), 0);
        std::ranges::shuffle(names, random);
        std::vector<Wire> wires;
        for (std::size_t child = 1; child < names.size(); ++child)
            wires.push_back({names[random() % child], names[child]});
        const auto boxes = inLayers(randomSizes(random, names.size()), wires, {}).boxes;
        for (const Wire& one : wires) {
            for (const Wire& other : wires) {
                if (boxes[one.from].left() == boxes[other.from].left() &&
                    boxes[one.from].top() < boxes[other.from].top())
                    QVERIFY(boxes[one.to].top() < boxes[other.to].top());
            }
        }
    }

    void aChainIsFoldedToItsHeight()
    {
        const std::vector<QSizeF> sizes(5, {100, 40});
        const std::vector<Wire> wires{{0, 1}, {1, 2}, {2, 3}, {3, 4}};
        QVERIFY(isChain(sizes.size(), wires));
        const Arrangement arranged = inColumns(sizes, wires, 100, {20, 10});
        QCOMPARE(arranged.size, QSizeF(340, 90));
        QCOMPARE(faultOf(arranged, wires), "");
    }
};

SANDTABLE_SUITE(LayoutTest)
#include "layout_test.moc"

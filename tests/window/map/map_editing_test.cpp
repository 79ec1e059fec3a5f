#ifndef Q_MOC_RUN
#include "language/formatter.h"
#include "tests/support/suite.h"
#include "tests/window/support/window_fixture.h"
#include "widgets/map/map_panel.h"
#include "widgets/map/map_view.h"

#include <QSvgGenerator>
#include <QtTest>
#include <QtWidgets>
#endif

using namespace sandtable;
using namespace sandtable::ui;

namespace {

/// The real window, with its map at a metre to the pixel around 200 100.
struct EditedMap : test::WindowFixture {
    explicit EditedMap(const QByteArray& text)
    {
        openText(text);
        view = &panel<MapPanel>().view();
        view->setViewport({{200, 100}, 1});
        // An odd size would put whole metres between pixels.
        view->setViewport({view->viewport().toWorld(at({200, 100})) * -1 + Position{400, 200}, 1});
        view->setFocus();
    }

    QPoint at(Position position) const { return view->viewport().toScreen(position).toPoint(); }

    void click(Position position)
    {
        QTest::mouseClick(view, Qt::LeftButton, {}, at(position));
        settle();
    }

    void drag(Position from, Position to)
    {
        QTest::mousePress(view, Qt::LeftButton, {}, at(from));
        QTest::mouseMove(view, at((from + to) / 2));
        QTest::mouseMove(view, at(to));
        QTest::mouseRelease(view, Qt::LeftButton, {}, at(to));
        settle();
    }

    /// Right-clicks, and chooses the least nested item that starts with `text`.
    bool choose(Position position, const QString& text)
    {
        QContextMenuEvent event(QContextMenuEvent::Mouse, at(position), view->mapToGlobal(at(position)));
        QApplication::sendEvent(view, &event);
        QWidget* menu = QApplication::activePopupWidget();
        QList<QAction*> actions = menu->actions();
        for (qsizetype i = 0; i < actions.size(); ++i)
            actions += actions[i]->menu() ? actions[i]->menu()->actions() : QList<QAction*>();
        const auto found = std::ranges::find_if(actions, [&](QAction* action) {
            return action->isEnabled() && action->iconText().startsWith(text);
        });
        menu->close();
        window().activateWindow();
        if (found != actions.end())
            (*found)->trigger();
        settle();
        return found != actions.end();
    }

    MapView* view;
};

} // namespace

class MapEditingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theViewStaysWhereOneIsDrawing()
    {
        EditedMap map("(entity far (at 5000 5000))\n");
        map.click({150, 100});
        const QPoint before = map.at({200, 100});
        map.press(Qt::Key_P);
        map.click({200, 100});
        QVERIFY(map.text().contains(" 200 100)"));
        QCOMPARE(map.at({200, 100}), before);
    }

    void theMenuOfACornerDoesNotOutliveIt()
    {
        EditedMap map("(route r 100 50 200 50 300 50)\n");
        QContextMenuEvent event(QContextMenuEvent::Mouse, map.at({300, 50}), {});
        QApplication::sendEvent(map.view, &event);
        QVERIFY(QApplication::activePopupWidget());
        map.document().reload(0, "(route r 100 50 200 50)\n");
        QVERIFY(!QApplication::activePopupWidget());
    }

    void theNextEntityIsNeverAWorldPlan()
    {
        EditedMap map("(entity a (at 100 50))\n(world-plan w (wait 1))\n(entity b (at 200 50))\n");
        for (const char* key : {"N", "Shift+N"}) {
            map.click({100, 50});
            for (const char* name : {"b", "a"}) {
                map.press(QKeySequence(key));
                QCOMPARE(map.session().selectedEntity(), map.session().frame()->find(name)->id);
            }
        }
    }

    void labelsStayOnTheSidesOfTheirPoints()
    {
        for (const QPoint offset : {QPoint(5, 0), {-5, 0}, {30, 0}, {0, 5}, {0, -5}, {4, 4}, {-4, 4}}) {
            EditedMap map(QString("(point alpha 200 100) (point omega %1 %2)")
                              .arg(200 + offset.x())
                              .arg(100 - offset.y())
                              .toUtf8());
            QBuffer drawing;
            QSvgGenerator svg;
            svg.setOutputDevice(&drawing);
            QPainter painter(&svg);
            map.view->paintForExport(painter);
            painter.end();
            const QString text = QString::fromUtf8(drawing.data());
            const auto distance = [&](const QString& name, QPointF point) {
                const QStringList matrix = text.left(text.indexOf(u'>' + name + u'<'))
                                               .section("matrix(", -1)
                                               .section(u')', 0, 0)
                                               .split(u',');
                const QRectF box({matrix[4].toDouble(), matrix[5].toDouble()}, MapLabels::sizeOf(name));
                return std::hypot(point.x() - std::clamp(point.x(), box.left(), box.right()),
                                  point.y() - std::clamp(point.y(), box.top(), box.bottom()));
            };
            QVERIFY(text.contains(">alpha<") && text.contains(">omega<"));
            const QPointF alpha = map.at({200, 100});
            QVERIFY(distance("alpha", alpha) < distance("alpha", alpha + offset));
            QVERIFY(distance("omega", alpha + offset) < distance("omega", alpha));
        }
    }

    void buildsAScenarioThatRuns()
    {
        EditedMap map("");
        map.press(Qt::Key_P);
        map.click({300, 150});
        map.press(Qt::Key_R);
        for (const Position corner : {Position{100, 50}, {200, 50}, {150, 20}})
            map.click(corner);
        map.press(Qt::Key_Backspace);
        map.press(Qt::Key_Return);
        map.press(Qt::Key_A);
        for (const Position corner : {Position{100, 120}, {160, 120}, {130, 170}, {100, 120}})
            map.click(corner);
        map.press(Qt::Key_E);
        map.click({250, 100});
        map.press(Qt::Key_Escape);
        QVERIFY(map.choose({260, 40}, "Move Here"));
        QVERIFY(map.choose({150, 50}, "Move Along track"));
        QVERIFY(map.choose({300, 150}, "Move to spot"));

        QCOMPARE(map.text().simplified(),
                 "(point spot 300 150) (route track 100 50 200 50) (area zone 100 120 160 120 130 170) "
                 "(entity truck (kind truck) (at 250 100) (run truck-plan)) (plan truck-plan (move-to 260 "
                 "40) (move-along "
                 "track) (move-to spot))");
        QVERIFY(language::formattingSplices(map.document().file({})).empty());
        QCOMPARE(map.document().undoStack().count(), 7);
        map.stepTo(1000);
        QVERIFY(positionOf(map.session().frame()->entities[0]) == (Position{300, 150}));
    }

    void aDragChangesOnlyItsNumbers()
    {
        const QByteArray before = "\xEF\xBB\xBF(point p 1e2 50) ; here\r\n(entity e\r\n\t(at 200 ; "
                                  "x\r\n\t\t100))\r\n(entity bare)\r\n";
        EditedMap map(before);
        map.drag({100, 50}, {100, 80});
        map.drag({200, 100}, {240, 120});
        QCOMPARE(
            map.text(),
            QByteArray(before).replace("1e2 50", "1e2 80").replace("200", "240").replace("100)", "120)"));
        QCOMPARE(map.document().undoStack().count(), 2);
        map.drag({0, 0}, {60, 30});
        QVERIFY(map.text().contains("(entity bare (at 60 30))\r\n"));
        map.document().undoStack().setIndex(0);
        QCOMPARE(map.text(), before);
    }

    void theMapsKeysAreItsOwn()
    {
        EditedMap map("(point p 100 50)\n");
        map.click({100, 50});
        map.session().goToSource({language::FileId::Main, 17, 17}, Session::Focus::MovesToText);
        map.type("; pare 0-f");
        QCOMPARE(map.text(), "(point p 100 50)\n; pare 0-f");
    }

    void reshapesARoute()
    {
        EditedMap map("(route r 100 50  200 50  300 150)\n");
        map.drag({200, 50}, {200, 70});
        QCOMPARE(map.text(), "(route r 100 50  200 70  300 150)\n");
        map.drag({150, 60}, {140, 120});
        QCOMPARE(map.text().simplified(), "(route r 100 50 140 120 200 70 300 150)");
        map.drag({275, 130}, {285, 110});
        QCOMPARE(map.text().simplified(), "(route r 110 30 150 100 210 50 310 130)");
        map.click({210, 50});
        map.press(Qt::CTRL | Qt::Key_Up);
        QCOMPARE(map.text().simplified(), "(route r 110 30 150 100 210 58 310 130)");
        map.press(Qt::Key_Delete);
        QVERIFY(map.choose({150, 100}, "Delete This Corner"));
        QSignalSpy messages(&map.session(), &Session::messageShown);
        QVERIFY(map.choose({110, 30}, "Delete This Corner"));
        QCOMPARE(map.text().simplified(), "(route r 110 30 310 130)");
        QCOMPARE(messages.value(0).value(0), "r needs at least 2 corners.");
        map.press(Qt::Key_Delete);
        QCOMPARE(map.text().simplified(), "");
    }

    void aDragThatShouldNotEditLeavesTheText()
    {
        const QByteArray text = "(area a 100 20 200 20 200 120 100 120)\n(entity sum (at (+ 200 50) "
                                "150))\n(entity e (at 300 50) (run p))\n(plan p (wait 9))\n";
        EditedMap map(text);
        map.drag({150, 70}, {160, 70});
        QSignalSpy messages(&map.session(), &Session::messageShown);
        map.drag({250, 150}, {240, 150});
        QCOMPARE(messages.value(0).value(0),
                 "sum is placed by (at (+ 200 50) 150). Change that in the text.");

        QTest::mousePress(map.view, Qt::LeftButton, {}, map.at({300, 50}));
        QTest::mouseMove(map.view, map.at({320, 90}));
        map.press(Qt::Key_Escape);
        QTest::mouseRelease(map.view, Qt::LeftButton, {}, map.at({320, 90}));
        map.stepTo(1);
        map.drag({300, 50}, {320, 90});
        QCOMPARE(map.text(), text);
    }

    void anEntityAddedDuringARunIsShownAtItsStart()
    {
        EditedMap map("(entity e (at 300 50) (run p))\n(plan p (wait 9))\n");
        map.stepTo(1);
        QVERIFY(map.view->scene().places.empty());
        QVERIFY(map.choose({150, 100}, "Fox"));
        map.drag({150, 100}, {170, 120});
        QVERIFY(map.view->scene().places ==
                (std::vector<MapPlace>{{language::DefinitionKind::Entity, "fox", {{170, 120}}}}));
        map.session().restart();
        map.settle();
        QVERIFY(map.view->scene().places.empty());
    }

    void assignsBehavioursAndDeletesEntities()
    {
        EditedMap map("(entity \"a & b\" (at 200 100))\n(plan one (wait 1))\n(plan two (wait *0*))\n");
        QVERIFY(map.choose({200, 100}, "one"));
        QVERIFY(map.text().contains("(at 200 100) (run one))"));
        QVERIFY(map.choose({200, 100}, "two"));
        QVERIFY(map.text().contains("(at 200 100) (run two 0))"));
        QVERIFY(map.choose({200, 100}, "None"));
        QVERIFY(map.text().contains("(at 200 100))"));
        QVERIFY(map.choose({200, 100}, "Delete a & b"));
        QVERIFY(map.text().startsWith("(plan one"));
    }

    void aNewEntityTakesNoMembersNameAndStaysOnTheTerrain()
    {
        EditedMap map("(terrain (flat) (size 250))\n(entity truck (count 3) (at 100 100))\n");
        QVERIFY(map.choose({300, 50}, "Truck"));
        QVERIFY(map.text().contains("(entity other-truck (kind truck) (at 250 50))"));
        QCOMPARE(map.session().selectedEntity(), EntityId{3});
    }
};

SANDTABLE_SUITE(MapEditingTest)
#include "map_editing_test.moc"

#include "app/desktop/workspace.h"
#include "tests/support/suite.h"
#include "tests/window/canvas/diagram_fixture.h"
#include "widgets/canvas/zoom_box.h"

#include <QSvgRenderer>
#include <QTextDocument>
#include <QToolTip>

#include <random>

using namespace sandtable;
using language::DefinitionKind;

namespace {

QByteArray wideTree()
{
    QByteArray text = "(tree d\n  (sequence";
    for (int leaf = 0; leaf < 60; ++leaf)
        text += "\n    (say \"<b>leaf</b> " + QByteArray::number(leaf) + "!\")";
    return text + "))\n";
}

void turnWheel(QWidget& widget, QPoint at, int notches, Qt::KeyboardModifiers modifiers = {})
{
    QWheelEvent wheel(at, widget.mapToGlobal(at), {}, {0, 120 * notches}, {}, modifiers, Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(&widget, &wheel);
}

} // namespace

class CanvasTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void pansAndZoomsAtThePointer()
    {
        test::DiagramFixture fixture(DefinitionKind::Tree, wideTree());
        ui::Canvas& canvas = fixture.canvas();
        const QPoint before = fixture.at("(sequence");
        fixture.drag(fixture.blank(), fixture.blank() + QPoint(40, -25));
        QCOMPARE(fixture.at("(sequence"), before + QPoint(40, -25));

        const QPoint pointer = fixture.at("(sequence");
        const qreal zoom = canvas.zoom();
        turnWheel(canvas, pointer, 2, Qt::ControlModifier);
        QCOMPARE(canvas.zoom(), zoom * 1.44);
        QVERIFY((fixture.at("(sequence") - pointer).manhattanLength() <= 2);

        turnWheel(canvas, pointer, 1000);
        QVERIFY(canvas.visibleArea().intersects(fixture.diagram().bounds()));
        QVERIFY(!canvas.visibleArea().contains(fixture.diagram().bounds()));
        fixture.press(QKeySequence("Ctrl+9"));
        QVERIFY(canvas.visibleArea().contains(fixture.diagram().bounds()));
    }

    void theMinimapMovesTheView()
    {
        test::DiagramFixture fixture(DefinitionKind::Tree, wideTree());
        auto* box = fixture.canvas().findChild<ui::ZoomBox*>();
        QVERIFY(!fixture.canvas().rect().contains(fixture.at(" 59!")));
        QTest::mouseMove(fixture.window().windowHandle(),
                         box->mapTo(&fixture.window(), box->rect().center()));
        QTest::mouseClick(box, Qt::LeftButton, {}, {box->minimap().center().x(), box->minimap().bottom()});
        QVERIFY(fixture.canvas().rect().contains(fixture.at(" 59!")));
    }

    void theMinimapCoversNoStepUntilItIsWanted()
    {
        test::DiagramFixture fixture(DefinitionKind::Tree, wideTree());
        fixture.window().resize(1366, 740);
        fixture.window().workspace().resetLayout();
        fixture.openExample("raid");
        fixture.show(DefinitionKind::Graph, "raid");
        const auto* box = fixture.canvas().findChild<ui::ZoomBox*>();
        QWindow* window = fixture.window().windowHandle();
        QTest::mouseMove(window, QPoint(5, 5));
        for (const ui::Diagram::Item& item : fixture.diagram().items())
            QVERIFY(!fixture.canvas().toWidget(item.box).intersects(box->minimap().translated(box->pos())));
        QTest::mouseMove(window, box->mapTo(&fixture.window(), box->rect().center()));
        QVERIFY(!box->minimap().isEmpty());
    }

    void theViewGoesWithTheRunUntilItIsMoved()
    {
        QByteArray text = "(entity a (run d))\n(tree d (sequence";
        for (int leaf = 0; leaf < 60; ++leaf)
            text += " (say " + QByteArray::number(leaf) + ')' + (leaf == 0 ? " (wait 0.1)" : "");
        test::DiagramFixture fixture(DefinitionKind::Tree, text + " (wait 9)))");
        const auto isInSight = [&](const char* part) {
            return fixture.canvas().rect().contains(fixture.at(part));
        };
        QVERIFY(!isInSight("(wait 0.1"));
        fixture.stepTo(1);
        QVERIFY(isInSight("(wait 0.1") && !isInSight("(wait 9"));
        fixture.press(QKeySequence("Ctrl+Down"));
        fixture.stepTo(5);
        QVERIFY(!isInSight("(wait 9"));
    }

    void searchGoesFromMatchToMatch()
    {
        test::DiagramFixture fixture(DefinitionKind::Tree, wideTree());
        fixture.press(QKeySequence::Find);
        fixture.type("9!");
        QVERIFY(fixture.current().contains(" 9!"));
        fixture.type("\n");
        QVERIFY(fixture.current().contains(" 19!"));
        fixture.press(QKeySequence("Shift+Return"));
        fixture.press(QKeySequence("Shift+Return"));
        QVERIFY(fixture.current().contains(" 59!"));
        QVERIFY(fixture.canvas().rect().contains(fixture.at(" 59!")));
        fixture.press(Qt::Key_Escape);
        QVERIFY(fixture.canvas().hasFocus());
        QCOMPARE(fixture.text(), wideTree());
    }

    void selectsSeveralByBandAndByKeys()
    {
        test::DiagramFixture fixture(DefinitionKind::Tree, wideTree());
        QTest::mousePress(&fixture.canvas(), Qt::LeftButton, Qt::ShiftModifier, fixture.at(" 28!", 1.2));
        QMouseEvent move(QEvent::MouseMove, fixture.at(" 30!"), QPointF(), Qt::NoButton, Qt::LeftButton,
                         Qt::ShiftModifier);
        QApplication::sendEvent(&fixture.canvas(), &move);
        QTest::mouseRelease(&fixture.canvas(), Qt::LeftButton, Qt::ShiftModifier, fixture.at(" 30!"));
        QCOMPARE(fixture.canvas().selection().size(), 3U);
        fixture.press(QKeySequence("Shift+Down"));
        QCOMPARE(fixture.canvas().selection().size(), 4U);
        fixture.press(QKeySequence("Shift+Up"));
        fixture.press(Qt::Key_Delete);
        QCOMPARE(fixture.diagram().items().size(), 58U);
        QVERIFY(fixture.current().contains(" 31!"));
    }

    void textStaysTextInTooltipsAndExports()
    {
        test::DiagramFixture fixture(DefinitionKind::Tree, wideTree());
        QHelpEvent help(QEvent::ToolTip, fixture.at(" 30!"), {});
        QApplication::sendEvent(&fixture.canvas(), &help);
        QTextDocument tip;
        tip.setHtml(QToolTip::text());
        QCOMPARE(tip.toPlainText(), "say \"<b>leaf</b> 30!\"");
        QToolTip::hideText();

        QVERIFY(!ui::savePicture(fixture.canvas(), "d", fixture.path("d.svg")));
        QVERIFY(QSvgRenderer(fixture.path("d.svg")).isValid());
        QVERIFY(fixture.read("d.svg").contains("&lt;b&gt;leaf&lt;/b&gt; 59!"));
        QVERIFY(!ui::savePicture(fixture.canvas(), "d", fixture.path("d.png")));
        QCOMPARE(QImage(fixture.path("d.png")).size(), fixture.canvas().pictureSize() * 2);
    }

    void survivesEveryUnfinishedText_data()
    {
        QTest::addColumn<DefinitionKind>("kind");
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("shady")
            << DefinitionKind::Shady
            << QByteArray("(shady d\n  (node root \"Top\"\n    ; Why.\n    (9 (> (tick) 2) (a 1))\n    ((fix "
                          "1) 1 (wait 1)))\n"
                          "  (node a \"\"\n    (1 1 (b)))\n  (node b \"\"\n    (1 1 (say \"b\"))))\n");
        QTest::newRow("tree") << DefinitionKind::Tree
                              << QByteArray(
                                     "(tree d\n  (fallback\n    ; Why.\n    (retry 2\n      (sequence\n      "
                                     "  (check 1)\n        (wait 1)))\n    (say \"b\")))\n");
        QTest::newRow("graph") << DefinitionKind::Graph
                               << QByteArray("(graph d\n  ; Why.\n  (step a (wait 1))\n  (step b (after a) "
                                             "(watch 1) (wait 2))\n  (step c (after a b) (say \"c\")))\n");
    }

    void survivesEveryUnfinishedText()
    {
        QFETCH(DefinitionKind, kind);
        QFETCH(QByteArray, text);
        test::DiagramFixture fixture(kind, text);
        const std::size_t count = fixture.diagram().items().size();
        for (std::uint32_t offset = 0; offset < text.size(); ++offset) {
            fixture.press(offset % 2 ? Qt::Key_End : Qt::Key_Home);
            fixture.document().apply({{{language::FileId::Main, offset, offset + 1}, ""}}, "Edit");
            fixture.canvas().repaint();
            fixture.document().undoStack().undo();
            QCOMPARE(fixture.diagram().items().size(), count);
        }
    }

    void randomGesturesNeverHarmTheText_data() { survivesEveryUnfinishedText_data(); }

    void randomGesturesNeverHarmTheText()
    {
        QFETCH(DefinitionKind, kind);
        QFETCH(QByteArray, text);
        const QByteArray before = "\xEF\xBB\xBF(var  odd   1) ; Stays.\r\n\r\n";
        const QByteArray original = before + text.replace("\n", "\r\n");
        test::DiagramFixture fixture(kind, original);
        std::mt19937 random(4);
        const auto somewhere = [&] {
            const auto& items = fixture.diagram().items();
            if (items.empty())
                return fixture.blank();
            const ui::Diagram::Item& item = items[random() % items.size()];
            const QPointF inside(item.box.width() * double(random() % 100) / 100,
                                 item.box.height() * double(random() % 100) / 100);
            return fixture.canvas().toWidget(item.port && random() % 4 == 0 ? *item.port
                                                                            : item.box.topLeft() + inside);
        };
        const QStringList keys = QStringLiteral("Del Ctrl+X Ctrl+C Ctrl+V Ctrl+D Alt+Up Alt+Down Alt+Left "
                                                "Alt+Right Shift+Down Left Ctrl+Shift+N")
                                     .split(u' ');
        const char* forms[] = {"(wait 1)",      "(sequence)", "(1 1 (do))",
                               "(node a \"\")", "(step a)",   "(inverter (do))"};
        for (int round = 0; round < 200; ++round) {
            fixture.canvas().zoomToFit();
            const QPoint from = somewhere();
            if (round % 3 == 0) {
                fixture.drag(from, somewhere());
            } else if (round % 3 == 1) {
                fixture.drop(forms[random() % std::size(forms)], from);
            } else {
                fixture.click(from);
                fixture.press(QKeySequence(keys[qsizetype(random() % std::size_t(keys.size()))]));
            }
            if (!fixture.canvas().hasFocus())
                fixture.press(Qt::Key_Escape);
            const QByteArray now = fixture.text();
            QVERIFY2(fixture.document().sources().diagnostics().empty() && now.startsWith(before) &&
                         now.count('\n') == now.count("\r\n"),
                     now);
        }
        QVERIFY(fixture.document().undoStack().count() > 30);
        fixture.document().undoStack().setIndex(0);
        QCOMPARE(fixture.text(), original);
    }
};

SANDTABLE_SUITE(CanvasTest)
#include "canvas_test.moc"

#include "tests/benchmarks/report.h"
#include "tests/benchmarks/window/shown_window.h"
#include "widgets/canvas/diagram_editor.h"

#include <QApplication>
#include <QTest>

#include <fmt/format.h>

#include <random>

using namespace sandtable;

namespace {

/// Five children to a branch, and no two leaves alike.
void writeTree(std::string& text, int nodes, std::size_t depth, int& serial)
{
    text += '\n' + std::string(2 * depth, ' ');
    if (nodes == 1) {
        ++serial;
        text += serial % 2 ? fmt::format("(check (> (tick) {}))", serial)
                           : fmt::format("(move-to {} 10)", serial);
        return;
    }
    text += depth % 2 ? "(fallback" : "(sequence";
    for (int left = nodes - 1, children = std::min(left, 5); children > 0;
         left -= left / children, --children)
        writeTree(text, left / children, depth + 1, serial);
    text += ')';
}

std::string tangledGraph(unsigned steps)
{
    std::mt19937 random(1);
    std::string text = "(graph large\n  (step s0 (wait 1))";
    for (unsigned step = 1; step < steps; ++step) {
        const auto first = random() % step;
        text += fmt::format("\n  (step s{} (after s{} s{}) (wait 1))", step, first, random() % step);
    }
    return text + ")\n";
}

} // namespace

SANDTABLE_BENCHMARK(treeEditor)
{
    constexpr int nodes = 5000;
    bench::ShownWindow shown;
    ui::Session& session = shown.session;
    std::string text = "(entity guard (run large))\n(tree large";
    int serial = 0;
    writeTree(text, nodes, 1, serial);
    text += ")\n";

    const auto open = [&](const std::string& source, language::DefinitionKind kind) {
        session.document().openText(source);
        session.openDefinition({kind, "large"});
        QTest::keyClick(&shown.window, Qt::Key_3, Qt::ControlModifier);
        QApplication::processEvents();
    };
    bench::report("Open a tree of 5,000 nodes, as a diagram and text",
                  bench::fastest(3, [&] { open(text, language::DefinitionKind::Tree); }), "1 s");
    shown.settle();

    ui::Canvas& canvas = dynamic_cast<ui::DiagramEditor&>(*ui::shownEditor(session)).canvas();
    canvas.setFocus();
    canvas.choose({nodes - 1});
    constexpr int edits = 7;
    bench::Nanoseconds edit = std::chrono::hours(1);
    for (int run = 0; run < edits; ++run) {
        edit = std::min(edit, bench::fastest(1, [&] {
                            QTest::keyClick(&canvas, Qt::Key_D, Qt::ControlModifier);
                            QApplication::processEvents();
                        }));
        shown.settle();
    }
    if (canvas.diagram()->items().size() != nodes + edits)
        throw std::runtime_error("the edits were not made");
    bench::report("Duplicate one of them, until it shows", edit, "50 ms");

    // The diagram gets the whole editor, with its leaves in the middle.
    const int half = canvas.width();
    QTest::keyClick(&canvas, Qt::Key_1, Qt::ControlModifier);
    QApplication::processEvents();
    if (canvas.width() <= half)
        throw std::runtime_error("the text did not make way");
    const auto& items = canvas.diagram()->items();
    std::vector<QPointF> leaves;
    for (std::size_t item = 1; item + 1 < items.size(); ++item) {
        if (items[item].holder == items[item + 1].holder)
            leaves.push_back(items[item].box.topLeft());
    }
    bench::Nanoseconds scroll{};
    bench::Nanoseconds zoom{};
    for (const qreal scale : {2.0, 1.0, 0.75, 0.56, 0.45, 0.37, 0.3, 0.1, 0.02, 0.001}) {
        // A mean over places, since the quickest single frame would be the emptiest.
        constexpr std::size_t places = 8;
        const auto tour = [&](qreal zoomStep) {
            return bench::fastest(3,
                                  [&] {
                                      for (std::size_t place = 0; place < places; ++place) {
                                          canvas.zoomTo(canvas.zoom() * zoomStep, {});
                                          canvas.centreOn(
                                              leaves[(2 * place + 1) * leaves.size() / (2 * places)]);
                                          canvas.repaint();
                                      }
                                  }) /
                   places;
        };
        canvas.zoomTo(scale, {});
        scroll = std::max(scroll, tour(1));
        zoom = std::max(zoom, tour(1.005));
    }
    bench::report("Scroll it and paint, at the slowest of ten zooms", scroll, "16 ms");
    bench::report("Zoom it and paint, at the slowest of ten zooms", zoom, "16 ms");

    const std::string steps = tangledGraph(1000);
    bench::report("Open a graph of 1,000 steps, each after two at random",
                  bench::fastest(3, [&] { open(steps, language::DefinitionKind::Graph); }));
}

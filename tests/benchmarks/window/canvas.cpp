#include "app/desktop/main_window.h"
#include "tests/benchmarks/report.h"
#include "widgets/canvas/diagram_editor.h"

#include <QApplication>
#include <QTest>

#include <fmt/format.h>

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

} // namespace

SANDTABLE_BENCHMARK(treeEditor)
{
    constexpr int nodes = 5000;
    ui::setUpApplication();
    ui::MainWindow window;
    window.resize(1600, 1000);
    window.show();
    ui::Session& session = window.session();
    const auto settle = [&] {
        if (!QTest::qWaitFor(
                [&] { return session.document().isCompiled() && window.runController().isSettled(); },
                60'000))
            throw std::runtime_error("the scenario did not compile");
    };
    std::string text = "(entity guard (run large))\n(tree large";
    int serial = 0;
    writeTree(text, nodes, 1, serial);
    text += ")\n";

    const auto open = [&] {
        session.document().openText(text);
        session.openDefinition({language::DefinitionKind::Tree, "large"});
        QApplication::processEvents();
    };
    bench::report("Open a tree of 5,000 nodes, as a diagram and text", bench::fastest(3, open), "1 s");
    settle();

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
        settle();
    }
    if (canvas.diagram()->items().size() != nodes + edits)
        throw std::runtime_error("the edits were not made");
    bench::report("Duplicate one of them, until it shows", edit, "50 ms");

    // The diagram gets the whole editor, with its leaves in the middle.
    QTest::keyClick(&canvas, Qt::Key_1, Qt::ControlModifier);
    settle();
    const QRectF bounds = canvas.diagram()->bounds();
    const QPointF leaves(bounds.width() * 0.75, bounds.height() / 2);
    bench::Nanoseconds scroll{};
    bench::Nanoseconds zoom{};
    for (const qreal scale : {2.0, 1.0, 0.75, 0.56, 0.45, 0.37, 0.3, 0.1, 0.02, 0.001}) {
        int step = 0;
        zoom = std::max(zoom, bench::fastest(7, [&] {
                            canvas.zoomTo(scale * (1 + ++step / 200.0), {});
                            canvas.centreOn(leaves);
                            canvas.repaint();
                        }));
        scroll = std::max(scroll, bench::fastest(7, [&] {
                              canvas.centreOn(leaves + QPointF(0, ++step * 400));
                              canvas.repaint();
                          }));
    }
    bench::report("Scroll it and paint, at the slowest of ten zooms", scroll, "16 ms");
    bench::report("Zoom it and paint, at the slowest of ten zooms", zoom, "16 ms");
}

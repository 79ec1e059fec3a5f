#include "tests/benchmarks/report.h"
#include "tests/benchmarks/window/shown_window.h"
#include "widgets/plan/plan_editor.h"
#include "widgets/plan/plan_view.h"

#include <QApplication>
#include <QScrollBar>
#include <QTest>

#include <fmt/format.h>

using namespace sandtable;

namespace {

/// No two statements read alike, so that nothing measured for one serves another.
std::string longPlan(int statements)
{
    std::string text = "(var fuel 0)\n(entity truck (run long))\n(plan long";
    for (int count = 0; count < statements; count += 5)
        text += fmt::format("\n  ; Leg {0}\n  (move-to {0} 10)\n  (if (< (fuel) {0})\n    (say \"low\" "
                            "{0})\n    (wait {0}))\n  (add fuel {0})",
                            count);
    return text + ")\n";
}

} // namespace

SANDTABLE_BENCHMARK(planEditor)
{
    bench::ShownWindow shown;
    ui::Session& session = shown.session;

    const std::string text = longPlan(10'000);
    const auto open = [&] {
        session.document().openText(text);
        session.openDefinition({language::DefinitionKind::Plan, "long"});
        QApplication::processEvents();
    };
    bench::report("Open a plan of 10,000 statements, as cards and text", bench::fastest(3, open), "1 s");
    shown.settle();

    ui::PlanView& view = dynamic_cast<ui::PlanEditor&>(*ui::shownEditor(session)).view();
    view.select(view.cards().cardHolding(
        {language::FileId::Main, static_cast<std::uint32_t>(text.find("(move-to 5000"))}));
    bench::Nanoseconds edit = std::chrono::hours(1);
    for (int run = 0; run < 5; ++run) {
        edit = std::min(edit, bench::fastest(1, [&] {
                            QTest::keyClick(&view, Qt::Key_D, Qt::ControlModifier);
                            QApplication::processEvents();
                        }));
        shown.settle();
    }
    if (session.document().undoStack().count() != 5)
        throw std::runtime_error("the edits were not made");
    bench::report("Duplicate one of them, until it shows", edit, "50 ms");

    QScrollBar& bar = *view.verticalScrollBar();
    const auto scroll = [&] {
        bar.setValue(bar.value() + bar.pageStep());
        view.viewport()->repaint();
    };
    bench::report("Scroll it by a page, and paint", bench::fastest(20, scroll), "16 ms");

    const auto disableAndEnable = [&] {
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_Slash, Qt::Key_Slash})
            QTest::keyClick(&view, key, Qt::ControlModifier);
        QApplication::processEvents();
    };
    bench::report("Disable all of them, and enable them again", bench::fastest(1, disableAndEnable));
}

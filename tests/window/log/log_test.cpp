#include "tests/support/suite.h"

#ifndef Q_MOC_RUN
#include "tests/window/inspector/panel_rig.h"
#include "widgets/log/log_panel.h"

#include <QClipboard>
#include <QLineEdit>
#include <QScrollBar>

using namespace sandtable;
using namespace sandtable::debug;

namespace {

struct LogRig : test::PanelRig<ui::LogPanel> {
    LogRig() : PanelRig("(plan talk (say 1))\n") {}

    /// Line N is said on tick N, by a and b in turn.
    void say(std::size_t lines, const std::string& text = "line")
    {
        const language::Span statement = span("(say");
        for (; lines > 0; --lines) {
            const auto number = static_cast<std::uint32_t>(frame.log.end());
            frame.log.append(
                {number, EntityId{number % 2}, LogKind::Say, statement, number % 2 ? "b" : "a", text});
        }
    }

    void filter(const QString& text) { panel->findChild<QLineEdit*>()->setText(text); }
    int rowCount() const { return view->model()->rowCount(); }
    QString top() const { return view->indexAt({5, 5}).data().toString(); }
    bool showsTheEnd() const
    {
        return view->rowViewportPosition(rowCount() - 1) < view->viewport()->height();
    }
    void scrollUp() { view->verticalScrollBar()->triggerAction(QAbstractSlider::SliderPageStepSub); }
};

} // namespace
#endif

class LogTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void followsTheTailUnlessScrolledUp()
    {
        LogRig rig;
        rig.say(100);
        rig.publish();
        QVERIFY(rig.showsTheEnd());
        rig.scrollUp();
        const QString top = rig.top();
        rig.say(100);
        rig.publish();
        QCOMPARE(rig.top(), top);
        QVERIFY(!rig.action("Follow the Newest Line").isChecked());
        rig.press(Qt::Key_End);
        rig.say(100);
        rig.publish();
        QVERIFY(rig.showsTheEnd());
    }

    void filtersByTextEntityAndKind()
    {
        LogRig rig;
        rig.say(2);
        rig.say(2, "Größe <b>");
        rig.frame.log.append({4, EntityId{0}, LogKind::Warning, {}, "a", "dropped"});
        rig.publish();
        rig.filter("GRÖ");
        QCOMPARE(rig.rows(), QStringList({"2 a Größe <b>", "3 b Größe <b>"}));
        QVERIFY(rig.view->model()->index(0, 0).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;"));
        QCOMPARE(rig.panel->subtitle(), "2 of 5");
        rig.session.selectEntity(EntityId{1});
        rig.action("Selected Entity Only").trigger();
        QCOMPARE(rig.rows(), QStringList("3 b Größe <b>"));
        rig.filter({});
        rig.session.selectEntity(EntityId{0});
        QCOMPARE(rig.rowCount(), 3);
        rig.action("Warnings and Errors Only").trigger();
        QCOMPARE(rig.rows(), QStringList("4 a warning: dropped"));
    }

    void aRowSelectsItsEntityAndLeadsToItsSource()
    {
        LogRig rig;
        rig.say(4);
        rig.publish();
        test::clickRow(*rig.view, 1);
        QCOMPARE(rig.session.selectedEntity(), EntityId{1});
        rig.press(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(rig.session.selectedEntity(), EntityId{0});
        rig.press(Qt::Key_C, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(QGuiApplication::clipboard()->text(), "1 b line\n2 a line\n", 120'000);
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.source, "(say 1)");
    }

    void copesWithAShorterLog()
    {
        LogRig rig;
        rig.say(3);
        const Log early = rig.frame.log;
        rig.say(200);
        rig.publish();
        rig.press(Qt::Key_End);
        rig.frame.log = early;
        rig.publish();
        QCOMPARE(rig.rows(), QStringList({"0 a line", "1 b line", "2 a line"}));
        rig.session.setFrame(nullptr);
        QCOMPARE(rig.rowCount(), 0);
    }

    void aRestartWhileHiddenLeavesNoOldLine()
    {
        LogRig rig;
        rig.say(2, "old");
        rig.publish();
        rig.filter("old");
        rig.panel->hide();
        rig.frame.log = {};
        rig.say(3, "new");
        rig.say(1, "old");
        rig.publish(true);
        rig.panel->show();
        QCOMPARE(rig.rows(), QStringList("3 b old"));
    }

    void aFullLogLetsGoOfItsOldestLinesInPlace()
    {
        LogRig rig;
        rig.say(1, "needle");
        const Log early = rig.frame.log;
        rig.say(Log::capacity - 1);
        rig.publish();
        QCOMPARE(rig.rowCount(), static_cast<int>(Log::capacity));
        rig.scrollUp();
        const QString top = rig.top();
        rig.say(3000);
        rig.say(1, "needle");
        rig.publish();
        QCOMPARE(rig.top(), top);
        QCOMPARE(rig.view->model()->index(0, 0).data().toString(), "3072 a line");

        rig.filter("needle");
        QCOMPARE(rig.rowCount(), 0);
        QTRY_COMPARE_WITH_TIMEOUT(rig.rows(), QStringList("527288 a needle"), 120'000);
        rig.frame.log = early;
        rig.publish();
        QCOMPARE(rig.rows(), QStringList("0 a needle"));
    }
};

SANDTABLE_SUITE(LogTest)
#include "log_test.moc"

#include "debug/run.h"
#include "tests/support/xml_scenario.h"

#include <QTest>

using namespace sandtable;
using namespace sandtable::test;
using debug::Input;

/// The state of an XML tree goes back and forth, and over edits, with the rest of the world.
class XmlRunningTest : public QObject
{
    Q_OBJECT

    static std::shared_ptr<const language::Scenario> counting(const QString& sub, const QString& forms = {})
    {
        return rulesOf(
                   compileWithXml(xmlFileOf("<KeepRunningUntilFailure><Sequence><Count v='{n}' _post='n += "
                                            "1'/><SubTree ID='Sub'/></Sequence></KeepRunningUntilFailure>",
                                            "<BehaviorTree ID='Sub'>" + sub + "</BehaviorTree>"),
                                  "(blackboard n 0) (stand-in task Count (runs (say (port v)))) (entity "
                                  "robot (run Main)) " +
                                      forms))
            ->scenario;
    }

    static QString said(debug::Run& run, Tick until)
    {
        run.seek({until});
        QStringList lines;
        const debug::Log log = run.frame({})->log;
        for (std::size_t line = log.first(); line < log.end(); ++line) {
            if (log[line].kind == debug::LogKind::Say || log[line].kind == debug::LogKind::Error)
                lines << QString("%1:%2").arg(log[line].tick).arg(log[line].text.c_str());
        }
        return lines.join(' ');
    }

private Q_SLOTS:
    void rewindingGivesTheSameStates();
    void anEntryIsSetFromOutside();
    void aBreakpointStopsAtAnyNode();
    void aBreakpointStopsInItsOwnStandIn();
    void anEditKeepsTheBlackboard();
    void aHostsPrimitiveReplacesAStandIn();
};

void XmlRunningTest::rewindingGivesTheSameStates()
{
    debug::Run run(
        counting("<A _onSuccess=\"t := 'n' .. @n\"/>", "(stand-in task A (results running success success))"),
        {.threads = 1});
    std::vector<std::uint64_t> hashes;
    for (; run.tick() < 12; run.step())
        hashes.push_back(run.hash());
    while (run.tick() > 0) {
        run.stepBack();
        QCOMPARE(run.hash(), hashes[static_cast<std::size_t>(run.tick())]);
    }
}

void XmlRunningTest::anEntryIsSetFromOutside()
{
    debug::Run run(counting("<A/>"), {.threads = 1});
    run.step();
    QVERIFY(!run.intervene(Input::statement("robot", "(set-entry n 50)")));
    QVERIFY(
        run.intervene(Input::statement("robot", "(set-entry other 1)"))->message.find("no tree that runs") !=
        std::string::npos);
    QCOMPARE(said(run, 3), "1:0 2:50 3:51");
}

void XmlRunningTest::aBreakpointStopsAtAnyNode()
{
    const auto scenario = counting(
        "<Fallback><ScriptCondition code='@n != 3'/><Inverter><AlwaysFailure/></Inverter></Fallback>");
    const language::SourceFile& file = *scenario->sources.files()[1];
    for (const auto& [tag, tick] :
         {std::pair("<ScriptCondition", 1), {"<Inverter", 3}, {"<AlwaysFailure", 3}}) {
        const language::Span span = file.nodeAt(static_cast<std::uint32_t>(file.text().find(tag))).span();
        debug::Run run(scenario, {.threads = 1});
        run.setBreakpoints(scenario->sources, {{.id = 1, .span = span}});
        while (run.advance()) {
        }
        QCOMPARE(run.tick(), tick);
        QVERIFY(run.frame({})->stop.span == span);
    }
}

void XmlRunningTest::aBreakpointStopsInItsOwnStandIn()
{
    const auto scenario = counting("<A/>", "(stand-in task A (runs (say 7)))");
    const language::Span saying = scenario->sources.forms().back().child(3).child(1).span();
    debug::Run run(scenario, {.threads = 1});
    run.setBreakpoints(scenario->sources, {{.id = 1, .span = saying}});
    QVERIFY(!run.advance());
    QCOMPARE(std::string(scenario->sources.text(run.frame({})->stop.span)), "(say 7)");
}

void XmlRunningTest::anEditKeepsTheBlackboard()
{
    debug::Run run(counting("<Sleep msec='300'/>"), {.threads = 1});
    QCOMPARE(said(run, 2), "1:0");
    QVERIFY(!run.intervene(Input::edit(counting("<Sleep msec='300'/>", "(var other 1)"))));
    QCOMPARE(said(run, 6), "1:0 5:1");
    // With other nodes, the tree starts again.
    QVERIFY(!run.intervene(Input::edit(
        counting("<Sequence><A/><Script code='@n += @step'/></Sequence>", "(blackboard step 10)"))));
    QCOMPARE(said(run, 8), "1:0 5:1 7:2 8:13");
}

void XmlRunningTest::aHostsPrimitiveReplacesAStandIn()
{
    QStringList heard;
    host::Registry registry;
    registry.sense({"Low"}, [](const host::Call&) { return 0; });
    registry.task({"Drive", {{"MAX-SPEED"}, {"GEAR", host::Kind::Text}}}, [&](const host::Call& call) {
        heard << QString("%1 %2").arg(call.number(0)).arg(call.text(1).c_str());
        return [](host::Turn&) { return host::Status::Success; };
    });
    world::Hosts hosts;
    hosts.add(registry, {});
    const auto table = world::HostTable::make(hosts);
    const auto compile = [&](const QString& ports) {
        return compileWithXml(
            xmlFileOf("<Fallback><Check name='Low'/><Drive " + ports + "/></Fallback>"),
            "(stand-in sense Low 1) (stand-in task Drive (results failure)) (blackboard v 7)" + loggedRobot,
            table->vocabulary());
    };
    QVERIFY(!compile("max_speed='fast' gear='2'")->program);
    const auto scenario = compile("max_speed='{v}' gear='2'");
    QVERIFY(scenario->program);
    debug::Run run(scenario, {.threads = 1});
    QCOMPARE(said(run, 3), "1:Low failure 1:Drive running 2:Drive success 2:tree success");
    QCOMPARE(heard, QStringList{"7 2"});
}

SANDTABLE_SUITE(XmlRunningTest)
#include "world/hosting/host_table.h"
#include "xml_running_test.moc"

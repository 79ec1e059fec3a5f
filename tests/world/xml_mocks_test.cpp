#include "tests/support/xml_scenario.h"

#include <QTest>

using namespace sandtable;
using namespace sandtable::test;

/// XML trees inside a scenario.
class XmlMocksTest : public QObject
{
    Q_OBJECT

    static QString logOf(const QString& nodes, const QString& forms, Tick ticks = 30)
    {
        const Played played = play(rulesOf(compileWithXml(xmlFileOf(nodes), forms)), ticks);
        return QString(played.log + played.problems).remove(" robot");
    }

    static QString diagnosticsOf(const QString& xml, const QString& forms)
    {
        const auto scenario = compileWithXml(xml, forms);
        QString all;
        for (const language::Diagnostic& diagnostic : scenario->diagnostics)
            all += QString::fromStdString(scenario->sources.render(diagnostic)).section('\n', 0, 0) + '\n';
        return all;
    }

private Q_SLOTS:
    void aMockTakesTimeAndWritesItsPorts();
    void resultsSayHowEachRunEnds();
    void aLeafRunsAStatementOrAPlan();
    void aConditionFlipsWhileItRuns();
    void leavingATreeHaltsIt();
    void theBlackboardAndStatusOutlastTheTree();
    void mistakesAreLocated_data();
    void mistakesAreLocated();
    void subtreesExpandOnlySoFar();
    void aCrowdRepeatsAtAnyThreadCountAndFromAnyTick();
};

void XmlMocksTest::aMockTakesTimeAndWritesItsPorts()
{
    QCOMPARE(logOf("<Fallback><Plan secs='0.2' error='{e}' why='{w}'/><Go _skipIf=\"e != 4 || w != "
                   "'far'\"/></Fallback>",
                   "(stand-in task Plan (takes (port secs)) (result failure) (output error 4) (output why "
                   "\"far\"))" +
                       loggedRobot),
             "1 Plan running; 2 Plan running; 3 Plan failure; 3 Go success; 3 tree success");
}

void XmlMocksTest::resultsSayHowEachRunEnds()
{
    QCOMPARE(logOf("<RetryUntilSuccessful num_attempts='3'><A/></RetryUntilSuccessful>",
                   "(stand-in task A (takes 0.1) (results failure success))" + loggedRobot),
             "1 A running; 2 A failure; 2 A running; 3 A success; 3 tree success");
}

void XmlMocksTest::aLeafRunsAStatementOrAPlan()
{
    QCOMPARE(logOf("<Sequence><Drive x='5'/><Speak text='here'/><Home/></Sequence>",
                   "(stand-in task Drive (runs (move-to (port x) 0))) (stand-in task Speak (runs (say (port "
                   "text) (x))))"
                   "(plan Home (move-to 0 0) (say (x))) (entity robot (run Main))"),
             "11 here 5; 21 0");
}

void XmlMocksTest::aConditionFlipsWhileItRuns()
{
    QCOMPARE(logOf("<ReactiveSequence><Ok/><Work/></ReactiveSequence>",
                   "(var fuel 1) (stand-in sense Ok (> (fuel) 0)) (stand-in task Work (takes 9)) (log-leaves)"
                   "(plan leak (wait 0.1) (set fuel 0)) (entity robot (run leak) (run Main))"),
             "1 Ok success; 1 Work running; 2 Ok failure; 2 Work halted; 2 tree failure");
}

void XmlMocksTest::leavingATreeHaltsIt()
{
    QCOMPARE(logOf("<Work _onHalted='stops := 1'/>",
                   "(stand-in task Work (results running)) (log-leaves) (entity robot (run p))"
                   "(plan p (until (> (tick) 1) (Main)) (say (entry stops) (tree-status)))"),
             "1 Work running; 2 Work halted; 2 1 idle");
}

void XmlMocksTest::theBlackboardAndStatusOutlastTheTree()
{
    QCOMPARE(logOf("<Sequence><Script code=\"n += 1; word := 'o' + 'k'\"/><Sleep "
                   "msec='100'/><ScriptCondition code='go'/></Sequence>",
                   "(blackboard n (* (index) 10)) (blackboard go 0) (entity robot (run p)) (entity judge "
                   "(run watch))"
                   "(plan p (try (Main) (say \"caught\")) (set-entry go 1) (Main))"
                   "(plan watch (repeat 4 (say (of robot (tree-status)) (of robot (entry n)) (of robot "
                   "(entry-is word \"ok\"))) (wait 0.1)))"),
             "1 judge idle 10 0; 2 caught; 2 judge running 11 1; 3 judge running 12 1; 4 judge success 12 1");
}

void XmlMocksTest::mistakesAreLocated_data()
{
    QTest::addColumn<QString>("nodes");
    QTest::addColumn<QString>("forms");
    QTest::addColumn<QString>("message");
    const auto row = [](const char* nodes, const char* forms, const char* message) {
        QTest::newRow(message) << nodes << forms << message;
    };
    row("<A _while='cuont' _post='count := 1'/>", "",
        "tree.xml:3:12: warning: cuont is read but never written; did you mean count?");
    row("<Sleep msec='{pause}'/>", "", "tree.xml:3:13: warning: pause is read but never written");
    row("<A/>", "(sense s (entry lost))", "scenario.sand:2:17: warning: lost is read but never written");
    row("<Script code='{text}'/>", "", "error: a script that comes from the blackboard is not supported");
    row("<DistanceController><A/></DistanceController>", "",
        "tree.xml:3:2: error: DistanceController is not supported");
    row("<A/>", "(stand-in task A (results done))", "expected running, success, failure or skipped");
    row("<A/>", "(stand-in task A (results))", "this has no results");
    row("<A/>", "(stand-in task A (takes 1) (results running))", "expected no running among them");
    row("<A/>", "(stand-in task A (runs (A)))", "which is for a leaf of an XML tree");
    row("<A/>", "(stand-in task A (takes (port t)))", "the A at tree.xml:3:1 has no port t");
    row("<A/>", "(stand-in task A (output p 1))", "so this is not written there");
    row("<A/>", "(plan A (wait *0*))", "which passes no arguments");
    row("<A/>", "(plan A (wait (port t)))", "only a stand-in for a leaf");
    row("<A _while='ready'/>", "(blackboard redy 1)", "no tree has an entry named redy; did you mean ready?");
    row("<A/>", "(constant C (x))", "this may change");
    row("<A/>", "(blackboard k (self))", "this is an entity; expected a number or a text");
    row("<A/>", "(blackboard k 1) (blackboard k 2)", "k already has a first value");
}

void XmlMocksTest::mistakesAreLocated()
{
    QFETCH(QString, nodes);
    QFETCH(QString, forms);
    QFETCH(QString, message);
    const QString found = diagnosticsOf(xmlFileOf(nodes), forms + loggedRobot);
    QVERIFY2(found.contains(message), qPrintable(found));
}

void XmlMocksTest::subtreesExpandOnlySoFar()
{
    const auto chain = [](int levels, const QString& body) {
        QString trees;
        for (int level = 0; level < levels; ++level)
            trees += QString("<BehaviorTree ID='T%1'>%2</BehaviorTree>").arg(level).arg(body.arg(level + 1));
        return xmlFileOf("<SubTree ID='T0'/>",
                         trees + QString("<BehaviorTree ID='T%1'><A/></BehaviorTree>").arg(levels));
    };
    const QString twice = "<Sequence><SubTree ID='T%1'/><SubTree ID='T%1'/></Sequence>";
    QCOMPARE(diagnosticsOf(chain(8, twice), loggedRobot), "");
    QVERIFY(diagnosticsOf(chain(80, twice), "").contains("past the limit of 100000 nodes"));
    QVERIFY(diagnosticsOf(chain(2000, "<SubTree ID='T%1'/>"), loggedRobot)
                .contains("past the limit of 1024 levels"));
    QCOMPARE(play(rulesOf(compileWithXml(chain(1000, "<SubTree ID='T%1'/>"), loggedRobot)), 1).log,
             "1 robot A success; 1 robot tree success");
}

void XmlMocksTest::aCrowdRepeatsAtAnyThreadCountAndFromAnyTick()
{
    const QString xml =
        xmlFileOf("<KeepRunningUntilFailure><ForceSuccess><Sequence><Lucky _onSuccess=\"trail = 'n' .. n\"/>"
                  "<LoopString queue='{trail}' value='{item}'><Work _post='n += "
                  "1'/></LoopString></Sequence></ForceSuccess></KeepRunningUntilFailure>");
    const auto rulesWith = [&](const QString& trail) {
        return rulesOf(compileWithXml(xml, "(blackboard n (index)) (blackboard trail \"" + trail +
                                               "\") (stand-in sense Lucky (< (random) 0.5))"
                                               "(stand-in task Work (takes (random)) (results success "
                                               "failure)) (entity robot (count 700) (run Main))"));
    };
    const auto rules = rulesWith("a");
    const std::uint64_t hash = play(rules, 20).hash;
    QCOMPARE(play(rules, 20, 3).hash, hash);
    world::Simulation first(rules, 0, 1);
    playOn(first, 9);
    world::Simulation restored(rules, load(*rules, save(*rules, first.world())).value(), 2);
    QCOMPARE(playOn(restored, 20).hash, hash);
    QVERIFY(play(rules, 0).hash != play(rulesWith("b"), 0).hash);
}

SANDTABLE_SUITE(XmlMocksTest)
#include "xml_mocks_test.moc"

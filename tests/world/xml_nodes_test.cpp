#include "tests/support/xml_scenario.h"

#include <QTest>

using namespace sandtable::test;

/// The rules of the nodes that tests/cases/behaviour-trees.jsonl does not have.
class XmlNodesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void nodes_data();
    void nodes();
};

void XmlNodesTest::nodes_data()
{
    QTest::addColumn<QString>("xml");
    QTest::addColumn<QString>("forms");
    QTest::addColumn<QString>("log");
    // Mocks are written as "A=rs B=f", and the log as "1 A r; 2 A s", with h for halted and k for skipped.
    const auto fileRow = [](const char* name, const QString& xml, const QString& mocks, const char* log,
                            QString forms = {}) {
        for (const QString& mock : mocks.split(' ', Qt::SkipEmptyParts)) {
            forms += " (stand-in task " + mock.section('=', 0, 0) + " (results";
            for (const QChar letter : mock.section('=', 1))
                forms += letter == 'r'   ? " running"
                         : letter == 's' ? " success"
                         : letter == 'f' ? " failure"
                                         : " skipped";
            forms += "))";
        }
        QTest::newRow(name) << xml << forms << log;
    };
    const auto row = [&](const char* name, const QString& nodes, const QString& mocks, const char* log,
                         const QString& forms = {}) { fileRow(name, xmlFileOf(nodes), mocks, log, forms); };
    const QString show = "(stand-in task Show (runs (say (port v))))";

    row("Sleep", "<Sequence><Sleep msec='0'/><A/><Sleep msec='250'/></Sequence>", "", "1 A s; 4 tree s");
    row("Delay", "<Delay delay_msec='200'><A/></Delay>", "A=rs", "3 A r; 4 A s; 4 tree s");
    row("Timeout", "<Timeout msec='{t}'><A/></Timeout>", "A=r", "1 A r; 2 A r; 3 A h; 3 tree f",
        "(blackboard t 200)");
    row("a count from a constant", "<Repeat num_cycles='{n}'><A/></Repeat>", "", "1 A s; 2 A s; 2 tree s",
        "(constant TWO 2) (blackboard n \"TWO\")");
    row("TryCatch", "<TryCatch><A/><B/><C/></TryCatch>", "A=f C=rs", "1 A f; 1 C r; 2 C s; 2 tree f");
    row("TryCatch on a halt",
        "<Timeout msec='100'><TryCatch catch_on_halt='true'><A/><C/></TryCatch></Timeout>", "A=r",
        "1 A r; 2 A h; 2 C s; 2 tree f");
    row("Switch on a constant",
        "<Switch3 variable='{c}' case_1='RED' case_2='BLUE' case_3='2.0'><A/><B/><C/><D/></Switch3>", "",
        "1 B s; 1 tree s", "(constant RED 1) (constant BLUE 2) (blackboard c 2)");
    row("Switch on nothing", "<Switch2 variable='{c}' case_1='' case_2='0'><A/><B/><C/></Switch2>", "",
        "1 C s; 1 tree s");

    row("a skipped condition", "<IfThenElse><A/><B/></IfThenElse>", "A=k", "1 A k; 1 tree k");

    row("LoopInt", "<LoopInt queue='4;5' value='{i}'><Show v='{i}'/></LoopInt>", "",
        "1 4; 1 Show s; 2 5; 2 Show s; 3 tree s", show);
    row("LoopString",
        "<LoopString queue='{q}' value='{w}' if_empty='FAILURE'><A _skipIf=\"w != 'bc'\" _post=\"q = "
        "'z'\"/></LoopString>",
        "A=rs", "2 A r; 3 A s; 5 tree f", "(blackboard q \"a;bc;d;\")");
    row("a loop stops at a failure, and starts again",
        "<RetryUntilSuccessful num_attempts='2'><LoopDouble queue='1.5;2' value='{i}'>"
        "<Sequence><Show v='{i}'/><A/></Sequence></LoopDouble></RetryUntilSuccessful>",
        "A=f", "1 1.5; 1 Show s; 1 A f; 2 1.5; 2 Show s; 2 A f; 2 tree f", show);
    row("LoopBool", "<LoopBool queue='true;FALSE;1' value='{b}'><A _skipIf='b'/></LoopBool>", "",
        "2 A s; 4 tree s");
    row("a bad item", "<LoopInt queue='1;x' value='{i}'><A/></LoopInt>", "",
        "1 A s! 2 error: a port gives 'x'; expected whole numbers, as in 1;2;3");

    row("SkipUnlessUpdated",
        "<Repeat num_cycles='3'><Sequence><SkipUnlessUpdated entry='x'><A/></SkipUnlessUpdated>"
        "<B _onSuccess='x = 1'/><AlwaysSuccess/></Sequence></Repeat>",
        "B=ks", "1 A s; 1 B k; 2 B s; 3 A s; 3 B k; 3 tree s", "(blackboard x 1)");
    row("WaitValueUpdate",
        "<Parallel><WaitValueUpdate entry='{x}'><A/></WaitValueUpdate><Delay delay_msec='100'><Script "
        "code='x := 1'/></Delay></Parallel>",
        "A=rs", "3 A r; 4 A s; 4 tree s");
    row("WasEntryUpdated", "<Repeat num_cycles='2'><WasEntryUpdated entry='x'/></Repeat>", "", "2 tree f",
        "(blackboard x 1)");
    row("SetBlackboard",
        "<Sequence><SetBlackboard output_key='a' value='7'/><SetBlackboard output_key='b' value='{a}'/>"
        "<ScriptCondition code=\"b == '7' &amp;&amp; b == 7\"/><A/><SetBlackboard output_key='a' "
        "value='{nothing}'/></Sequence>",
        "", "1 A s; 1 tree f");
    row("UnsetBlackboard", "<Sequence><UnsetBlackboard key='x'/><Has/></Sequence>", "", "1 Has f; 1 tree f",
        "(blackboard x 1) (stand-in sense Has (has-entry x))");

    const QString sub = "<BehaviorTree ID='Sub'><Sequence><Script code='n += 1; _own := 5; @top := 6; fresh "
                        ":= 7'/><Show v='{n}'/></Sequence></BehaviorTree>";
    const QString seen =
        show +
        "(blackboard n 10) (stand-in task End (runs (say (entry n) (entry _own) (entry top) (entry fresh))))";
    fileRow("a plain port is the subtree's own",
            xmlFileOf("<Sequence><SubTree ID='Sub' n='1' _autoremap='true'/><End/></Sequence>", sub), "",
            "1 2; 1 Show s; 1 10 0 6 7; 1 End s; 1 tree s", seen);
    fileRow("{=}",
            xmlFileOf("<Sequence><SubTree ID='Sub' n='{=}'/><SubTree ID='Sub' n='3'/><End/></Sequence>", sub),
            "", "1 11; 1 Show s; 1 4; 1 Show s; 1 11 0 6 0; 1 End s; 1 tree s", seen);
    fileRow("a subtree's default",
            xmlFileOf("<SubTree ID='Sub'/>", sub + "<TreeNodesModel><SubTree ID='Sub'><input_port name='n' "
                                                   "default='{m}'/></SubTree></TreeNodesModel>"),
            "", "1 3; 1 Show s; 1 tree s", show + "(blackboard m 2)");
    const auto old = [](const QString& nodes) {
        return "<root BTCPP_format='3' main_tree_to_execute='Main'><BehaviorTree ID='Main'>" + nodes +
               "</BehaviorTree><BehaviorTree ID='Sub'><Show v='{n}'/></BehaviorTree></root>";
    };
    fileRow("format 3 subtrees",
            old("<Sequence><SubTree ID='Sub' n='m'/><SubTree ID='Sub' "
                "__shared_blackboard='true'/><SubTreePlus ID='Sub' n='3'/></Sequence>"),
            "", "1 1; 1 Show s; 1 2; 1 Show s; 1 3; 1 Show s; 1 tree s",
            show + "(blackboard m 1) (blackboard n 2)");
    fileRow("format 3 Parallel", old("<Parallel success_threshold='1'><A/><B/></Parallel>"), "A=r",
            "1 A r; 1 B s; 1 A h; 1 tree s");
    fileRow("BlackboardCheck",
            old("<Parallel success_threshold='2'><BlackboardCheckInt value_A='{x}' value_B='1' "
                "return_on_mismatch='SUCCESS'><A/></BlackboardCheckInt>"
                "<SetBlackboard output_key='{x}' value='2'/></Parallel>"),
            "A=r", "1 A r; 2 A h; 2 tree s", "(blackboard x 1)");
    row("an impossible threshold", "<Parallel success_count='{n}'><A/></Parallel>", "",
        "! 1 error: this waits for 2 successes from 1 children; expected no more than there are",
        "(blackboard n 2)");

    row("PipelineSequence", "<PipelineSequence><A/><B/></PipelineSequence>", "A=rsr B=rs",
        "1 A r; 2 A s; 2 B r; 3 A r; 3 B s; 3 A h; 3 tree s");
    row("PipelineSequence fails", "<PipelineSequence><A/><B/></PipelineSequence>", "A=sf B=r",
        "1 A s; 1 B r; 2 A f; 2 B h; 2 tree f");
    row("NonblockingSequence", "<NonblockingSequence><A/><B/></NonblockingSequence>", "A=rs",
        "1 A r; 1 B s; 2 A s; 2 B s; 2 tree s");
    row("RecoveryNode", "<RecoveryNode number_of_retries='2'><A/><B/></RecoveryNode>", "A=f B=srs",
        "1 A f; 1 B s; 1 A f; 1 B r; 2 B s; 2 A f; 2 tree f");
    row("RecoveryNode recovers", "<RecoveryNode><A/><B/></RecoveryNode>", "A=fs",
        "1 A f; 1 B s; 1 A s; 1 tree s");
    row("a recovery fails", "<RecoveryNode number_of_retries='5'><A/><B/></RecoveryNode>", "A=f B=f",
        "1 A f; 1 B f; 1 tree f");
    row("endless recoveries",
        "<RecoveryNode number_of_retries='2000000000'><AlwaysFailure/><AlwaysSuccess/></RecoveryNode>", "",
        "! 1 error: this tick is past the limit of 10000 tries and recoveries; expected a child that takes "
        "time, or fewer retries");
    row("RoundRobin",
        "<Repeat num_cycles='3'><RoundRobin wrap_around='true'><A/><B/><C/></RoundRobin></Repeat>", "B=f",
        "1 A s; 2 B f; 2 C s; 3 A s; 3 tree s");
    row("RoundRobin ends at its last child",
        "<Repeat num_cycles='3'><RoundRobin><A/><B/></RoundRobin></Repeat>", "", "1 A s; 2 B s; 2 tree f");
    fileRow("RoundRobin of format 3",
            old("<Repeat num_cycles='3'><RoundRobin><A/><B/></RoundRobin></Repeat>"), "",
            "1 A s; 2 B s; 3 A s; 3 tree s");
    row("RateController",
        "<PipelineSequence><RateController hz='4'><A/></RateController><Sleep "
        "msec='800'/></PipelineSequence>",
        "A=srs", "1 A s; 4 A r; 5 A s; 8 A s; 9 tree s");
    row("SingleTrigger", "<PipelineSequence><SingleTrigger><A/></SingleTrigger><B/></PipelineSequence>",
        "B=r", "1 A s; 1 B r; 2 B h; 2 tree f");
    row("those that need a robot",
        "<GoalUpdater><PathLongerOnApproach><A/></PathLongerOnApproach></GoalUpdater>", "A=rf",
        "1 A r; 2 A f; 2 tree f");
}

void XmlNodesTest::nodes()
{
    QFETCH(QString, xml);
    QFETCH(QString, forms);
    QFETCH(QString, log);
    const Played played = play(rulesOf(compileWithXml(xml, forms + loggedRobot)), 12);
    QString brief = played.log;
    for (const char* word : {" running", " success", " failure", " halted"})
        brief.replace(word, QString(word).left(2));
    brief.replace(" skipped", " k");
    QCOMPARE(QString(played.problems.isEmpty() ? brief : brief + "! " + played.problems).remove(" robot"),
             log);
}

SANDTABLE_SUITE(XmlNodesTest)
#include "xml_nodes_test.moc"

#include "tests/support/suite.h"
#include "tests/window/canvas/diagram_fixture.h"

using namespace sandtable;
using language::DefinitionKind;

namespace {

const QByteArray raid = R"((entity leader (run d))

(graph d
  (step scout (wait 0.1))
  (step left (after scout) (wait 2))
  (step right (after scout) (wait 3))
  (step go (after left right) (say "go")))
)";

struct Raid : test::DiagramFixture {
    explicit Raid(const QByteArray& text = raid) : DiagramFixture(DefinitionKind::Graph, text) {}

    QByteArray graph() { return text().mid(text().indexOf("(graph d") + 8).simplified().chopped(1); }
};

QByteArray raidWith(const QByteArray& old, const QByteArray& replacement)
{
    return QByteArray(raid).replace(old, replacement);
}

} // namespace

class GraphEditorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void buildsAGraphFromTheKeyboard()
    {
        Raid fixture("(graph d)\n");
        for (const char* name : {"first", "second"}) {
            fixture.press(QKeySequence("Ctrl+Shift+N"));
            fixture.type(name + QStringLiteral("\nwait 1\n"));
        }
        QCOMPARE(fixture.graph(), "(step first (wait 1)) (step second (after first) (wait 1))");
        fixture.choose({"Comes After", "first"});
        QCOMPARE(fixture.graph(), "(step first (wait 1)) (step second (wait 1))");
        fixture.choose({"Comes After", "first"});
        QCOMPARE(fixture.graph(), "(step first (wait 1)) (step second (after first) (wait 1))");
    }

    void connectsByDragging()
    {
        Raid fixture;
        QCOMPARE(fixture.drag(fixture.port("(step left"), fixture.at("(step right")), "Run right After left");
        QCOMPARE(fixture.text(), raidWith("right (after scout)", "right (after scout left)"));
        QCOMPARE(fixture.drag(fixture.at("(step left"), fixture.at("(step right")),
                 "No: right comes after left already.");
    }

    void refusesACycleAndShowsIt()
    {
        Raid fixture;
        QCOMPARE(fixture.drag(fixture.port("(step go"), fixture.at("(step scout")),
                 QStringLiteral("No: That would close a cycle: go → scout → left → go"));
        QCOMPARE(fixture.cycle, (std::vector{fixture.item("(step scout"), fixture.item("(step left"),
                                             fixture.item("(step go")}));
        QCOMPARE(fixture.text(), raid);
    }

    void drawsACycleThatIsInTheText()
    {
        Raid fixture(raidWith("(step scout", "(step scout (after go scout)"));
        QCOMPARE(std::ranges::count_if(fixture.diagram().links(), &ui::Diagram::Link::runsBack), 2);
    }

    void deletesAClickedArrow()
    {
        Raid fixture;
        fixture.click(fixture.port("(step right") + QPoint(12, 0));
        QCOMPARE(fixture.current(), "go comes after right");
        fixture.press(Qt::Key_Delete);
        QCOMPARE(fixture.text(), raidWith("left right", "left"));
    }

    void deletingAStepLeavesNoMentionOfIt()
    {
        Raid fixture;
        fixture.click(fixture.at("(step scout"));
        fixture.click(fixture.at("(step left"), Qt::ControlModifier);
        fixture.press(Qt::Key_Delete);
        QCOMPARE(fixture.graph(), "(step right (wait 3)) (step go (after right) (say \"go\"))");
    }

    void movesAndDropsStatements()
    {
        Raid fixture;
        QCOMPARE(fixture.drag(fixture.at("(wait 2"), fixture.at("(say", 0.5, 0.2)), "Move to go");
        QCOMPARE(fixture.drop("(wait 4)", fixture.at("(step left")), "Add to left");
        QCOMPARE(fixture.drop("(step new-step)", fixture.at("(step go")), "Add a Step After go");
        QCOMPARE(fixture.drop("(wait 5)", fixture.blank()), "Add Step");
        QVERIFY(fixture.drop("(1 1 (do))", fixture.at("(step go")).startsWith("No: "));
        QCOMPARE(
            fixture.graph(),
            "(step scout (wait 0.1)) (step left (after scout) (wait 4)) (step right (after scout) (wait 3)) "
            "(step go (after left right) (wait 2) (say \"go\")) (step new-step (after go)) (step new-step-2 "
            "(wait 5))");
    }

    void showsLiveStates()
    {
        Raid fixture;
        fixture.session().selectEntity(fixture.session().frame()->entities.at(0).id);
        fixture.stepTo(5);
        QCOMPARE(fixture.shown("(step scout"), "scout: Done");
        QCOMPARE(fixture.shown("(step left"), "left: Deferred");
        QCOMPARE(fixture.shown("(step go"), "go: Waiting");
    }
};

SANDTABLE_SUITE(GraphEditorTest)
#include "graph_editor_test.moc"

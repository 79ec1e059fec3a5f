#include "language/formatter.h"
#include "tests/support/suite.h"
#include "tests/window/plan/editing_fixture.h"
#include "widgets/palette/palette_panel.h"

using namespace sandtable;
using test::EditingFixture;

class PaletteTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void addsAfterTheCursor();
    void followsTheKindOfDefinition();
    void searches();
    void addsAnExpectationBesideThePlan();
    void everyTileGivesAValidStatement();
    void insertsEachKindOfDefinition();
};

namespace {

void clickTile(EditingFixture& f, const QString& name)
{
    QTest::mouseClick(f.controls<QAbstractButton>(f.panel<ui::PalettePanel>(), name)[0], Qt::LeftButton);
}

QString errorsOf(EditingFixture& f)
{
    const language::Scenario& scenario = *f.document().scenario();
    std::string errors;
    for (const language::Diagnostic& diagnostic : scenario.diagnostics)
        errors += diagnostic.severity == language::Severity::Error ? scenario.sources.render(diagnostic) : "";
    return ui::toQString(errors);
}

} // namespace

void PaletteTest::addsAfterTheCursor()
{
    EditingFixture f;
    f.openPlan("(plan p\n  (say 1)\n  (say 2))\n");
    f.click(f.grip("(say 1"));
    clickTile(f, "whenever");
    clickTile(f, "wait");
    QCOMPARE(f.text(), "(plan p\n  (say 1)\n  (whenever 1 :resume\n    (wait 1))\n  (say 2))\n");
}

void PaletteTest::addsAnExpectationBesideThePlan()
{
    EditingFixture f;
    f.openPlan("(plan p\n  (say 1))\n");
    clickTile(f, "expect");
    f.type("arrives\n");
    QVERIFY(f.text().startsWith("(plan p\n  (say 1))\n"));
    QVERIFY2(f.text().contains("\n(expect arrives (eventually"), f.text());
    f.panel<ui::PalettePanel>().setFocus();
    f.type("measure\n");
    QVERIFY2(f.text().contains("\n(measure new-measure"), f.text());
    QCOMPARE(errorsOf(f), "");
}

void PaletteTest::followsTheKindOfDefinition()
{
    EditingFixture f;
    f.openText("(sense late (> (time) 5))\n(shady s\n  (node root \"\"))\n(tree t (sequence))\n(graph g)\n");
    f.session().goToSource(f.find("root"));
    clickTile(f, "late");
    clickTile(f, "wait");
    clickTile(f, "node");
    f.session().goToSource(f.find("sequence"));
    clickTile(f, "inverter");
    clickTile(f, "wait");
    f.session().goToSource(f.find("graph"));
    clickTile(f, "wait");
    QCOMPARE(f.text().simplified(),
             "(sense late (> (time) 5)) (shady s (node root \"\" (1 (late) (do)) (1 1 (wait 1))) (node "
             "new-node \"\")) "
             "(tree t (sequence (inverter (wait 1)))) (graph g (step new-step (wait 1)))");
}

void PaletteTest::searches()
{
    EditingFixture f;
    f.openPlan("(plan p)\n");
    for (const char* typed : {"wu\n", "wait 5\n", "qqq\n"}) {
        f.panel<ui::PalettePanel>().setFocus();
        f.type(typed);
    }
    QCOMPARE(f.text(), "(plan p\n  (wait-until 1)\n  (wait 5))\n");
    QCOMPARE(f.message, "No statement or plan is called qqq.");
}

void PaletteTest::everyTileGivesAValidStatement()
{
    EditingFixture f;
    f.openPlan("(point a 1 2)\n(route r 1 2  3 4)\n(area z 0 0  9 0  9 9)\n(var n 0)\n(store s)\n(entity "
               "e)\n(plan q)\n(plan p)\n");
    const auto scenario = f.document().scenario();
    for (const ui::PaletteGroup& group : ui::paletteGroups(*scenario, ui::openBehaviour(f.session()))) {
        for (const language::Choice& choice : group.choices) {
            clickTile(f, ui::toQString(choice.name));
            QCOMPARE(f.document().undoStack().index(), 1);
            QCOMPARE(errorsOf(f), "");
            f.document().undoStack().undo();
        }
    }
}

void PaletteTest::insertsEachKindOfDefinition()
{
    EditingFixture f;
    f.openText("");
    const QStringList kinds{"Terrain", "Plan",   "Shady Tree", "Behaviour Tree", "Graph",  "Entity",
                            "Point",   "Route",  "Area",       "Variable",       "Global", "Sense",
                            "Store",   "Engine", "Pool",       "Settings",       "Plan",   "Settings"};
    for (const QString& kind : kinds) {
        f.insert(kind);
        QCOMPARE(errorsOf(f), "");
    }
    QCOMPARE(f.document().sources().forms().size(), 17U);
    QVERIFY(language::formattingSplices(f.document().file(language::FileId::Main)).empty());
    QVERIFY(f.text().contains("(plan new-plan-2)"));

    // A new variable is ready to be named.
    f.insert("Variable");
    f.type("fuel\n");
    QVERIFY2(f.text().contains("(var new-variable 0)\n(var fuel 0)\n"), f.text());
}

SANDTABLE_SUITE(PaletteTest)
#include "palette_test.moc"

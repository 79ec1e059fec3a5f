#include "tests/support/suite.h"
#include "tests/window/canvas/diagram_fixture.h"

using namespace sandtable;
using language::DefinitionKind;

namespace {

const QByteArray guard = R"((entity sentry (run d))

(tree d
  (fallback
    (sequence
      (check (> (tick) 9))
      (say "halt"))
    (retry 3
      (wait 5))
    (wait 6)))
)";

struct Guard : test::DiagramFixture {
    explicit Guard(const QByteArray& text = guard) : DiagramFixture(DefinitionKind::Tree, text) {}

    /// The tree on one line.
    QByteArray tree() { return text().mid(text().indexOf("(tree d") + 7).simplified().chopped(1); }
};

} // namespace

class TreeEditorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void buildsATreeFromTheKeyboard()
    {
        Guard fixture("(tree d)\n");
        fixture.type("sequence\n");
        fixture.type("wait 1\n");
        fixture.type("inverter\n");
        fixture.press(Qt::Key_Right);
        fixture.type("check tick > 3\n");
        QCOMPARE(fixture.text(),
                 "(tree d\n  (sequence\n    (wait 1)\n    (inverter\n      (check (> (tick) 3)))))\n");
    }

    void reparentsAndReordersByDragging()
    {
        Guard fixture;
        QCOMPARE(fixture.drag(fixture.at("(wait 6"), fixture.at("(sequence")), "Move to sequence");
        QCOMPARE(fixture.tree(),
                 "(fallback (sequence (check (> (tick) 9)) (say \"halt\") (wait 6)) (retry 3 (wait 5)))");
        fixture.drag(fixture.at("(wait 6"), fixture.at("(check", 0.5, 0.1));
        QCOMPARE(fixture.tree(),
                 "(fallback (sequence (wait 6) (check (> (tick) 9)) (say \"halt\")) (retry 3 (wait 5)))");
        QCOMPARE(fixture.drag(fixture.port("(fallback"), fixture.at("(wait 6")), "Move to fallback");
        QCOMPARE(fixture.text(), guard);
    }

    void reparentsAndReordersByKey()
    {
        Guard fixture;
        fixture.click(fixture.at("(say"));
        fixture.press(QKeySequence("Alt+Left"));
        fixture.press(QKeySequence("Alt+Down"));
        QCOMPARE(fixture.tree(),
                 "(fallback (sequence (check (> (tick) 9))) (retry 3 (wait 5)) (say \"halt\") (wait 6))");
        fixture.press(QKeySequence("Alt+Up"));
        fixture.press(QKeySequence("Alt+Right"));
        QCOMPARE(fixture.text(), guard);
    }

    void refusesToPutABranchUnderItself()
    {
        Guard fixture;
        QCOMPARE(fixture.drag(fixture.at("(fallback"), fixture.at("(say")),
                 QStringLiteral("No: That would close a cycle: sequence → fallback → sequence"));
        QCOMPARE(fixture.cycle, (std::vector{fixture.item("(fallback"), fixture.item("(sequence")}));
        QVERIFY(fixture.drag(fixture.at("(say"), fixture.blank()).startsWith("No: "));
        QCOMPARE(fixture.drop("(node a \"\")", fixture.at("(sequence")), "No: Only a tree node can go here.");
        QCOMPARE(fixture.text(), guard);
    }

    void escapeAbandonsADrag()
    {
        Guard fixture;
        const QPoint target = fixture.at("(sequence");
        Guard::dragTo(fixture.canvas(), fixture.at("(wait 6"), target);
        fixture.press(Qt::Key_Escape);
        QTest::mouseRelease(&fixture.canvas(), Qt::LeftButton, {}, target);
        QCOMPARE(fixture.text(), guard);
    }

    void aDeletedOnlyChildLeavesAPlaceToFill()
    {
        Guard fixture;
        fixture.click(fixture.at("(wait 5"));
        fixture.press(Qt::Key_Delete);
        QVERIFY(fixture.tree().contains("(retry 3 (do))"));
        QCOMPARE(fixture.drop("(wait 5)", fixture.at("(do)")), "Add to retry");
        QCOMPARE(fixture.text(), guard);
    }

    void editsWrapsAndChangesNodes()
    {
        Guard fixture;
        fixture.doubleClick(fixture.at("(retry"));
        fixture.type("4\n");
        fixture.doubleClick(fixture.at("(wait 6"));
        fixture.type("wait 7\n");
        fixture.choose({"Wrap In", "timeout"});
        fixture.click(fixture.at("(sequence"));
        fixture.choose({"Change To", "parallel"});
        QCOMPARE(fixture.tree(), "(fallback (parallel (check (> (tick) 9)) (say \"halt\")) (retry 4 (wait "
                                 "5)) (timeout 10 (wait 7)))");
    }

    void pastedNonsenseChangesNothing()
    {
        Guard fixture;
        for (const char* nonsense :
             {"words", "(sequence (no such thing))", "(sequence 5)", "(1 1 (wait 1))", "(wait 1"}) {
            fixture.message.clear();
            fixture.paste(nonsense);
            QVERIFY2(fixture.text() == guard && !fixture.message.isEmpty(), nonsense);
        }
    }

    void foldsZoomAndSelectionSurviveAnEditAndAChangeOfTab()
    {
        Guard fixture;
        fixture.click(fixture.port("(sequence"));
        QCOMPARE(fixture.diagram().items().size(), 5U);
        fixture.click(fixture.at("(wait 5"));
        fixture.press(QKeySequence::ZoomIn);
        const QPoint place = fixture.at("(wait 5");
        fixture.document().apply({{{}, "; Moves everything.\n"}}, "Edit");
        fixture.press(QKeySequence("Ctrl+Tab"));
        fixture.document().apply({{{}, "; And again, unseen.\n"}}, "Edit");
        fixture.press(QKeySequence("Ctrl+Shift+Tab"));
        QCOMPARE(fixture.diagram().items().size(), 5U);
        QCOMPARE(fixture.canvas().zoom(), 1.25);
        QCOMPARE(fixture.current(), "wait 5");
        QCOMPARE(fixture.at("(wait 5"), place);
    }

    void sharesTheCursor()
    {
        Guard fixture;
        fixture.click(fixture.at("(say"));
        QCOMPARE(fixture.session().cursor(), fixture.find("(say \"halt\")"));
        fixture.session().setCursor(fixture.find("tick"));
        QCOMPARE(fixture.current(), "check (> (tick) 9)");
    }

    void showsLiveStates()
    {
        Guard fixture;
        fixture.session().selectEntity(fixture.session().frame()->entities.at(0).id);
        fixture.stepTo(1);
        QCOMPARE(fixture.shown("(check"), "check (> (tick) 9): Failed");
        QCOMPARE(fixture.shown("(retry"), "retry 3: Running");
        QCOMPARE(fixture.shown("(wait 5"), "wait 5: Running");
        QCOMPARE(fixture.shown("(wait 6"), "wait 6: Idle");
    }

    void showsProblemsInPlace()
    {
        Guard fixture(QByteArray(guard).replace("(wait 6)", "(wiat 6)"));
        QVERIFY(fixture.diagram().toolTip(fixture.item("(wiat")).contains("did you mean"));
        QCOMPARE(fixture.diagram().marks(fixture.item("(wiat")).size(), 1U);
        QVERIFY(fixture.diagram().marks(fixture.item("(wait 5")).empty());
        fixture.click(fixture.at("(wiat"));
        fixture.choose(
            {QString::fromStdString(fixture.document().scenario()->diagnostics.at(0).fix.value().title)});
        QCOMPARE(fixture.text(), guard);
    }
};

SANDTABLE_SUITE(TreeEditorTest)
#include "tree_editor_test.moc"

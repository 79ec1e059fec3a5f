#include "tests/support/suite.h"
#include "tests/window/canvas/diagram_fixture.h"

#include <QLabel>

using namespace sandtable;
using language::DefinitionKind;

namespace {

const QByteArray warren = R"((var hunger 30)
(sense hungry (> (hunger) 20))
(sense scared (> (tick) 3))
(entity rabbit (run d))

(shady d
  (node root "What a rabbit does"
    (90 (scared) (flee))
    ; Eating can wait.
    ((hunger) (hungry) (feed 30))
    (1 1 (wait 11)))
  (node flee "Get away"
    (5 1 (wait 12)))
  (node feed "Within *0* metres"
    (8 (> *0* 50) (say "far"))
    (2 1 (wait 13))))
)";

struct Warren : test::DiagramFixture {
    explicit Warren(const QByteArray& text = warren) : DiagramFixture(DefinitionKind::Shady, text) {}

    QPoint priority(const QByteArray& row) { return at(row, 0.06); }
    QPoint trigger(const QByteArray& row) { return at(row, 0.6, 0.25); }
    QPoint call(const QByteArray& row) { return at(row, 0.6, 0.75); }
};

QByteArray warrenWith(const QByteArray& old, const QByteArray& replacement)
{
    return QByteArray(warren).replace(old, replacement);
}

} // namespace

class ShadyEditorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void editsEachValueInPlace()
    {
        Warren fixture;
        fixture.doubleClick(fixture.priority("(5 1"));
        fixture.type("7\n");
        QCOMPARE(fixture.text(), warrenWith("(5 1 (wait 12))", "(7 1 (wait 12))"));
        fixture.doubleClick(fixture.trigger("(7 1"));
        fixture.type("hunger < 10");
        fixture.press(Qt::Key_Tab);
        fixture.type("say \"help\"\n");
        QCOMPARE(fixture.text(), warrenWith("(5 1 (wait 12))", "(7 (< (hunger) 10) (say \"help\"))"));
        QVERIFY(fixture.canvas().hasFocus());
        QVERIFY(fixture.current().startsWith("7 (< (hunger) 10)"));
    }

    void buildsATreeFromTheKeyboard()
    {
        Warren fixture("(entity rabbit (run d))\n\n(shady d)\n");
        fixture.type("wait 2\n");
        fixture.press(QKeySequence("Ctrl+Shift+N"));
        fixture.type("rest\n");
        fixture.type("say \"zzz\"\n");
        fixture.press(Qt::Key_Home);
        fixture.type("rest\n");
        fixture.press(QKeySequence("Shift+Return"));
        fixture.type("5\n");
        fixture.press(QKeySequence("Alt+Up"));
        QCOMPARE(
            fixture.text(),
            "(entity rabbit (run d))\n\n(shady d\n  (node root \"\"\n    (5 1 (rest))\n    (1 1 (wait 2)))\n"
            "  (node rest \"\"\n    (1 1 (say \"zzz\"))))\n");
        fixture.press(Qt::Key_Right);
        QCOMPARE(fixture.current(), "rest");
        fixture.press(Qt::Key_Left);
        QCOMPARE(fixture.current(), "5 1 (rest)");
    }

    void connectsACallThatIsDraggedOntoANode()
    {
        Warren fixture;
        QCOMPARE(fixture.drag(fixture.call("(5 1"), fixture.at("(node feed")), "Call feed");
        QCOMPARE(fixture.text(), warrenWith("(wait 12)", "(feed 0)"));
        QCOMPARE(fixture.diagram().links().size(), 3U);
    }

    void makesANodeWhereALinkIsDroppedOnNothing()
    {
        Warren fixture;
        QCOMPARE(fixture.drag(fixture.port("(5 1"), fixture.blank()), "Call a New Node");
        fixture.type("hide\n");
        QCOMPARE(fixture.text(), warrenWith("(wait 12)))", "(hide)))\n  (node hide \"\")"));
    }

    void refusesACycleHoweverItIsMade()
    {
        Warren fixture;
        const QString refusal = QStringLiteral("That would close a cycle: flee → root → flee");
        QCOMPARE(fixture.drag(fixture.port("(5 1"), fixture.at("(node root")), "No: " + refusal);
        QCOMPARE(fixture.cycle, (std::vector{fixture.item("(node root"), fixture.item("(node flee")}));
        fixture.choose({"Call a Node", "root"});
        QCOMPARE(fixture.message, refusal);
        QCOMPARE(fixture.drop("(root)", fixture.at("(5 1")), "No: " + refusal);
        QCOMPARE(fixture.drag(fixture.priority("(90"), fixture.at("(5 1")),
                 QStringLiteral("No: That would close a cycle: flee → flee"));
        fixture.click(fixture.at("(5 1"));
        fixture.press(Qt::Key_Return);
        fixture.type("root\n");
        QCOMPARE(fixture.text(), warren);
    }

    void movesARowWithItsComment()
    {
        Warren fixture;
        const QByteArray row = "\n    ; Eating can wait.\n    ((hunger) (hungry) (feed 30))";
        QCOMPARE(fixture.drag(fixture.priority("((hunger)"), fixture.at("(5 1", 0.5, 0.2)), "Move to flee");
        QCOMPARE(fixture.text(), warrenWith(row, "").replace("\"Get away\"", "\"Get away\"" + row));
        QVERIFY(fixture.current().startsWith("(hunger) (hungry)"));
        QCOMPARE(fixture.drag(fixture.priority("((hunger)"), fixture.blank()), "No: A row goes in a node.");
        fixture.press(QKeySequence::Undo);
        QCOMPARE(fixture.text(), warren);
    }

    void takesDropsFromThePalette()
    {
        Warren fixture;
        QCOMPARE(fixture.drop("(hungry)", fixture.at("(5 1")), "Set the Trigger");
        QCOMPARE(fixture.drop("(scared)", fixture.at("(node flee")), "Add to flee");
        QCOMPARE(fixture.drop("(wait 3)", fixture.at("(do)")), "Call wait");
        QCOMPARE(fixture.drop("(wait 3)", fixture.blank()), "No: A row goes in a node.");
        QCOMPARE(fixture.text(),
                 warrenWith("(5 1 (wait 12))", "(5 (hungry) (wait 12))\n    (1 (scared) (wait 3))"));
    }

    void deletingANodeLeavesNoCallToIt()
    {
        Warren fixture;
        fixture.click(fixture.at("(node flee"));
        fixture.press(Qt::Key_Delete);
        QCOMPARE(
            fixture.text(),
            warrenWith("\n  (node flee \"Get away\"\n    (5 1 (wait 12)))", "").replace("(flee)", "(do)"));
        QVERIFY(fixture.current().startsWith("feed"));
    }

    void renamesANodeWhereverItIsCalled()
    {
        Warren fixture;
        fixture.click(fixture.at("(node flee"));
        fixture.press(Qt::Key_F2);
        fixture.type("bolt\n");
        fixture.choose({"Edit Description"});
        fixture.type("Run for it\n");
        QCOMPARE(fixture.text(), warrenWith("flee", "bolt").replace("Get away", "Run for it"));
    }

    void extractsRows()
    {
        Warren fixture;
        fixture.click(fixture.at("(90"));
        fixture.click(fixture.at("(1 1 (wait 11"), Qt::ShiftModifier);
        QCOMPARE(fixture.canvas().selection().size(), 3U);
        fixture.press(QKeySequence("Ctrl+Shift+X"));
        QTRY_VERIFY(QApplication::activeModalWidget() && QApplication::activeModalWidget()->isActiveWindow());
        fixture.type("live\n");
        QVERIFY2(
            fixture.text().contains("(live)))\n  (node live \"\"\n    (90 (scared) (flee))\n    ; Eating"),
            fixture.text());
    }

    void cutsAndPastesAsText()
    {
        Warren fixture;
        fixture.click(fixture.at("(1 1 (wait 11"));
        fixture.press(QKeySequence::Cut);
        QCOMPARE(QApplication::clipboard()->text().trimmed(), "(1 1 (wait 11))");
        fixture.press(QKeySequence::Paste);
        QCOMPARE(fixture.text(), warren);
        fixture.click(fixture.at("(node flee"));
        fixture.press(QKeySequence::Copy);
        fixture.press(QKeySequence::Paste);
        QCOMPARE(
            fixture.text(),
            warrenWith("  (node feed", "  (node flee-2 \"Get away\"\n    (5 1 (wait 12)))\n  (node feed"));
    }

    void pastedNonsenseChangesNothing()
    {
        Warren fixture;
        fixture.click(fixture.at("(5 1"));
        for (const char* nonsense : {"", "hello world", "(1 1", "()", "(1 2 3)", "(1 2)", "(no such thing)",
                                     "(node)", "(plan p)", "(1 1 (wait 1)) (node a)", "; a remark"}) {
            fixture.message.clear();
            fixture.paste(nonsense);
            QVERIFY2(fixture.text() == warren && !fixture.message.isEmpty(), nonsense);
        }
    }

    void showsLivePrioritiesAndTheChosenPath()
    {
        Warren fixture;
        fixture.session().selectEntity(fixture.session().frame()->entities.at(0).id);
        fixture.stepTo(1);
        QCOMPARE(fixture.shown("(90"), "90 (scared) (flee): False");
        QCOMPARE(fixture.shown("((hunger)"), "(hunger) = 30 (hungry) (feed 30): Chosen");
        QCOMPARE(fixture.shown("(1 1"), "1 1 (wait 11): Outranked");
        QCOMPARE(fixture.shown("(2 1"), "2 1 (wait 13): Running");
        QCOMPARE(fixture.shown("(node flee"), "flee Get away: Not reached");
        fixture.stepTo(4);
        QCOMPARE(fixture.shown("(node flee"), "flee Get away: On the path");
        QVERIFY(std::ranges::count(fixture.window().findChildren<QLabel*>(),
                                   QStringLiteral("root › flee › wait"), &QLabel::text));

        // The run goes on with the old text, and its marks stay on their rows.
        fixture.click(fixture.at("(node root"));
        fixture.drop("(wait 4)", fixture.at("(90", 0.5, 0.1));
        QCOMPARE(fixture.shown("(90"), "90 (scared) (flee): Chosen");
        QCOMPARE(fixture.shown("(wait 4)"), "1 1 (wait 4)");
    }

    void showsABrokenRowAsTextAndEditsTheOthers_data()
    {
        QTest::addColumn<QByteArray>("broken");
        QTest::addColumn<QString>("error");
        QTest::newRow("two parts") << QByteArray("(77 (wait 11))") << "PRIORITY TRIGGER CALL";
        QTest::newRow("bad token") << QByteArray("(77 1.2.3 (wait 11))") << "expected a number";
    }

    void showsABrokenRowAsTextAndEditsTheOthers()
    {
        QFETCH(QByteArray, broken);
        QFETCH(QString, error);
        const QByteArray text = warrenWith("(1 1 (wait 11))", broken);
        Warren fixture(text);
        const ui::ItemIndex row = fixture.item("(77");
        QVERIFY(fixture.diagram().toolTip(row).contains(error));
        QCOMPARE(fixture.diagram().colour(row), ui::Colour::Error);
        fixture.doubleClick(fixture.priority("(90"));
        fixture.type("80\n");
        QCOMPARE(fixture.text(), QByteArray(text).replace("(90", "(80"));
        fixture.doubleClick(fixture.at("(77"));
        QVERIFY(QApplication::focusWidget()->inherits("QsciScintillaBase"));
    }

    void commentsOnARow()
    {
        Warren fixture;
        fixture.click(fixture.at("(5 1"));
        fixture.type(";Lie low.\n");
        QCOMPARE(fixture.text(), warrenWith("(5 1", "; Lie low.\n    (5 1"));
    }

    void editsAPogamutFile()
    {
        Warren fixture("(shady d)");
        const QByteArray nodes =
            "(\r\n  (node \"root\" \"Top\"\r\n    ((fix 100) ((succeed)) (\"look about\")))\r\n"
            "  (node \"look about\" \"\"\r\n    ((fix 10) 1 (wait 1)))\r\n)\r\n";
        fixture.write("hare.sde", nodes);
        fixture.openText("(include \"hare.sde\")\n(entity a (run hare))\n");
        fixture.show(DefinitionKind::Shady, "hare");
        QCOMPARE(fixture.diagram().links().size(), 1U);
        fixture.press(Qt::Key_End);
        fixture.type("wait 2\n");
        QCOMPARE(fixture.text(language::FileId{1}),
                 QByteArray(nodes).replace("(wait 1))", "(wait 1))\r\n    (1 1 (wait 2))"));
    }
};

SANDTABLE_SUITE(ShadyEditorTest)
#include "shady_editor_test.moc"

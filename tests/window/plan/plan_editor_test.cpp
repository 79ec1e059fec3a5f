#include "language/formatter.h"
#include "tests/support/suite.h"
#include "tests/window/plan/editing_fixture.h"
#include "widgets/plan/uses_panel.h"
#include "widgets/properties/suggestion_list.h"
#include "widgets/text/text_editor.h"

#include <QClipboard>
#include <QDialog>
#include <QScrollBar>
#include <QTreeWidget>
#include <QXmlStreamReader>

#include <random>

using namespace sandtable;
using test::EditingFixture;

class PlanEditorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsAsSentences();
    void wrapsALongValue();
    void buildsAPlanByTyping();
    void editsAValueOnItsLine();
    void refusesABadValueAndKeepsTheTyping();
    void dragsCards();
    void takesDropsAndSaysWhyNot();
    void rearrangesByKeyboard();
    void cutsAndPastesText();
    void editsComments();
    void keepsFoldsAndSharesTheCursor();
    void showsABrokenStatementAsText();
    void showsTheRunAndOffersResume();
    void marksTheStatementThatAnErrorStopped();
    void exportsPictures();
    void worksAcrossFiles();
    void keepsTheTextInStepThroughALargeEdit();
    void survivesRandomKeys();
};

namespace {

const QByteArray places = "(point depot 10 20)\n(var fuel 100)\n";
const QByteArray three = "(plan p\n  (say 1)\n  (while (< (time) 5)\n    (wait 2))\n  ; why\n  (say 3))\n";

ui::ValueField* openField()
{
    return qobject_cast<ui::ValueField*>(QApplication::focusWidget());
}

} // namespace

void PlanEditorTest::readsAsSentences()
{
    EditingFixture f;
    f.openPlan(
        places +
        "(plan p (add fuel (* 2 (- (fuel) 1))) (wait 3) (q 1)\n"
        "  (when (and (<= (distance-to depot) 5) (not (or (fuel) 0))) :priority 2))\n(plan q (say *0*))");
    const auto sentence = [&](const char* start) {
        return ui::plainSentence(f.view().cards()[f.card(start)].form);
    };
    QCOMPARE(sentence("(add"), "Add 2 × (fuel - 1) to fuel");
    QCOMPARE(sentence("(wait"), "Wait 3 s");
    QCOMPARE(sentence("(q 1"), "Run q 1");
    QCOMPARE(sentence("(when"), "When distance to depot ≤ 5 and not (fuel or 0) priority 2");
}

void PlanEditorTest::wrapsALongValue()
{
    EditingFixture f;
    f.openPlan("(entity ambusher)\n"
               "(plan p (when (and (sees ambusher 900) (< (distance-to ambusher) 800)) (say 1)))");
    ui::PlanLayout cards = f.view().cards();
    const int card = f.card("(when");
    cards.place(800, false);
    const QRect whole = cards.partsOf(card).phraseBoxes.at(1);
    cards.place(whole.width(), false);
    const std::vector<QRect> boxes = cards.partsOf(card).phraseBoxes;
    QVERIFY(boxes.at(1).width() < whole.width());
    QCOMPARE(boxes.at(1).height(), whole.height() + ui::PlanLayout::lineHeight);
    QVERIFY(boxes.at(2).top() > boxes.at(1).bottom());
    QVERIFY(cards[f.card("(say")].box.top() > boxes.at(2).bottom());
}

void PlanEditorTest::buildsAPlanByTyping()
{
    EditingFixture f;
    f.openPlan(places + "(plan p)\n");
    // A fuzzy name alone opens its value, and a new block takes the next statements.
    f.type("when fuel < 10\nmvto\nde\nset fuel to 100\n");
    f.press(Qt::Key_End);
    f.type("say all is well\nmove to dep\n");
    QCOMPARE(f.text(), places + "(plan p\n  (when (< (fuel) 10) :resume\n    (move-to depot)\n    (set fuel "
                                "100))\n  (say \"all is well\")\n  (move-to depot))\n");
    QVERIFY(f.view().hasFocus());
    f.click(f.chip("(when", 2));
    QVERIFY(!f.text().contains(":resume"));
    QCOMPARE(f.view().cards().partsOf(f.card("(when")).phrases[2].text(), "drop the task");
}

void PlanEditorTest::editsAValueOnItsLine()
{
    EditingFixture f;
    const QByteArray odd = "\xEF\xBB\xBF(var fuel 1)\r\n(plan p\r\n\t(set   fuel 5)  ; five\r\n)";
    f.openPlan(odd);
    f.click(f.chip("(set", 1));
    f.press(Qt::Key_Tab);
    QCOMPARE(openField()->selectedText(), "5");
    f.type("fuel + 1\n");
    QCOMPARE(f.text(), QByteArray(odd).replace("5)", "(+ (fuel) 1))"));
    f.press(QKeySequence::Undo);
    QCOMPARE(f.text(), odd);
}

void PlanEditorTest::refusesABadValueAndKeepsTheTyping()
{
    EditingFixture f;
    f.openPlan(three);
    f.click(f.chip("(wait", 1));
    f.type("(+ 1\n");
    QCOMPARE(openField()->text(), "(+ 1");
    QVERIFY(openField()->suggestions().isVisible());
    QVERIFY(openField()->suggestions().hint().contains("never closed"));
    f.press(Qt::Key_Escape);
    QVERIFY(f.view().hasFocus());
    QCOMPARE(f.document().undoStack().count(), 0);
}

void PlanEditorTest::dragsCards()
{
    EditingFixture f;
    f.openPlan(three);
    QWidget& viewport = *f.view().viewport();
    const auto& pointer = *f.view().findChild<ui::PlanPointer*>();
    f.dragTo(viewport, f.grip("(while"), f.grip("(wait"));
    QCOMPARE(pointer.refusal(), "A block cannot go inside itself.");
    QTest::mouseRelease(&viewport, Qt::LeftButton, {}, f.grip("(wait"));
    f.dragTo(viewport, f.grip("(say 3"), f.grip("(wait"));
    f.press(Qt::Key_Escape);
    QTest::mouseRelease(&viewport, Qt::LeftButton, {}, f.grip("(wait"));
    QCOMPARE(f.text(), three);

    f.click(f.grip("(say 1"));
    f.click(f.grip("(say 3"), Qt::ControlModifier);
    f.dragTo(viewport, f.grip("(say 3"), f.grip("(wait"));
    QCOMPARE(pointer.refusal(), "");
    QTest::mouseRelease(&viewport, Qt::LeftButton, {}, f.grip("(wait"));
    QCOMPARE(f.text(),
             "(plan p\n  (while (< (time) 5)\n    (say 1)\n    ; why\n    (say 3)\n    (wait 2)))\n");
    QCOMPARE(f.view().selected().size(), 2U);
    QCOMPARE(f.document().undoStack().count(), 1);
}

void PlanEditorTest::takesDropsAndSaysWhyNot()
{
    EditingFixture f;
    f.openPlan("(plan p\n  (if (x)\n    (say 1)))\n");
    QWidget& viewport = *f.view().viewport();
    QVERIFY(!f.dragIn(viewport, f.grip("(say"), "(step s)", false));
    QCOMPARE(f.view().findChild<ui::PlanPointer*>()->refusal(), "Only a statement can go here.");
    QDragLeaveEvent leave;
    QApplication::sendEvent(&viewport, &leave);
    QVERIFY(f.dragIn(viewport, f.chip("(if", 2), "(wait 1)"));
    f.type("7\n");
    QVERIFY(f.dragIn(viewport, f.grip("(say"), "(abandon)"));
    QCOMPARE(f.text(), "(plan p\n  (if (x)\n    (do\n      (abandon)\n      (say 1))\n    (wait 7)))\n");
}

void PlanEditorTest::rearrangesByKeyboard()
{
    EditingFixture f;
    f.openPlan(three);
    f.click(f.grip("(say 3"));
    f.press(Qt::ALT | Qt::Key_Right);
    f.press(Qt::ALT | Qt::Key_Up);
    QCOMPARE(f.text(), "(plan p\n  (say 1)\n  (while (< (time) 5)\n    ; why\n    (say 3)\n    (wait 2)))\n");
    f.press(Qt::ALT | Qt::Key_Left);
    QCOMPARE(f.text(), three);

    f.press(Qt::CTRL | Qt::Key_Slash);
    QVERIFY(f.text().contains("  ;~ (say 3)\n"));
    QCOMPARE(f.view().cards()[f.view().current()].type, ui::PlanCard::Type::Disabled);
    f.press(Qt::CTRL | Qt::Key_Slash);
    QCOMPARE(f.text(), three);

    f.press(Qt::Key_Home);
    f.press(Qt::SHIFT | Qt::Key_Down);
    f.press(Qt::CTRL | Qt::Key_T);
    f.type("time > 3\n");
    QVERIFY2(f.text().startsWith("(plan p\n  (when (> (time) 3) :resume\n    (say 1)\n    (while"), f.text());
    f.press(Qt::CTRL | Qt::Key_U);
    QCOMPARE(f.text(), three);
    f.press(Qt::CTRL | Qt::Key_D);
    QCOMPARE(f.text().count("(wait 2)"), 2);
    f.press(Qt::Key_Delete);
    QCOMPARE(f.text(), three);
}

void PlanEditorTest::cutsAndPastesText()
{
    EditingFixture f;
    f.openPlan(three);
    f.click(f.grip("(say 3"));
    f.press(QKeySequence::Cut);
    QCOMPARE(QApplication::clipboard()->text(), "; why\n(say 3)\n");
    f.click(f.grip("(while"));
    f.press(QKeySequence::Paste);
    QCOMPARE(f.text(), three);
    for (const char* nonsense : {"Dear Sir", "(dance 1)", "(say 1", "(plan q)", "(1 2)", ""}) {
        f.message.clear();
        QApplication::clipboard()->setText(nonsense);
        f.press(QKeySequence::Paste);
        QCOMPARE(f.text(), three);
        QVERIFY2(f.message.startsWith("Nothing was pasted. "), nonsense);
    }
}

void PlanEditorTest::editsComments()
{
    EditingFixture f;
    f.openPlan(three);
    QCOMPARE(f.view().cards()[f.card("(say 3")].comment, "why");
    f.click(f.grip("(wait"));
    f.type(";rest");
    f.press(Qt::SHIFT | Qt::Key_Return);
    f.type("<b>well</b>\n");
    QVERIFY2(f.text().contains("    ; rest\n    ; <b>well</b>\n    (wait 2))"), f.text());
    QVERIFY(f.view().hasFocus());
}

void PlanEditorTest::keepsFoldsAndSharesTheCursor()
{
    EditingFixture f;
    f.openPlan(three);
    f.session().setCursor(f.find("2)"));
    QCOMPARE(f.view().selected(), std::set{f.card("(wait")});
    f.press(Qt::Key_Left);
    QCOMPARE(f.session().cursor(), f.find("(while (< (time) 5)\n    (wait 2))"));
    f.press(Qt::Key_Left);
    f.document().apply({{{language::FileId::Main, 0, 0}, "(var v 0)\n"}}, "");
    QCOMPARE(f.view().cards()[f.card("(while")].hidden, 1);
    QCOMPARE(f.view().selected(), std::set{f.card("(while")});
    f.press(Qt::Key_Right);
    QVERIFY(f.card("(wait") != f.card("(while"));
}

void PlanEditorTest::showsABrokenStatementAsText()
{
    EditingFixture f;
    f.openPlan("(plan p\n  (wait 1,5)\n  (wait 2))\n(plan q\n  (say 1\n");
    const int broken = f.card("(wait 1");
    QCOMPARE(f.view().cards()[broken].text, "(wait 1,5)");
    QVERIFY(f.view().cards().problems.at(broken).notes[0].look.word.contains("no commas"));
    f.click(f.chip("(wait 2", 1));
    f.type("3\n");
    f.click(f.grip("(wait 1"));
    f.type("\nwait 1.5\n");
    QVERIFY2(f.text().startsWith("(plan p\n  (wait 1.5)\n  (wait 3))"), f.text());

    f.session().openDefinition({language::DefinitionKind::Plan, "q"});
    QCOMPARE(f.view().cards().count(), 2);
    QCOMPARE(f.view().cards()[1].type, ui::PlanCard::Type::Broken);
    QVERIFY(f.view().cards().problems.at(1).notes[0].look.word.contains("never closed"));
    const QByteArray before = f.text();
    f.click(f.grip("(say"));
    f.press(Qt::Key_Delete);
    QCOMPARE(f.text(), before);
}

void PlanEditorTest::showsTheRunAndOffersResume()
{
    EditingFixture f;
    f.openPlan("(entity e (speed 10) (run p))\n(plan p\n  (when (>= (tick) 10)\n    (wait 5))\n  (move-to 0 "
               "100)\n  (when 0))\n");
    f.session().selectEntity(f.session().frame()->entities.at(0).id);
    const auto mark = [&](const char* start) { return f.view().cards().live.at(f.card(start)); };
    f.stepTo(5);
    QCOMPARE(mark("(when (>=").badge.word, "Armed, false");
    QCOMPARE(mark("(when 0").badge.word, "Not armed yet");
    QCOMPARE(mark("(move-to").gutter.icon, "current");
    QCOMPARE(mark("(move-to").progress.value_or(0), 0.05);

    f.stepTo(12);
    QCOMPARE(mark("(wait").gutter.icon, "current");
    QCOMPARE(mark("(move-to").badge.word, "Dropped");
    QVERIFY(mark("(move-to").notes.at(0).look.word.contains("When tick ≥ 10"));
    const auto [note, box] = f.view().cards().partsOf(f.card("(move-to")).notes.at(0);
    f.click(ui::offerBox(*note, box).center());
    QVERIFY(f.text().contains("(when (>= (tick) 10) :resume\n"));
    // The marks of the old run stay on their statements.
    QCOMPARE(mark("(wait").gutter.icon, "current");

    f.session().restart();
    f.stepTo(12);
    QCOMPARE(mark("(move-to").badge.word, "Suspended");
}

void PlanEditorTest::marksTheStatementThatAnErrorStopped()
{
    EditingFixture f;
    f.openPlan("(entity e (run p))\n(plan p\n  (wait 0)\n  (say (/ 1 (x))))\n");
    f.session().selectEntity(f.session().frame()->entities.at(0).id);
    f.stepTo(3);
    QCOMPARE(f.view().cards().live.size(), 1U);
    const ui::CardMark mark = f.view().cards().live.at(f.card("(say"));
    QCOMPARE(mark.badge.word, "Failed");
    QCOMPARE(mark.notes.at(0).look.word, "division by zero");
}

void PlanEditorTest::exportsPictures()
{
    EditingFixture f;
    f.openPlan("(plan p (say \"<b>&\") (wait 1))\n");
    const auto& picture = dynamic_cast<ui::Picture&>(*ui::shownEditor(f.session()));
    QCOMPARE(ui::savePicture(picture, "<p>", f.path("p.png")), std::nullopt);
    QCOMPARE(QImage(f.path("p.png")).size(), picture.pictureSize() * 2);
    QCOMPARE(ui::savePicture(picture, "<p>", f.path("p.svg")), std::nullopt);
    QXmlStreamReader svg(f.read("p.svg"));
    svg.readNextStartElement();
    const QString words = svg.readElementText(QXmlStreamReader::IncludeChildElements);
    QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
    QVERIFY(words.contains("\"<b>&\"") && words.contains("Wait") && !words.contains("palette"));
    QVERIFY(ui::savePicture(picture, "p", f.path("missing/p.png")));
}

void PlanEditorTest::worksAcrossFiles()
{
    EditingFixture f;
    f.write("lib.sand", "(plan rest (wait 1))\n");
    const QByteArray main = "(include \"lib.sand\")\n(plan p\n  (rest)\n  (say 1))\n";
    const language::FileId library{1};
    f.openPlan(main);
    f.click(f.grip("(rest"));
    f.press(Qt::SHIFT | Qt::Key_F12);
    QCOMPARE(f.panel<ui::UsesPanel>().findChild<QTreeWidget*>()->topLevelItemCount(), 2);

    const auto answer = [&](const QString& name) {
        auto* field = f.controls<QLineEdit>(*QApplication::activeModalWidget(), "Name")[0];
        field->selectAll();
        QTest::keyClicks(field, name);
        QTest::keyClick(field, Qt::Key_Return);
        f.settle();
    };
    f.action("Rename").trigger();
    answer("p");
    QCOMPARE(f.text(), main);
    answer("nap");
    QCOMPARE(f.text(library), "(plan nap (wait 1))\n");
    QVERIFY(f.text().contains("(nap)"));
    QCOMPARE(f.panel<ui::UsesPanel>().subtitle(), "nap");
    f.document().undoStack().undo();
    QCOMPARE(f.text() + f.text(library), main + "(plan rest (wait 1))\n");

    f.session().setCursor(f.find("(rest)\n  (say 1)"));
    f.action("Extract").trigger();
    answer("both");
    QVERIFY2(f.text().endsWith("(plan p\n  (both))\n\n(plan both\n  (rest)\n  (say 1))\n"), f.text());
    QCOMPARE(f.document().undoStack().index(), 1);

    f.session().setCursor(f.find("rest"));
    f.action("Go to Definition").trigger();
    QCOMPARE(f.session().cursor(), (language::Span{library, 6, 10}));
}

void PlanEditorTest::keepsTheTextInStepThroughALargeEdit()
{
    EditingFixture f;
    const QByteArray start =
        "\xEF\xBB\xBF(plan p" + QByteArray("\n  (say \"é\")").repeated(100) + ")\n(plan q)\n";
    f.openPlan(start);
    const auto shown = [&] {
        const auto& editor = *f.window().findChild<ui::TextEditor*>();
        return QByteArray::fromStdString(std::string(editor.bytes(0, editor.length())));
    };
    f.press(QKeySequence::SelectAll);
    f.press(Qt::CTRL | Qt::Key_Slash);
    QCOMPARE(f.text().count(";~"), 100);
    QCOMPARE(shown(), f.text().mid(3));
    f.press(QKeySequence::Undo);
    QCOMPARE(shown(), start.mid(3));
}

void PlanEditorTest::survivesRandomKeys()
{
    EditingFixture f;
    const QByteArray start =
        "(var fuel 1)\n\n(plan p\n  (if (fuel) (say 1) (say 2)) ; both\n  (finally (say 3) (wait 1))\n"
        "  (try (wait 2))\n  (order (self) (wait 3))\n  (create pup (at 1 2)))\n";
    f.openPlan(start);
    const QStringList keys =
        QStringLiteral(
            "Up Down Down Left Right Shift+Up Shift+Down Alt+Up Alt+Down Alt+Left Alt+Right Home End Esc "
            "Ctrl+D Ctrl+/ Ctrl+I Ctrl+U Ctrl+E Ctrl+C Ctrl+X Ctrl+V Ctrl+[ Ctrl+] Ctrl+Z Del Return ;")
            .split(u' ');
    std::mt19937 random(7);
    for (int count = 0; count < 600; ++count) {
        const QString& key = keys[static_cast<qsizetype>(random() % static_cast<std::size_t>(keys.size()))];
        const QByteArray before = f.text();
        if (count % 9 == 0)
            f.type(count % 2 ? "wait 4\n" : "if 1\n");
        f.press(QKeySequence(key));
        if (!f.view().hasFocus())
            f.press(Qt::Key_Escape);
        if (count % 20 == 0)
            f.view().grab();
        const language::SourceFile& file = f.document().file(language::FileId::Main);
        QVERIFY2(file.diagnostics().empty() && language::formattingSplices(file).empty(),
                 key.toUtf8() + '\n' + before + f.text());
    }
    QVERIFY(f.document().undoStack().index() > 100);
    f.document().undoStack().setIndex(0);
    QCOMPARE(f.text(), start);
}

SANDTABLE_SUITE(PlanEditorTest)
#include "plan_editor_test.moc"

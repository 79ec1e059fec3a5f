#include "app/desktop/locator.h"
#include "app/desktop/workspace.h"
#include "tests/support/suite.h"
#include "tests/window/support/window_fixture.h"
#include "widgets/problems/problems_panel.h"
#include "widgets/text/completion_list.h"
#include "widgets/text/text_pane.h"

#include <QCompleter>
#include <QtTest>
#include <QtWidgets>

#include <random>

using namespace sandtable;
using ui::Colour;
using ui::Scintilla;

namespace {

/// A window on a text, with the caret where the text has a bar.
struct TextFixture : test::WindowFixture {
    explicit TextFixture(QByteArray marked)
    {
        const auto caret = static_cast<std::uint32_t>(std::max<qsizetype>(marked.indexOf('|'), 0));
        openText(marked.replace('|', ""));
        editor().select({language::FileId::Main, caret, caret});
    }

    ui::TextEditor& editor() { return window().workspace().editors().textPane().editor(); }
    QByteArray marked() { return text().insert(editor().toOffset(editor().caret()), '|'); }
    int find(const char* word) { return static_cast<int>(text().indexOf(word)); }
    void keys(const char* names)
    {
        for (const QString& name : QString(names).split(' '))
            press(QKeySequence(name));
    }
};

QStringList choicesAt(std::string marked)
{
    const std::size_t caret = marked.find('|');
    ui::Document document;
    document.openText(
        marked.erase(caret, 1) +
        "\n(point depot 1 2)\n(route road 0 0 1 1)\n(var fuel 1)\n(sense low 1)\n(plan rest (await dawn))");
    QStringList texts;
    for (const auto& choice :
         language::complete(document.file({}), std::uint32_t(caret), *document.scenario()).choices)
        texts.append(QString::fromStdString(choice.text));
    return texts;
}

} // namespace

class TextTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void typing_data();

    void typing()
    {
        QFETCH(QByteArray, before);
        QFETCH(QString, typed);
        QFETCH(QByteArray, after);
        TextFixture app(before);
        app.type(typed);
        QCOMPARE(app.marked(), after);
        while (app.document().undoStack().canUndo())
            app.press(QKeySequence::Undo);
        QCOMPARE(app.text(), before.replace('|', ""));
    }

    void theCopyAndTheDocumentNeverDiffer()
    {
        const QByteArray original =
            QByteArray("\xEF\xBB\xBF(plan p\r\n\t(say \"é\xFF\")\n  (wait 1))\r; ") + '\0' + " end";
        const QStringList keys =
            QString(
                "Backspace Del Return Tab Shift+Backtab Left Right Up Down Home End Shift+Left Shift+Down "
                "Ctrl+Shift+Right Ctrl+X Ctrl+C Ctrl+V Ctrl+Z Ctrl+Y Ctrl+D Ctrl+/ Ctrl+Space Ctrl+M "
                "Ctrl+Backspace Ctrl+. Esc Ctrl+Shift+I Alt+Shift+Down")
                .split(' ');
        const QString signs = "(()) \";awé1";
        std::mt19937 random(9);
        TextFixture app(original);
        for (int round = 0; round < 1500; ++round) {
            if (random() % 3 == 0)
                app.type(signs.mid(random() % signs.size(), 1));
            else
                app.press(QKeySequence(keys[random() % keys.size()]));
            const std::string_view copy = app.editor().bytes(0, app.editor().length());
            QCOMPARE("\xEF\xBB\xBF" + QByteArray(copy.data(), copy.size()), app.text());
        }
        QVERIFY(app.document().undoStack().count() > 100);
        app.document().undoStack().setIndex(0);
        QCOMPARE(app.text(), original);
    }

    void coloursAndFoldsComeFromTheLexer()
    {
        TextFixture app("(plan p ; a (remark\n  (move-to 10 20)\n  (say \"a ) b\" (fuel)))\n(var fuel 1)\n");
        const auto colourAt = [&](const char* word) {
            return Colour(app.editor().send(Scintilla::SCI_GETSTYLEAT, app.find(word)));
        };
        app.editor().viewport()->repaint();
        QCOMPARE(colourAt("plan"), Colour::Held);
        QCOMPARE(colourAt("move-to"), Colour::Accent);
        QCOMPARE(colourAt("10"), Colour::Trigger);
        QCOMPARE(colourAt(" b"), Colour::Running);
        QCOMPARE(colourAt("fuel"), Colour::Page);

        const QPoint chevron = app.editor().boxAt(0).center() - QPoint(10, 0);
        QTest::mouseClick(app.editor().viewport(), Qt::LeftButton, {}, chevron);
        QVERIFY(!app.editor().send(Scintilla::SCI_GETLINEVISIBLE, 2));
        QVERIFY(app.editor().send(Scintilla::SCI_GETLINEVISIBLE, 3));
        app.session().goToSource({{}, std::uint32_t(app.find("say")), std::uint32_t(app.find("say"))});
        QVERIFY(app.editor().send(Scintilla::SCI_GETLINEVISIBLE, 2));
    }

    void parenthesesMatchAcrossStrings()
    {
        TextFixture app("(plan p |(say \"(\"))");
        QVERIFY(app.editor().send(Scintilla::SCI_INDICATORVALUEAT, int(Scintilla::Indicator::Brace),
                                  app.find("))")));
        app.keys("Ctrl+M");
        QCOMPARE(app.marked(), "(plan p (say \"(\")|)");
    }

    void commentsToggle()
    {
        TextFixture app("(plan p\r\n|  (wait 1)\r\n\r\n    (wait 2)\r\n  )");
        app.keys("Shift+Down Shift+Down Shift+Down Ctrl+/");
        QCOMPARE(app.text(), "(plan p\r\n  ; (wait 1)\r\n\r\n  ;   (wait 2)\r\n  )");
        app.keys("Ctrl+/");
        QVERIFY(!app.document().isModified());
    }

    void completionKnowsWhatFits()
    {
        QCOMPARE(choicesAt("(pla|)"), QStringList({"plan ", "world-plan "}));
        QCOMPARE(choicesAt("(plan p (move-along |))"), QStringList({"road", "(of )", ":nearest"}));
        QCOMPARE(choicesAt("(plan p (move-to de|))"), QStringList{"depot"});
        QCOMPARE(choicesAt("(plan p (set |))"), QStringList{"fuel"});
        QCOMPARE(choicesAt("(plan p (if lo|))").first(), "(low)");
        QCOMPARE(choicesAt("(plan p (when 1 :r|))"), QStringList{":resume"});
        QCOMPARE(choicesAt("(plan p (signal |))"), QStringList{"dawn"});
        QCOMPARE(choicesAt("(plan p\n  (res|").mid(0, 2), QStringList({"rest", "restart"}));
        QCOMPARE(choicesAt("(entity e (sp|))"), QStringList{"speed "});
        QCOMPARE(choicesAt("(entity e (run r|))"), QStringList{"rest"});
        QCOMPARE(choicesAt("(tree t (seq|))"), QStringList({"sequence ", "reactive-sequence "}));
        QCOMPARE(choicesAt("(shady s (node root \"\" (1 1 (gr|))) (node graze \"\"))"), QStringList{"graze"});
        QCOMPARE(choicesAt("(plan p) ; pla|"), QStringList());
        QCOMPARE(choicesAt("(plan p (say \"de|\"))"), QStringList());
    }

    void completionByKeys()
    {
        TextFixture app("(route road 0 0 1 1)\n(plan p |)");
        app.type("(move-al");
        QVERIFY(app.editor().completions().isVisible());
        app.keys("Tab Ctrl+Space Return");
        QCOMPARE(app.marked(), "(route road 0 0 1 1)\n(plan p (move-along road|))");
        app.type(") (w");
        app.keys("Esc");
        QVERIFY(!app.editor().completions().isVisible());
    }

    void hoveringExplains()
    {
        TextFixture app(
            "; Top.\n\n; Where <b>fuel</b> is.\n(point depot 1 2)\n(plan p (move-to depot) (wait 3) (oops))");
        const auto hover = [&](const char* word) {
            const QPoint point = app.editor().boxAt(app.find(word)).center() + QPoint(3, 0);
            QHelpEvent event(QEvent::ToolTip, point, app.editor().viewport()->mapToGlobal(point));
            QApplication::sendEvent(app.editor().viewport(), &event);
            return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
        };
        QCOMPARE(hover("depot)"), "(point depot 1 2)\nWhere <b>fuel</b> is.");
        QVERIFY(hover("move-to").startsWith("(move-to "));
        QVERIFY(hover("3").endsWith("a number, in s"));
        QVERIFY(hover("oops").contains("unknown name oops"));
    }

    void findsAndReplaces()
    {
        TextFixture app("\xEF\xBB\xBF; fuel Fuel low-fuel\n; |fuel\n");
        app.keys("Ctrl+H");
        app.type("fuel");
        QCOMPARE(app.editor().selection().begin, 26);
        app.keys("Return");
        QCOMPARE(app.editor().selection().begin, 5);
        app.keys("Shift+F3");
        QCOMPARE(app.editor().selection().begin, 26);
        app.keys("Tab");
        app.type("fuel2\n");
        QCOMPARE(app.text().mid(3), "; fuel Fuel low-fuel\n; fuel2\n");
        app.click("Whole names only");
        app.click("Replace all");
        QCOMPARE(app.text().mid(3), "; fuel2 fuel2 low-fuel\n; fuel2\n");
        app.keys("Esc Ctrl+Z");
        QCOMPARE(app.text().mid(3), "; fuel Fuel low-fuel\n; fuel2\n");
        QVERIFY(app.editor().hasFocus());
    }

    void goesToALine()
    {
        TextFixture app("(plan p\n  (wait 1))");
        app.keys("Ctrl+L");
        auto* number = app.window().findChild<QInputDialog*>()->findChild<QSpinBox*>();
        QTest::keyClicks(number, "2");
        QTest::keyClick(number, Qt::Key_Return);
        QCOMPARE(app.marked(), "(plan p\n  |(wait 1))");
        QCOMPARE(app.session().cursor().begin, 10);
    }

    void goesToAnything()
    {
        TextFixture app("(point old-depot 1 2)\n(point depot 1 2)");
        const auto goTo = [&](const char* name) {
            app.keys("Ctrl+K");
            app.type(name);
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        };
        goTo("dep");
        QCOMPARE(app.marked(), "(point old-depot 1 2)\n(point |depot 1 2)");
        goTo("OLD-DEPOT 1");
        QCOMPARE(app.marked(), "(point |old-depot 1 2)\n(point depot 1 2)");
        goTo("no such thing");
        QCOMPARE(app.marked(), "(point |old-depot 1 2)\n(point depot 1 2)");
        goTo("dep");
        goTo("toggle comm");
        auto* list = app.window().findChild<ui::Locator*>()->findChild<QCompleter*>();
        Q_EMIT list->activated(list->completionModel()->index(0, 0));
        QCOMPARE(app.text(), "(point old-depot 1 2)\n; (point depot 1 2)");
    }

    void theEditMenuActsOnWhatHasTheFocus()
    {
        TextFixture app("; one\n");
        for (const char* name : {"Select All", "Copy", "Paste", "Paste"})
            app.action(name).trigger();
        QCOMPARE(app.text(), "; one\n; one\n");
    }

    void problemsAreMarkedListedAndFixed()
    {
        TextFixture app("(point depot 1 2)\n(entity e (run p))\n(plan p (move-to depot|))");
        auto& panel = app.panel<ui::ProblemsPanel>();
        auto* list = panel.findChild<QListView*>();
        const QAbstractItemModelTester tester(list->model());
        const auto* count = app.window().findChild<QToolButton*>("problemCount");
        QCOMPARE(count->text(), "No problems");
        for (const bool byMouse : {true, false}) {
            app.type("t");
            QVERIFY(count->text().startsWith("1 error"));
            QVERIFY(app.editor().send(Scintilla::SCI_INDICATORVALUEAT, int(Scintilla::Indicator::Error),
                                      app.find("depott")));
            if (byMouse)
                QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                                  panel.fixButton(list->model()->index(0, 0)).center());
            else
                app.keys("Ctrl+Home F4 Alt+Return");
            QTRY_COMPARE(count->text(), "No problems");
            QVERIFY(!app.document().isModified());
            app.keys("Alt+0 Ctrl+End Left Left");
        }
    }
};

void TextTest::typing_data()
{
    QTest::addColumn<QByteArray>("before");
    QTest::addColumn<QString>("typed");
    QTest::addColumn<QByteArray>("after");
    const auto row = [](const char* name, QByteArray before, QString typed, QByteArray after) {
        QTest::newRow(name) << before << typed << after;
    };
    row("parentheses close", "|", "(plan p (wait 1", "(plan p (wait 1|))");
    row("and are typed over", "|", "(plan p\n(do\n(wait 1))\n(wait 2))\n",
        "(plan p\n  (do\n    (wait 1))\n  (wait 2))\n|");
    row("a missing one is added", "(plan p (wait 1|)", ")", "(plan p (wait 1)|)");
    row("not in a comment", "; a |", "(", "; a (|");
    row("not in a string", "(say \"a | b\")", "(", "(say \"a (| b\")");
    row("not before a word", "|plan p)", "(", "(|plan p)");
    row("CRLF", "(plan p |(wait 1))\r\n", "\n", "(plan p\r\n  |(wait 1))\r\n");
    row("tabs", "(plan p\n\t(do|))", "\n", "(plan p\n\t(do\n\t\t|))");
    row("an expression aligns", "(sense s (and (a)|))", "\n", "(sense s (and (a)\n              |))");
    row("an unclosed list", "(plan p\n  (do|\n(plan q)", "\n", "(plan p\n  (do\n    |\n(plan q)");
}

SANDTABLE_SUITE(TextTest)
#include "text_test.moc"

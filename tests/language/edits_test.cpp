#include "language/comments.h"
#include "language/edits.h"
#include "language/formatter.h"
#include "language/lexer.h"
#include "tests/language/edit_samples.h"

#include <QRegularExpression>
#include <QTest>

#include <random>
#include <set>

using namespace sandtable;
using namespace sandtable::language;

class EditsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void replacesAValueOnItsLine();
    void inserts();
    void followsTheFilesLayout();
    void removes();
    void movesWithComments();
    void wrapsAndUnwraps();
    void disablesAndEnables();
    void setsComments();
    void setsOptionsAndKeywords();
    void addsDefinitions();
    void refuses();
    void survivesRandomEdits();
    void keepsEveryWordOfAnUntidyFile();
};

namespace {

/// A file in which nodes are found by how they start.
struct Text {
    SourceFile file;

    explicit Text(const char* text, FileId id = FileId::Main) : file(text, {}, id) {}
    Node operator[](const char* start) const
    {
        return file.nodeAt(static_cast<std::uint32_t>(file.text().find(start)));
    }
    std::vector<Node> all(std::initializer_list<const char*> starts) const
    {
        std::vector<Node> nodes;
        for (const char* start : starts)
            nodes.push_back((*this)[start]);
        return nodes;
    }
    QByteArray after(const Edit& edit) const
    {
        return QByteArray::fromStdString(edit ? applySplices(file, edit.splices) : edit.refusal);
    }
};

void collect(const Form& form, std::vector<Node>& items, std::vector<Node>& numbers)
{
    if (form.isItem())
        items.push_back(form.node());
    if (form.node().is(NodeKind::Number))
        numbers.push_back(form.node());
    for (const Argument& argument : form.arguments())
        collect(form.child(argument), items, numbers);
}

/// The words of every comment, those inside disabled forms too.
std::multiset<std::string> commentWords(const SourceFile& file, Span within)
{
    std::multiset<std::string> words;
    for (const Span span : file.comments()) {
        std::string_view text = file.text(span);
        while (text.starts_with(disabledMark)) {
            Token token = nextToken(text, 2);
            while (token.kind != TokenKind::End && token.kind != TokenKind::Comment)
                token = nextToken(text, token.end);
            text = text.substr(token.begin);
        }
        if (!text.empty() && within.contains(span.begin))
            words.emplace(text);
    }
    return words;
}

Node definitionOf(Node node)
{
    while (node.parent().isList())
        node = node.parent();
    return node;
}

/// A form with the lines that it shares and the comments above it.
Span linesAround(Node node)
{
    const auto above = attachedComments(node.file(), node.span().begin).above;
    return {FileId::Main, above.empty() ? node.span().begin : above.front().begin,
            node.file().lineAt(node.span().end).end};
}

struct RandomEdit {
    int choice = 0;
    Edit edit;
    /// The definitions that may change.
    std::vector<Span> edited;
    /// Where comments may go.
    Span forfeit;
    bool changesOneValue = false;
};

RandomEdit randomEdit(const SourceFile& file, std::mt19937& random)
{
    std::vector<Node> items;
    std::vector<Node> numbers;
    for (const Node form : file.root().children())
        collect(Form(form, coreVocabulary()), items, numbers);
    const auto pick = [&](const auto& from) { return from[random() % std::size(from)]; };
    if (items.empty())
        return {0, addDefinition(file, "(plan fresh\n  (wait 1))"), {file.root().span()}};
    const Node node = pick(items);
    const Node other = pick(items);
    std::vector<Node> nodes{node};
    if (random() % 3 == 0 && Form(node.next(), coreVocabulary()).isItem())
        nodes.push_back(node.next());
    const Place place{static_cast<Place::Relation>(random() % 4), other};
    const char* forms[] = {"(wait 1)", "; above\n(say \"é\") ; beside", "(if (x) (a))", "(1 1 (b))",
                           "(when 1 :resume\n\t(a) ; inner\n\t(b))"};
    const char* wrappers[] = {"(if 1 (do))", "(while 1)", "(finally (do))", "(inverter)"};
    const auto disabled = disabledForms(file, file.root().span());

    RandomEdit made{static_cast<int>(items.size() > 40 ? random() % 3 : random() % 12)};
    made.edited = {linesAround(definitionOf(node)), linesAround(definitionOf(other))};
    switch (made.choice) {
    case 0:
        made.edit = remove(nodes);
        made.forfeit = {FileId::Main, linesAround(node).begin, linesAround(nodes.back()).end};
        break;
    case 1: made.edit = move(nodes, place); break;
    case 2: made.edit = unwrap(node); break;
    case 3:
    case 4:
        made.edit = insert(place.relation == Place::Inside && !Form(other, coreVocabulary()).body()
                               ? Place{Place::After, other}
                               : place,
                           pick(forms));
        break;
    case 5: made.edit = wrap(nodes, pick(wrappers)); break;
    case 6: made.edit = duplicate(nodes); break;
    case 7: made.edit = disable(nodes); break;
    case 8:
        if (!disabled.empty()) {
            const Span span = pick(disabled).span;
            made.edit = enable(file, {&span, 1});
            made.edited = {linesAround(definitionOf(file.nodeAt(span.begin)))};
        }
        break;
    case 9:
        made.edit = setComment(node, random() % 2 ? "one" : "two\nlines");
        made.forfeit = {FileId::Main, linesAround(node).begin, file.lineAt(node.span().begin).end};
        break;
    case 10:
        if (node.head() == "when")
            made.edit = setKeyword(node, ":priority", random() % 2 ? std::optional("2") : std::nullopt);
        break;
    default:
        if (!numbers.empty()) {
            const Node number = pick(numbers);
            made = {made.choice, replace(number, "7"), {number.span()}, {}, true};
        }
    }
    return made;
}

} // namespace

void EditsTest::replacesAValueOnItsLine()
{
    const Text text("(plan a\n  (move-to 1 2) ; go\n  (when (and (b) ; first\n             (c))))\n");
    QCOMPARE(replace(text["1"], text["2"], " depot ").splices,
             (std::vector<Splice>{{{FileId::Main, 19, 22}, "depot"}}));
    QCOMPARE(text.after(replace(text["(and"], "(d)")),
             "(plan a\n  (move-to 1 2) ; go\n  (when (d))) ; first\n");
    QVERIFY(replace(text["1"], "1").splices.empty());
    const Text tight("(plan a (say\"x\"\"y\"))");
    QCOMPARE(tight.after(replace(tight["\"x"], "1")), "(plan a (say 1 \"y\"))");
}

void EditsTest::inserts()
{
    const Text text("(plan p\n  (if (c) (a))\n  (b)) ; last\n");
    const Edit edit = insert({Place::Inside, text["(plan"]}, "(n)");
    QCOMPARE(text.after(edit), "(plan p\n  (if (c) (a))\n  (b) ; last\n  (n))\n");
    QCOMPARE(text.after(edit).mid(edit.result.begin, edit.result.size()), "(n)");
    QCOMPARE(text.after(insert({Place::After, text["(a)"]}, "(n)")),
             "(plan p\n  (if (c)\n    (do\n      (a)\n      (n)))\n  (b)) ; last\n");
    QCOMPARE(text.after(insert({Place::Otherwise, text["(if"]}, "(n)")),
             "(plan p\n  (if (c)\n    (a)\n    (n))\n  (b)) ; last\n");
    const Text empty("(plan p\n  (if 1 (do)))\n(tree t (forever (a)))\n");
    QCOMPARE(empty.after(insert({Place::Inside, empty["(if"]}, "(n)")),
             "(plan p\n  (if 1\n    (n)))\n(tree t (forever (a)))\n");
    QCOMPARE(empty.after(insert({Place::Before, empty["(a)"]}, "(n)")),
             "(plan p\n  (if 1 (do)))\n(tree t\n  (forever\n    (sequence\n      (n)\n      (a))))\n");
    const Text route("(route r 1 2  3 4)\n");
    QCOMPARE(route.after(insert({Place::Inside, route["(route"]}, "5 6")), "(route r 1 2  3 4  5 6)\n");
    QCOMPARE(route.after(insert({Place::Before, route["1"]}, "5 6")), "(route r 5 6  1 2  3 4)\n");
}

void EditsTest::followsTheFilesLayout()
{
    const Text text("(plan p\r\n\t(a)   (b)\r\n)\r\n(plan  q\r\n\t(c)\r\n)");
    QCOMPARE(text.after(insert({Place::After, text["(c)"]}, "(while 1\n  (n))")),
             "(plan p\r\n\t(a)   (b)\r\n)\r\n(plan  q\r\n\t(c)\r\n\t(while 1\r\n\t\t(n))\r\n)");
}

void EditsTest::removes()
{
    const Text text("(plan p\n  (if 1 (a) (e)) ; kept\n  ; about b\n  (b)) ; b too\n");
    QCOMPARE(text.after(remove(text["(b)"])), "(plan p\n  (if 1 (a) (e))) ; kept\n");
    QCOMPARE(text.after(remove(text.all({"(a)", "(e)", "(b)"}))), "(plan p\n  (if 1 (do))) ; kept\n");
    QCOMPARE(text.after(remove(text["(plan"])), "");
}

void EditsTest::movesWithComments()
{
    const Text text("(plan p\n  (while 1\n    (a))\n  ; about b\n  (b)) ; b too\n");
    QCOMPARE(text.after(move(text.all({"(b)"}), {Place::Before, text["(a)"]})),
             "(plan p\n  (while 1\n    ; about b\n    (b) ; b too\n    (a)))\n");
    const Text other("(plan q)\r\n", FileId{1});
    const Edit across = move(text.all({"(b)"}), {Place::Inside, other["(plan"]});
    QCOMPARE(text.after(across), "(plan p\n  (while 1\n    (a)))\n");
    QCOMPARE(other.after(across), "(plan q\r\n  ; about b\r\n  (b)) ; b too\r\n");
    QCOMPARE(copyText(text.all({"(b)", "(a)", "(while"})), "(while 1\n  (a))\n; about b\n(b) ; b too\n");
}

void EditsTest::wrapsAndUnwraps()
{
    const Text text("(plan p\n  (a) ; first\n  (b))\n");
    const Text wrapped(text.after(wrap(text.all({"(a)", "(b)"}), "(if (c) (do))")));
    QCOMPARE(wrapped.file.text(), "(plan p\n  (if (c)\n    (do\n      (a) ; first\n      (b))))\n");
    const Text once(wrapped.after(unwrap(wrapped["(if"])));
    QCOMPARE(once.after(unwrap(once["(do"])), text.file.text().c_str());
    const Text definition("(plan p (a))\n");
    QCOMPARE(definition.after(duplicate(definition.all({"(plan"}))), "(plan p (a))\n(plan p-2 (a))\n");
    const Text standIn("(stand-in sense s 1)\n");
    QCOMPARE(standIn.after(duplicate(standIn.all({"(stand-in"}))),
             "(stand-in sense s 1)\n(stand-in sense s-2 1)\n");
    QCOMPARE(freshName(standIn.file, "s"), "s-2");
}

void EditsTest::disablesAndEnables()
{
    const Text text("(plan p\n  (a)\n  ; why\n  (while 1 ; long\n    (b)))\n");
    const Text off(text.after(disable(text.all({"(while"}))));
    QCOMPARE(off.file.text(), "(plan p\n  (a)\n  ; why\n  ;~ (while 1 ; long\n  ;~   (b))\n)\n");
    const auto found = disabledForms(off.file, off.file.root().span());
    QCOMPARE(found.size(), 1U);
    QCOMPARE(commentText(off.file, found[0].span.begin), "why");
    QCOMPARE(off.after(enable(off.file, {&found[0].span, 1})), text.file.text().c_str());
    QCOMPARE(off.after(removeDisabled(off.file, {&found[0].span, 1})), "(plan p\n  (a))\n");
}

void EditsTest::setsComments()
{
    const Text text("; The file.\n(plan p (a))\n(var v 0)   ; old\n            ; and more\n(var w 0)\n");
    QCOMPARE(commentText(text["(plan"]), "");
    QCOMPARE(commentText(text["(var v"]), "old\nand more");
    QCOMPARE(commentText(text["(var w"]), "");
    QVERIFY(text.after(setComment(text["(a)"], "new")).contains("(plan p\n  ; new\n  (a))\n"));
    QVERIFY(text.after(setComment(text["(var v"], "new")).endsWith("(var v 0)   ; new\n(var w 0)\n"));
    QVERIFY(text.after(setComment(text["(var v"], "")).endsWith("(var v 0)\n(var w 0)\n"));
}

void EditsTest::setsOptionsAndKeywords()
{
    const Text text("(entity e (at 1 2))\n");
    QCOMPARE(text.after(setOption(text["(entity"], "speed", "3")), "(entity e (at 1 2) (speed 3))\n");
    QCOMPARE(text.after(setOption(text["(entity"], "at", "home")), "(entity e (at home))\n");
    QCOMPARE(text.after(setOption(text["(entity"], "at", {})), "(entity e)\n");
    const Text graph("(graph g (step s (a)))");
    QCOMPARE(graph.after(setOption(graph["(step"], "after", "t")), "(graph g (step s (after t) (a)))");
    const Text plan("(plan p (when (c) :priority 2 (a)))");
    QCOMPARE(plan.after(setKeyword(plan["(when"], ":resume", "")),
             "(plan p (when (c) :priority 2 :resume (a)))");
    QCOMPARE(plan.after(setKeyword(plan["(when"], ":priority", {})), "(plan p (when (c) (a)))");
}

void EditsTest::addsDefinitions()
{
    const Text text("; Title.\n(var a 0)\n\n(plan p)\n;> 1 a done\n");
    QCOMPARE(text.after(addDefinition(text.file, "(var b 0)")),
             "; Title.\n(var a 0)\n(var b 0)\n\n(plan p)\n;> 1 a done\n");
    QCOMPARE(text.after(addDefinition(text.file, "(entity e)")),
             "; Title.\n(var a 0)\n\n(entity e)\n\n(plan p)\n;> 1 a done\n");
    QVERIFY(
        text.after(addDefinition(text.file, "(settings)")).startsWith("; Title.\n\n(settings)\n\n(var a 0)"));
    const Text empty("");
    QCOMPARE(empty.after(addDefinition(empty.file, "(plan p)")), "(plan p)\n");
    QCOMPARE(freshName(text.file, "p"), "p-2");
    QCOMPARE(freshName(text.file, "q"), "q");
}

void EditsTest::refuses()
{
    const Text text("(plan p (while 1 (a)) (b) (if 1 (c) (d)))\n(plan broken (e)\n(plan q)\n");
    const Place end{Place::Inside, text["(plan p"]};
    for (const char* nonsense :
         {"", "hello", "(say \"x", "(plan z (a))", "(+ 1 2)", "(1 1 (a))", "; only", "())"})
        QVERIFY2(!insert(end, nonsense), nonsense);
    QCOMPARE(refusalToMove(text.all({"(while"}), {Place::After, text["(a)"]}),
             "A block cannot go inside itself.");
    QVERIFY(!wrap(text.all({"(while", "(if"}), "(do)"));
    QVERIFY(!unwrap(text["(if"]));
    QVERIFY(!remove(text["(e)"]));
    QVERIFY(!setOption(text["(plan q"], "at", "1) (x"));
    QVERIFY(insert({Place::Inside, text["(plan q"]}, "(a)"));
    std::string deep = "(a)";
    for (int level = 0; level < 255; ++level)
        deep = "(do " + deep + ")";
    QVERIFY(refusalToInsert(end, deep).find("256") != std::string::npos);
}

void EditsTest::survivesRandomEdits()
{
    std::mt19937 random(4);
    for (const auto& [name, original] : test::editSamples()) {
        auto file = std::make_unique<SourceFile>(original);
        std::vector<std::vector<Splice>> undo;
        while (undo.size() < 200) {
            const RandomEdit made = randomEdit(*file, random);
            if (made.edit.splices.empty())
                continue;
            auto next = std::make_unique<SourceFile>(applySplices(*file, made.edit.splices));
            const auto story = [&] {
                return QString("%1, edit %2 at %3:\n%4\nbecame\n%5")
                    .arg(name)
                    .arg(made.choice)
                    .arg(made.edit.splices[0].span.begin)
                    .arg(file->text().c_str(), next->text().c_str())
                    .toUtf8();
            };
            QVERIFY2(next->diagnostics().empty(), story());
            QVERIFY2(formattingSplices(*next).empty(), story() + "\nnot\n" + formatted(*next).c_str());

            std::vector<Splice>& inverse = undo.emplace_back();
            std::uint32_t shift = 0;
            for (const Splice& splice : made.edit.splices) {
                QVERIFY2(
                    std::ranges::any_of(made.edited, [&](Span span) { return span.contains(splice.span); }),
                    story());
                const auto size = static_cast<std::uint32_t>(splice.text.size());
                inverse.push_back(
                    {{FileId::Main, splice.span.begin + shift, splice.span.begin + shift + size},
                     std::string(file->text(splice.span))});
                shift += size - splice.span.size();
            }
            if (made.changesOneValue)
                QVERIFY(inverse.size() == 1 && inverse[0].text.find('\n') == std::string::npos);

            auto kept = commentWords(*next, next->root().span());
            kept.merge(commentWords(*file, made.forfeit));
            QVERIFY2(std::ranges::includes(kept, commentWords(*file, file->root().span())), story());
            file = std::move(next);
        }
        for (; !undo.empty(); undo.pop_back())
            file = std::make_unique<SourceFile>(applySplices(*file, undo.back()));
        QVERIFY2(file->text() == original, qPrintable(name));
    }
}

void EditsTest::keepsEveryWordOfAnUntidyFile()
{
    // Disabled forms count, and so does each word of a comment.
    const auto wordsOf = [](const SourceFile& file) {
        QString text = QString::fromStdString(file.text());
        QStringList words =
            text.replace(QRegularExpression("[();~]|\\b(do|sequence)\\b"), " ").simplified().split(u' ');
        words.sort();
        return words;
    };
    std::mt19937 random(5);
    for (const auto& [name, original] : test::editSamples()) {
        auto file = std::make_unique<SourceFile>(test::shaken(original, random));
        for (int count = 0; count < 40; ++count) {
            const RandomEdit made = randomEdit(*file, random);
            auto next = std::make_unique<SourceFile>(applySplices(*file, made.edit.splices));
            std::string story = "edit " + std::to_string(made.choice);
            for (const Splice& splice : made.edit.splices)
                story += "\n" + quote(file->text(splice.span)) + " became " + quote(splice.text);
            QVERIFY2(next->diagnostics().empty(), story.c_str());
            const bool mayLoseWords = made.choice == 0 || made.choice == 2 || made.choice >= 9;
            QVERIFY2(mayLoseWords || std::ranges::includes(wordsOf(*next), wordsOf(*file)), story.c_str());
            QVERIFY2(made.choice != 2 ||
                         commentWords(*next, next->root().span()) == commentWords(*file, file->root().span()),
                     story.c_str());
            file = std::move(next);
        }
    }
}

SANDTABLE_SUITE(EditsTest)
#include "edits_test.moc"

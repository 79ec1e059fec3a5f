#include "language/formatter.h"
#include "language/lexer.h"
#include "tests/language/edit_samples.h"

#include <QTest>

#include <random>

using namespace sandtable;
using namespace sandtable::language;

class FormatterTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void laysOut_data();
    void laysOut();
    void leavesTheSamplesAlone();
    void keepsEveryTokenAndSettlesAtOnce();
    void keepsAWordBelowACommentOfTwoLines();
    void opensUpALineThatIsTooWide();
};

namespace {

std::string format(const std::string& text)
{
    return formatted(SourceFile(text));
}

/// The tokens, then the comments, which may pass closing parentheses.
std::string tokensOf(const std::string& text)
{
    std::string tokens;
    std::vector<std::string> comments;
    for (Token token = nextToken(text, 0); token.kind != TokenKind::End; token = nextToken(text, token.end)) {
        const std::string word = text.substr(token.begin, token.end - token.begin);
        if (token.kind == TokenKind::Comment)
            comments.push_back(word.substr(0, word.find_last_not_of(" \t") + 1));
        else
            tokens += word + '\n';
    }
    for (const std::string& comment : comments)
        tokens += comment + '\n';
    return tokens;
}

} // namespace

void FormatterTest::laysOut_data()
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QByteArray>("expected");
    const auto row = [](const char* name, const char* text, const char* expected = nullptr) {
        QTest::newRow(name) << QByteArray(text) << QByteArray(expected ? expected : text);
    };
    row("empty", "");
    row("only blanks", "\n \n", "");
    row("spaces", "  ( plan   a(say\t1 ) )  ", "(plan a (say 1))\n");
    row("indentation", "(plan a\n\t(while 1\n(wait 1)\n     )\n)\n", "(plan a\n  (while 1\n    (wait 1)))\n");
    row("one to a line", "(plan a (x)\n(y) (z) ; last\n)", "(plan a\n  (x)\n  (y)\n  (z)) ; last\n");
    row("blank lines", "\n\n(var a 0)\n\n\n\n(var b 0)\n\n", "(var a 0)\n\n(var b 0)\n");
    row("definitions", "(point p 1 2) (plan a)", "(point p 1 2)\n(plan a)\n");
    row("a row of variables", "(var a 0) (var b 0)\n");
    row("aligned comments",
        "(var fuel 100)    ; each\n                  ; has one\n(global a 0)      ; shared\n");
    row("columns", "(shady s\n  (node root \"\"\n    ((fear) (near) (flee))\n    (1      1      (rest))))\n");
    row("corners", "(route r 1 2  3 4\n         5 6)\n");
    row("an aligned condition", "(plan a\n  (when (and (b)\n             (c))\n    (d)))\n");
    row("a comment last", "(plan a\n(b)\n; why\n   )", "(plan a\n  (b)\n  ; why\n)\n");
    row("CRLF and BOM", "\xEF\xBB\xBF(plan a\r\n(b)\n(c));x",
        "\xEF\xBB\xBF(plan a\r\n  (b)\r\n  (c)) ;x\r\n");
    row("Pogamut", "(\n    (node root \"\"\n        (1 1 (a))\n    )\n)",
        "(\n  (node root \"\"\n    (1 1 (a)))\n)\n");
    row("a syntax error", "(plan   a\n(say \"x)");
}

void FormatterTest::laysOut()
{
    QFETCH(QByteArray, text);
    QFETCH(QByteArray, expected);
    QCOMPARE(QByteArray::fromStdString(format(text.toStdString())), expected);
    QCOMPARE(QByteArray::fromStdString(format(expected.toStdString())), expected);
}

void FormatterTest::leavesTheSamplesAlone()
{
    const auto samples = test::editSamples();
    QVERIFY(samples.size() > 80);
    for (const auto& [name, text] : samples)
        QVERIFY2(formattingSplices(SourceFile(text)).empty(), qPrintable(name + '\n' + format(text).c_str()));
}

void FormatterTest::keepsEveryTokenAndSettlesAtOnce()
{
    std::mt19937 random(1);

    for (const auto& [name, text] : test::editSamples()) {
        const std::string shaken = test::shaken(text, random);
        const std::string once = format(shaken);
        QVERIFY2(tokensOf(once) == tokensOf(shaken), qPrintable(name));
        QVERIFY2(format(once) == once, (once + "\nbecame\n" + format(once)).c_str());
    }
}

void FormatterTest::keepsAWordBelowACommentOfTwoLines()
{
    const std::string text = "(plan a\n  ( ; first\n    ; second\n    wait 3))\n";
    QCOMPARE(format(text), text);
}

void FormatterTest::opensUpALineThatIsTooWide()
{
    std::string wide = "(plan a (while 1 (b))";
    std::string expected = "(plan a\n  (while 1 (b))";
    for (int count = 0; count < 20; ++count) {
        wide += " (wait 1)";
        expected += "\n  (wait 1)";
    }
    QCOMPARE(format(wide + ")"), expected + ")\n");
}

SANDTABLE_SUITE(FormatterTest)
#include "formatter_test.moc"

#include "language/script/evaluator.h"
#include "tests/support/xml_scenario.h"

#include <QTest>

#include <random>

using namespace sandtable;
using namespace sandtable::test;
namespace script = language::script;

class XmlScriptsTest : public QObject
{
    Q_OBJECT

    static QString scriptNode(const QString& code)
    {
        return "<Script code=\"" + code.toHtmlEscaped() + "\"/>";
    }

    /// What the script leaves in `r`, or its mistake.
    static QString resultOf(const QString& code)
    {
        const auto scenario = compileWithXml(
            xmlFileOf(scriptNode(code)), "(constant RED 3) (blackboard given 1) (entity robot (run Main))");
        for (const language::Diagnostic& mistake : scenario->diagnostics) {
            if (mistake.severity == language::Severity::Error)
                return QString::fromStdString("at [" + std::string(scenario->sources.text(mistake.span)) +
                                              "] " + mistake.message);
        }
        world::Simulation simulation(rulesOf(scenario), 0, 1);
        QString result = playOn(simulation, 1).problems.remove("1 robot ");
        const script::BlackboardView board(*scenario->program, simulation.world().blocks[0].variables.data());
        board.layout().forEachStored([&](script::EntryId id, const script::Entry& entry) {
            if (entry.name == "r" && result.isEmpty())
                result = QString::fromStdString(spell(board.get(id)));
        });
        return result;
    }

private Q_SLOTS:
    void scripts_data();
    void scripts();
    void aLongScriptNeedsNoDeepStack();
    void anyTextIsParsedOrRefused();
    void aTextHasRoomHoweverItIsMade();
    void quickComparisonsAgreeWithScripts();
};

void XmlScriptsTest::scripts_data()
{
    QTest::addColumn<QString>("code");
    QTest::addColumn<QString>("result");
    const auto row = [](const char* code, const char* result) { QTest::newRow(code) << code << result; };
    row("r := 1 + 2 * 3 - -4 / 8", "7.5");
    row("r := 0xF0 | 3 & 1 ^ ~0 + 2", "240");
    row("r := 1e2 + 2.5E-1", "100.25");
    row("r := 1 < 2 <= 2 != 3", "1");
    row("r := 3 > 2 > 2 > unset", "0");
    row("r := (3 > 2) > 0", "1");
    row("r := !0 && (false || true)", "1");
    row("r := 0.1 + 0.2 == 0.3", "1");
    row("r := 0 ? unset : 1 ? 'a' : 'b'", "'a'");
    row("a := b := 2;; r := a + b;", "4");
    row("a := 2 r := a", "2");
    row("r := 8.0; r += 1; r -= 3; r *= 2; r /= 8", "1.5");
    row("r := 'a' + 'b'; r += 'c'; r = r + r", "'abcabc'");
    row("r := 'a'; r += true ? 'b' : 1", "'ab'");
    row("r := 'a' + (1 ? (1 ? 'b' : 2) : 3)", "'ab'");
    row("r := 1..'a'..0.5..given", "'1a0.5000001'");
    row("a := 'x' + 'y'; b := a; r := b + (b := 'p' + 'q')", "'xypq'");
    row("r := 'abc' < 'abd' && '5' == 5 && 'RED' == RED && 'true' == 1", "1");
    row("r := 0; r = '12'", "12");
    row("given = 1.5; r := given", "1.5");
    row("@r := RED", "3");

    row("r := 1 || unset", "error: unset has no value");
    row("r = 1", "error: r has no value");
    row("r += 1", "error: r has no value");
    row("r := 1; r = 1.5", "error: r was made with a whole number");
    row("r := 'a'; r = 1", "error: r holds a text");
    row("r := 1; r = 'a'", "error: 'a' is a text");
    row("r := 'a' + 1", "error: + cannot take 'a' and 1");
    row("r := 1 .. 2", "error: .. cannot take 1 and 2");
    row("r := 1.5 & 1", "error: & cannot take 1.5 and 1");
    row("r := ~1e300", "error: ~ cannot take 1e+300");
    row("r := -1 && 1", "error: -1 is neither true nor false");
    row("r := 1 / 0", "error: division by zero");
    row("r := 1e308 * 10", "error: the result is not a finite number");
    row("r := '0123456789'; r += r; r += r; r += r; r += r; r += r; r += r",
        "error: this makes a text past the limit of 512 bytes");

    row(" ", "at [ ] this script is empty");
    row("a < 1 && b # 2", "at [#] expected a number");
    row("r := (1", "at [] the script ends here; expected )");
    row("r := 1.", "at [1.] expected a number such as");
    row("r := 12ab", "at [12ab] expected a number such as");
    row("r := 1e999", "at [1e999] this number is out of range");
    row("r := 'a", "at ['a] this text never ends");
    row("r := \"a\"", "at [&quot;] expected 'single quotes'");
    row("r := é", "at [é] expected a number");
    row("a + b = 1", "at [=] expected the name of one entry before =");
    row("r := 1 ? 2", "at [] the script ends here; expected :");
}

void XmlScriptsTest::scripts()
{
    QFETCH(QString, code);
    QFETCH(QString, result);
    const bool isMistake = result.startsWith("error") || result.startsWith("at [");
    QCOMPARE(resultOf(code).left(isMistake ? result.size() : -1), result);
}

void XmlScriptsTest::aLongScriptNeedsNoDeepStack()
{
    QCOMPARE(resultOf("r := 0" + QString("+1").repeated(100'000)), "100000");
    QVERIFY(resultOf("r := " + QString("(").repeated(100'000)).contains("past the limit of 256 levels"));
    QVERIFY(resultOf("r := " + QString("-").repeated(100'000)).contains("past the limit of 256 levels"));
}

void XmlScriptsTest::anyTextIsParsedOrRefused()
{
    const QStringList pieces =
        QString("r r given RED 1 0.5 'a' ( ) ? : := = += .. + - * / & | ~ ! < == && || ; '").split(' ');
    std::mt19937 random(1);
    int parsed = 0;
    for (int round = 0; round < 20'000; ++round) {
        QString code = "r := ";
        for (auto count = random() % 8 + 1; count > 0; --count)
            code += pieces[qsizetype(random() % std::size_t(pieces.size()))] + ' ';
        const std::string text = code.toStdString();
        const auto result = script::parse(text);
        if (const auto* error = std::get_if<script::SyntaxError>(&result))
            QVERIFY(error->begin <= error->end && error->end <= text.size());
        else if (++parsed % 4 == 0)
            QVERIFY2(!resultOf(code).isEmpty() && !resultOf(code).contains("no room"), text.c_str());
    }
    QVERIFY(parsed > 500);
}

void XmlScriptsTest::aTextHasRoomHoweverItIsMade()
{
    // Each of these comes to a text, if each # does.
    const QStringList forms{"(# + #)",  "(# .. 1)", "(1 ? # : 2)", "(0 ? 2 : #)",
                            "(s := #)", "(r += #)", "(s = #)"};
    std::mt19937 random(1);
    for (int round = 0; round < 500; ++round) {
        QString code = random() % 2 ? "r += #" : "r = #";
        for (auto count = random() % 4; code.contains('#'); count -= count > 0)
            code.replace(code.lastIndexOf('#'), 1,
                         count > 0      ? forms[qsizetype(random() % std::size_t(forms.size()))]
                         : random() % 2 ? "'b'"
                                        : "s");
        const QString result = resultOf("r := 'a'; s := 'c'; " + code);
        QVERIFY2(result.startsWith('\''), qPrintable(code + " gives " + result));
    }
}

void XmlScriptsTest::quickComparisonsAgreeWithScripts()
{
    // Only the first of each pair is simple enough for the executor to decide by itself.
    for (const QString sign : {"<", "<=", ">", ">=", "==", "!="}) {
        for (const QString value : {"1", "2", "2.00000001", "3", "\"2\""}) {
            QStringList ends;
            for (const QString node :
                 {"<ScriptCondition code='x %1 2'/>", "<Sequence><ScriptCondition code='x %1 2'/></Sequence>",
                  "<ScriptCondition code='0; x %1 2'/>"})
                ends << play(rulesOf(compileWithXml(xmlFileOf(node.arg(sign.toHtmlEscaped())),
                                                    "(blackboard x " + value + ")" + loggedRobot)),
                             1)
                            .log;
            QVERIFY2(ends.count(ends.last()) == 3 && ends.last().contains("tree"), qPrintable(value + sign));
        }
    }
}

SANDTABLE_SUITE(XmlScriptsTest)
#include "xml_scripts_test.moc"

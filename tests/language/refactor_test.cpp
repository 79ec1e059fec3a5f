#include "language/core_forms.h"
#include "language/formatter.h"
#include "language/refactor.h"
#include "language/shorthand.h"
#include "tests/support/suite.h"

#include <QTest>

#include <map>

using namespace sandtable::language;

class RefactorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void findsDefinitionsAndUses();
    void renamesAcrossFiles();
    void renamesCountedEntitiesAndPackages();
    void refusesNamesThatChangeMeanings();
    void extractsAPlan();
    void keepsTriggersAlive();
    void extractsANode();
    void expandsShorthand_data();
    void expandsShorthand();
    void showsValuesAsTheyAreTyped();
};

namespace {

const Vocabulary& smallVocabulary()
{
    static Vocabulary vocabulary;
    using namespace parameters;
    if (!vocabulary.statement("say")) {
        const auto add = [](const char* name, Role role, std::vector<Parameter> list) {
            vocabulary.add({name, role, std::move(list), "", Kind::Number, "", "", 0});
        };
        add("say", Role::Action, {many("VALUE", Kind::Any)});
        add("wait", Role::Task, {number("SECONDS", Unit::Seconds, "1", 0)});
        add("move-to", Role::Task, {one("POSITION", Kind::Position)});
        add("distance-to", Role::Sense, {one("POSITION", Kind::Position)});
    }
    return vocabulary;
}

/// A compiled scenario whose parts are found by how they start.
struct Compiled {
    std::shared_ptr<const Scenario> scenario;

    explicit Compiled(const std::string& text, std::map<std::string, std::string> files = {})
    {
        files["main.sand"] = text;
        const auto read = [&](const std::filesystem::path& path) {
            return FileContent{files.at(path.filename())};
        };
        scenario = compile(SourceSet("main.sand", read), smallVocabulary());
        for (const Diagnostic& diagnostic : scenario->diagnostics) {
            if (diagnostic.severity == Severity::Error)
                qFatal("%s", scenario->sources.render(diagnostic).c_str());
        }
    }

    Node operator[](const char* start) const
    {
        const SourceFile& file = scenario->sources.file(FileId::Main);
        return file.nodeAt(static_cast<std::uint32_t>(file.text().find(start)));
    }
    DefinitionId at(const char* start) const { return definitionAt(*scenario, (*this)[start].span()); }
    QByteArray after(const Edit& edit, FileId file = FileId::Main) const
    {
        return QByteArray::fromStdString(edit ? applySplices(scenario->sources.file(file), edit.splices)
                                              : edit.refusal);
    }
    QByteArray renamed(const char* start, const char* name) const
    {
        return after(rename(*scenario, at(start), name));
    }
};

const char* const convoy =
    "(point depot 1 2)\n(var fuel 100)\n(sense low-fuel (< (fuel) 10))\n(plan report (say *0*))\n";

} // namespace

void RefactorTest::findsDefinitionsAndUses()
{
    const Compiled text(
        "(var fuel 1)\n(plan fuel (set fuel 2) (say (fuel)) (wait 1))\n(entity e (run fuel))\n");
    const DefinitionId variable = text.at("fuel 1");
    QCOMPARE(text.at("(set"), variable);
    QCOMPARE(text.at("fuel))\n"), text.at("(plan"));
    QCOMPARE(text.at("(wait"), DefinitionId::None);
    const std::vector<Reference> uses = usesOf(*text.scenario, variable);
    QCOMPARE(uses.size(), 2U);
    QVERIFY(uses[0].writes && !uses[1].writes);
}

void RefactorTest::renamesAcrossFiles()
{
    const Compiled text("(include \"pet.sde\")\n(plan eat (say \"eat\")) ; eat\n",
                        {{"pet.sde", "((node \"root\" \"\" (1 1 (\"eat\"))))"}});
    const Edit edit = rename(*text.scenario, text.at("eat (say"), "graze");
    QCOMPARE(text.after(edit), "(include \"pet.sde\")\n(plan graze (say \"eat\")) ; eat\n");
    QCOMPARE(text.after(edit, FileId{1}), "((node \"root\" \"\" (1 1 (\"graze\"))))");
}

void RefactorTest::renamesCountedEntitiesAndPackages()
{
    const Compiled counted("(entity fox (count 3))\n(plan p (move-to fox-2) (order fox (wait 1)))\n");
    QCOMPARE(counted.renamed("fox (count", "wolf"),
             "(entity wolf (count 3))\n(plan p (move-to wolf-2) (order wolf (wait 1)))\n");
    const Compiled package("(use wild)\n(plan wild.eat)\n(plan p (eat) (wild.eat))\n");
    QCOMPARE(package.renamed("wild.eat", "wild.graze"),
             "(use wild)\n(plan wild.graze)\n(plan p (graze) (wild.graze))\n");
    QCOMPARE(package.renamed("wild.eat", "dine"), "(use wild)\n(plan dine)\n(plan p (dine) (dine))\n");
    const Compiled created("(plan p (create pup) (create pup) (move-to pup))\n");
    QCOMPARE(created.renamed("pup", "cub"), "(plan p (create cub) (create cub) (move-to cub))\n");
}

void RefactorTest::refusesNamesThatChangeMeanings()
{
    const Compiled text("(point home 1 2)\n(plan a (wait 1) (say home))\n(plan b (a))\n(shady s (node root "
                        "\"\" (1 1 (b))))\n");
    for (const char* name : {"b", "while", "", "wait"})
        QVERIFY2(!rename(*text.scenario, text.at("a (wait"), name), name);
    QVERIFY(!rename(*text.scenario, text.at("root"), "top"));
    // In quotes it would be a text to `say`.
    QVERIFY(!rename(*text.scenario, text.at("home"), "my home"));
    QVERIFY(rename(*text.scenario, text.at("a (wait"), "home"));
}

void RefactorTest::extractsAPlan()
{
    const Compiled text(
        "(plan p\n  (say *0*)\n  ; rest\n  (wait *1*)\n  (say *1*)) ; done\n(plan q (p 1 2))\n");
    const Edit edit = extractPlan(*text.scenario, std::array{text["(wait"], text["(say *1*"]}, "rest");
    QCOMPARE(text.after(edit), "(plan p\n  (say *0*)\n  (rest *1*))\n\n(plan rest\n  ; rest\n  (wait *0*)\n  "
                               "(say *0*)) ; done\n(plan q (p 1 2))\n");
    QCOMPARE(text.after(edit).mid(edit.result.begin, edit.result.size()), "(rest *1*)");
    QVERIFY(!extractPlan(*text.scenario, std::array{text["(say *0*"], text["(say *1*"]}, "rest"));
    for (const char* name : {"q", "wait", "if"})
        QVERIFY2(!extractPlan(*text.scenario, std::array{text["(wait"]}, name), name);
}

void RefactorTest::keepsTriggersAlive()
{
    const Compiled text("(plan p\n  (when 1 (say 1))\n  (until 0 (when 2 (say 2))))\n");
    QVERIFY(text.after(extractPlan(*text.scenario, std::array{text["(when 1"]}, "safe"))
                .contains("  (arm safe)\n"));
    QVERIFY(
        text.after(extractPlan(*text.scenario, std::array{text["(until"]}, "safe")).contains("  (safe))\n"));
}

void RefactorTest::extractsANode()
{
    const Compiled text(
        "(shady s\n  (node root \"\"\n    (9 0 (say 1))\n    (5 1 (say 2))\n    (1 1 (say 3))))\n");
    QCOMPARE(text.after(extractNode(*text.scenario, std::array{text["(9"], text["(5"]}, "busy")),
             "(shady s\n  (node root \"\"\n    (9 1 (busy))\n    (1 1 (say 3)))\n"
             "  (node busy \"\"\n    (9 0 (say 1))\n    (5 1 (say 2))))\n");
    QVERIFY(text.after(extractNode(*text.scenario, std::array{text["(9"], text["(1 1"]}, "busy"))
                .contains("priority 5"));
    QVERIFY(!extractNode(*text.scenario, std::array{text["(9"]}, "root"));
}

void RefactorTest::expandsShorthand_data()
{
    QTest::addColumn<QByteArray>("typed");
    QTest::addColumn<QByteArray>("expected");
    const std::pair<const char*, const char*> rows[] = {
        {"wait", "(wait 1)"},
        {"wait 2.5 s", "(wait 2.5)"},
        {"wait fuel / 2 + 1", "(wait (+ (/ (fuel) 2) 1))"},
        {"wait fuel / (2 + 1)", "(wait (/ (fuel) (+ 2 1)))"},
        {"move to depot", "(move-to depot)"},
        {"move-to 10 -20", "(move-to 10 -20)"},
        {"set fuel to fuel - 1", "(set fuel (- (fuel) 1))"},
        {"say it's 5 o'clock", "(say \"it's 5 o'clock\")"},
        {"say \"left\" fuel", "(say \"left\" (fuel))"},
        {"if not low fuel and distance to depot < 5 and 1",
         "(if (and (not (low-fuel)) (< (distance-to depot) 5) 1) (do))"},
        {"when low-fuel :priority 2", "(when (low-fuel) :priority 2 :resume)"},
        {"report depot", "(report depot)"},
        {"(wait  (anything))", "(wait  (anything))"},
        {"wait -1", "Expected a number of at least 0."},
        {"wait feul", "No variable or sense that gives a number is called feul."},
        {"wait 1 +", "Expected a value on each side of the operator."},
        {"move-to 5", "Expected a position: X Y, a point or an entity."},
        {"dance", "No statement or plan is called dance."},
        {"abandon now", "Expected nothing more, but found now."}};
    for (const auto& [typed, expected] : rows)
        QTest::newRow(typed) << QByteArray(typed) << QByteArray(expected);
}

void RefactorTest::expandsShorthand()
{
    QFETCH(QByteArray, typed);
    QFETCH(QByteArray, expected);
    const Parameter statement = parameters::one("STATEMENT", Kind::Statement);
    const Expansion found = expandShorthand(*Compiled(convoy).scenario, {&statement, 1}, typed.toStdString());
    QCOMPARE(QByteArray::fromStdString(found ? found.text : found.problem), expected);
}

void RefactorTest::showsValuesAsTheyAreTyped()
{
    const Compiled text(
        convoy +
        std::string("(plan p (say (< (fuel) 5) \"all well\" \"fuel\" (* (+ 1 2) 3) (distance-to depot)))"));
    QByteArrayList shown;
    for (const Argument& argument : Form(text["(say (<"], smallVocabulary()).arguments())
        shown << QByteArray::fromStdString(shorthandOf(*text.scenario, argument));
    QCOMPARE(shown,
             (QByteArrayList{"fuel < 5", "all well", "\"fuel\"", "(* (+ 1 2) 3)", "distance-to depot"}));
}

SANDTABLE_SUITE(RefactorTest)
#include "refactor_test.moc"

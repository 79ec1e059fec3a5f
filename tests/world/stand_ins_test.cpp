#include "language/completion.h"
#include "language/shorthand.h"
#include "tests/support/play.h"

#include <QTest>

using namespace sandtable;
using namespace sandtable::test;

class StandInsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void runs_data();
    void runs()
    {
        QFETCH(QString, text);
        QFETCH(QString, log);
        QVERIFY(compileText(text)->diagnostics.empty());
        QCOMPARE(play(text, 60).log, log);
        // The debugger's copy of the program must compile too.
        QVERIFY(language::compile(language::SourceSet::fromText(text.toStdString()),
                                  world::builtInVocabulary(), {.probes = true})
                    ->program);
    }

    void mistakes_data();
    void mistakes()
    {
        QFETCH(QString, text);
        QFETCH(QString, place);
        QFETCH(QString, message);
        language::Vocabulary hosted;
        const language::Parameter where{"WHERE", language::Kind::Position};
        hosted.add({.name = "grab",
                    .role = language::Role::Task,
                    .parameters = {where},
                    .primitive = 0,
                    .isHosted = true});
        hosted.add({.name = "range", .role = language::Role::Sense, .primitive = 1, .isHosted = true});
        const auto scenario = language::compile(language::SourceSet::fromText(text.toStdString()), hosted);
        QCOMPARE(scenario->diagnostics.size(), 1U);
        const language::Diagnostic& found = scenario->diagnostics[0];
        QCOMPARE(std::string(scenario->sources.text(found.span)), place.toStdString());
        QVERIFY2(QString::fromStdString(found.message).contains(message), found.message.c_str());
    }

    void aFailureIsReportedAtTheCall()
    {
        QCOMPARE(play("(stand-in task dock (result failure)) (entity e (run p)) (plan p (dock))", 5).problems,
                 "2 e warning: dock failed: that is the result of its stand-in");
    }

    void isOffered()
    {
        const QString text =
            "(stand-in task dock (takes 2) (result failure))\n(stand-in sense docked 1)\n(plan p (doc))\n";
        const auto scenario = compileText(text);
        const language::SourceFile& file = *scenario->sources.files()[0];
        const auto offered = [&](qsizetype offset) {
            return language::complete(file, static_cast<std::uint32_t>(offset), *scenario).choices.at(0).name;
        };
        QCOMPARE(offered(text.lastIndexOf("doc") + 3), "dock");
        QCOMPARE(offered(text.indexOf("takes") + 2), "takes");
        QCOMPARE(offered(text.indexOf("failure") + 2), "failure");
        QCOMPARE(language::choicesFor(*scenario, language::Kind::Statement)[0].name, "dock");
        QCOMPARE(language::choicesFor(*scenario, language::Kind::Condition)[0].name, "docked");
    }
};

#ifndef Q_MOC_RUN
void StandInsTest::runs_data()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("log");
    const auto row = [](const char* name, const QString& standIn, const QString& body, const char* log) {
        QTest::newRow(name) << standIn + "(entity e (run p)) (plan p " + body + ")" << log;
    };
    row("takes", "(stand-in task t (takes 2))", "(t) (say 1)", "21 e 1");
    row("defaults", "(stand-in task t)", "(try (t) (say 0)) (say 1)", "2 e 1");
    row("fails", "(stand-in task t (takes 1) (result failure))", "(try (t) (say 0))", "11 e 0");
    row("arguments", "(stand-in task t (takes (+ *0* 1)) (result (> *1* 0)))",
        "(try (t (- 1 (index)) 1 \"spare\") (say 0)) (try (t 1 0) (say 2))", "31 e 2");
    row("sense", "(stand-in sense s (* 2 *0*))", "(say (s 4 5))", "1 e 8");
    row("constant sense", "(stand-in sense s 1)", "(if (s) (say 1))", "1 e 1");
    row("hides a built-in", "(stand-in task wait (takes 1))", "(wait 5) (say 1)", "11 e 1");
    row("resumes", "(stand-in task t (takes 2))", "(when (> (tick) 5) :resume (wait 1)) (t) (say 1)",
        "31 e 1");
    row("leaf", "(stand-in task t (result failure)) (tree b (fallback (t) (say 1)))", "(b)", "2 e 1");
    QTest::newRow("claims") << "(stand-in task t (takes *0*) (claims legs)) (entity e (run t 1) (run p))"
                               "(plan p (move-to 0 0) (say 1))"
                            << "12 e 1";
}

void StandInsTest::mistakes_data()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("place");
    QTest::addColumn<QString>("message");
    const auto row = [](const char* text, const char* place, const char* message) {
        QTest::newRow(text) << text << place << message;
    };
    row("(stand-in plan t)", "plan", "expected task or sense");
    row("(stand-in task)", "(stand-in task)", "lacks NAME");
    row("(stand-in sense s)", "(stand-in sense s)", "lacks EXPRESSION");
    row("(stand-in task t (result maybe))", "maybe", "success, failure or a condition");
    row("(stand-in task t (take 1))", "take", "did you mean takes?");
    row("(stand-in task t (takes 1) (takes 2))", "(takes 2)", "given twice");
    row("(stand-in task t (takes *0*)) (plan p (t))", "(t)", "expected 1");
    row("(stand-in task t) (plan t)", "t", "already a stand-in");
    row("(stand-in sense grab 1)", "sense", "the host's grab is a task");
    row("(stand-in task range)", "task", "the host's range is a sense");
    row("(stand-in task grab (takes *1*))", "*1*", "the host's grab has no *1*");
    row("(stand-in task grab (takes *0*))", "*0*", "this is a position; expected a number");
    row("(stand-in sense range none)", "none", "which the host's range gives");
    row("(stand-in task grab) (plan p (grab))", "(grab)", "grab lacks WHERE");
}
#endif

SANDTABLE_SUITE(StandInsTest)
#include "stand_ins_test.moc"

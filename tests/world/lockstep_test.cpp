#ifndef Q_MOC_RUN
#include "tests/support/play.h"
#include "tests/support/random_scenario.h"
#endif

#include <QTest>

using namespace sandtable;
using namespace sandtable::test;

class LockstepTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void crowdsThatMostlyComputeEndAsTheyWouldOneByOne();
    void crowdsThatDoEverythingEndAsTheyWouldOneByOne();
    void anErrorInALeafKeepsWhatTheLeafHadDone();
};

namespace {

/// Writes crowds that spend most ticks on tests and sums, with now and then something else.
class ComputingCrowd
{
public:
    explicit ComputingCrowd(std::uint32_t seed) : m_random(seed) {}

    QString text()
    {
        QString text = expand(
            "(var a 0) (var b 0) (var c 0) (var spot (position 1 2)) (global g 3) (area yard 0 0 9 0 9 9 0 9)"
            "(sense big (> (+ *0* (a) (b) (c) (g) (* (a) (b))) (* K K K)))"
            "(entity unit (count 600) (at (mod (index) 13) 4) (set a (mod (index) 11)) (set b (mod (index) "
            "7))"
            "  (set c (index)) R)"
            "(entity boss (run lead))"
            "(plan lead (wait 0.K) (set g K) (wait 0.K) (order unit-K (move-to 9 9)) (destroy unit-1K)"
            "  (wait 0.K) (create unit (set a K) (run choose 2)) (signal go))"
            "(plan guarded G G (until D (choose *0*)) (wait-until C) (say (a)))"
            "(plan patient G (until D (wait-until D)) (move-to K K) (await go))"
            "(shady choose");
        for (m_node = 0; m_node < nodes; ++m_node) {
            text += m_node == 0 ? "(node root \"\"" : QString("(node n%1 \"\"").arg(m_node);
            const bool ranked = below(2) == 0;
            for (int count = 2 + below(3); count > 0; --count)
                text += expand(ranked ? "(N C L)" : "(K C L)");
            text += "(0 (< *0* 0) (set a 0)))";
        }
        return text + ')';
    }

private:
    static constexpr int nodes = 4;

    int below(int limit) { return static_cast<int>(m_random() % static_cast<unsigned>(limit)); }
    QString oneOf(const QStringList& choices, int depth)
    {
        return expand(choices[below(static_cast<int>(choices.size()))], depth + 1);
    }

    QString leaf(int depth)
    {
        if (m_node + 1 < nodes && below(3) == 0)
            return QString("(n%1 %2)").arg(m_node + 1 + below(nodes - m_node - 1)).arg(expand("N"));
        if (below(6) > 0)
            return oneOf({"S", "(do S S)", "(do S (if C S S))"}, depth);
        return oneOf({"(wait K)", "(move-to K 90)", "(add g 1)", "(do G (wait K))", "(wait-until D)",
                      "(until D (wait K))", "(set a (random))", "(repeat 2 S)"},
                     depth);
    }

    QString expand(const QString& pattern, int depth = 0)
    {
        QString text;
        for (const QChar letter : pattern) {
            switch (letter.unicode()) {
            case 'K': text += QString::number(1 + below(9)); break;
            case 'V': text += oneOf({"a", "b", "c"}, depth); break;
            case 'N':
                text += depth > 3 || below(2) == 0
                            ? oneOf({"K", "(V)", "(V)", "*0*", "(g)", "(x)", "(distance-to (spot))"}, depth)
                            : oneOf({"(+ N N)", "(- N N)", "(* N K)", "(min N N)", "(max N N)", "(mod N K)",
                                     "(abs N)", "(/ N (- (c) 7K))", "(sqrt (- 59K (c)))", "(< N N)"},
                                    depth);
                break;
            case 'C':
                text += oneOf({"(< N N)", "(>= N K)", "(!= (V) N)", "(= (mod N 2) 0)", "(big N)", "1",
                               "(in-area yard)", "(and (< N N) (> N K))", "(or (<= N K) (not (big K)))"},
                              depth);
                break;
            case 'D':
                text += oneOf({"(= (c) (* (tick) K))", "(> (tick) 1K)", "(and (= (a) K) C)"}, depth);
                break;
            case 'S':
                text += oneOf({"(set V (mod (+ N K) 1K))", "(add V K)", "(set V N)",
                               "(set spot (position N N))", "(set spot (self))"},
                              depth);
                break;
            case 'G':
                text += oneOf({"(when D S)", "(whenever C S)", "(whenever D :resume (move-to K K))"}, depth);
                break;
            case 'L': text += leaf(depth); break;
            case 'R':
                text += oneOf({"(run choose (index))", "(run guarded K)", "(run patient K) (run choose K)",
                               "(run guarded 1) (run patient 2)", "(run choose 1) (run choose 2)"},
                              depth);
                break;
            default: text += letter;
            }
        }
        return text;
    }

    std::mt19937 m_random;
    int m_node = 0;
};

/// With one of these listening, entities decide strictly one after another.
struct Onlooker final : behaviour::Tracer {
    bool readsWholeWorld() const override { return true; }
};

/// Compares the two ways after every tick, and counts the turns that were taken in lockstep.
std::size_t compareWithOneByOne(const QString& text, Tick ticks)
{
    const auto rules = rulesOf(compileText(text));
    world::Simulation marching(rules, 1);
    world::Simulation oneByOne(rules, 1);
    Onlooker onlooker;
    const world::Traced traced{EntityId{0}, &onlooker};
    std::size_t turns = 0;
    for (Tick tick = 1; tick <= ticks; ++tick) {
        marching.tick();
        oneByOne.tick({.traced = {&traced, 1}});
        Played first, second;
        first.gather(marching);
        second.gather(oneByOne);
        if (first.log != second.log || first.problems != second.problems ||
            hashOf(*rules, marching.world()) != hashOf(*rules, oneByOne.world()))
            throw std::runtime_error(QString("tick %1 differs in %2").arg(tick).arg(text).toStdString());
        for (const world::Block& block : marching.world().blocks)
            turns += block.undisturbed.size();
    }
    return turns;
}

} // namespace

void LockstepTest::crowdsThatMostlyComputeEndAsTheyWouldOneByOne()
{
    const std::uint32_t count = std::max(qEnvironmentVariableIntValue("SANDTABLE_SEEDS"), 100);
    std::size_t turns = 0;
    for (std::uint32_t seed = 0; seed < count; ++seed)
        turns += compareWithOneByOne(ComputingCrowd(seed).text(), 25);
    QCOMPARE_GT(turns, std::size_t{count} * 600 * 25 / 5);
}

void LockstepTest::crowdsThatDoEverythingEndAsTheyWouldOneByOne()
{
    std::size_t turns = 0;
    for (std::uint32_t seed = 2000; seed < 2040; ++seed)
        turns += compareWithOneByOne(RandomScenario(seed).text(60), 30);
    QCOMPARE_GT(turns, 0U);
}

void LockstepTest::anErrorInALeafKeepsWhatTheLeafHadDone()
{
    const QString text =
        "(var n 0) (var m 0) (entity a (count 40) (run divide)) (entity b (run tell))"
        "(plan tell (wait 0.5) (say (of a-3 (n)) (of a-3 (m)) (of a-30 (n))))"
        "(shady divide (node root \"\" (1 1 (do (add n 1) (set m (/ 6 (- (n) (* 3 (index)) -6)))))))";
    QCOMPARE_GT(compareWithOneByOne(text, 6), 100U);
    const Played played = play(text, 6);
    QCOMPARE(played.problems, "3 a-3 error: division by zero; 6 a-4 error: division by zero");
    QCOMPARE(played.log, "6 b 3 -6 5");
}

SANDTABLE_SUITE(LockstepTest)
#include "lockstep_test.moc"

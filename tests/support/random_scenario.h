#pragma once

#include <QString>
#include <QStringList>

#include <random>

namespace sandtable::test {

/// Writes valid scenarios that mix every kind of statement and behaviour, the same for the same seed.
class RandomScenario
{
public:
    explicit RandomScenario(std::uint32_t seed) : m_random(seed) {}

    QString text(int crowd = 3)
    {
        QString text = "(terrain (flat) (size 2000) (page-size 20) (latency 3) (cache 12))\n"
                       "(engine slow (budget 2)) (pool pair (threads 2) (capacity 3)) (store jobs 1 2)\n"
                       "(var n 0) (var peer none) (global total 0) (route loop 500 500 512 500 512 509)\n"
                       "(entity boss (at 505 505) (run b0 1))\n";
        text += QString("(entity unit (count %1) (side blue) (at (+ 495 (mod (index) 9)) 500) (speed 30) "
                        "(run b1 (index)) (run b2 2))\n"
                        "(entity crew (count 2) (at 510 510))\n")
                    .arg(crowd);
        for (m_current = 0; m_current < behaviours; ++m_current)
            text += behaviour() + '\n';
        return text;
    }

private:
    static constexpr int behaviours = 6;

    int below(int limit) { return static_cast<int>(m_random() % static_cast<unsigned>(limit)); }
    QString oneOf(const QStringList& choices) { return choices[below(static_cast<int>(choices.size()))]; }

    /// Replaces each placeholder, from left to right.
    QString expand(const QString& pattern, int depth)
    {
        QString text;
        for (const QChar letter : pattern) {
            switch (letter.unicode()) {
            case 'S': text += statement(depth + 1); break;
            case 'T': text += treeNode(depth + 1); break;
            case 'C':
                text += expand(oneOf({"(< (random) 0.3)", "(= (mod (tick) K) 0)", "(> (n) K)", "(> (tick) K)",
                                      "(< N N)", "(> (nearest-distance blue) K)"}),
                               depth);
                break;
            case 'N':
                text += expand(
                    oneOf({"K", "(n)", "(mod (total) 7)", "*0*", "(* (random) 9)", "(of boss (n))"}), depth);
                break;
            case 'K': text += QString::number(1 + below(9)); break;
            case 'P':
                text += m_current + 1 < behaviours
                            ? QString("b%1 K")
                                  .arg(m_current + 1 + below(behaviours - m_current - 1))
                                  .replace('K', "3")
                            : "wait 0.1";
                break;
            default: text += letter;
            }
        }
        return text;
    }

    QString statement(int depth)
    {
        static const QStringList simple{
            "(say \"at\" N)",
            "(add n 1)",
            "(set n (mod N 11))",
            "(add total 1)",
            "(wait 0.K)",
            "(wait 0)",
            "(work 1.5 2)",
            "(wait-until C)",
            "(move-to (+ 490 (* K 4)) (+ 490 K))",
            "(move-along loop)",
            "(move-to 9999 0)",
            "(move-to boss)",
            "(set-location (* K 90) 500)",
            "(signal go)",
            "(await go)",
            "(send boss news N)",
            "(receive news n peer)",
            "(put jobs N)",
            "(take jobs n)",
            "(P)",
            "(P)",
            "(order crew (P))",
            "(if (< (random) 0.05) (create spare (at (* K 70) 500) (run wait 1)))",
            "(if (< (random) 0.03) (destroy (member crew 2)))",
            "(if (< (random) 0.1) (restart))",
            "(if (< (random) 0.05) (abandon))",
            "(if (< (random) 0.01) (set n (/ 1 (* 0 (n)))))"};
        static const QStringList nested{"(do S S)",
                                        "(if C S S)",
                                        "(while C S (wait 0))",
                                        "(repeat 2 S)",
                                        "(until C S S)",
                                        "(when C S S)",
                                        "(when C :resume S S)",
                                        "(whenever C :resume S)",
                                        "(whenever C :priority K S)",
                                        "(try S S)",
                                        "(finally (add n 1) S S)",
                                        "(using legs S)",
                                        "(using head S S)",
                                        "(holding gate S)",
                                        "(holding door S)",
                                        "(on slow S)",
                                        "(on pair S)"};
        return expand(oneOf(depth < 3 && below(2) == 0 ? nested : simple), depth);
    }

    QString treeNode(int depth)
    {
        static const QStringList composites{"(sequence T T)",
                                            "(fallback T T)",
                                            "(reactive-sequence (check C) T)",
                                            "(reactive-fallback (check C) T)",
                                            "(parallel T T)",
                                            "(inverter T)",
                                            "(retry 2 T)",
                                            "(timeout 0.K T)",
                                            "(forever T)"};
        return expand(depth < 3 && below(4) > 0 ? oneOf(composites) : "(do S)", depth);
    }

    QString behaviour()
    {
        static const QStringList kinds{"(plan @ (say *0*) S S S S)",
                                       "(plan @ (while (> *0* 0) S S (wait 0)))",
                                       "(tree @ (sequence (say *0*) T))",
                                       "(shady @ (node root \"\" (N C (inner *0*)) (3 C S) (1 1 S)) (node "
                                       "inner \"\" (*0* C S) (2 C S)))",
                                       "(graph @ (step a (say *0*) S) (step b (after a) (by (member crew 1)) "
                                       "S) (step c (each crew) S) (step d (after b c) S))",
                                       "(graph @ (step a (watch (floor (/ (tick) K))) (say *0*) S) (step b "
                                       "(after a) (each crew) S) (step c S))"};
        return expand(oneOf(kinds), 0).replace('@', QString("b%1").arg(m_current));
    }

    std::mt19937 m_random;
    int m_current = 0;
};

} // namespace sandtable::test

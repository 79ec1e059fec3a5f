#pragma once

#include <QString>

/// The scenarios that the suites of the debugger share.
namespace sandtable::test {

inline const QString trucks = R"(
(settings (duration 30))
(route road 0 0 100 0)
(var fuel 10) (global trips 0)
(sense low (< (fuel) 7))
(entity truck (count 3) (speed 10) (set fuel (+ 9 (index))) (run drive) (run burn))
(plan drive
  (when (low) :resume (say "low") (move-to 0 20) (set fuel 100))
  (move-along road)
  (arrive 7)
  (say "done"))
(plan arrive (add trips 1) (say "at" *0*))
(plan burn (while 1 (wait 1) (add fuel -1)))
)";

inline const QString animal = R"(
(var hunger 0)
(entity hare (count 2) (run live))
(shady live
  (node root ""
    ((* (hunger) 10) (> (hunger) 2) (eat (+ (index) 4)))
    (5 (or (= (tick) 99) (> (tick) 0)) (add hunger 1))
    (1 (< (hunger) 50) (say "bored")))
  (node eat ""
    (2 (> *0* 100) (say "feast"))
    (1 1 (set hunger 0))))
)";

} // namespace sandtable::test

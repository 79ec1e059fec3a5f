#include "app/cli/debugging.h"

#include "app/cli/subject.h"
#include "debug/compare.h"
#include "debug/wording.h"
#include "world/hosting/host_link.h"

#include <fmt/core.h>

namespace sandtable::cli {

ExitStatus diff(const std::string& first, const std::string& second, const ScenarioOptions& options)
{
    std::array subjects{openSubject(first, options, false), openSubject(second, options, false)};
    if (!subjects[0] || !subjects[1] || (subjects[1]->recording && subjects[0]->refuses(options)))
        return ExitStatus::InvalidInput;
    // A recording says nothing of what came after its end, but a scenario runs for its duration.
    Tick until = std::max(subjects[0]->end(), subjects[1]->end());
    for (auto& subject : subjects) {
        if (const auto divergence = subject->verifyUpTo(subject->end()))
            return complain(subject->file, inWords(*divergence), ExitStatus::Failure);
        if (subject->recording && !subject->run->simulation().isQuiet())
            until = std::min(until, subject->end());
    }
    // A comparison only repeats runs, so a scenario is first put to its host.
    for (auto& subject : subjects) {
        if (!subject->recording && world::asksHost(*subject->run->rules().scenario))
            subject->run->seek(std::min(until, subject->end()));
    }

    const std::size_t shorter = subjects[1]->end() < subjects[0]->end();
    const bool endsEarly = !subjects[shorter]->recording && subjects[shorter]->end() < until;
    if (endsEarly)
        until = subjects[shorter]->end();

    const debug::Comparison comparison = *debug::compare(
        subjects[0]->run->history(), subjects[1]->run->history(), until, debug::Ghosts::Without);
    if (!comparison.first && endsEarly && comparison.until == until) {
        fmt::print("The runs agree up to tick {}, where {} ends and {} goes on.\n", until,
                   subjects[shorter]->file, subjects[1 - shorter]->file);
        return ExitStatus::Failure;
    }
    if (!comparison.first) {
        fmt::print("The runs agree up to tick {}.\n", comparison.until);
        return ExitStatus::Success;
    }
    fmt::print("{}", inWords(comparison.firstDecision.value_or(*comparison.first), {first, second}));
    if (comparison.firstDecision && comparison.first->tick < comparison.firstDecision->tick) {
        debug::Difference earlier = *comparison.first;
        earlier.explanations = {};
        fmt::print("\n== Before any decision ==\n{}", inWords(earlier, {first, second}));
    }
    return ExitStatus::Failure;
}

} // namespace sandtable::cli

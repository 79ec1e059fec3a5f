#include "debug/unseen_words.h"

#include "language/lexer.h"
#include "language/translation.h"

#include <cmath>

namespace sandtable::debug {
namespace {

/// Rounded up to a tenth, so that what is just past a limit does not read as on it.
std::string tenthsUp(double value)
{
    return language::spellNumber(std::max(std::ceil(value * 10 - 1e-9), 1.0) / 10);
}

std::string_view obstacleName(const world::Rules& rules, const world::Shape* obstacle)
{
    const auto& definitions = rules.scenario->definitions;
    for (std::uint32_t index = 0; index < definitions.size(); ++index) {
        if (definitions[index].kind == language::DefinitionKind::Area && &rules.shape(index) == obstacle)
            return definitions[index].name;
    }
    return {};
}

} // namespace

std::string whyUnseen(const world::Rules& rules, const world::Unseen& unseen)
{
    using enum world::Unseen::Reason;
    using language::tr;
    const std::string limit = language::spellNumber(unseen.limit);
    switch (unseen.reason) {
    case Gone: return tr("that entity does not exist");
    case OffTerrain: return tr("it is off the terrain");
    case TooFar: return tr("it is {} m away, and the range is {} m", tenthsUp(unseen.amount), limit);
    case OutOfField: {
        const std::string excess = tenthsUp(std::abs(unseen.amount) - unseen.limit / 2);
        return unseen.amount < 0 ? tr("it is {}° outside the {}° field of view, to the left", excess, limit)
                                 : tr("it is {}° outside the {}° field of view, to the right", excess, limit);
    }
    case Obstacle: return tr("the obstacle {} hides it", obstacleName(rules, unseen.obstacle));
    case Ground: return tr("the ground about {:.0f} m away hides it", unseen.amount);
    case Unknown: break;
    }
    return tr("the ground on the way is not loaded yet, or has no data");
}

} // namespace sandtable::debug

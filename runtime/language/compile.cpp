#include "language/scenario.h"

namespace sandtable::language {

std::shared_ptr<const Scenario> compile(SourceSet sources, const Vocabulary& vocabulary)
{
    auto scenario = std::make_shared<Scenario>();
    scenario->diagnostics = sources.diagnostics();
    scenario->sources = std::move(sources);
    scenario->vocabulary = &vocabulary;
    return scenario;
}

} // namespace sandtable::language

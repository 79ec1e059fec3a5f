#pragma once

#include "language/program.h"
#include "language/scenario.h"

namespace sandtable::test {

/// How many entities there are at the start, or 0 without a program.
inline std::uint64_t declaredEntities(const language::Scenario& scenario)
{
    std::uint64_t entities = 0;
    if (scenario.program) {
        for (const language::SpeciesCode& species : scenario.program->species)
            entities += species.declared;
    }
    return entities;
}

} // namespace sandtable::test

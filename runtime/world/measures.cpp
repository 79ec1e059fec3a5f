#include "world/measures.h"

#include "world/witness.h"

namespace sandtable::world {

std::vector<Measurement> takeMeasures(Simulation& simulation)
{
    const Rules& rules = simulation.rules();
    std::vector<Measurement> taken;
    taken.reserve(rules.program.measures.size());
    for (const language::MeasureCode& measure : rules.program.measures) {
        Witness& witness = simulation.witness(EntityId::None);
        Measurement& result = taken.emplace_back();
        if (const Cell* cells = witness.evaluate(measure.routine))
            rules.print(result.value, simulation.world(),
                        rules.scenario->definition(measure.definition).valueKind, cells);
        else
            result.problem = witness.problem();
    }
    return taken;
}

} // namespace sandtable::world

#include "world/builtins.h"

#include "world/builtins/families.h"

namespace sandtable::world {

void addBuiltIns(Primitives& primitives)
{
    addMoves(primitives);
    addNavigation(primitives);
    addTurns(primitives);
    addWaits(primitives);
    addActions(primitives);
    addSenses(primitives);
    addLookouts(primitives);
    addMathematics(primitives);
    addBlackboard(primitives);
}

const Primitives& builtInPrimitives()
{
    static const struct BuiltIns : Primitives {
        BuiltIns() { addBuiltIns(*this); }
    } primitives;
    return primitives;
}

const language::Vocabulary& builtInVocabulary()
{
    return builtInPrimitives().vocabulary();
}

} // namespace sandtable::world

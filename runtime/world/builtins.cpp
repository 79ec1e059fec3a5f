#include "world/builtins.h"

namespace sandtable::world {

const language::Vocabulary& builtInVocabulary()
{
    static const language::Vocabulary vocabulary;
    return vocabulary;
}

} // namespace sandtable::world

#include "language/terrain_file.h"

#include "language/syntax.h"
#include "language/translation.h"

namespace sandtable::language {

bool isPlainLonLat(Node form)
{
    return form.head() == "lonlat" && form.child(1).is(NodeKind::Number) &&
           form.child(2).is(NodeKind::Number) && !form.child(3);
}

std::string whyNoPosition(const TerrainFile* file)
{
    if (!file)
        return tr(R"(lonlat needs a real terrain; expected (terrain (file "...")), or a position in metres)");
    if (!file->isOnEarth)
        return tr(
            R"(the terrain's file has no place on Earth; expected (crs "...") in the terrain, or a position )"
            "in metres");
    return tr("this is far off the terrain; expected its longitude, then its latitude, in degrees");
}

} // namespace sandtable::language

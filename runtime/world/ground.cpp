#include "world/ground.h"

namespace sandtable::world {

std::shared_ptr<const terrain::Terrain> makeTerrain(const language::TerrainSettings& settings)
{
    using language::TerrainSource;
    terrain::Settings made{.latency = static_cast<int>(settings.latency),
                           .cachePages = settings.cachePages,
                           .preload = settings.preload.value_or(0),
                           .assertOnBlocking = settings.assertOnBlocking};
    if (settings.source != TerrainSource::Endless)
        made.layout = {settings.size, settings.size, settings.pageSize};
    return std::make_shared<terrain::Terrain>(made, settings.source == TerrainSource::Generated
                                                        ? terrain::generatedSource(settings.seed)
                                                        : terrain::flatSource());
}

} // namespace sandtable::world

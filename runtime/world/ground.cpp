#include "world/ground.h"

#include "language/lexer.h"
#include "language/translation.h"
#include "terrain/height_cache.h"
#include "world/ground_file.h"

#include <fmt/core.h>

namespace sandtable::world {

std::shared_ptr<const terrain::Terrain> makeTerrain(const language::TerrainSettings& settings)
{
    using language::TerrainSource;
    terrain::Settings made{.latency = static_cast<int>(settings.latency),
                           .cachePages = settings.cachePages,
                           .preload = settings.preload.value_or(0),
                           .assertOnBlocking = settings.assertOnBlocking};
    if (settings.source != TerrainSource::Endless)
        made.layout = {settings.extent().x, settings.extent().y, settings.pageSize};
    if (settings.host)
        return std::make_shared<terrain::Terrain>(made, settings.host);
    if (settings.source == TerrainSource::File && !settings.file)
        throw std::invalid_argument("the terrain's file could not be opened");
    if (settings.file)
        return std::make_shared<terrain::Terrain>(made, fileSourceOf(settings));
    return std::make_shared<terrain::Terrain>(made, settings.source == TerrainSource::Generated
                                                        ? terrain::generatedSource(settings.seed)
                                                        : terrain::flatSource());
}

std::optional<std::string> problemWithPage(const terrain::Terrain& ground, terrain::PageId page)
{
    const std::optional<std::string> problem = ground.problemWith(page);
    if (!problem)
        return {};
    return fmt::format("page {} {} of the terrain cannot be read ({}); expected a whole, undamaged file",
                       page.column, page.row, *problem);
}

std::optional<std::string> changedGround(const language::TerrainSettings& settings,
                                         std::span<const terrain::PageChecksum> checksums)
{
    const std::shared_ptr<const terrain::Terrain> ground = makeTerrain(settings);
    for (const terrain::PageChecksum& each : checksums)
        ground->cache().get(each.page);
    const std::vector<terrain::PageChecksum> now = ground->checksums();
    const auto differing = std::ranges::mismatch(checksums, now).in1;
    if (differing == checksums.end())
        return {};
    return language::tr(
        "the heights in {} are not those that were recorded, first in page {} {}; expected the "
        "file as it was",
        language::quote(settings.file ? settings.file->path.string() : ""), differing->page.column,
        differing->page.row);
}

language::Node fileOptionOf(const language::Scenario& scenario)
{
    for (const language::Node form : scenario.sources.forms()) {
        const language::NodeRange options = form.arguments();
        if (const auto found = std::ranges::find(options, "file", &language::Node::head);
            form.head() == "terrain" && found != options.end())
            return *found;
    }
    return {};
}

} // namespace sandtable::world

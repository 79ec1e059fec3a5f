#include "app/desktop/terrain_starter.h"

#include "language/lexer.h"
#include "world/ground.h"
#include "world/ground_file.h"

#include <fmt/core.h>

namespace sandtable::ui {
namespace {

constexpr const char* terrainStarter = R"(; A scout roams real ground. Press F5 to watch it.

{}(terrain (file {}){})

(entity scout (at {}) (speed {}) (run roam))

(plan roam
  (while 1
    (say "height" (altitude))
    (try (wander {}) (wait 1))))
)";

} // namespace

TerrainStarter startOnTerrain(const std::filesystem::path& file)
{
    language::TerrainFileAnswer answer = world::openTerrainFile({file});
    const std::string guess = answer.likelyCrs;
    if (!guess.empty())
        answer = world::openTerrainFile({file, guess});
    if (!answer.file)
        return {{}, answer.message};

    const language::TerrainSettings ground{.file = answer.file};
    const auto source = world::fileSourceOf(ground);
    const terrain::Position at = source->findGround().value_or(source->facts().size / 2);
    const std::string start =
        world::spellLonLat(ground, at).value_or(fmt::format("{:.10g} {:.10g}", at.x, at.y));
    const double range = std::ceil(std::min({answer.file->size.x / 8, answer.file->size.y / 8, 2000.0}));
    return {fmt::format(
        terrainStarter,
        guess.empty()
            ? ""
            : "; The file has no coordinate system. This one is a guess, from the size of its cells.\n",
        language::quote(answer.file->path.string()),
        guess.empty() ? "" : " (crs " + language::quote(guess) + ')', start, std::ceil(range / 100), range)};
}

} // namespace sandtable::ui

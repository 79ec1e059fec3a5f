#include "world/ground_file.h"

#include "language/lexer.h"
#include "world/ground.h"

#include <algorithm>
#include <list>

namespace sandtable::world {
namespace {

using language::TerrainFileAnswer;
using language::TerrainFileRequest;

constexpr std::size_t answersKept = 4;

/// When a file and those that may describe it were last changed, and their sizes.
using FileStamps = std::vector<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

FileStamps stampsOf(const std::filesystem::path& path)
{
    FileStamps stamps;
    std::error_code missing;
    for (const std::filesystem::path& each : {path, std::filesystem::path(path).replace_extension(".prj"),
                                              std::filesystem::path(path) += ".aux.xml"})
        stamps.emplace_back(std::filesystem::last_write_time(each, missing),
                            std::filesystem::file_size(each, missing));
    return stamps;
}

struct KeptAnswer {
    TerrainFileRequest request;
    FileStamps stamps;
    TerrainFileAnswer answer;
};

TerrainFileAnswer::About subjectOf(terrain::RasterNote::About about)
{
    switch (about) {
    case terrain::RasterNote::About::Crs: return TerrainFileAnswer::About::Crs;
    case terrain::RasterNote::About::HeightUnit: return TerrainFileAnswer::About::HeightUnit;
    case terrain::RasterNote::About::File: break;
    }
    return TerrainFileAnswer::About::File;
}

TerrainFileAnswer openAfresh(const TerrainFileRequest& request)
{
    terrain::OpenedRaster opened = terrain::openRaster({request.path, request.crs, request.heightUnit});
    TerrainFileAnswer answer;
    if (opened.note)
        answer = {nullptr, subjectOf(opened.note->about), opened.note->message, opened.note->likelyCrs};
    if (opened.raster)
        answer.file = std::make_shared<GroundFile>(request.path, std::move(opened.raster));
    return answer;
}

} // namespace

GroundFile::GroundFile(std::filesystem::path absolute, std::shared_ptr<const terrain::Raster> raster)
    : source(std::make_shared<terrain::FileSource>(std::move(raster)))
{
    const terrain::RasterFacts& facts = source->facts();
    path = std::move(absolute);
    size = {facts.size.x, facts.size.y};
    largestPage = facts.cellSize * terrain::FileSource::mostCellsAcross;
    isOnEarth = !facts.crsName.empty();
}

std::optional<language::Coordinates> GroundFile::fromLonLat(double longitude, double latitude) const
{
    const std::optional<terrain::Position> at = source->raster().fromLonLat({longitude, latitude});
    return at ? std::optional(language::Coordinates{at->x, at->y}) : std::nullopt;
}

std::shared_ptr<const terrain::FileSource> fileSourceOf(const language::TerrainSettings& settings)
{
    return settings.file ? dynamic_cast<const GroundFile&>(*settings.file).source : nullptr;
}

std::optional<std::string> spellLonLat(const language::TerrainSettings& settings, terrain::Position at)
{
    const std::shared_ptr<const terrain::FileSource> source = fileSourceOf(settings);
    const std::optional<terrain::LonLat> place = source ? source->raster().toLonLat(at) : std::nullopt;
    if (!place)
        return {};
    const auto spell = [parts = source->spacing() < 10 ? 1e7 : 1e5](double degrees) {
        return language::spellNumber(std::round(degrees * parts) / parts);
    };
    return "(lonlat " + spell(place->longitude) + ' ' + spell(place->latitude) + ')';
}

TerrainFileAnswer openTerrainFile(const TerrainFileRequest& request)
{
    // Never destroyed, since at exit GDAL is gone before it would be.
    static auto& kept = *new std::list<KeptAnswer>;
    static std::mutex mutex;

    std::error_code error;
    TerrainFileRequest exact = request;
    exact.path = std::filesystem::absolute(request.path, error);
    FileStamps stamps = stampsOf(exact.path);
    const std::scoped_lock lock(mutex);
    const auto found = std::ranges::find_if(
        kept, [&](const KeptAnswer& each) { return each.request == exact && each.stamps == stamps; });
    if (found != kept.end()) {
        kept.splice(kept.begin(), kept, found);
    } else {
        kept.push_front({exact, std::move(stamps), openAfresh(exact)});
        kept.resize(std::min(kept.size(), answersKept));
    }
    return kept.front().answer;
}

} // namespace sandtable::world

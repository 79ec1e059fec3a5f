#include "trials/sweep/provenance.h"

#include "world/digest.h"
#include "world/ground_file.h"

#include <fmt/core.h>

#include <sstream>

namespace sandtable::trials {
namespace {

constexpr std::string_view provenanceSignature = "sandtable sweep\n";

} // namespace

std::string Provenance::text(RunRange range) const
{
    return fmt::format("{}version {}\nsources {}\nterrain {}\nplugins {}\noptions {} {} {}\n",
                       provenanceSignature, version, sources, terrain, plugins, options, range.first,
                       range.end);
}

bool Provenance::isSuchText(std::string_view text)
{
    return text.starts_with(provenanceSignature);
}

std::string Provenance::differences(std::string_view one, std::string_view other)
{
    std::string differing;
    std::istringstream lines{std::string(one)};
    for (std::string line; std::getline(lines, line);) {
        if (other.find(line + '\n') == std::string_view::npos)
            differing += (differing.empty() ? "the " : ", the ") + line.substr(0, line.find(' '));
    }
    return differing;
}

Provenance provenanceOf(const Sweep& sweep, std::string version, const std::vector<std::string>& options,
                        const std::vector<std::string>& plugins)
{
    world::Digest sources;
    for (const auto& file : sweep.scenario().sources.files()) {
        sources.add(file->path().filename().native());
        sources.add(file->text());
    }
    world::Digest ground;
    if (const auto source = world::fileSourceOf(sweep.scenario().terrain)) {
        for (const std::filesystem::path& path : source->raster().files())
            ground.addFile(path);
    }
    world::Digest libraries;
    for (const std::string& path : plugins)
        libraries.addFile(path);
    world::Digest given;
    given.add(sweep.seeds() ? sweep.seeds()->text() : "");
    for (const Variation& variation : sweep.variations()) {
        given.add(fmt::format("{} {}", variation.values.size(), variation.name));
        for (const std::string& value : variation.values)
            given.add(value);
    }
    for (const std::string& option : options)
        given.add(option);
    const auto hex = [](const world::Digest& digest) { return fmt::format("{:016x}", digest.value()); };
    return {std::move(version), hex(sources), hex(ground), hex(libraries), hex(given)};
}

} // namespace sandtable::trials

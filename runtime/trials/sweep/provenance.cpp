#include "trials/sweep/provenance.h"

#include "world/ground_file.h"

#include <fmt/core.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <fstream>
#include <sstream>

namespace sandtable::trials {
namespace {

constexpr std::string_view provenanceSignature = "sandtable sweep\n";

class SweepDigest
{
public:
    SweepDigest() { XXH3_64bits_reset(&m_state); }

    void add(std::string_view bytes)
    {
        const std::uint64_t size = bytes.size();
        XXH3_64bits_update(&m_state, &size, sizeof size);
        XXH3_64bits_update(&m_state, bytes.data(), bytes.size());
    }

    /// A terrain may be far too large to read for each shard. What is left of it then counts by size and
    /// date.
    void addFile(const std::filesystem::path& path)
    {
        std::error_code missing;
        const std::uintmax_t size = std::filesystem::file_size(path, missing);
        add(std::to_string(size));
        if (size > m_bytesLeft)
            return add(
                std::to_string(std::filesystem::last_write_time(path, missing).time_since_epoch().count()));
        m_bytesLeft -= size;
        std::ifstream file(path, std::ios::binary);
        std::string block(std::size_t{1} << 16, '\0');
        while (file.read(block.data(), static_cast<std::streamsize>(block.size())).gcount() > 0)
            add({block.data(), static_cast<std::size_t>(file.gcount())});
    }

    std::string text() const { return fmt::format("{:016x}", XXH3_64bits_digest(&m_state)); }

private:
    XXH3_state_t m_state{};
    std::uintmax_t m_bytesLeft = std::uintmax_t{1} << 30;
};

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
    SweepDigest sources;
    for (const auto& file : sweep.scenario().sources.files()) {
        sources.add(file->path().filename().native());
        sources.add(file->text());
    }
    SweepDigest ground;
    if (const auto source = world::fileSourceOf(sweep.scenario().terrain)) {
        for (const std::filesystem::path& path : source->raster().files())
            ground.addFile(path);
    }
    SweepDigest libraries;
    for (const std::string& path : plugins)
        libraries.addFile(path);
    SweepDigest given;
    given.add(sweep.seeds() ? sweep.seeds()->text() : "");
    for (const Variation& variation : sweep.variations()) {
        given.add(fmt::format("{} {}", variation.values.size(), variation.name));
        for (const std::string& value : variation.values)
            given.add(value);
    }
    for (const std::string& option : options)
        given.add(option);
    return {std::move(version), sources.text(), ground.text(), libraries.text(), given.text()};
}

} // namespace sandtable::trials

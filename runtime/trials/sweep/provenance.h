#pragma once

#include "trials/sweep/sweep.h"

namespace sandtable::trials {

/// What a table was made from, as a word for each thing on which its rows depend.
struct Provenance {
    std::string version;
    std::string sources;
    std::string terrain;
    std::string plugins;
    std::string options;

    /// As it is kept beside a table that holds these runs.
    std::string text(RunRange range) const;
    /// Whether a file that starts so is such a text.
    static bool isSuchText(std::string_view text);
    /// "the sources, the options": what differs between two such texts.
    static std::string differences(std::string_view one, std::string_view other);
};

/// Reads the files of the terrain and the plugins. `options` are whatever else could change a run.
Provenance provenanceOf(const Sweep& sweep, std::string version, const std::vector<std::string>& options,
                        const std::vector<std::string>& plugins);

} // namespace sandtable::trials

#pragma once

#include "language/compiler/form_reader.h"

namespace sandtable::language::compiler {

/// Gathers the options of a terrain that concern its file, and then opens that.
class FileOptions
{
public:
    explicit FileOptions(Compilation& compilation) : m_compilation(compilation) {}

    /// Takes `file`, `crs` or `height-unit`.
    void read(FormReader& option);
    /// Fills in the scenario's terrain, or reports why it cannot. The nodes are null for options not given.
    void open(Node size, Node pageSize);

private:
    void report(const TerrainFileAnswer& answer);

    Compilation& m_compilation;
    TerrainFileRequest m_request;
    Node m_file;
    Node m_crs;
    Node m_heightUnit;
    bool m_isSound = true;
};

/// Where a plain `lonlat` is, once the terrain has been read. Empty, with an error, if that is not on the
/// terrain.
std::optional<Coordinates> readLonLat(Compilation& compilation, Node form);

/// Reports a `lonlat` on a terrain that has no longitudes, and then gives false.
bool checkIsOnEarth(Compilation& compilation, Node form);

} // namespace sandtable::language::compiler

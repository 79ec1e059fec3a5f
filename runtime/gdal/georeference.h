#pragma once

#include "terrain/raster.h"

#include <gdal_priv.h>

#include <array>
#include <mutex>

namespace sandtable::gdal {

using terrain::LonLat;
using terrain::Position;
using terrain::RasterNote;

/// Thrown while a file is being opened, if it cannot be a terrain.
struct Refusal {
    RasterNote note;
};

/// Where a file's cells lie, in metres from the south-west corner of the rectangle round them. A projected
/// file keeps its grid if that is nearly true to scale. Any other gets an azimuthal equidistant projection
/// about its centre. Any number of threads may call the const functions at once.
class Georeference
{
public:
    /// `crs` is what the author gave, if anything. Throws Refusal.
    Georeference(GDALDataset& dataset, const std::string& crs);

    /// All but what concerns heights.
    const terrain::RasterFacts& facts() const { return m_facts; }
    const std::optional<RasterNote>& warning() const { return m_warning; }

    Position toCells(Position at) const;
    std::optional<Position> fromLonLat(LonLat place) const;
    std::optional<LonLat> toLonLat(Position at) const;

private:
    using Transformation = std::unique_ptr<OGRCoordinateTransformation>;

    OGRSpatialReference chooseSystem(GDALDataset& dataset, const std::string& crs);
    void checkUnits(const OGRSpatialReference& system, const std::string& crs);
    void project(const OGRSpatialReference& system);
    bool isTrueToScale() const;
    void measure();

    /// "File" coordinates are those of the file's own system, and the "plane" is in metres.
    Position cellsToFile(Position cell) const;
    Position fileToPlane(Position at) const;
    Position planeToFile(Position at) const;
    /// NaN if it fails.
    Position transform(const Transformation& transformation, Position at) const;
    /// Points all round the edge of the file, in its own coordinates.
    std::vector<Position> outline() const;
    Position middleCell() const { return {m_facts.columns / 2.0, m_facts.rows / 2.0}; }

    terrain::RasterFacts m_facts;
    std::optional<RasterNote> m_warning;
    std::array<double, 6> m_cellsToFile{};
    std::array<double, 6> m_fileToCells{};
    /// For a file that keeps its grid, and so has no transformations to and from the plane.
    double m_metresPerUnit = 1;
    /// For a geographic file: a whole turn, in its unit.
    double m_turn = 0;
    Position m_origin;

    mutable std::mutex m_mutex;
    Transformation m_fileToPlane;
    Transformation m_planeToFile;
    Transformation m_fileToEarth;
    Transformation m_earthToFile;
};

} // namespace sandtable::gdal

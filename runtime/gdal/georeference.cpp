#include "gdal/georeference.h"

#include <fmt/core.h>

#include <algorithm>
#include <numbers>

namespace sandtable::gdal {
namespace {

/// National grids stay within this of true scale. Web Mercator, away from the equator, does not.
constexpr double scaleTolerance = 0.02;
/// Metres from the centre of the projection at which its distances are 0.5% out, and 10%.
constexpr double accurateRadius = 1'100'000;
constexpr double largestRadius = 4'800'000;
/// Nearer a pole, cells that are measured in degrees are too thin to page.
constexpr double highestLatitude = 86;

[[noreturn]] void refuseCrs(std::string message, std::string likelyCrs = {})
{
    throw Refusal{{RasterNote::About::Crs, std::move(message), std::move(likelyCrs)}};
}

Position apply(const std::array<double, 6>& matrix, Position at)
{
    return {matrix[0] + at.x * matrix[1] + at.y * matrix[2], matrix[3] + at.x * matrix[4] + at.y * matrix[5]};
}

/// This hides the last bits, which differ between processors and between versions of PROJ.
Position roundedTo(Position at, double parts)
{
    return Position{std::round(at.x * parts), std::round(at.y * parts)} / parts;
}

bool isFinite(Position at)
{
    return std::isfinite(at.x) && std::isfinite(at.y);
}

std::unique_ptr<OGRCoordinateTransformation> between(OGRSpatialReference from, OGRSpatialReference to)
{
    from.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    to.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    return std::unique_ptr<OGRCoordinateTransformation>(OGRCreateCoordinateTransformation(&from, &to));
}

} // namespace

Georeference::Georeference(GDALDataset& dataset, const std::string& crs)
    : m_facts{dataset.GetRasterXSize(), dataset.GetRasterYSize()}
{
    if (dataset.GetGeoTransform(m_cellsToFile.data()) != CE_None ||
        !GDALInvGeoTransform(m_cellsToFile.data(), m_fileToCells.data()) || !isFinite(cellsToFile({1, 1})))
        throw Refusal{{.message = "it does not say how large its cells are; expected a georeferenced file"}};
    const OGRSpatialReference system = chooseSystem(dataset, crs);
    checkUnits(system, crs);
    if (!system.IsGeographic() && !system.IsEmpty())
        m_metresPerUnit = system.GetLinearUnits();
    if (system.IsGeographic() || system.IsProjected())
        project(system);
    measure();
}

OGRSpatialReference Georeference::chooseSystem(GDALDataset& dataset, const std::string& crs)
{
    OGRSpatialReference own;
    if (const OGRSpatialReference* stored = dataset.GetSpatialRef())
        own = *stored;
    own.StripVertical();
    if (crs.empty())
        return own;

    OGRSpatialReference stated;
    if (crs != "local" &&
        (stated.SetFromUserInput(crs.c_str(), OGRSpatialReference::SET_FROM_USER_INPUT_LIMITATIONS_get()) !=
             OGRERR_NONE ||
         !(stated.IsGeographic() || stated.IsProjected())))
        refuseCrs(R"(this is no known coordinate system; expected one such as "EPSG:4326", or "local")");
    stated.StripVertical();
    if (own.IsGeographic() && !stated.IsGeographic())
        refuseCrs(
            fmt::format("it is in degrees, on {}; expected no crs, or a geographic one", own.GetName()));
    const std::array<const char*, 2> anyAxisOrder{"IGNORE_DATA_AXIS_TO_SRS_AXIS_MAPPING=YES", nullptr};
    if ((own.IsGeographic() || own.IsProjected()) && !own.IsSame(&stated, anyAxisOrder.data()))
        m_warning = {RasterNote::About::Crs,
                     fmt::format("this overrides the file's own coordinate system, {}", own.GetName())};
    return stated;
}

void Georeference::checkUnits(const OGRSpatialReference& system, const std::string& crs)
{
    const double cell = distance(cellsToFile({0, 0}), cellsToFile({0, 1}));
    const double degrees = system.IsGeographic() ? system.GetAngularUnits() * 180 / std::numbers::pi : 1;
    const std::vector<Position> edge = outline();
    const auto isWithin = [&](double latitude) {
        return std::ranges::all_of(edge, [&](Position at) {
            return std::abs(at.x * degrees) <= 361 && std::abs(at.y * degrees) <= latitude;
        });
    };
    const bool couldBeDegrees = isWithin(90 + std::min(cell, 1.0));
    if (system.IsGeographic()) {
        m_turn = 360 / degrees;
        if (!couldBeDegrees)
            refuseCrs(fmt::format("its corner, {} {}, is no longitude and latitude; expected a projected "
                                  "coordinate system",
                                  edge[0].x, edge[0].y));
        if (!isWithin(highestLatitude))
            refuseCrs("it is in degrees and comes too near a pole; expected a smaller or a projected file");
        return;
    }
    m_facts.assumesCellUnit = system.IsEmpty() && crs.empty();
    if (couldBeDegrees && m_facts.assumesCellUnit && cell < 1)
        refuseCrs(
            fmt::format("it has no coordinate system, and its cells of {:.6g} look like degrees; expected "
                        R"((crs "EPSG:4326") if they are, or (crs "local") if they are metres)",
                        cell),
            "EPSG:4326");
    if (couldBeDegrees && cell < 0.01)
        refuseCrs(fmt::format(R"(its cells of {:.6g} can only be degrees; expected (crs "EPSG:4326"))", cell),
                  "EPSG:4326");
    if (couldBeDegrees && m_facts.assumesCellUnit && cell <= 5)
        m_warning = {
            RasterNote::About::Crs,
            fmt::format("the file has no coordinate system, so its cells of {:.6g} are taken as metres; "
                        R"(say (crs "local") if they are, or (crs "EPSG:4326") if they are degrees)",
                        cell)};
}

void Georeference::project(const OGRSpatialReference& system)
{
    OGRSpatialReference earth;
    earth.SetWellKnownGeogCS("WGS84");
    OGRSpatialReference globe;
    globe.CopyGeogCSFrom(&system);
    const Position centre = roundedTo(transform(between(system, globe), cellsToFile(middleCell())) *
                                          (globe.GetAngularUnits() * 180 / std::numbers::pi),
                                      1e6);
    OGRSpatialReference plane;
    plane.SetAE(centre.y, centre.x, 0, 0);
    plane.CopyGeogCSFrom(&system);
    m_fileToPlane = isFinite(centre) ? between(system, plane) : nullptr;
    m_planeToFile = isFinite(centre) ? between(plane, system) : nullptr;
    if (!m_fileToPlane || !m_planeToFile)
        refuseCrs(fmt::format("its coordinates mean nothing in {}; expected another coordinate system",
                              system.GetName()));
    if (system.IsProjected() && isTrueToScale()) {
        m_fileToPlane.reset();
        m_planeToFile.reset();
    }
    // There are none for another planet.
    m_fileToEarth = between(system, earth);
    m_earthToFile = between(earth, system);
    if (!m_fileToEarth || !m_earthToFile)
        return;
    const int zone = system.GetUTMZone();
    m_facts.crsName = !EQUAL(system.GetName(), "unnamed") && !EQUAL(system.GetName(), "unknown")
                          ? system.GetName()
                      : zone != 0 ? fmt::format("{} / UTM zone {}", globe.GetName(), zone)
                                  : globe.GetName();
}

bool Georeference::isTrueToScale() const
{
    const Position centre = cellsToFile(middleCell());
    return std::ranges::all_of(outline(), [&](Position at) {
        return std::abs(distance(fileToPlane(centre), fileToPlane(at)) /
                            (distance(centre, at) * m_metresPerUnit) -
                        1) <= scaleTolerance;
    });
}

void Georeference::measure()
{
    const Position centre = fileToPlane(cellsToFile(middleCell()));
    Position high = m_origin = centre;
    double radius = 0;
    for (const Position point : outline()) {
        const Position at = fileToPlane(point);
        m_origin = {std::min(m_origin.x, at.x), std::min(m_origin.y, at.y)};
        high = {std::max(high.x, at.x), std::max(high.y, at.y)};
        radius = isFinite(at) ? std::max(radius, distance(centre, at)) : largestRadius;
    }
    if (radius >= largestRadius)
        throw Refusal{{.message = fmt::format("it is too large to lay flat; expected at most {} km across",
                                              2 * largestRadius / 1000)}};
    if (m_fileToPlane && radius > accurateRadius)
        m_warning = {.message = "the file covers so much of the globe that distances near its edge are more "
                                "than 0.5% too long"};
    m_facts.size = roundedTo(high - m_origin, 1000);
    const auto side = [&](Position step) {
        return distance(centre, fileToPlane(cellsToFile(middleCell() + step)));
    };
    m_facts.cellSize = std::round(std::min(side({1, 0}), side({0, 1})) * 1000) / 1000;
    if (!(m_facts.cellSize > 0))
        throw Refusal{{.message = "its cells are less than a millimetre wide; expected larger ones"}};
}

Position Georeference::toCells(Position at) const
{
    const Position cell = apply(m_fileToCells, planeToFile(at + m_origin));
    return m_planeToFile ? roundedTo(cell, m_facts.cellSize * 1000) : cell;
}

std::optional<Position> Georeference::fromLonLat(LonLat place) const
{
    const Position at = fileToPlane(transform(m_earthToFile, {place.longitude, place.latitude})) - m_origin;
    return isFinite(at) ? std::optional(roundedTo(at, 1000)) : std::nullopt;
}

std::optional<LonLat> Georeference::toLonLat(Position at) const
{
    const Position place = transform(m_fileToEarth, planeToFile(at + m_origin));
    return isFinite(place) ? std::optional(LonLat{std::remainder(place.x, 360), place.y}) : std::nullopt;
}

Position Georeference::cellsToFile(Position cell) const
{
    return apply(m_cellsToFile, cell);
}

Position Georeference::fileToPlane(Position at) const
{
    return m_fileToPlane ? roundedTo(transform(m_fileToPlane, at), 1000) : at * m_metresPerUnit;
}

Position Georeference::planeToFile(Position at) const
{
    if (!m_planeToFile)
        return at / m_metresPerUnit;
    at = transform(m_planeToFile, at);
    // A file may count its longitudes on past 180.
    if (m_turn > 0)
        at.x += m_turn * std::round((cellsToFile(middleCell()).x - at.x) / m_turn);
    return at;
}

Position Georeference::transform(const Transformation& transformation, Position at) const
{
    const std::scoped_lock lock(m_mutex);
    return transformation && isFinite(at) && transformation->Transform(1, &at.x, &at.y) ? at
                                                                                        : Position{NAN, NAN};
}

std::vector<Position> Georeference::outline() const
{
    constexpr int steps = 16;
    const double columns = m_facts.columns;
    const double rows = m_facts.rows;
    std::vector<Position> points;
    for (int step = 0; step <= steps; ++step) {
        const Position along = Position{columns, rows} * step / steps;
        for (const Position cell : {Position{along.x, rows}, {along.x, 0}, {0, along.y}, {columns, along.y}})
            points.push_back(cellsToFile(cell));
    }
    return points;
}

} // namespace sandtable::gdal

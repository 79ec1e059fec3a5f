#include "language/compiler/real_terrain.h"

#include "language/compiler/params_and_measures.h"
#include "language/lexer.h"
#include "language/run_messages.h"
#include "language/translation.h"

#include <cmath>

namespace sandtable::language::compiler {
namespace {

std::optional<double> metresIn(std::string_view unit)
{
    if (unit == "metres" || unit == "meters")
        return 1;
    if (unit == "feet")
        return 0.3048;
    return unit == "us-survey-feet" ? std::optional(1200.0 / 3937) : std::nullopt;
}

/// The largest of 1, 2, 5, 10, 20 and so on that is at most this, or else 1.
double roundedDown(double metres)
{
    double power = 1;
    while (10 * power <= metres)
        power *= 10;
    return power * (metres >= 5 * power ? 5 : metres >= 2 * power ? 2 : 1);
}

std::optional<Coordinates> onTerrain(const TerrainSettings& terrain, double longitude, double latitude)
{
    const std::optional<Coordinates> at = terrain.file->fromLonLat(longitude, latitude);
    const Coordinates extent = terrain.extent();
    return at && at->x >= 0 && at->y >= 0 && at->x <= extent.x && at->y <= extent.y ? at : std::nullopt;
}

} // namespace

void FileOptions::read(FormReader& option)
{
    const std::string_view name = option.signature().name;
    (name == "file" ? m_file : name == "crs" ? m_crs : m_heightUnit) = option.node();
    const Node value = option.take();
    if (name == "file")
        m_request.path = option.node().file().path().parent_path() / value.name();
    else if (name == "crs")
        m_request.crs = value.name();
    else
        m_request.heightUnit = metresIn(value.name());

    if (name == "height-unit" ? m_request.heightUnit.has_value() : !value.name().empty())
        return;
    m_isSound = false;
    if (value)
        reportExpected(m_compilation, value,
                       name == "file"  ? tr("the name of an elevation file")
                       : name == "crs" ? tr(R"(a coordinate system such as "EPSG:4326", or "local")")
                                       : tr("metres, feet or us-survey-feet"));
}

void FileOptions::open(Node size, Node pageSize)
{
    for (const Node option : {m_crs, m_heightUnit}) {
        if (option && !m_file)
            m_compilation.error(option, R"({} describes a file; expected (file "...") as the source)",
                                option.head());
    }
    if (!m_file || !m_isSound)
        return;
    if (!m_compilation.vocabulary.openTerrainFile)
        return m_compilation.error(m_file, "this program reads no elevation files; expected another source");
    const TerrainFileAnswer answer = m_compilation.vocabulary.openTerrainFile(m_request);
    if (!answer.message.empty())
        report(answer);
    if (!answer.file)
        return;

    TerrainSettings& terrain = m_compilation.scenario.terrain;
    terrain.file = answer.file;
    const double whole = std::max(answer.file->size.x, answer.file->size.y);
    terrain.size = size ? std::min(terrain.size, whole) : whole;
    if (terrain.pageSize <= answer.file->largestPage)
        return;
    const double fitting = roundedDown(answer.file->largestPage);
    if (pageSize)
        m_compilation.warn(pageSize, "pages this large leave out some of the file's cells; {} keeps them all",
                           spellNumber(fitting));
    else
        terrain.pageSize = fitting;
}

void FileOptions::report(const TerrainFileAnswer& answer)
{
    using About = TerrainFileAnswer::About;
    const Node blamed = answer.about == About::Crs && m_crs                 ? m_crs
                        : answer.about == About::HeightUnit && m_heightUnit ? m_heightUnit
                                                                            : m_file;
    Diagnostic diagnostic{answer.file ? Severity::Warning : Severity::Error, blamed.child(1).span(),
                          trMessage(answer.message)};
    if (!answer.file)
        diagnostic.message = tr("cannot use {}: {}", quote(m_file.child(1).name()), diagnostic.message);
    if (!answer.likelyCrs.empty()) {
        const std::string option = "(crs " + quote(answer.likelyCrs) + ')';
        const Span file = m_file.span();
        diagnostic.fix =
            m_crs ? QuickFix{tr("Change to {}", option), {{m_crs.span(), option}}}
                  : QuickFix{tr("Add {}", option), {{{file.file, file.end, file.end}, ' ' + option}}};
    }
    m_compilation.report(std::move(diagnostic));
}

bool checkIsOnEarth(Compilation& compilation, Node form)
{
    const TerrainSettings& terrain = compilation.scenario.terrain;
    const bool isOnEarth = terrain.file && terrain.file->isOnEarth;
    // A file that could not be opened has been reported already.
    if (!isOnEarth && (terrain.file || terrain.source != TerrainSource::File))
        compilation.error(form, "{}", whyNoPosition(terrain.file.get()));
    return isOnEarth;
}

std::optional<Coordinates> readLonLat(Compilation& compilation, Node form)
{
    if (!checkIsOnEarth(compilation, form))
        return {};
    const TerrainSettings& terrain = compilation.scenario.terrain;
    const Node first = form.child(1);
    const Node second = form.child(2);
    const double longitude = *constantNumber(compilation, first);
    const double latitude = *constantNumber(compilation, second);
    if (const auto at = onTerrain(terrain, longitude, latitude))
        return at;
    Diagnostic diagnostic{
        Severity::Error, form.span(),
        tr("this is off the terrain; expected a longitude and a latitude that its file covers")};
    // NOLINTNEXTLINE(readability-suspicious-call-argument)
    if (onTerrain(terrain, latitude, longitude)) {
        diagnostic.message = tr("this is off the terrain; expected the longitude first, then the latitude");
        diagnostic.fix = {
            tr("Swap the two"),
            {{first.span(), std::string(second.text())}, {second.span(), std::string(first.text())}}};
    }
    compilation.report(std::move(diagnostic));
    return {};
}

} // namespace sandtable::language::compiler

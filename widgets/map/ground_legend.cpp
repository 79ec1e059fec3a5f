#include "widgets/map/ground_legend.h"

#include "widgets/document/paths.h"
#include "widgets/map/map_painter.h"

#include <QLocale>

namespace sandtable::ui {
namespace {

constexpr double legendLine = 18;
constexpr double legendIndent = 26;

} // namespace

GroundLegend::GroundLegend(const terrain::FileSource& source, const std::filesystem::path& path)
{
    const terrain::RasterFacts& facts = source.facts();
    const QString name = fromPath(path.filename()).simplified();
    m_lines.append({QStringLiteral("terrain"),
                    facts.crsName.empty() ? name : tr("%1, %2").arg(name, toQString(facts.crsName))});
    if (facts.assumesHeightUnit || facts.assumesCellUnit)
        m_lines.append({QStringLiteral("info"),
                        !facts.assumesCellUnit    ? tr("Metres assumed for heights")
                        : facts.assumesHeightUnit ? tr("Metres assumed for heights and cells")
                                                  : tr("Metres assumed for cells"),
                        Colour::Trigger});
    if (source.hasFailed())
        m_lines.append({QStringLiteral("error"), tr("Part of the file cannot be read"), Colour::Error});
    m_lines.append({{}, tr("Where the file has no heights")});
}

GroundLegend GroundLegend::warnings() const
{
    GroundLegend brief = *this;
    brief.m_lines.removeIf([](const Badge& line) { return line.colour == Colour::Muted; });
    return brief;
}

QStringList GroundLegend::lines() const
{
    QStringList words;
    for (const Badge& line : m_lines)
        words.append(line.word);
    return words;
}

QRectF GroundLegend::box(const QRectF& view) const
{
    if (m_lines.isEmpty())
        return {};
    double width = 0;
    for (const Badge& line : m_lines)
        width = std::max(width, QFontMetricsF(theme::font(Font::Caption)).horizontalAdvance(line.word));
    return {8, 8, std::min(std::ceil(width) + legendIndent + 9, view.width() - 16),
            static_cast<double>(m_lines.size()) * legendLine + 4};
}

void GroundLegend::paint(QPainter& painter, const QRectF& view) const
{
    const QRectF whole = box(view);
    if (whole.isNull())
        return;
    paintNoteBox(painter, whole);
    QRectF row(whole.left(), whole.top() + 2, whole.width() - 6, legendLine);
    for (const Badge& line : m_lines) {
        const QRectF key(row.left() + 8, row.top() + 3, 12, 12);
        if (line.icon.isEmpty()) {
            painter.fillRect(key, QBrush(theme::colour(Colour::Faint), Qt::BDiagPattern));
            paint::rounded(painter, key, 1, Qt::transparent, theme::colour(Colour::Faint));
        } else {
            paint::icon(painter, key, line.icon, line.colour, 13);
        }
        paint::text(painter, row.adjusted(legendIndent, 0, 0, 0), line.word, line.colour, Font::Caption);
        row.translate(0, legendLine);
    }
}

QString GroundLegend::placeText(terrain::LonLat place, double metresPerPixel)
{
    constexpr double metresPerDegree = 111'000;
    const int decimals =
        static_cast<int>(std::clamp(std::ceil(std::log10(metresPerDegree / metresPerPixel)), 1.0, 7.0));
    const auto number = [decimals](double degrees) {
        return QLocale().toString(std::abs(degrees), 'f', decimals);
    };
    return (place.longitude < 0 ? tr("%1° W") : tr("%1° E")).arg(number(place.longitude)) +
           QLatin1String("  ") + (place.latitude < 0 ? tr("%1° S") : tr("%1° N")).arg(number(place.latitude));
}

} // namespace sandtable::ui

#include "widgets/testing/coverage_tint.h"

#include "trials/coverage.h"
#include "widgets/document/document.h"

namespace sandtable::ui {
namespace {

using trials::CoverageItem;
using trials::Part;

/// `items` are those of one form. A trigger's arming comes before its firing.
Badge coverageLook(const trials::Coverage& coverage, std::span<const CoverageItem> items)
{
    const CoverageItem& last = items.back();
    if (items.front().runs == 0)
        return {"close",
                last.part == Part::Connection ? CoverageTint::tr("Never taken")
                : last.part == Part::Trigger  ? CoverageTint::tr("Never armed")
                                              : CoverageTint::tr("Never ran"),
                Colour::Error};
    if (last.runs == 0)
        return {"warning", CoverageTint::tr("Never fired"), Colour::Trigger};
    QStringList words{(last.part == Part::Trigger ? CoverageTint::tr("fired %L1×") : CoverageTint::tr("%L1×"))
                          .arg(last.runs)};
    if (last.ticks > 0)
        words << CoverageTint::tr("%1 simulated")
                     .arg(briefDuration(std::chrono::duration<double>(static_cast<double>(last.ticks) /
                                                                      coverage.scenario->settings.tickRate)));
    if (last.realTime.count() > 0)
        words << CoverageTint::tr("%1 real").arg(briefDuration(last.realTime));
    return {"check", words.join(QStringLiteral(" · ")), Colour::Running};
}

} // namespace

CoverageMark CoverageMark::asPartOfLine() const
{
    return {span, {"warning", CoverageTint::tr("Ran in part"), Colour::Trigger}};
}

void CoverageMark::tint(QPainter& painter, const QRectF& box) const
{
    paint::rounded(painter, box, theme::controlRadius, theme::translucent(look.colour, opacity() + 0.04));
}

void CoverageMark::label(QPainter& painter, const QRectF& room) const
{
    Badge fitted = look;
    while (!fitted.word.isEmpty() && paint::badgeSize(fitted, BadgeStyle::Bare).width() > room.width())
        fitted.word.truncate(fitted.word.lastIndexOf(u" · "));
    if (room.width() >= theme::iconSize)
        paint::badge(painter, room, fitted, BadgeStyle::Bare);
}

CoverageTint::CoverageTint(const Document& document, QObject* parent) : QObject(parent), m_document(document)
{
}

void CoverageTint::show(std::shared_ptr<const trials::Coverage> coverage)
{
    m_coverage = std::move(coverage);
    m_marks.clear();
    m_markedFiles.clear();
    Q_EMIT changed();
}

const std::vector<CoverageMark>& CoverageTint::marks() const
{
    // Editors hear of an edit in no fixed order, so the marks follow it when they are first asked for.
    const auto& files = m_document.sources().files();
    if (!m_coverage || std::equal(files.begin(), files.end(), m_markedFiles.begin(), m_markedFiles.end()))
        return m_marks;
    m_markedFiles.assign(files.begin(), files.end());
    m_marks.clear();
    const language::SourceSet& tested = m_coverage->scenario->sources;
    for (std::span rest(m_coverage->items); !rest.empty();) {
        const std::span items = m_coverage->at(rest.front().site);
        rest = rest.subspan(items.size());
        if (const auto span = m_document.toCurrent(tested, tested.span(items.front().site)))
            m_marks.push_back({*span, coverageLook(*m_coverage, items)});
    }
    std::ranges::sort(m_marks, {}, &CoverageMark::span);
    return m_marks;
}

const CoverageMark* CoverageTint::at(language::Span span) const
{
    span.end = span.begin;
    const auto found = std::ranges::lower_bound(marks(), span, {}, &CoverageMark::span);
    return found != m_marks.end() && found->span.file == span.file && found->span.begin == span.begin
               ? &*found
               : nullptr;
}

QString briefDuration(std::chrono::duration<double> time)
{
    const double seconds = time.count();
    const auto [words, amount] = seconds >= 7200   ? std::pair(CoverageTint::tr("%L1 h"), seconds / 3600)
                                 : seconds >= 600  ? std::pair(CoverageTint::tr("%L1 min"), seconds / 60)
                                 : seconds >= 0.1  ? std::pair(CoverageTint::tr("%L1 s"), seconds)
                                 : seconds >= 1e-4 ? std::pair(CoverageTint::tr("%L1 ms"), seconds * 1e3)
                                                   : std::pair(CoverageTint::tr("%L1 µs"), seconds * 1e6);
    return words.arg(amount, 0, 'f', 1);
}

} // namespace sandtable::ui

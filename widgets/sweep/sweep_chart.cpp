#include "widgets/sweep/sweep_chart.h"

#include "widgets/map/viewport.h"

#include <QKeyEvent>
#include <QToolTip>

#include <cmath>

namespace sandtable::ui {
namespace {

constexpr int chartTitleHeight = 22;
constexpr int chartLabelHeight = 20;
constexpr int chartValueWidth = 56;

} // namespace

ChartAxis ChartAxis::around(trials::Interval values)
{
    constexpr double largest = std::numeric_limits<double>::max();
    const double margin = values.low < values.high ? values.high / 16 - values.low / 16
                                                   : std::max(std::abs(values.low) / 16, 1.0);
    return {{std::max(values.low - margin, -largest), std::min(values.high + margin, largest)}};
}

double roundStepFrom(double least)
{
    const double below = roundStep(std::clamp(least, 1e-300, 1e307));
    return below >= least ? below : roundStep(2.6 * below);
}

std::vector<double> ChartAxis::marks(double count, double leastStep) const
{
    count = std::max(count, 3.0);
    const double step = roundStepFrom(std::max(span.high / count - span.low / count, leastStep));
    std::vector<double> values;
    for (int index = 0; index <= count; ++index) {
        if (const double value = (std::ceil(span.low / step) + index) * step; value <= span.high)
            values.push_back(value);
    }
    return values;
}

SweepChart::SweepChart()
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 80);
}

void SweepChart::setSeries(std::shared_ptr<const SweepResults> results, const MeasureSeries* series)
{
    m_results = std::move(results);
    m_series = series;
    rebuild();
}

void SweepChart::setOpened(std::optional<std::size_t> run)
{
    m_opened = run;
    update();
}

QRectF SweepChart::area() const
{
    return QRectF(rect()).adjusted(chartValueWidth, chartTitleHeight, -theme::padding, -chartLabelHeight);
}

void SweepChart::rebuild()
{
    m_targets = hasValues() && area().isValid() ? layOut() : std::vector<Target>();
    setCurrent({});
}

void SweepChart::setCurrent(std::optional<std::size_t> target)
{
    m_current = target;
    setAccessibleDescription(target ? describe(*target) : hasValues() ? title() : QString());
    update();
}

void SweepChart::paintValueMarks(QPainter& painter, const ChartAxis& axis, double leastStep) const
{
    const QRectF box = area();
    for (const double value : axis.marks(box.height() / 22, leastStep)) {
        const double y = std::round(box.bottom() - axis.part(value) * box.height());
        painter.fillRect(QRectF(box.left(), y, box.width(), 1),
                         theme::tint(Colour::Border, 0.6, Colour::Canvas));
        paint::text(painter, {0, y - 8, chartValueWidth - 6, 16}, shortNumber(value), Colour::Muted,
                    Font::Caption, Qt::AlignRight);
    }
}

void SweepChart::paintLabels(QPainter& painter, const std::vector<std::pair<double, QString>>& labels) const
{
    constexpr double widest = 120;
    const QFontMetricsF metrics(theme::font(Font::Caption));
    double taken = -theme::gap;
    for (const auto& [x, text] : labels) {
        const double size = std::min(std::ceil(metrics.horizontalAdvance(text)) + 2, widest);
        const QRectF box(std::min(x - size / 2, width() - size), area().bottom() + 2, size,
                         chartLabelHeight - 2);
        if (box.left() < taken + theme::gap)
            continue;
        paint::text(painter, box, text, Colour::Muted, Font::Caption);
        taken = box.right();
    }
}

void SweepChart::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::colour(Colour::Canvas));
    if (m_targets.empty())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    paint::text(painter, QRectF(theme::padding, 0, width() - 2 * theme::padding, chartTitleHeight),
                m_current ? describe(*m_current) : title(),
                m_current || hasFocus() ? Colour::Text : Colour::Muted, Font::Secondary);
    paintChart(painter);
    if (m_current)
        paint::rounded(painter, m_targets[*m_current].box, 5, Qt::transparent, theme::colour(Colour::Text));
}

std::optional<std::size_t> SweepChart::targetAt(QPointF place) const
{
    std::optional<std::size_t> nearest;
    const auto distance = [&](std::size_t index) {
        return (m_targets[index].box.center() - place).manhattanLength();
    };
    for (std::size_t index = 0; index < m_targets.size(); ++index) {
        if (m_targets[index].box.contains(place) && (!nearest || distance(index) < distance(*nearest)))
            nearest = index;
    }
    return nearest;
}

bool SweepChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_targets.empty())
        return QWidget::event(event);
    const auto& help = static_cast<QHelpEvent&>(*event);
    const auto target = targetAt(help.pos());
    const QString text = target ? tr("%1\nClick to open the run with %2.")
                                      .arg(describe(*target), m_results->nameOf(m_targets[*target].run))
                                : describeBackground(help.pos());
    QToolTip::showText(help.globalPos(), text.isEmpty() ? text : plainToolTip(text), this);
    return true;
}

void SweepChart::resizeEvent(QResizeEvent*)
{
    rebuild();
}

void SweepChart::mouseMoveEvent(QMouseEvent* event)
{
    const auto target = targetAt(event->position());
    setCursor(target ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (target != m_current)
        setCurrent(target);
}

void SweepChart::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || m_targets.empty())
        return;
    if (const auto target = targetAt(event->position()))
        Q_EMIT runChosen(m_targets[*target].run);
    else
        clickBackground(event->position());
}

void SweepChart::keyPressEvent(QKeyEvent* event)
{
    const std::size_t count = m_targets.size();
    if (count > 0 && event->key() == Qt::Key_Right)
        setCurrent(m_current ? (*m_current + 1) % count : 0);
    else if (count > 0 && event->key() == Qt::Key_Left)
        setCurrent((m_current.value_or(0) + count - 1) % count);
    else if (m_current && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        Q_EMIT runChosen(m_targets[*m_current].run);
    else
        QWidget::keyPressEvent(event);
}

void SweepChart::leaveEvent(QEvent*)
{
    setCurrent({});
}

} // namespace sandtable::ui

#include "widgets/sweep/sweep_histogram.h"

#include <cmath>

namespace sandtable::ui {

void SweepHistogram::setCombination(std::optional<std::size_t> combination)
{
    m_combination = combination;
    rebuild();
}

std::vector<SweepChart::Target> SweepHistogram::layOut()
{
    const std::vector<double>& values = series().values;
    const trials::Interval range = *series().range;
    const double wanted =
        std::clamp(2 * std::sqrt(static_cast<double>(values.size())), 8.0, std::max(area().width() / 8, 8.0));
    m_isWhole = std::ranges::none_of(values, [](double value) { return value > std::floor(value); });
    const double spread = range.high / wanted - range.low / wanted;
    const double step =
        roundStepFrom(std::max({spread, std::abs(range.high) * 1e-12, m_isWhole || spread == 0 ? 1.0 : 0.0}));
    // The slack keeps 0.3 out of the bar that ends at three tenths.
    const auto binOf = [&](double value) { return std::floor(value / step + 1e-9); };
    // A bar of whole numbers is centred on them.
    const double shift = m_isWhole ? -0.5 : 0;
    m_values = ChartAxis::around({binOf(range.low) * step + shift, (binOf(range.high) + 1) * step + shift});

    const auto oddness = [&](std::size_t run) {
        return std::pair<bool, double>(
            series().isOutlier[run],
            std::abs(values[run] - series().summaries[results().sweep.combinationOf(run)].mean));
    };
    std::map<double, Bar> bars;
    std::size_t tallest = 1;
    for (std::size_t run = 0; run < values.size(); ++run) {
        if (std::isnan(values[run]) ||
            (m_combination && results().sweep.combinationOf(run) != *m_combination))
            continue;
        const double bin = binOf(values[run]);
        Bar& bar = bars.try_emplace(bin, Bar{{bin * step + shift, (bin + 1) * step + shift}, 0, 0, run})
                       .first->second;
        tallest = std::max(tallest, ++bar.count);
        bar.outliers += series().isOutlier[run];
        if (oddness(run) > oddness(bar.run))
            bar.run = run;
    }
    m_counts = {{0, static_cast<double>(tallest) * 1.05}};

    m_bars.clear();
    std::vector<Target> found;
    for (const auto& [bin, bar] : bars) {
        m_bars.push_back(bar);
        const QRectF box = boxOf(bar, bar.count);
        found.push_back({{box.left(), area().top(), box.width(), area().height()}, bar.run});
    }
    return found;
}

QRectF SweepHistogram::boxOf(const Bar& bar, std::size_t count) const
{
    // One run among thousands must still be seen.
    constexpr double leastHeight = 3;
    const QRectF box = area();
    const auto xOf = [&](double value) {
        return std::round(box.left() + m_values.part(value) * box.width());
    };
    const double height =
        std::max(std::round(m_counts.part(static_cast<double>(count)) * box.height()), leastHeight);
    return {xOf(bar.values.low), box.bottom() - height,
            std::max(xOf(bar.values.high) - xOf(bar.values.low) - 1, 1.0), height};
}

QString SweepHistogram::title() const
{
    const bool isOne = m_combination || series().summaries.size() == 1;
    if (!isOne)
        return tr("Runs by %1, for all values together").arg(series().name);
    const QStringList values = results().valuesOf(m_combination.value_or(0) * results().sweep.seedCount());
    return tr("%1: %2").arg(values.isEmpty() ? series().name : values.join(", "),
                            describeSummary(series().summaries[m_combination.value_or(0)]));
}

void SweepHistogram::paintChart(QPainter& painter) const
{
    paintValueMarks(painter, m_counts, 1);
    for (const Bar& bar : m_bars) {
        painter.fillRect(boxOf(bar, bar.count), theme::tint(Colour::Page, 0.7, Colour::Canvas));
        if (bar.outliers > 0)
            painter.fillRect(boxOf(bar, bar.outliers), theme::colour(Colour::Trigger));
    }
    std::vector<std::pair<double, QString>> labels;
    for (const double value : m_values.marks(area().width() / 50, m_isWhole ? 1 : 0))
        labels.emplace_back(area().left() + m_values.part(value) * area().width(), shortNumber(value));
    paintLabels(painter, labels);
}

QString SweepHistogram::describe(std::size_t target) const
{
    const Bar& bar = m_bars[target];
    const double inset = m_isWhole ? 0.5 : 0;
    const QString low = shortNumber(bar.values.low + inset);
    const QString high = shortNumber(bar.values.high - inset);
    return tr("%1 %2: %3")
        .arg(series().name, low == high ? low : tr("%1 to %2").arg(low, high),
             bar.count == 1 ? tr("1 run") : tr("%Ln runs", nullptr, static_cast<int>(bar.count)));
}

} // namespace sandtable::ui

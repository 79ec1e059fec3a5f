#pragma once

#include "widgets/sweep/sweep_chart.h"

namespace sandtable::ui {

/// How many runs came to which values. A bar stands for its run that is furthest from the mean.
class SweepHistogram : public SweepChart
{
    Q_OBJECT

public:
    /// Counts only the runs of one combination, or else all.
    void setCombination(std::optional<std::size_t> combination);

private:
    struct Bar {
        trials::Interval values;
        std::size_t count = 0;
        std::size_t outliers = 0;
        std::size_t run = 0;
    };

    std::vector<Target> layOut() override;
    QString title() const override;
    void paintChart(QPainter& painter) const override;
    QString describe(std::size_t target) const override;
    QRectF boxOf(const Bar& bar, std::size_t count) const;

    std::optional<std::size_t> m_combination;
    /// Those that are not empty, one for each target.
    std::vector<Bar> m_bars;
    ChartAxis m_values;
    ChartAxis m_counts;
    bool m_isWhole = false;
};

} // namespace sandtable::ui

#pragma once

#include "widgets/sweep/sweep_chart.h"

namespace sandtable::ui {

/// A measure against a varied param, or else against the seed: a dot for each run, and each combination's
/// mean with its confidence interval. Each setting of the other params has a line of its own.
class SweepPlot : public SweepChart
{
    Q_OBJECT

public:
    /// One of the sweep's variations, if it has any.
    void setVariation(std::size_t variation);
    /// The one that is picked out.
    void setCombination(std::optional<std::size_t> combination);

Q_SIGNALS:
    /// Empty if the one that is picked out was clicked again.
    void combinationChosen(std::optional<std::size_t> combination);

private:
    /// Where the runs of one combination stand.
    struct Column {
        double x = 0;
        std::size_t line = 0;
    };

    std::vector<Target> layOut() override;
    QString title() const override;
    void paintChart(QPainter& painter) const override;
    QString describe(std::size_t target) const override;
    QString describeBackground(QPointF place) const override;
    void clickBackground(QPointF place) override;

    bool isAgainstSeed() const { return results().sweep.variations().empty(); }
    void placeColumns();
    /// What the columns leave free at the right. 0 if there is no legend.
    double legendWidth() const;
    double yOf(double value) const;
    QPointF placeOf(std::size_t run) const;
    std::size_t columnAt(QPointF place) const;
    void paintMeans(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;

    std::size_t m_variation = 0;
    std::optional<std::size_t> m_combination;
    ChartAxis m_values;
    std::vector<Column> m_columns;
    double m_columnWidth = 0;
    QStringList m_lines;
    std::vector<std::pair<double, QString>> m_labels;
};

} // namespace sandtable::ui

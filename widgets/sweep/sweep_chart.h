#pragma once

#include "widgets/sweep/sweep_results.h"
#include "widgets/theme/painting.h"

#include <QWidget>

#include <algorithm>

namespace sandtable::ui {

/// Values from `low` to `high`, with round numbers to mark.
struct ChartAxis {
    trials::Interval span{0, 1};

    /// With a margin at each end.
    static ChartAxis around(trials::Interval values);
    /// From 0 at `low` to 1 at `high`.
    double part(double value) const
    {
        return std::clamp((value / 2 - span.low / 2) / (span.high / 2 - span.low / 2), 0.0, 1.0);
    }
    /// About so many, and no closer than `leastStep`.
    std::vector<double> marks(double count, double leastStep = 0) const;
};

/// The least of 1, 2, 5, 10, 20... that is at least this.
double roundStepFrom(double least);

/// A chart of one measure of a sweep, in which things stand for runs. A click on one chooses its run; so do
/// the arrow keys and Return. Window thread only.
class SweepChart : public QWidget
{
    Q_OBJECT

public:
    /// Something to point at.
    struct Target {
        QRectF box;
        std::size_t run = 0;
    };

    SweepChart();

    /// The series is one of the results', or null.
    void setSeries(std::shared_ptr<const SweepResults> results, const MeasureSeries* series);
    /// Marks the run that is in the debugger.
    void setOpened(std::optional<std::size_t> run);
    /// The arrow keys go through them in this order.
    const std::vector<Target>& targets() const { return m_targets; }

Q_SIGNALS:
    void runChosen(std::size_t run);

protected:
    const SweepResults& results() const { return *m_results; }
    const MeasureSeries& series() const { return *m_series; }
    std::optional<std::size_t> opened() const { return m_opened; }
    /// Inside the axes.
    QRectF area() const;
    void rebuild();

    void paintValueMarks(QPainter& painter, const ChartAxis& axis, double leastStep = 0) const;
    /// Under the chart, from left to right. A label that would touch the last is left out.
    void paintLabels(QPainter& painter, const std::vector<std::pair<double, QString>>& labels) const;

    // These are called only while there are values.
    virtual std::vector<Target> layOut() = 0;
    virtual QString title() const = 0;
    virtual void paintChart(QPainter& painter) const = 0;
    virtual QString describe(std::size_t target) const = 0;
    virtual QString describeBackground(QPointF) const { return {}; }
    virtual void clickBackground(QPointF) {}

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    bool hasValues() const { return m_series && m_series->range; }
    std::optional<std::size_t> targetAt(QPointF place) const;
    void setCurrent(std::optional<std::size_t> target);

    std::shared_ptr<const SweepResults> m_results;
    const MeasureSeries* m_series = nullptr;
    std::vector<Target> m_targets;
    std::optional<std::size_t> m_current;
    std::optional<std::size_t> m_opened;
};

} // namespace sandtable::ui

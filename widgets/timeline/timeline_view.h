#pragma once

#include "widgets/session/session.h"
#include "widgets/timeline/timeline_painting.h"

#include <QAbstractScrollArea>

namespace sandtable::ui {

/// A ruler over a lane for each living entity, over the plots. Dragging in it moves the run through time.
class TimelineView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit TimelineView(Session& session);

    /// Follows the session's frame and selection.
    void refresh();
    const TimeAxis& axis() const { return m_axis; }
    const LaneStore& lanes() const { return m_lanes; }
    PlotStore& plots() { return m_plots; }
    /// The whole row of the frame's entity at this index, which may be out of sight.
    QRect laneBox(int index) const;

    /// Keeps the tick at `pivot` in its place; without one, the playhead.
    void zoom(double factor, std::optional<double> pivot = {});
    void zoomToFit();

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent*) override { m_lanes.want({}); }
    void scrollContentsBy(int across, int down) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    static constexpr int namesWidth = 220;
    static constexpr int rulerHeight = 24;
    static constexpr int laneHeight = 24;

    /// Null while there is no run.
    const debug::History* history() const;
    QRect lanesArea() const;
    QRect watchBox(std::size_t index) const;
    QRect closeBox(std::size_t index) const;
    /// The indices of the first lane in sight, and of the one after the last.
    std::pair<int, int> lanesInSight() const;
    /// Each is null if there is none at that point.
    const debug::EntityMark* entityAt(QPoint point) const;
    const LaneMark* markAt(QPoint point) const;
    const TaskBar* taskAt(QPoint point) const;
    QString toolTipAt(QPoint point) const;

    void fitAxis();
    void revealSelected();
    void scrubTo(Tick tick);
    void selectNeighbour(int by);
    void paintName(QPainter& painter, int index) const;
    void paintMessages(QPainter& painter, int index, const TimelineLane& lane) const;

    Session& m_session;
    LaneStore m_lanes;
    PlotStore m_plots;
    TimeAxis m_axis;
    bool m_showsAll = true;
    /// Where the pointer holds the playhead, which the run may not have come to yet.
    std::optional<Tick> m_scrubbed;
    Tick m_shownTick = 0;
    EntityId m_shownEntity = EntityId::None;
};

} // namespace sandtable::ui

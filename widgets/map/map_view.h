#pragma once

#include "widgets/map/ground_layer.h"
#include "widgets/map/map_painter.h"
#include "widgets/map/map_tool.h"
#include "widgets/session/session.h"

#include <QWidget>

namespace sandtable::ui {

/// A session's ground, places and entities, to pan, zoom and pick from. It repaints only when something has
/// changed. Until the user moves it, it keeps its subject in view.
class MapView : public QWidget
{
    Q_OBJECT

public:
    MapView(Session& session, MapSubject subject, QWidget* parent = nullptr);

    const Viewport& viewport() const { return m_viewport; }
    const MapScene& scene() const { return m_scene; }
    /// Where the mouse is, or the crosshair while the keyboard is in use.
    std::optional<QPointF> pointer() const { return m_pointer; }
    /// The coordinates and height under the pointer.
    QString readout() const;
    /// Of an elevation file. A map of pages has no room for it.
    GroundLegend legend() const;
    bool isBusy() const { return m_ground.isBusy(); }

    /// Takes the session's frame and selection.
    void refresh();
    void setLayers(MapLayers layers);
    /// The tool must outlive its use.
    void setTool(MapTool* tool) { m_tool = tool; }
    /// Outlines a page, and brings it into view.
    void markPage(std::optional<debug::PageIndex> page);

    void setViewport(const Viewport& viewport);
    /// Stops the view from fitting itself to changes, until the next zoom to fit.
    void holdStill() { m_fitting = false; }
    void zoomToFit();
    QAction* fitAction() const { return m_fit; }
    QAction* followAction() const { return m_follow; }

    /// What the view shows, without its controls.
    void paintForExport(QPainter& painter);

    QSize sizeHint() const override { return {500, 340}; }
    QSize minimumSizeHint() const override { return {160, 120}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

    // In map_view_input.cpp.
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    enum class Gesture : std::uint8_t { None, Pressed, Panning, Tool };

    void addControls();
    void readText();
    void followSelection();
    void fit();
    bool hasLostItsSubject() const;
    void reveal(Position at);
    void paintNotes(QPainter& painter) const;
    bool isPicking() const { return m_tool && m_session.isPicking(); }

    void setPointer(std::optional<QPointF> point);
    void pan(QPointF pixels);
    void zoom(double factor, QPointF anchor);
    void click(QPointF point);
    void selectNext(int direction);
    void showToolTip(QPoint point);

    Session& m_session;
    MapScene m_scene;
    Viewport m_viewport;
    GroundLayer m_ground;
    MapPainter m_painter;
    MapTool* m_tool = nullptr;
    /// The two versions of the scenario from which the scene's places were made.
    std::shared_ptr<const language::Scenario> m_text;
    std::shared_ptr<const language::Scenario> m_world;

    QWidget* m_controls = nullptr;
    QAction* m_fit = nullptr;
    QAction* m_follow = nullptr;
    bool m_fitting = true;

    Gesture m_gesture = Gesture::None;
    QPointF m_grabbed;
    std::optional<QPointF> m_pointer;
    bool m_byKeyboard = false;
};

/// A header button with a menu of the view's layers. The choice is remembered under `settingsKey`.
QWidget* layersButton(MapView& view, const QString& settingsKey);

} // namespace sandtable::ui

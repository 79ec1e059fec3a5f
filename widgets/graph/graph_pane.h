#pragma once

#include "widgets/canvas/canvas.h"
#include "widgets/graph/live_diagram.h"

namespace sandtable::ui {

/// One half of the Graph panel: a caption over a live diagram.
class GraphPane : public QWidget
{
    Q_OBJECT

public:
    GraphPane(Session& session, LiveDiagram::Subject subject);

    Canvas& canvas() const { return *m_canvas; }
    /// Null while there is no world.
    const LiveDiagram* diagram() const { return m_diagram.get(); }
    /// Shows the session's frame.
    void refresh();
    void setCaptioned(bool captioned);
    void askToExport();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void layOut();
    void toggle(ItemIndex item);
    void activate(ItemIndex item);
    void fillMenu(QMenu& menu);

    Session& m_session;
    LiveDiagram::Subject m_subject;
    Canvas* m_canvas;
    QAction* m_toggle;
    QAction* m_goToSource;
    std::shared_ptr<LiveDiagram> m_diagram;
    QSet<QString> m_closed;
};

} // namespace sandtable::ui

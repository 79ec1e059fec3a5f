#pragma once

#include "widgets/session/panel.h"

#include <QDockWidget>

class QMainWindow;

namespace sandtable::ui {

/// Where a panel is in the default layout. Panels with one place are tabs.
enum class Place : std::uint8_t { LeftTop, LeftBottom, RightTop, RightBottom, Bottom };

struct DockInfo {
    /// For Session::showPanel() and the settings. Never translated.
    QString name;
    QString title;
    QString icon;
    Place place = Place::Bottom;
    /// What F1 opens: "panels.md#stack".
    QString help;
};

/// Holds a Panel under a header that has the tabs of its whole group, and the panel's own controls.
class Dock : public QDockWidget
{
    Q_OBJECT

public:
    Dock(DockInfo info, Panel* panel, QMainWindow* workspace);

    const DockInfo& info() const { return m_info; }
    Panel* panel() const { return m_panel; }
    /// The open docks that share its place, itself included, in the order in which they were added.
    QList<Dock*> group() const;
    QAction* maximiseAction() const { return m_maximise; }
    /// Opens it, in front of its group. It takes the keyboard only from a panel that it covers.
    void bringForward();

Q_SIGNALS:
    /// It is being closed while it has the keyboard, which Qt would give to whatever comes next.
    void focusReleased();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    DockInfo m_info;
    Panel* m_panel;
    QMainWindow* m_workspace;
    QAction* m_maximise;
    qsizetype m_rank;
};

} // namespace sandtable::ui

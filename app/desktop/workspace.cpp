#include "app/desktop/workspace.h"

#include "widgets/theme/theme.h"

#include <QApplication>
#include <QSettings>
#include <QShowEvent>

namespace sandtable::ui {
namespace {

constexpr const char* layoutSetting = "window/layout";
constexpr int lowestForWideBottom = 760;

Qt::DockWidgetArea areaOf(Place place)
{
    switch (place) {
    case Place::LeftTop:
    case Place::LeftBottom: return Qt::LeftDockWidgetArea;
    case Place::RightTop:
    case Place::RightBottom: return Qt::RightDockWidgetArea;
    default: return Qt::BottomDockWidgetArea;
    }
}

} // namespace

Workspace::Workspace(Session& session) : m_session(session), m_editors(new EditorArea(session))
{
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setCentralWidget(m_editors);
    qApp->installEventFilter(this);
    connect(&session, &Session::panelRequested, this, &Workspace::showPanel);
    connect(&session, &Session::sourceRequested, this, [this] { maximise(nullptr); });
    connect(&session, &Session::definitionRequested, this, [this] { maximise(nullptr); });
    // Qt lets a widget have the keyboard while what holds it is hidden.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, const QWidget* now) {
        if (m_editors->isHidden() && m_editors->isAncestorOf(now))
            maximise(nullptr);
    });
}

Workspace::~Workspace()
{
    // The focus moves as the children go.
    qApp->disconnect(this);
    qApp->removeEventFilter(this);
}

void Workspace::addDock(DockInfo info, Panel* panel)
{
    auto* dock = new Dock(std::move(info), panel, this);
    m_docks.append(dock);
    // It gets its place when the workspace is shown.
    dock->hide();
    connect(dock->maximiseAction(), &QAction::triggered, this,
            [this, dock](bool on) { maximise(on ? dock : nullptr); });
    connect(dock, &Dock::focusReleased, this, &Workspace::focusEditor);
}

void Workspace::showPanel(const QString& name)
{
    const auto found = std::ranges::find(m_docks, name, &Dock::objectName);
    if (found == m_docks.end())
        return;
    if ((*found)->isHidden())
        maximise(nullptr);
    (*found)->bringForward();
}

void Workspace::focusPanel(const QString& name)
{
    showPanel(name);
    findChild<Dock*>(name)->panel()->setFocus();
}

void Workspace::focusEditor()
{
    maximise(nullptr);
    m_editors->focusCurrent();
}

void Workspace::endDrags()
{
    // Qt has no call for this. A release that no dock wants goes on to the separators.
    for (Dock* dock : std::as_const(m_docks)) {
        QMouseEvent release(QEvent::MouseButtonRelease, {}, QCursor::pos(), Qt::LeftButton, {}, {});
        QCoreApplication::sendEvent(dock, &release);
    }
}

void Workspace::resetLayout()
{
    endDrags();
    maximise(nullptr);
    for (Dock* dock : std::as_const(m_docks)) {
        dock->setFloating(false);
        removeDockWidget(dock);
    }
    // In a low window, the map and the stack would have no room above the bottom panels.
    const bool isLow = height() < lowestForWideBottom;
    setCorner(Qt::BottomRightCorner, isLow ? Qt::RightDockWidgetArea : Qt::BottomDockWidgetArea);
    const int left = std::clamp(width() * 14 / 100, 220, 280);
    const int right = std::max(width() * 31 / 100, std::min(width() / 3, 440));
    const int bottom = std::max(height() * 24 / 100, std::min(height() / 3, 196));
    const int side = height() - bottom;
    const int rightSide = isLow ? height() : side;
    const std::pair<Place, QSize> places[] = {{Place::LeftTop, {left, side * 56 / 100}},
                                              {Place::LeftBottom, {left, side * 44 / 100}},
                                              {Place::RightTop, {right, rightSide * 52 / 100}},
                                              {Place::RightBottom, {right, rightSide * 48 / 100}},
                                              {Place::Bottom, {width(), bottom}}};
    QList<QDockWidget*> fronts;
    QList<int> widths;
    QList<int> heights;
    for (const auto& [place, size] : places) {
        Dock* front = nullptr;
        for (Dock* dock : std::as_const(m_docks)) {
            if (dock->info().place != place)
                continue;
            addDockWidget(areaOf(place), dock);
            if (front)
                tabifyDockWidget(front, dock);
            else
                front = dock;
            dock->show();
        }
        if (front) {
            fronts.append(front);
            widths.append(size.width());
            heights.append(size.height());
        }
    }
    layout()->activate();
    for (QDockWidget* front : std::as_const(fronts))
        front->raise();
    resizeDocks(fronts, widths, Qt::Horizontal);
    resizeDocks(fronts, heights, Qt::Vertical);
}

void Workspace::maximise(Dock* dock)
{
    if (dock || m_beforeMaximising)
        endDrags();
    if (const auto before = std::exchange(m_beforeMaximising, {}))
        bringBack(*before);
    if (dock && dock->isFloating()) {
        dock->setFloating(false);
        dock->raise();
    }
    const QList<Dock*> kept = dock ? dock->group() : QList<Dock*>();
    for (Dock* other : std::as_const(m_docks)) {
        other->maximiseAction()->setChecked(kept.contains(other));
        other->maximiseAction()->setIcon(theme::icon(kept.contains(other) ? "restore" : "maximise"));
    }
    if (!dock)
        return;

    std::vector<DockBefore> before;
    for (Dock* other : std::as_const(m_docks)) {
        if (!other->isHidden())
            before.push_back({other, other->size(), other->panel()->isVisible(), !kept.contains(other)});
    }
    // Else Qt would pass the keyboard from what is hidden to whichever field comes next.
    if (!dock->isAncestorOf(focusWidget()))
        dock->panel()->setFocus();
    m_editors->hide();
    for (const DockBefore& other : before) {
        if (other.isPutAway)
            other.dock->hide();
    }
    m_beforeMaximising = std::move(before);
}

// Not by restoreState(): see showEvent().
void Workspace::bringBack(const std::vector<DockBefore>& docks)
{
    m_editors->show();
    for (const DockBefore& each : docks) {
        if (each.isPutAway)
            each.dock->show();
    }
    layout()->activate();
    QList<QDockWidget*> fronts;
    QList<int> widths;
    QList<int> heights;
    for (const DockBefore& each : docks) {
        if (!each.wasInFront || each.dock->isFloating())
            continue;
        if (each.isPutAway)
            each.dock->raise();
        fronts.append(each.dock);
        widths.append(each.size.width());
        heights.append(each.size.height());
    }
    resizeDocks(fronts, widths, Qt::Horizontal);
    resizeDocks(fronts, heights, Qt::Vertical);
}

int Workspace::layoutVersion() const
{
    QByteArray names;
    for (const Dock* dock : m_docks)
        names += dock->objectName().toUtf8();
    return qChecksum(names);
}

bool Workspace::eventFilter(QObject* watched, QEvent* event)
{
    const auto isDock = [&] { return m_docks.contains(watched); };
    switch (event->type()) {
    // A dialog or a menu takes the release of a drag, and a second drag on top of that would ruin the layout.
    case QEvent::WindowBlocked:
        if (watched == this)
            endDrags();
        break;
    case QEvent::MouseButtonPress:
        if (watched == this || isDock())
            endDrags();
        break;
    // Qt's frame for resizing a floating dock filters it next, and would often swallow it.
    case QEvent::MouseButtonRelease:
        if (isDock())
            watched->event(event);
        break;
    default: break;
    }
    return false;
}

void Workspace::showEvent(QShowEvent* event)
{
    if (event->spontaneous())
        return;
    // Only once: Qt 6.4 can free a layout while restoring it over one that has been in use.
    if (!std::exchange(m_isLaidOut, true) &&
        !restoreState(QSettings().value(layoutSetting).toByteArray(), layoutVersion()))
        resetLayout();
    for (Dock* dock : std::exchange(m_hiddenAfloat, {}))
        dock->show();
}

void Workspace::hideEvent(QHideEvent* event)
{
    if (event->spontaneous())
        return;
    endDrags();
    maximise(nullptr);
    QSettings().setValue(layoutSetting, saveState(layoutVersion()));
    for (Dock* dock : std::as_const(m_docks)) {
        if (dock->isFloating() && !dock->isHidden()) {
            m_hiddenAfloat.append(dock);
            dock->hide();
        }
    }
}

} // namespace sandtable::ui

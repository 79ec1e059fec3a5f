#include "app/desktop/dock.h"

#include "app/desktop/dock_header.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QApplication>
#include <QHBoxLayout>
#include <QMainWindow>

namespace sandtable::ui {

Dock::Dock(DockInfo info, Panel* panel, QMainWindow* workspace)
    : QDockWidget(info.title, workspace), m_info(std::move(info)), m_panel(panel), m_workspace(workspace),
      m_maximise(new QAction(theme::icon("maximise"), tr("Fill the Window"), this)),
      m_rank(workspace->findChildren<Dock*>(Qt::FindDirectChildrenOnly).size())
{
    setObjectName(m_info.name);
    m_maximise->setCheckable(true);
    setTitleBarWidget(new DockHeader(*this));

    // Qt only moves a covered dock out of sight. The panel is hidden too, so that it knows to rest.
    auto* holder = new QWidget;
    auto* layout = new QHBoxLayout(holder);
    layout->setContentsMargins({});
    layout->addWidget(panel);
    QSizePolicy policy = panel->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    panel->setSizePolicy(policy);
    panel->setAccessibleName(m_info.title);
    panel->hide();
    setWidget(holder);
    connect(this, &QDockWidget::visibilityChanged, panel, &QWidget::setVisible);

    const auto updateHeaders = [workspace] {
        for (const Dock* dock : workspace->findChildren<Dock*>(Qt::FindDirectChildrenOnly))
            static_cast<DockHeader*>(dock->titleBarWidget())->forgetTabs();
    };
    // A subtitle may change with every frame, and moves no tab.
    connect(panel, &Panel::headerChanged, this, [this, updateHeaders, count = panel->count()]() mutable {
        if (std::exchange(count, m_panel->count()) != m_panel->count())
            updateHeaders();
        titleBarWidget()->update();
    });
    connect(this, &QDockWidget::visibilityChanged, this, updateHeaders);
    connect(this, &QDockWidget::dockLocationChanged, this, updateHeaders);
}

void Dock::bringForward()
{
    QWidget* focus = QApplication::focusWidget();
    show();
    const bool takesFocus = std::ranges::any_of(
        group(), [&](const Dock* other) { return other != this && other->isAncestorOf(focus); });
    // While it is still visible, so that a field hands over what has been typed.
    if (takesFocus)
        focus->clearFocus();
    raise();
    if (takesFocus)
        m_panel->setFocus();
}

void Dock::closeEvent(QCloseEvent* event)
{
    if (isAncestorOf(QApplication::focusWidget()))
        Q_EMIT focusReleased();
    QDockWidget::closeEvent(event);
}

QList<Dock*> Dock::group() const
{
    QList<Dock*> docks;
    if (!isFloating()) {
        for (QDockWidget* other : m_workspace->tabifiedDockWidgets(const_cast<Dock*>(this))) {
            if (!other->isHidden() && !other->isFloating())
                docks.append(static_cast<Dock*>(other));
        }
    }
    docks.append(const_cast<Dock*>(this));
    std::ranges::sort(docks, {}, &Dock::m_rank);
    return docks;
}

} // namespace sandtable::ui

#include "app/desktop/dock.h"

#include "widgets/theme/controls.h"

#include <QCoreApplication>
#include <QHBoxLayout>
#include <QLocale>
#include <QMainWindow>
#include <QMenu>
#include <QMouseEvent>
#include <QToolTip>

namespace sandtable::ui {
namespace {

/// Presses that it ignores reach the dock, which is how a panel is dragged.
class DockHeader : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(DockHeader)

public:
    explicit DockHeader(Dock& dock) : m_dock(dock), m_tools(new QWidget(this))
    {
        auto* row = new QHBoxLayout(m_tools);
        row->setContentsMargins(0, 0, 4, 0);
        row->setSpacing(4);
        for (QWidget* widget : dock.panel()->headerWidgets())
            row->addWidget(widget, 0, Qt::AlignVCenter);
        if (dock.info().place == Place::RightTop || dock.info().place == Place::Bottom)
            row->addWidget(toolButton(dock.maximiseAction()));
        setAttribute(Qt::WA_Hover);
    }

    QSize sizeHint() const override { return {160, theme::headerHeight}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override
    {
        switch (event->type()) {
        case QEvent::Resize:
        case QEvent::Show:
        case QEvent::LayoutRequest: placeTools(); break;
        case QEvent::HoverMove: update(); break;
        case QEvent::ToolTip: {
            const auto* help = static_cast<QHelpEvent*>(event);
            const Dock* dock = dockAt(help->pos());
            QToolTip::showText(help->globalPos(), dock ? dock->info().title : QString(), this);
            return true;
        }
        default: break;
        }
        return QWidget::event(event);
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        Dock* dock = dockAt(event->pos());
        event->setAccepted(dock && dock != &m_dock);
        if (event->isAccepted()) {
            dock->raise();
            dock->panel()->setFocus();
        }
    }

    void contextMenuEvent(QContextMenuEvent* event) override
    {
        Dock* dock = dockAt(event->pos()) ? dockAt(event->pos()) : &m_dock;
        QMenu menu;
        menu.addAction(dock->maximiseAction());
        menu.addAction(dock->isFloating() ? tr("Dock") : tr("Float"),
                       [dock] { dock->setFloating(!dock->isFloating()); });
        menu.addAction(tr("Close %1").arg(dock->info().title), dock, &QWidget::close);
        menu.exec(event->globalPos());
    }

    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), theme::colour(Colour::Panel));
        painter.fillRect(0, height() - 1, width(), 1, theme::colour(Colour::Border));
        const std::vector<Tab> all = tabs();
        for (const Tab& tab : all) {
            const bool isCurrent = tab.dock == &m_dock;
            const bool isHovered = underMouse() && tab.box.contains(mapFromGlobal(QCursor::pos()));
            const Colour ink = isCurrent || isHovered ? Colour::Text : Colour::Muted;
            if (isCurrent && all.size() > 1)
                painter.fillRect(tab.box.left(), height() - 2, tab.box.width(), 2,
                                 theme::colour(Colour::Accent));
            if (tab.isIcon) {
                paint::icon(painter, tab.box, tab.dock->info().icon, ink);
                continue;
            }
            const QRectF inside = tab.box.adjusted(tab.padding, 0, -tab.padding, 0);
            paint::text(painter, inside, tab.dock->info().title, ink, isCurrent ? Font::Strong : Font::Body);
            if (tab.dock->panel()->count() > 0)
                paint::badge(painter, inside, countBadge(*tab.dock));
        }
        const int left = all.back().box.right() + 4;
        if (const int room = m_tools->x() - left - theme::gap; room > 60)
            paint::text(painter, QRectF(left, 0, room, height()), m_dock.panel()->subtitle(), Colour::Muted,
                        Font::Secondary, all.size() > 1 ? Qt::AlignRight : Qt::AlignLeft);
    }

private:
    struct Tab {
        Dock* dock;
        QRect box;
        int padding;
        bool isIcon;
    };

    static Badge countBadge(const Dock& dock)
    {
        return {{}, QLocale().toString(dock.panel()->count()), Colour::Muted};
    }

    std::vector<Tab> layOutTabs(int padding, bool othersAsIcons) const
    {
        std::vector<Tab> result;
        int left = 0;
        for (Dock* dock : m_dock.group()) {
            const bool isIcon = othersAsIcons && dock != &m_dock;
            int width = QFontMetrics(theme::font(Font::Strong)).horizontalAdvance(dock->info().title) + 1;
            if (dock->panel()->count() > 0)
                width += 4 + qRound(paint::badgeSize(countBadge(*dock)).width());
            width = (isIcon ? theme::iconSize : width) + 2 * padding;
            result.push_back({dock, {left, 0, width, height()}, padding, isIcon});
            left += width;
        }
        return result;
    }

    /// The roomiest form that fits beside the controls.
    std::vector<Tab> tabs() const
    {
        for (const int padding : {theme::padding, 7}) {
            if (auto roomy = layOutTabs(padding, false); roomy.back().box.right() < m_tools->x())
                return roomy;
        }
        return layOutTabs(theme::gap, true);
    }

    Dock* dockAt(QPoint point) const
    {
        const std::vector<Tab> all = tabs();
        const auto found = std::ranges::find_if(all, [&](const Tab& tab) { return tab.box.contains(point); });
        return found == all.end() ? nullptr : found->dock;
    }

    void placeTools()
    {
        const int room = std::max(width() - layOutTabs(7, false).back().box.right() - 2,
                                  m_tools->minimumSizeHint().width());
        const int size = std::min(
            {m_tools->sizeHint().width(), room, width() - layOutTabs(theme::gap, true).back().box.right()});
        m_tools->setGeometry(width() - size, 0, size, height() - 1);
        update();
    }

    Dock& m_dock;
    QWidget* m_tools;
};

} // namespace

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
            QCoreApplication::postEvent(dock->titleBarWidget(), new QEvent(QEvent::LayoutRequest));
    };
    connect(panel, &Panel::headerChanged, this, updateHeaders);
    connect(this, &QDockWidget::visibilityChanged, this, updateHeaders);
    connect(this, &QDockWidget::dockLocationChanged, this, updateHeaders);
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

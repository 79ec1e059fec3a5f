#include "app/desktop/dock_header.h"

#include "app/desktop/dock.h"
#include "widgets/theme/controls.h"

#include <QCoreApplication>
#include <QHBoxLayout>
#include <QLocale>
#include <QMenu>
#include <QMouseEvent>
#include <QToolTip>

namespace sandtable::ui {
namespace {

constexpr int tightTabPadding = 7;

Badge countBadge(const Dock& dock)
{
    return {{}, QLocale().toString(dock.panel()->count()), Colour::Muted};
}

} // namespace

DockHeader::DockHeader(Dock& dock) : m_dock(dock), m_tools(new QWidget(this))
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

void DockHeader::forgetTabs()
{
    m_areTabsMeasured = false;
    QCoreApplication::postEvent(this, new QEvent(QEvent::LayoutRequest));
}

QSize DockHeader::sizeHint() const
{
    return {160, theme::headerHeight};
}

bool DockHeader::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::Resize:
    case QEvent::Show:
    case QEvent::LayoutRequest: layOut(); break;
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

void DockHeader::mousePressEvent(QMouseEvent* event)
{
    Dock* dock = dockAt(event->pos());
    event->setAccepted(dock && dock != &m_dock);
    if (event->isAccepted()) {
        dock->bringForward();
        dock->panel()->setFocus();
    }
}

void DockHeader::contextMenuEvent(QContextMenuEvent* event)
{
    Dock* dock = dockAt(event->pos()) ? dockAt(event->pos()) : &m_dock;
    QMenu menu;
    menu.addAction(dock->maximiseAction());
    menu.addAction(dock->isFloating() ? tr("Dock") : tr("Float"),
                   [dock] { dock->setFloating(!dock->isFloating()); });
    menu.addAction(tr("Close %1").arg(dock->info().title), dock, &QWidget::close);
    menu.exec(event->globalPos());
}

void DockHeader::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::colour(Colour::Panel));
    painter.fillRect(0, height() - 1, width(), 1, theme::colour(Colour::Border));
    for (const Tab& tab : m_tabs) {
        const bool isCurrent = tab.dock == &m_dock;
        const bool isHovered = underMouse() && tab.box.contains(mapFromGlobal(QCursor::pos()));
        const Colour ink = isCurrent || isHovered ? Colour::Text : Colour::Muted;
        if (isCurrent && m_tabs.size() > 1)
            painter.fillRect(tab.box.left(), height() - 2, tab.box.width(), 2, theme::colour(Colour::Accent));
        if (tab.isIcon) {
            paint::icon(painter, tab.box, tab.dock->info().icon, ink);
            continue;
        }
        const QRectF inside = tab.box.adjusted(tab.padding, 0, -tab.padding, 0);
        paint::text(painter, inside, tab.dock->info().title, ink, isCurrent ? Font::Strong : Font::Body);
        if (tab.dock->panel()->count() > 0)
            paint::badge(painter, inside, countBadge(*tab.dock));
    }
    const int left = m_tabs.back().box.right() + 4;
    if (const int room = m_tools->x() - left - theme::gap; room > 60)
        paint::text(painter, QRectF(left, 0, room, height()), m_dock.panel()->subtitle(), Colour::Muted,
                    Font::Secondary, m_tabs.size() > 1 ? Qt::AlignRight : Qt::AlignLeft);
}

int DockHeader::placeTabs(int padding, bool othersAsIcons)
{
    int left = 0;
    for (Tab& tab : m_tabs) {
        tab.padding = padding;
        tab.isIcon = othersAsIcons && tab.dock != &m_dock;
        tab.box = {left, 0, (tab.isIcon ? theme::iconSize : tab.wordsWidth) + 2 * padding, height()};
        left += tab.box.width();
    }
    return m_tabs.back().box.right();
}

void DockHeader::layOut()
{
    if (!std::exchange(m_areTabsMeasured, true)) {
        m_tabs.clear();
        for (Dock* dock : m_dock.group()) {
            int words = QFontMetrics(theme::font(Font::Strong)).horizontalAdvance(dock->info().title) + 1;
            if (dock->panel()->count() > 0)
                words += 4 + qRound(paint::badgeSize(countBadge(*dock)).width());
            m_tabs.push_back({dock, words});
        }
    }
    const int room =
        std::max(width() - placeTabs(tightTabPadding, false) - 2, m_tools->minimumSizeHint().width());
    const int size = std::min({m_tools->sizeHint().width(), room, width() - placeTabs(theme::gap, true)});
    m_tools->setGeometry(width() - size, 0, size, height() - 1);
    // The roomiest form that fits. Wide tabs must fit in the whole group, or they would move at each click.
    int widestTools = 0;
    for (const Tab& tab : m_tabs)
        widestTools = std::max(
            widestTools, static_cast<DockHeader*>(tab.dock->titleBarWidget())->m_tools->sizeHint().width());
    if (placeTabs(theme::padding, false) >= width() - widestTools &&
        placeTabs(tightTabPadding, false) >= m_tools->x())
        placeTabs(theme::gap, true);
    update();
}

Dock* DockHeader::dockAt(QPoint point) const
{
    const auto found = std::ranges::find_if(m_tabs, [&](const Tab& tab) { return tab.box.contains(point); });
    return found == m_tabs.end() ? nullptr : found->dock;
}

} // namespace sandtable::ui

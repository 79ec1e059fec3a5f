#include "widgets/terrain/cache_summary.h"

#include "widgets/map/page_layer.h"

#include <QLocale>

#include <utility>

namespace sandtable::ui {

using debug::PageState;

CacheSummary::CacheSummary(QWidget* parent) : QWidget(parent)
{
    setFixedHeight(theme::headerHeight);
    setAccessibleName(tr("Page cache"));
    setToolTip(
        tr("The cache overflows rather than evict a page that is stood on, or that has just been needed."));
}

void CacheSummary::setPages(const std::vector<debug::PageView>& pages, std::uint32_t budget)
{
    std::array<int, 3> counts{};
    for (const debug::PageView& page : pages)
        ++counts[static_cast<std::size_t>(page.state)];
    if (counts == m_counts && budget == m_budget)
        return;
    m_counts = counts;
    m_budget = budget;
    setAccessibleDescription(budgetText());
    update();
}

QString CacheSummary::budgetText() const
{
    const int resident = count(PageState::Resident);
    return (std::cmp_greater(resident, m_budget) ? tr("%L1 of %L2, overfull") : tr("%L1 of %L2"))
        .arg(resident)
        .arg(m_budget);
}

void CacheSummary::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    QRectF box = rect().adjusted(theme::padding, 0, -theme::padding, 0);
    const bool roomy = width() >= 480;
    for (const PageState state : {PageState::Resident, PageState::Loading, PageState::Evicted}) {
        paintPageTint(painter, {box.left(), box.center().y() - 6, 12, 12}, state);
        box.setLeft(box.left() + 17);
        if (roomy)
            box.setLeft(box.left() +
                        paint::text(painter, box, lookOf(state).word, Colour::Muted, Font::Secondary) + 5);
        box.setLeft(std::round(box.left() + paint::text(painter, box, locale().toString(count(state)),
                                                        Colour::Text, Font::Strong)) +
                    theme::padding);
    }

    const double filled = count(PageState::Resident) / std::max(1.0, static_cast<double>(m_budget));
    const double textWidth =
        paint::text(painter, box, budgetText(), filled > 1 ? Colour::Trigger : Colour::Text, Font::Secondary,
                    Qt::AlignRight);
    box.setRight(box.right() - textWidth - theme::gap);
    if (box.width() < 24)
        return;
    const QString title = tr("Cache");
    const double titleWidth =
        QFontMetricsF(theme::font(Font::Secondary)).horizontalAdvance(title) + theme::gap + 1;
    QRectF bar = box;
    bar.setLeft(box.right() - std::clamp(box.width() - titleWidth, 24.0, 120.0));
    paint::progress(painter, bar, std::min(filled, 1.0), filled > 1 ? Colour::Trigger : Colour::Page);
    if (box.width() - bar.width() >= titleWidth)
        paint::text(painter, box.adjusted(0, 0, -bar.width() - theme::gap, 0), title, Colour::Muted,
                    Font::Secondary, Qt::AlignRight);
}

} // namespace sandtable::ui

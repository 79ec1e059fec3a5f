#include "widgets/inspector/card_view.h"

#include "widgets/inspector/entity_panel.h"

#include <QHeaderView>
#include <QScrollBar>

namespace sandtable::ui {
namespace {

constexpr int cardIndent = 12;
/// Deeper cards stand at this depth, so that they stay legible.
constexpr int deepestCard = 8;
constexpr int titleHeight = 24;
constexpr int progressHeight = 18;
constexpr int noteFlags = Qt::AlignTop | static_cast<int>(Qt::TextWordWrap);
constexpr qsizetype longestNote = 600;

/// Where the parts of a card go, in a row of the given width whose corner is at 0, 0.
struct CardLayout {
    QRect box;
    QRect title;
    QRect progress;
    QRect note;
    int height = 0;

    CardLayout(const Card& card, int width)
    {
        const int inset = card.box ? theme::gap : 0;
        const int margin = card.box ? 2 : 0;
        const int left = theme::padding + cardIndent * std::min(card.depth, deepestCard);
        const int right = width - theme::padding;
        title = {left + inset, 2 * margin, right - left - 2 * inset, titleHeight};
        const int textLeft = title.left() + theme::iconSize + 6;
        progress = {textLeft, title.bottom() + 1, title.right() + 1 - textLeft,
                    card.progress ? progressHeight : 0};
        note = {textLeft, progress.bottom() + 1, progress.width(), 0};
        if (!card.note.isEmpty()) {
            const QFontMetrics metrics(theme::font(Font::Secondary));
            note.setHeight(metrics.boundingRect(note, noteFlags, card.note.left(longestNote)).height() + 4);
        }
        height = note.bottom() + 1 + 2 * margin;
        box = {left, margin, right - left, height - 2 * margin};
    }
};

void paintProgress(QPainter& painter, const QRect& box, const Card& card)
{
    RowLine line(painter, box);
    const qreal detail = QFontMetricsF(theme::font(Font::Secondary)).horizontalAdvance(card.detail);
    // In steps, so that the bar keeps its length while the figures change.
    const qreal room = std::min(std::ceil(detail / 32) * 32, box.width() * 0.6);
    paint::text(painter, line.take(room, Qt::AlignRight), card.detail, Colour::Muted, Font::Secondary,
                Qt::AlignRight);
    paint::text(painter, line.take(34, Qt::AlignRight),
                CardView::tr("%1%").arg(static_cast<int>(*card.progress * 100)), Colour::Text,
                Font::Secondary, Qt::AlignRight);
    paint::progress(painter, line.rest(), *card.progress, card.state.colour, card.isSuspended);
}

} // namespace

void CardModel::setCards(std::size_t count, Maker maker)
{
    publish(count, [&] { m_maker = std::move(maker); });
}

QString CardModel::text(int row) const
{
    const Card made = card(row);
    return joined({made.title, toQString(made.code).simplified(), made.detail, made.state.word, made.note});
}

CardView::CardView(Session& session, CardModel& model, const QString& accessibleName)
    : RowView(model, accessibleName), m_session(session), m_cards(model)
{
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(theme::rowHeight);
    connect(this, &RowView::rowOpened, this, [this](int row) {
        if (const language::Span span = m_cards.card(row).span; !span.empty())
            m_session.goToRunningSource(span);
    });
}

void CardView::paintRow(QPainter& painter, const QRect& box, int row) const
{
    const Card card = m_cards.card(row);
    const CardLayout layout(card, viewport()->width());
    painter.save();
    painter.translate(box.topLeft());
    for (int level = 0; level < std::min(card.depth, deepestCard); ++level)
        painter.fillRect(theme::padding + level * cardIndent + 6, 0, 1, box.height(),
                         theme::colour(Colour::Border));
    if (card.box)
        paint::card(painter, layout.box, *card.box);

    RowLine line(painter, layout.title);
    line.badge(card.state, card.stateStyle);
    line.icon(card.icon, card.iconColour);
    line.text(card.title, Colour::Text, Font::Strong);
    line.code(card.code);
    if (card.progress)
        paintProgress(painter, layout.progress, card);
    else if (line.rest().width() > 30)
        line.text(card.detail, Colour::Muted, Font::Secondary);
    const QString place = placeInText(m_session, card.span, true);
    if (QFontMetricsF(theme::font(Font::Caption)).horizontalAdvance(place) <= line.rest().width())
        line.text(place, Colour::Faint, Font::Caption, Qt::AlignRight);

    painter.setFont(theme::font(Font::Secondary));
    painter.setPen(theme::colour(Colour::Muted));
    painter.drawText(layout.note, noteFlags, card.note.left(longestNote));
    painter.restore();
}

void CardView::fitRows()
{
    for (int row = std::max(rowAt(0), 0);
         row < m_cards.rowCount() && rowViewportPosition(row) < viewport()->height(); ++row)
        fitRow(row);
}

void CardView::fitRow(int row)
{
    setRowHeight(row, CardLayout(m_cards.card(row), viewport()->width()).height);
}

void CardView::scrollTo(const QModelIndex& index, ScrollHint hint)
{
    // Else the rows above it would grow as they came into sight, and push it out again.
    for (int row = index.row(), room = viewport()->height(); row >= 0 && room > 0; room -= rowHeight(row--))
        fitRow(row);
    updateGeometries();
    RowView::scrollTo(index, hint);
}

void CardView::resizeEvent(QResizeEvent* event)
{
    RowView::resizeEvent(event);
    fitRows();
}

void CardView::scrollContentsBy(int across, int down)
{
    RowView::scrollContentsBy(across, down);
    fitRows();
}

void CardView::dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles)
{
    RowView::dataChanged(first, last, roles);
    fitRows();
}

void CardView::rowsInserted(const QModelIndex& parent, int first, int last)
{
    RowView::rowsInserted(parent, first, last);
    // The header, which holds the heights, hears of the new rows after this.
    QMetaObject::invokeMethod(this, &CardView::fitRows, Qt::QueuedConnection);
}

} // namespace sandtable::ui

#include "widgets/properties/suggestion_list.h"

#include <QMouseEvent>

namespace sandtable::ui {
namespace {

constexpr int listMargin = 4;
constexpr int mostShown = 8;
constexpr int listWidth = 420;

} // namespace

SuggestionList::SuggestionList(QWidget& field) : QWidget(field.window()), m_field(field)
{
    setMouseTracking(true);
    // A click on a row must leave the focus in the field.
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(&field);
    setAccessibleName(tr("Suggestions"));
    connect(&field, &QObject::destroyed, this, &QObject::deleteLater);
    hide();
}

int SuggestionList::shownRows() const
{
    return std::min(static_cast<int>(m_rows.size()), mostShown);
}

void SuggestionList::present(std::vector<Row> rows, int current, const QString& hint, Colour hintColour)
{
    m_rows = std::move(rows);
    m_current = m_rows.empty() ? -1 : current;
    m_top = 0;
    m_hint = hint;
    m_hintColour = hintColour;
    if (m_rows.empty() && hint.isEmpty())
        return hide();

    if (parentWidget() != m_field.window())
        setParent(m_field.window());
    const QRect room = parentWidget()->rect().adjusted(listMargin, listMargin, -listMargin, -listMargin);
    const QFontMetrics metrics(theme::font(Font::Secondary));
    const int wanted = m_rows.empty() ? metrics.horizontalAdvance(hint) + 2 * theme::padding + 2 : listWidth;
    const int width = std::min({wanted, listWidth, room.width()});
    const int hintHeight =
        hint.isEmpty()
            ? 0
            : metrics.boundingRect({0, 0, width - 2 * theme::padding, 0}, Qt::TextWordWrap, hint).height() +
                  theme::gap;
    const QRect field(m_field.mapTo(parentWidget(), QPoint()), m_field.size());
    QRect place(field.left(), field.bottom() + 3, width,
                shownRows() * theme::rowHeight + hintHeight + 2 * listMargin);
    if (place.bottom() > room.bottom() && field.top() > room.height() / 2)
        place.moveBottom(field.top() - 3);
    place.moveRight(std::min(place.right(), room.right()));
    setGeometry(place);
    show();
    raise();
    update();
}

void SuggestionList::step(int by)
{
    if (m_rows.empty())
        return;
    m_current = std::clamp(m_current + by, 0, static_cast<int>(m_rows.size()) - 1);
    m_top = std::clamp(m_top, m_current - shownRows() + 1, m_current);
    update();
}

void SuggestionList::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Colour outline = m_hintColour == Colour::Error ? Colour::Error : Colour::Faint;
    paint::rounded(painter, rect(), theme::cardRadius, theme::colour(Colour::Card),
                   theme::tint(outline, 0.7, Colour::Card));
    QRectF box(listMargin, listMargin, width() - 2 * listMargin, theme::rowHeight);
    for (int index = m_top; index < m_top + shownRows(); ++index, box.translate(0, theme::rowHeight)) {
        const Row& row = m_rows[static_cast<std::size_t>(index)];
        if (index == m_current)
            paint::rounded(painter, box, theme::controlRadius,
                           theme::tint(Colour::Accent, 0.2, Colour::Card));
        paint::icon(painter, {box.left() + 4, box.top(), 20, box.height()}, row.look.icon, row.look.colour);
        const qreal taken = paint::text(painter, box.adjusted(30, 0, -6, 0), row.look.word);
        paint::text(painter, box.adjusted(std::max(taken + 42, 140.0), 0, -6, 0), row.help, Colour::Faint,
                    Font::Secondary);
    }
    painter.setFont(theme::font(Font::Secondary));
    painter.setPen(theme::colour(m_hintColour));
    painter.drawText(
        QRectF(QPointF(theme::padding, box.top()), QPointF(width() - theme::padding, height() - listMargin)),
        static_cast<int>(Qt::AlignVCenter) | Qt::TextWordWrap, m_hint);
}

int SuggestionList::rowAt(int y) const
{
    const int row = (y - listMargin) / theme::rowHeight;
    return row >= 0 && row < shownRows() ? m_top + row : -1;
}

void SuggestionList::mouseMoveEvent(QMouseEvent* event)
{
    if (const int row = rowAt(event->pos().y()); row >= 0)
        step(row - m_current);
}

void SuggestionList::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    if (rowAt(event->pos().y()) >= 0)
        Q_EMIT clicked();
}

void SuggestionList::wheelEvent(QWheelEvent* event)
{
    m_top =
        std::clamp(m_top - event->angleDelta().y() / 40, 0, static_cast<int>(m_rows.size()) - shownRows());
    update();
}

} // namespace sandtable::ui

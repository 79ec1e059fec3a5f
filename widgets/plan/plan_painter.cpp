#include "widgets/plan/plan_painter.h"

#include "widgets/testing/coverage_tint.h"

#include <QCoreApplication>

namespace sandtable::ui {
namespace {

class PlanPainter
{
    Q_DECLARE_TR_FUNCTIONS(PlanPainter)

public:
    PlanPainter(QPainter& painter, const PlanLayout& layout, QRect area, const CardHighlights* highlights)
        : m_painter(painter), m_layout(layout), m_area(area), m_highlights(highlights),
          m_firstNotReached(layout.firstNotReached())
    {
    }

    void paint(int index)
    {
        const PlanCard& card = m_layout[index];
        if (card.box.bottom() < m_area.top())
            return;
        const bool isSelected = m_highlights && m_highlights->selected.contains(index);
        m_painter.setOpacity(isLifted(index) ? 0.4 : 1);
        if (card.type == PlanCard::Type::Branch) {
            paint::text(m_painter, card.box.adjusted(4, 0, 0, 0), card.text, Colour::Muted, Font::Strong);
            return;
        }
        if (card.type == PlanCard::Type::Gap)
            return paintGap(index);
        const CardMark& live = markIn(m_layout.live, index);
        const CardMark& problem = markIn(m_layout.problems, index);
        if (card.type != PlanCard::Type::Heading)
            paintFrame(index, live.style.colour != Colour::Border ? live.style : problem.style, isSelected);
        if (card.ownBottom < m_area.top())
            return;

        if (const CoverageMark* covered = coverageOf(card))
            covered->tint(m_painter, QRect(card.box.topLeft(), QPoint(card.box.right(), card.ownBottom - 1)));
        const CardParts parts = m_layout.partsOf(index);
        const Badge& gutter = live.gutter.icon.isEmpty() ? problem.gutter : live.gutter;
        paint::icon(m_painter, QRect(10, parts.icon.top(), PlanLayout::gutterWidth - 10, parts.icon.height()),
                    gutter.icon, gutter.colour);
        if (card.type == PlanCard::Type::Statement)
            paintSentence(card, parts, live, card.parent < 0 && index >= m_firstNotReached);
        else if (card.type != PlanCard::Type::Heading)
            paintSource(card, parts);
        paintComment(card, parts.comment);
        paintProgress(card, parts, live);
        for (const auto& [note, box] : parts.notes)
            paintNote(*note, box);
    }

private:
    static const CardMark& markIn(const CardMarks& marks, int index)
    {
        static const CardMark none;
        const auto found = marks.find(index);
        return found == marks.end() ? none : found->second;
    }

    const CoverageMark* coverageOf(const PlanCard& card) const
    {
        return m_highlights && card.type == PlanCard::Type::Statement ? m_highlights->coverage->at(card.span)
                                                                      : nullptr;
    }

    bool isLifted(int index) const
    {
        for (; m_highlights && m_highlights->areLifted && index >= 0; index = m_layout[index].parent) {
            if (m_highlights->selected.contains(index))
                return true;
        }
        return false;
    }

    bool isPointedAt(QRect box) const
    {
        return m_highlights && m_highlights->pointer && box.contains(*m_highlights->pointer);
    }

    /// A block may be far taller than the view, and a dashed outline costs by its length.
    QRect clipped(QRect box) const { return box & m_area.adjusted(-1000, -16, 1000, 16); }

    void paintFrame(int index, CardStyle style, bool isSelected)
    {
        const PlanCard& card = m_layout[index];
        const QRect box = clipped(card.box);
        style.dashed |= card.type == PlanCard::Type::Disabled;
        int depth = 0;
        for (int outer = card.parent; outer >= 0; outer = m_layout[outer].parent)
            ++depth;
        if (style.colour == Colour::Border && isSelected)
            paint::card(m_painter, box, {Colour::Accent, false, style.dashed});
        else if (style.colour == Colour::Border && (depth % 2 == 1 || style.dashed))
            paint::rounded(m_painter, box, theme::cardRadius, theme::tint(Colour::Canvas, 0.45, Colour::Card),
                           theme::colour(Colour::Border), 1, style.dashed ? Qt::DashLine : Qt::SolidLine);
        else
            paint::card(m_painter, box, style);
        if (isSelected) {
            // Outside a coloured outline, so that both show.
            const int out = style.colour == Colour::Border ? 0 : 3;
            paint::rounded(m_painter, box.adjusted(-out, -out, out, out), theme::cardRadius + out / 2.0,
                           Qt::transparent,
                           theme::translucent(Colour::Accent, m_highlights->hasFocus ? 1 : 0.55), 2);
        }
        if (card.end > index + 1 && m_layout[index + 1].box.left() > card.box.left() + 20) {
            const QRect rule(QPoint(card.box.left() + 17, card.ownBottom),
                             QPoint(card.box.left() + 18, card.box.bottom() - 9));
            m_painter.fillRect(clipped(rule), style.colour == Colour::Border
                                                  ? theme::colour(Colour::Border)
                                                  : theme::translucent(style.colour, 0.7));
        }
    }

    void paintGap(int index)
    {
        const PlanCard& card = m_layout[index];
        if (!m_highlights)
            return;
        const bool isCurrent = m_highlights->current == index && m_highlights->hasFocus;
        const Colour ink = isCurrent || isPointedAt(card.box) ? Colour::Accent : Colour::Faint;
        paint::rounded(m_painter, card.box, theme::cardRadius,
                       theme::translucent(Colour::Accent, isCurrent ? 0.08 : 0),
                       theme::translucent(ink, ink == Colour::Faint ? 0.45 : 1), 1, Qt::DashLine);
        paint::icon(m_painter, QRect(card.box.left() + 6, card.box.top(), 24, card.box.height()), "plus", ink,
                    14);
        paint::text(m_painter, card.box.adjusted(34, 0, -8, 0), tr("Type, or drag from the palette"), ink,
                    Font::Secondary);
    }

    void paintSentence(const PlanCard& card, const CardParts& parts, const CardMark& live, bool isAhead)
    {
        Badge look = statementLook(card.form);
        if (live.style.colour != Colour::Border)
            look.colour = live.style.colour;
        if (card.form.body() && isPointedAt(parts.icon))
            look = {card.isFolded() ? "chevron-right" : "chevron-down", {}, Colour::Accent};
        paint::icon(m_painter, parts.icon, look.icon, look.colour);
        for (std::size_t index = 0; index < parts.phrases.size(); ++index)
            paintPhrase(parts.phrases[index], parts.phraseBoxes[index]);

        QRect room = parts.status;
        if (card.isFolded()) {
            const Badge folded{"chevron-right", tr("%n inside", nullptr, card.hidden), Colour::Faint};
            room.setLeft(static_cast<int>(
                             paint::badge(m_painter, room, folded, BadgeStyle::Bare, Qt::AlignLeft).right()) +
                         4);
        }
        if (!live.badge.word.isEmpty() && room.width() > 24)
            room.setRight(
                static_cast<int>(paint::badge(m_painter, room, live.badge, live.badgeStyle).left()) -
                theme::gap);
        else if (const CoverageMark* covered = coverageOf(card))
            covered->label(m_painter, room);
        else if (const Badge ahead{{}, tr("Not reached"), Colour::Faint};
                 isAhead && room.width() >= paint::badgeSize(ahead).width())
            paint::badge(m_painter, room, ahead, BadgeStyle::Bare);
        if (!live.hasProgressRow && room.width() > 48)
            paint::text(m_painter, room, live.detail, Colour::Muted, Font::Secondary, Qt::AlignRight);
    }

    void paintPhrase(const Phrase& phrase, QRect box)
    {
        const bool isOffer = phrase.type == Phrase::Type::Otherwise;
        if (isOffer && !m_highlights)
            return;
        const auto lines = phrase.lines(box.width());
        QRectF inside = box.adjusted(0, 0, 0, (1 - static_cast<int>(lines.size())) * PlanLayout::lineHeight);
        if (phrase.isChip()) {
            const bool isHot = isPointedAt(box);
            paint::rounded(m_painter, box, theme::controlRadius,
                           theme::translucent(Colour::Faint, isOffer ? 0 : 0.17),
                           theme::translucent(Colour::Accent, isHot ? 0.8 : 0));
            inside.adjust(7, 0, -3, 0);
        }
        if (!phrase.icon.isEmpty()) {
            paint::icon(m_painter, {inside.topLeft(), QSizeF(13, inside.height())}, phrase.icon,
                        Colour::Muted, 13);
            inside.adjust(18, 0, 0, 0);
        }
        for (const std::vector<Phrase::Run>& line : lines) {
            for (QRectF rest = inside; const Phrase::Run& run : line) {
                if (rest.width() > 4)
                    rest.setLeft(rest.left() + paint::text(m_painter, rest.adjusted(0, 0, 2, 0), run.text,
                                                           run.colour, phrase.font()));
            }
            inside.translate(0, PlanLayout::lineHeight);
        }
    }

    /// Calls `paintLine` for each line of a text that has a row in `box`, the last standing for any more.
    template <class PaintLine>
    void paintLines(const QString& text, QRect box, PaintLine paintLine)
    {
        QRect row(box.topLeft(), QSize(box.width(), PlanLayout::lineHeight));
        for (qsizetype from = 0; row.top() < box.bottom(); row.translate(0, row.height())) {
            const qsizetype end = text.indexOf(u'\n', from);
            const bool isCut = end >= 0 && row.bottom() >= box.bottom();
            if (row.intersects(m_area))
                paintLine(row, text.mid(from, end < 0 ? -1 : end - from) +
                                   (isCut ? QStringLiteral(" …") : QString()));
            from = end + 1;
        }
    }

    void paintSource(const PlanCard& card, const CardParts& parts)
    {
        const bool isDisabled = card.type == PlanCard::Type::Disabled;
        paint::icon(m_painter, parts.icon, isDisabled ? "skipped" : "error",
                    isDisabled ? Colour::Faint : Colour::Error);
        QRect box = parts.text;
        if (isDisabled)
            box.setRight(
                static_cast<int>(paint::badge(m_painter, parts.status, {{}, tr("Disabled"), Colour::Faint},
                                              BadgeStyle::Outlined)
                                     .left()) -
                4);
        paintLines(card.text, box, [&](QRect row, QString line) {
            paint::text(m_painter, row, line.replace(u'\t', "    "),
                        isDisabled ? Colour::Faint : Colour::Text, Font::Code);
        });
    }

    void paintComment(const PlanCard& card, QRect box)
    {
        if (card.comment.isEmpty())
            return;
        QFont font = theme::font(Font::Secondary);
        font.setItalic(true);
        m_painter.setFont(font);
        m_painter.setPen(theme::colour(Colour::Faint));
        paintLines(card.comment, box, [&](QRect row, const QString& line) {
            m_painter.drawText(
                row, static_cast<int>(Qt::AlignVCenter) | Qt::TextSingleLine,
                QFontMetrics(font).elidedText(line.left(row.width()), Qt::ElideRight, row.width() - 2));
        });
    }

    void paintProgress(const PlanCard& card, const CardParts& parts, const CardMark& live)
    {
        if (!live.progress)
            return;
        const Colour colour = live.badge.colour;
        if (!live.hasProgressRow) {
            const QRectF track(card.box.left() + 6, card.ownBottom - 5, card.box.width() - 12, 2);
            return m_painter.fillRect(QRectF(track.topLeft(), QSizeF(track.width() * *live.progress, 2)),
                                      theme::colour(colour));
        }
        QRectF room = parts.progress;
        const qreal words = std::min(room.width() * 0.62, 170.0);
        paint::progress(m_painter, room.adjusted(0, 0, -words - theme::gap, 0), *live.progress, colour,
                        live.style.dashed);
        room.setLeft(room.right() - words);
        room.setLeft(room.left() + 6 +
                     paint::text(m_painter, room, tr("%1%").arg(static_cast<int>(*live.progress * 100)),
                                 Colour::Text, Font::Strong));
        paint::text(m_painter, room, live.detail, Colour::Muted, Font::Secondary, Qt::AlignRight);
    }

    void paintNote(const CardNote& note, QRect box)
    {
        const int indent = note.look.icon.isEmpty() ? 0 : PlanLayout::lineHeight;
        paint::icon(m_painter, QRect(box.topLeft(), QSize(13, PlanLayout::lineHeight + 1)), note.look.icon,
                    note.look.colour, 13);
        m_painter.setFont(theme::font(Font::Secondary));
        m_painter.setPen(theme::colour(note.look.colour));
        m_painter.drawText(box.adjusted(indent, 2, 0, 0), Qt::TextWordWrap, note.look.word);
        if (!note.offer.isEmpty() && m_highlights) {
            const QRect offer = offerBox(note, box);
            paint::badge(m_painter, offer, {"fix", note.offer, Colour::Accent},
                         isPointedAt(offer) ? BadgeStyle::Outlined : BadgeStyle::Tinted, Qt::AlignLeft);
        }
    }

    QPainter& m_painter;
    const PlanLayout& m_layout;
    QRect m_area;
    const CardHighlights* m_highlights;
    int m_firstNotReached;
};

} // namespace

void paintCards(QPainter& painter, const PlanLayout& layout, QRect area, const CardHighlights* highlights)
{
    if (layout.count() == 0)
        return;
    const int first = layout.cardFrom(area.top());
    std::vector<int> holders;
    for (int outer = layout[first].parent; outer >= 0; outer = layout[outer].parent)
        holders.insert(holders.begin(), outer);
    painter.save();
    PlanPainter cards(painter, layout, area, highlights);
    for (const int index : holders)
        cards.paint(index);
    for (int index = first; index < layout.count() && layout[index].box.top() <= area.bottom() + 4; ++index)
        cards.paint(index);
    painter.restore();
}

QRect offerBox(const CardNote& note, QRect noteBox)
{
    const int width =
        note.offer.isEmpty() ? 0 : static_cast<int>(paint::badgeSize({"fix", note.offer}).width());
    return QRect(noteBox.left(), noteBox.top() + note.height, width, PlanLayout::lineHeight) & noteBox;
}

} // namespace sandtable::ui

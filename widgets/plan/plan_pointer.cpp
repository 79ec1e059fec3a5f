#include "widgets/plan/plan_pointer.h"

#include "widgets/palette/form_drag.h"
#include "widgets/session/debugger.h"
#include "widgets/theme/words.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QScrollBar>
#include <QToolTip>

namespace sandtable::ui {

using namespace language;

namespace {

/// A drag this near the top or bottom scrolls.
constexpr int scrollingEdge = 28;

std::optional<std::size_t> chipAt(const CardParts& parts, QPoint point)
{
    for (std::size_t index = 0; index < parts.phrases.size(); ++index) {
        if (parts.phrases[index].isChip() && parts.phraseBoxes[index].contains(point))
            return index;
    }
    return {};
}

const CardNote* offerAt(const CardParts& parts, QPoint point)
{
    for (const auto& [note, box] : parts.notes) {
        if (offerBox(*note, box).contains(point))
            return note;
    }
    return nullptr;
}

} // namespace

PlanPointer::PlanPointer(PlanView& view) : QObject(&view), m_view(view)
{
    view.setAcceptDrops(true);
    view.viewport()->setAcceptDrops(true);
    view.viewport()->setMouseTracking(true);
    view.viewport()->installEventFilter(this);
    view.installEventFilter(this);
    connect(&view, &PlanView::painted, this, &PlanPointer::paintDrop);
    connect(&view.session().document(), &Document::changed, this, &PlanPointer::endDrag);
    // It is the selection that is dragged, and a run that stops moves that.
    connect(&view.session(), &Session::cursorChanged, this, &PlanPointer::endDrag);
    m_scroller.setInterval(16);
    connect(&m_scroller, &QTimer::timeout, this, [this] {
        const int past =
            m_position.y() - std::clamp(m_position.y(), scrollingEdge,
                                        std::max(scrollingEdge, m_view.viewport()->height() - scrollingEdge));
        if (past == 0)
            return;
        m_view.verticalScrollBar()->setValue(m_view.verticalScrollBar()->value() + past);
        aim(m_position);
    });
}

bool PlanPointer::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == &m_view) {
        const bool cancels = m_drop && event->type() == QEvent::KeyPress &&
                             static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
        if (cancels)
            endDrag();
        return cancels;
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    auto* dragged = dynamic_cast<QDropEvent*>(event);
    switch (event->type()) {
    case QEvent::MouseButtonPress: press(*mouse); return true;
    case QEvent::MouseMove: moveTo(mouse->pos(), mouse->buttons()); return true;
    case QEvent::MouseButtonRelease: release(*mouse); return true;
    case QEvent::MouseButtonDblClick: doubleClick(mouse->pos() + m_view.scrollOffset()); return true;
    case QEvent::Leave: m_view.setPointer({}); return false;
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos() + m_view.scrollOffset())),
                           &m_view);
        return true;
    }
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop:
        m_incoming = m_view.cards().count() > 0 ? formText(dragged->mimeData()) : std::nullopt;
        if (!m_incoming)
            return false;
        aim(dragged->position().toPoint());
        dragged->setDropAction(Qt::CopyAction);
        // Entering is always accepted, or no moves would follow to say why not.
        event->setAccepted(event->type() == QEvent::DragEnter || m_drop->refusal.isEmpty());
        if (event->type() == QEvent::Drop)
            drop(true);
        return true;
    case QEvent::DragLeave: endDrag(); return true;
    default: return false;
    }
}

void PlanPointer::press(const QMouseEvent& event)
{
    m_view.setFocus();
    const PlanLayout& cards = m_view.cards();
    const QPoint point = event.pos() + m_view.scrollOffset();
    int index = cards.cardAt(point);
    if (index >= 0 && cards[index].type == PlanCard::Type::Branch)
        index = cards[index].parent;
    if (index > 0 && cards[index].isForm() && point.x() < PlanLayout::gutterWidth &&
        event.button() == Qt::LeftButton && event.modifiers() == Qt::NoModifier)
        return m_view.session().debugger().breakpoints().toggle(cards[index].span);
    if (index <= 0) {
        if (cards.count() > 0)
            m_view.session().setCursor({cards[0].span.file, cards[0].span.begin, cards[0].span.begin});
    } else if (event.modifiers() & Qt::ShiftModifier) {
        m_view.extendTo(index);
    } else if (event.modifiers() & Qt::ControlModifier) {
        m_view.toggle(index);
    } else if (!m_view.selected().contains(index)) {
        const int top = m_view.verticalScrollBar()->value();
        m_view.select(index);
        m_view.verticalScrollBar()->setValue(top);
    }
    if (index >= 0 && event.button() == Qt::LeftButton && event.modifiers() == Qt::NoModifier)
        m_pressed = point;
}

void PlanPointer::moveTo(QPoint position, Qt::MouseButtons buttons)
{
    const QPoint point = position + m_view.scrollOffset();
    const bool drags =
        m_pressed && (buttons & Qt::LeftButton) && !m_view.selected().empty() &&
        (m_drop || (point - *m_pressed).manhattanLength() >= QApplication::startDragDistance());
    if (drags)
        return aim(position);
    const int index = m_view.cards().cardAt(point);
    const CardParts parts = index < 0 ? CardParts() : m_view.cards().partsOf(index);
    m_view.viewport()->setCursor(chipAt(parts, point) || offerAt(parts, point) ? Qt::PointingHandCursor
                                                                               : Qt::ArrowCursor);
    m_view.setPointer(point);
}

void PlanPointer::release(const QMouseEvent& event)
{
    if (event.button() != Qt::LeftButton)
        return;
    if (m_drop)
        drop(event.modifiers() & Qt::ControlModifier);
    else if (const auto pressed = std::exchange(m_pressed, {}))
        click(*pressed);
}

void PlanPointer::click(QPoint point)
{
    const int index = m_view.cards().cardAt(point);
    if (index < 0)
        return;
    const PlanCard& card = m_view.cards()[index];
    const CardParts parts = m_view.cards().partsOf(index);
    if (m_view.selected().size() > 1 && card.isSelectable())
        m_view.select(index);
    if (const CardNote* note = offerAt(parts, point))
        std::function(note->accept)(); // A copy, since the edit replaces the note.
    else if (const auto chip = chipAt(parts, point))
        m_view.activate(index, *chip);
    else if (card.type == PlanCard::Type::Gap)
        m_view.editCard(index);
    else if (card.type == PlanCard::Type::Statement && card.form.body() &&
             (parts.icon.contains(point) || (card.isFolded() && parts.status.contains(point))))
        m_view.setFolded({index}, !card.isFolded());
}

void PlanPointer::doubleClick(QPoint point)
{
    const int index = m_view.cards().cardAt(point);
    if (index < 0)
        return;
    const PlanCard& card = m_view.cards()[index];
    const CardParts parts = m_view.cards().partsOf(index);
    if (parts.comment.contains(point))
        m_view.editComment(index);
    else if (card.isSelectable() && !chipAt(parts, point) && !parts.icon.contains(point))
        m_view.editCard(index);
}

QString PlanPointer::toolTipAt(QPoint point) const
{
    const int index = m_view.cards().cardAt(point);
    if (index < 0)
        return {};
    const PlanCard& card = m_view.cards()[index];
    const CardParts parts = m_view.cards().partsOf(index);
    if (parts.comment.contains(point))
        return card.comment;
    if (card.type != PlanCard::Type::Statement || point.y() > card.ownBottom)
        return {};
    if (const auto chip = chipAt(parts, point)) {
        const Phrase& phrase = parts.phrases[*chip];
        if (phrase.type == Phrase::Type::Resume)
            return tr("What becomes of the task that this interrupts. Resumed, it carries on from where it "
                      "was. Dropped, "
                      "the plan goes on with the statement after it. Click to change.");
        return toQString(phrase.argument.text());
    }
    const Signature* signature = card.form.signature();
    return signature ? toQString(signature->usage()) + u'\n' + translated(signature->help) : QString();
}

PlanPointer::Drop PlanPointer::dropAt(QPoint point) const
{
    const PlanLayout& cards = m_view.cards();
    const auto line = [&](int index, bool after) {
        const QRect box = cards[index].box;
        return Drop{m_view.placeBeside(index, after),
                    {box.left(), after ? box.bottom() + 3 : box.top() - 4, box.width(), 2}};
    };
    int index = std::max(cards.cardFrom(point.y()), 1);
    // Under the last card of a block, the block's own lower edge leads out of it.
    while (cards[index].parent >= 0 && cards[cards[index].parent].end == cards[index].end &&
           point.y() > cards[index].box.bottom() + 3)
        index = cards[index].parent;
    const PlanCard& card = cards[index];
    if (card.type == PlanCard::Type::Gap)
        return {card.blockEnd, card.box};
    if (card.type == PlanCard::Type::Branch)
        return line(index, true);
    const CardParts parts = cards.partsOf(index);
    if (const auto chip = chipAt(parts, point); chip && parts.phrases[*chip].type == Phrase::Type::Otherwise)
        return {{Place::Otherwise, card.node()}, parts.phraseBoxes[*chip]};
    if (point.y() < (card.box.top() + card.ownBottom) / 2)
        return line(index, false);
    if (card.end == index + 1 || point.y() > card.ownBottom)
        return line(index, true);
    const PlanCard& first = cards[index + 1];
    return first.type == PlanCard::Type::Gap ? Drop{first.blockEnd, first.box}
                                             : line(index + 1, first.type == PlanCard::Type::Branch);
}

void PlanPointer::aim(QPoint position)
{
    m_position = position;
    Drop drop = dropAt(position + m_view.scrollOffset());
    if (m_drop && m_drop->place == drop.place) {
        drop.refusal = m_drop->refusal;
    } else if (m_incoming) {
        std::string reason = refusalToInsert(drop.place, *m_incoming);
        drop.refusal = toQString(
            reason.empty() ? unknownStatement(*m_view.session().document().scenario(), *m_incoming) : reason);
    } else {
        const std::vector<Node> nodes = m_view.selectedNodes();
        drop.refusal = nodes.size() < m_view.selected().size()
                           ? tr("A disabled statement cannot be moved. Enable it first.")
                           : toQString(refusalToMove(nodes, drop.place));
    }
    m_drop = std::move(drop);
    if (!m_scroller.isActive())
        m_scroller.start();
    m_view.viewport()->setCursor(m_drop->refusal.isEmpty() ? Qt::ClosedHandCursor : Qt::ForbiddenCursor);
    m_view.setPointer({}, !m_incoming);
}

void PlanPointer::drop(bool copies)
{
    const Drop drop = *m_drop;
    const std::optional<std::string> incoming = m_incoming;
    endDrag();
    if (!drop.refusal.isEmpty())
        return;
    Session& session = m_view.session();
    m_view.setFocus();
    if (incoming) {
        if (applyEdit(session, insert(drop.place, *incoming), tr("Insert")) && m_view.selected().size() == 1)
            m_view.fillIn();
    } else if (copies) {
        applyEdit(session, insert(drop.place, copyText(m_view.selectedNodes())), tr("Copy"));
    } else {
        applyEdit(session, language::move(m_view.selectedNodes(), drop.place), tr("Move"));
    }
}

void PlanPointer::endDrag()
{
    m_pressed.reset();
    m_incoming.reset();
    m_drop.reset();
    m_scroller.stop();
    m_view.viewport()->unsetCursor();
    m_view.setPointer({});
}

void PlanPointer::paintDrop(QPainter& painter) const
{
    if (!m_drop)
        return;
    const bool isRefused = !m_drop->refusal.isEmpty();
    const Colour colour = isRefused ? Colour::Error : Colour::Accent;
    if (m_drop->mark.height() > 2) {
        paint::rounded(painter, m_drop->mark, theme::cardRadius, theme::translucent(colour, 0.14),
                       theme::colour(colour), 2);
    } else {
        painter.fillRect(m_drop->mark, theme::colour(colour));
        paint::rounded(painter, QRect(m_drop->mark.topLeft() - QPoint(5, 3), QSize(8, 8)), 4,
                       theme::colour(Colour::Canvas), theme::colour(colour), 2);
    }
    if (!isRefused && m_incoming)
        return;
    const int count = static_cast<int>(m_view.selected().size());
    const PlanCard* one = count == 1 ? &m_view.cards()[*m_view.selected().begin()] : nullptr;
    const QString words = isRefused                                       ? m_drop->refusal
                          : one && one->type == PlanCard::Type::Statement ? plainSentence(one->form)
                          : count == 1                                    ? tr("1 statement")
                                       : tr("%n statements", nullptr, count);
    const int room = m_view.viewport()->width() - 2 * theme::gap;
    QRect box = QFontMetrics(theme::font(Font::Secondary))
                    .boundingRect({0, 0, room - 20, 0}, Qt::TextWordWrap, words)
                    .adjusted(0, 0, 20, 12);
    box.moveTopLeft({std::clamp(m_position.x() + 14, theme::gap, std::max(theme::gap, room - box.width())),
                     m_position.y() + (isRefused ? -box.height() - 8 : 10)});
    box.moveTop(std::max(box.top(), 0) + m_view.scrollOffset().y());
    paint::card(painter, box, {colour});
    painter.setFont(theme::font(Font::Secondary));
    painter.setPen(theme::colour(isRefused ? Colour::Error : Colour::Text));
    painter.drawText(box.adjusted(10, 6, -9, 0), Qt::TextWordWrap, words);
}

} // namespace sandtable::ui

#include "widgets/plan/plan_view.h"

#include "language/core_forms.h"
#include "language/refactor.h"
#include "widgets/plan/card_marks.h"
#include "widgets/properties/comment_field.h"
#include "widgets/session/debugger.h"
#include "widgets/session/definition_editor.h"
#include "widgets/testing/coverage_tint.h"

#include <QGuiApplication>
#include <QPaintEvent>
#include <QScrollBar>

namespace sandtable::ui {

using namespace language;

PlanView::PlanView(DefinitionEditor& editor)
    : QAbstractScrollArea(&editor), m_editor(editor), m_session(editor.session()),
      m_sources(m_session.document().sources())
{
    setAccessibleName(tr("Plan"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    verticalScrollBar()->setSingleStep(theme::rowHeight);

    connect(&editor, &DefinitionEditor::formChanged, this, &PlanView::followEdit);
    const auto showProblems = [this] {
        if (m_isStale)
            return;
        m_layout.problems = problemMarks(m_session, m_layout);
        place();
    };
    connect(&m_session.document(), &Document::compiled, this, showProblems);
    // What is offered for them depends on the selected entity.
    connect(&m_session, &Session::selectionChanged, this, showProblems);
    connect(&m_session, &Session::runReplaced, this, showProblems);
    connect(&m_session, &Session::frameChanged, this, &PlanView::followFrame);
    connect(&m_session, &Session::selectionChanged, this, &PlanView::followFrame);
    connect(&m_session.debugger().breakpoints(), &BreakpointList::looksChanged, viewport(),
            qOverload<>(&QWidget::update));
    m_highlights.coverage = &m_session.debugger().coverage();
    connect(m_highlights.coverage, &CoverageTint::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&m_session, &Session::cursorChanged, this, [this](const QObject* origin) {
        if (origin == this || m_isStale)
            return;
        selectFromCursor();
        reveal(selected().empty() ? -1 : *selected().begin());
    });
}

void PlanView::followEdit()
{
    const Document& document = m_session.document();
    std::vector<Span> moved;
    for (const Span opening : m_folded) {
        if (const auto now = document.toCurrent(m_sources, opening))
            moved.push_back(*now);
    }
    m_folded = std::move(moved);
    const SourceSet old = std::exchange(m_sources, document.sources());
    rebuild();
}

void PlanView::rebuild()
{
    std::set<std::uint32_t> folded;
    for (const Span opening : m_folded)
        folded.insert(opening.begin);
    m_isStale = !isVisible();
    m_layout.build(m_isStale ? Node() : m_editor.form(), *m_session.document().scenario()->vocabulary,
                   folded);
    m_layout.problems = problemMarks(m_session, m_layout);
    m_layout.live = liveMarks(m_session, m_layout);
    if (!m_isStale)
        place();
    selectFromCursor();
}

void PlanView::place()
{
    m_layout.place(viewport()->width(), !m_layout.live.empty());
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setRange(0, m_layout.size().height() - viewport()->height());
    viewport()->update();
}

void PlanView::followFrame()
{
    if (m_isStale || !isVisible())
        return;
    CardMarks marks = liveMarks(m_session, m_layout);
    if (marks.empty() && m_layout.live.empty())
        return;
    const int before = currentCard(m_layout.live);
    // Whoever has scrolled away from the current statement, or is typing, wants the cards to keep still.
    const bool follows = (before < 0 ? verticalScrollBar()->value() == 0
                                     : m_layout[before].box.intersects(
                                           viewport()->rect().translated(0, verticalScrollBar()->value()))) &&
                         !viewport()->findChild<QWidget*>() &&
                         QGuiApplication::mouseButtons() == Qt::NoButton;
    m_layout.live = std::move(marks);
    place();
    if (const int now = currentCard(m_layout.live); follows && now != before)
        reveal(now);
}

void PlanView::showEvent(QShowEvent*)
{
    if (!m_isStale)
        return followFrame();
    rebuild();
    reveal(selected().empty() ? -1 : *selected().begin());
}

void PlanView::resizeEvent(QResizeEvent*)
{
    if (!m_isStale)
        place();
}

void PlanView::scrollContentsBy(int, int dy)
{
    // An open editor moves with its card.
    for (QWidget* editor : viewport()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        editor->move(editor->pos() + QPoint(0, dy));
    viewport()->update();
}

void PlanView::focusInEvent(QFocusEvent* event)
{
    // In an empty plan there is only one place to be.
    if (current() < 0 && m_layout.count() == 2 && m_layout[1].type == PlanCard::Type::Gap)
        m_highlights.current = 1;
    QAbstractScrollArea::focusInEvent(event);
}

void PlanView::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    painter.fillRect(event->rect(), theme::colour(Colour::Canvas));
    if (m_layout.count() == 0)
        return paint::emptyMessage(painter, viewport()->rect(), "plan",
                                   tr("The text no longer has this plan. Undo brings it back."));
    m_highlights.hasFocus = isAncestorOf(window()->focusWidget()) || hasFocus();
    painter.translate(-scrollOffset());
    paintCards(painter, m_layout, viewport()->rect().translated(scrollOffset()), &m_highlights);
    for (const BreakpointList::Entry& entry : m_session.debugger().breakpoints().entries()) {
        const int index = entry.breakpoint.span.empty() ? -1 : m_layout.cardHolding(entry.breakpoint.span);
        if (index <= 0)
            continue;
        const QRect icon = m_layout.partsOf(index).icon;
        paint::icon(painter, QRect(-1, icon.top(), theme::iconSize, icon.height()), entry.look().icon,
                    entry.look().colour);
    }
    Q_EMIT painted(painter);
}

QPoint PlanView::scrollOffset() const
{
    return {0, verticalScrollBar()->value()};
}

void PlanView::setPointer(std::optional<QPoint> point, bool liftsSelection)
{
    m_highlights.pointer = point;
    m_highlights.areLifted = liftsSelection;
    viewport()->update();
}

std::vector<Node> PlanView::selectedNodes() const
{
    std::vector<Node> nodes;
    for (const int index : selected()) {
        if (m_layout[index].isForm())
            nodes.push_back(m_layout[index].node());
    }
    return nodes;
}

void PlanView::selectFromCursor()
{
    const Span cursor = m_session.cursor();
    m_highlights.selected.clear();
    int index = m_layout.cardHolding(cursor);
    if (cursor.empty() && index >= 0 && m_layout[index].type != PlanCard::Type::Disabled) {
        if (const std::vector<Node> items = itemsAt(m_sources.file(cursor.file), cursor); !items.empty())
            index = m_layout.cardHolding(items[0].span());
    }
    for (int each = std::max(index, 1);
         index >= 0 && each < m_layout.count() && m_layout[each].span.begin < cursor.end;) {
        const PlanCard& card = m_layout[each];
        const bool isCovered = !card.span.empty() && cursor.contains(card.span);
        if (isCovered)
            m_highlights.selected.insert(each);
        each = isCovered ? card.end : each + 1;
    }
    if (selected().empty() && index > 0)
        m_highlights.selected = {index};
    m_anchor = selected().empty() ? -1 : *selected().begin();
    m_highlights.current = selected().empty() ? -1 : *selected().rbegin();
    viewport()->update();
}

void PlanView::publishSelection()
{
    Span span = m_layout[current()].span;
    if (m_layout[current()].type == PlanCard::Type::Gap) {
        const Span holder = m_layout[std::max(m_layout[current()].parent, 0)].span;
        span = {holder.file, holder.end - 1, holder.end - 1};
    } else if (selected().size() > 1) {
        const auto isApart = [this](int one, int next) {
            return m_layout[one].end != next || m_layout[one].parent != m_layout[next].parent;
        };
        if (std::ranges::adjacent_find(selected(), isApart) == selected().end())
            span = {span.file, m_layout[*selected().begin()].span.begin,
                    m_layout[*selected().rbegin()].span.end};
    }
    m_session.setCursor(span, this);
    const PlanCard& card = m_layout[current()];
    setAccessibleDescription(card.type == PlanCard::Type::Statement ? plainSentence(card.form) : card.text);
    viewport()->update();
}

void PlanView::select(int index)
{
    m_highlights.selected.clear();
    if (m_layout[index].type != PlanCard::Type::Gap)
        m_highlights.selected = {index};
    m_anchor = m_highlights.current = index;
    publishSelection();
    reveal(index);
}

void PlanView::extendTo(int index)
{
    if (m_anchor < 0)
        return select(index);
    // Both ends rise to the block that they share.
    auto [first, last] = std::pair(std::min(m_anchor, index), std::max(m_anchor, index));
    while (m_layout[first].parent >= 0 && m_layout[m_layout[first].parent].end <= last)
        first = m_layout[first].parent;
    m_highlights.selected.clear();
    for (int each = first; each <= last; each = m_layout[each].end) {
        if (!m_layout[each].span.empty())
            m_highlights.selected.insert(each);
    }
    if (selected().empty())
        return select(index);
    m_highlights.current = index < m_anchor ? *selected().begin() : *selected().rbegin();
    publishSelection();
    reveal(index);
}

void PlanView::toggle(int index)
{
    if (m_layout[index].type == PlanCard::Type::Gap)
        return;
    if (m_highlights.selected.erase(index) == 0)
        m_highlights.selected.insert(index);
    m_anchor = m_highlights.current = index;
    publishSelection();
}

void PlanView::selectAll()
{
    const int top = verticalScrollBar()->value();
    m_anchor = 1;
    extendTo(m_layout.count() - 1);
    verticalScrollBar()->setValue(top);
}

void PlanView::reveal(int index)
{
    if (index < 0)
        return;
    const PlanCard& card = m_layout[index];
    QScrollBar& bar = *verticalScrollBar();
    const int lowest = card.box.top() - theme::padding;
    bar.setValue(std::clamp(
        bar.value(), std::min(card.ownBottom + theme::padding - viewport()->height(), lowest), lowest));
}

void PlanView::setFolded(const std::vector<int>& indices, bool folded)
{
    std::set<Span> all(m_folded.begin(), m_folded.end());
    for (const int index : indices) {
        const PlanCard& card = m_layout[index];
        const Span opening{card.span.file, card.span.begin, card.span.begin + 1};
        if (folded && card.type == PlanCard::Type::Statement && card.form.body())
            all.insert(opening);
        else
            all.erase(opening);
    }
    m_folded.assign(all.begin(), all.end());
    rebuild();
}

void PlanView::unfoldAll()
{
    m_folded.clear();
    rebuild();
}

Place PlanView::placeBeside(int index, bool after) const
{
    const PlanCard& card = m_layout[index];
    if (card.isForm())
        return {after ? Place::After : Place::Before, card.node()};
    // A disabled statement is a comment, so a place beside it is told by the statements around it.
    const std::vector<int> siblings =
        card.type == PlanCard::Type::Disabled || card.type == PlanCard::Type::Branch
            ? m_layout.childrenOf(card.parent)
            : std::vector<int>();
    const auto isInBlock = [&](int other) {
        return m_layout[other].isForm() && m_layout[other].blockEnd == card.blockEnd;
    };
    const auto here = std::ranges::find(siblings, index);
    if (const auto earlier = std::find_if(std::reverse_iterator(here), siblings.rend(), isInBlock);
        !after && earlier != siblings.rend())
        return {Place::After, m_layout[*earlier].node()};
    const auto later = std::find_if(here, siblings.end(), isInBlock);
    return later == siblings.end() ? card.blockEnd : Place{Place::Before, m_layout[*later].node()};
}

Place PlanView::insertionPlace() const
{
    return current() < 0 ? Place{Place::Inside, m_editor.form()} : placeBeside(current(), true);
}

void PlanView::beginInsert(Place place, const QString& typed)
{
    const int index = current() < 0 ? m_layout.count() - 1 : current();
    const PlanCard& card = m_layout[index];
    const bool isGap = card.type == PlanCard::Type::Gap;
    m_layout.roomAfter = isGap ? -1 : index;
    this->place();
    const QRect box(card.box.left(), isGap ? card.box.top() : card.box.bottom() + theme::gap,
                    card.box.width(), PlanLayout::gapHeight);
    verticalScrollBar()->setValue(std::clamp(verticalScrollBar()->value(),
                                             box.bottom() - viewport()->height(),
                                             std::max(box.top(), box.bottom() - viewport()->height())));
    const auto write = [place, &session = m_session](const std::string& text) {
        const std::string unknown = unknownStatement(*session.document().scenario(), text);
        return unknown.empty() ? insert(place, text) : Edit::refuse(unknown);
    };
    ValueField* field =
        ValueField::open(m_session, *viewport(), box.translated(-scrollOffset()),
                         {parameters::one("STATEMENT", Kind::Statement)}, typed, write, tr("Insert"));
    field->setPlaceholderText(place.relation == Place::Otherwise ? tr("What to do otherwise")
                                                                 : tr("What to do, such as: wait 5"));
    connect(
        field, &QObject::destroyed, this,
        [this, index] {
            if (m_layout.roomAfter != index || viewport()->findChild<ValueField*>())
                return;
            m_layout.roomAfter = -1;
            this->place();
        },
        Qt::QueuedConnection);
    connect(field, &ValueField::finished, this, [this, field](ValueField::Exit exit) {
        const QString name = field->text().trimmed().replace(u' ', u'-');
        if (exit == ValueField::Exit::Cancelled || current() < 0 || name.isEmpty())
            return;
        if (name == toQString(m_layout[current()].node().head()))
            fillIn();
        else
            enterBlock();
    });
}

void PlanView::fillIn()
{
    if (current() < 0)
        return;
    // The name in "Run NAME" has just been chosen.
    const int from = m_layout[current()].form.signature() ? 0 : 2;
    if (!editValue(current(), from, 1, true))
        enterBlock();
}

void PlanView::enterBlock()
{
    for (const int child : current() < 0 ? std::vector<int>() : m_layout.childrenOf(current())) {
        if (m_layout[child].type == PlanCard::Type::Gap)
            return select(child);
    }
}

bool PlanView::editValue(int index, int phrase, int by, bool isNew)
{
    const CardParts parts = m_layout.partsOf(index);
    for (; phrase >= 0 && phrase < std::ssize(parts.phrases); phrase += by) {
        const auto at = static_cast<std::size_t>(phrase);
        if (parts.phrases[at].type != Phrase::Type::Value || !parts.phrases[at].argument)
            continue;
        reveal(index);
        // A value may be wrapped, but its field has one line.
        QRect box = parts.phraseBoxes[at].translated(-scrollOffset());
        box.setHeight(parts.icon.height());
        ValueField* field =
            ValueField::open(m_session, *viewport(), box.adjusted(0, -2, 0, 2), parts.phrases[at].argument);
        connect(field, &ValueField::finished, this, [this, phrase, isNew](ValueField::Exit exit) {
            if (exit == ValueField::Exit::Cancelled || current() < 0)
                return;
            const int next = exit == ValueField::Exit::Previous ? -1 : 1;
            const bool goesOn = isNew || exit != ValueField::Exit::Accepted;
            if (goesOn && !editValue(current(), phrase + next, next, isNew) && isNew)
                enterBlock();
        });
        return true;
    }
    return false;
}

void PlanView::activate(int index, std::size_t phrase)
{
    const Node node = m_layout[index].node();
    switch (m_layout.partsOf(index).phrases[phrase].type) {
    case Phrase::Type::Value: editValue(index, static_cast<int>(phrase), 1, false); break;
    case Phrase::Type::Setting: m_session.showPanel("properties"); break;
    case Phrase::Type::Otherwise: beginInsert({Place::Otherwise, node}, {}); break;
    case Phrase::Type::Resume: {
        const bool resumes = std::ranges::count(node.children(), ":resume", &Node::text) > 0;
        applyEdit(m_session, setKeyword(node, ":resume", resumes ? std::nullopt : std::optional("")),
                  resumes ? tr("Remove :resume") : tr("Add :resume"));
        break;
    }
    case Phrase::Type::Verb:
    case Phrase::Type::Word: break;
    }
}

void PlanView::editCard(int index)
{
    const PlanCard& card = m_layout[index];
    if (card.type == PlanCard::Type::Gap) {
        beginInsert(card.blockEnd, {});
    } else if (card.type == PlanCard::Type::Broken && !card.text.contains(u'\n') &&
               !isUnclosed(m_editor.form())) {
        const auto write = [node = card.node()](const std::string& text) { return replace(node, text); };
        ValueField::open(m_session, *viewport(),
                         m_layout.partsOf(index).text.adjusted(-4, -4, 0, 4).translated(-scrollOffset()),
                         {parameters::one("STATEMENT", Kind::Statement)}, card.text, write,
                         tr("Change Statement"));
    } else if (card.type == PlanCard::Type::Broken) {
        m_session.showMessage(tr("Mend this in the text. Choose Text or Both above to see it."));
    } else if (card.type == PlanCard::Type::Statement) {
        editValue(index, 0, 1, false);
    }
}

void PlanView::editComment(int index)
{
    const PlanCard& card = m_layout[index];
    if (!card.node() || card.type == PlanCard::Type::Gap)
        return;
    reveal(index);
    QRect box = m_layout.partsOf(index).comment.translated(-4, -2);
    box.setHeight(std::max(box.height(), PlanLayout::lineHeight) + 28);
    CommentField::open(m_session, *viewport(), box.translated(-scrollOffset()), card.node());
}

} // namespace sandtable::ui

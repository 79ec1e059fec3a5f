#include "widgets/plan/plan_layout.h"

#include "language/comments.h"

#include <QCoreApplication>

namespace sandtable::ui {

using namespace language;

namespace {

constexpr int widestPlan = 820;
constexpr int iconColumn = 34;
constexpr int cardInset = 10;
constexpr int chipHeight = 22;
constexpr int sentencePitch = 26;
constexpr int sentencePadding = 7;
constexpr int phraseGap = 6;
constexpr int mostCommentLines = 8;

int lineCount(const QString& text, int most)
{
    return text.isEmpty() ? 0 : std::min(static_cast<int>(text.count(u'\n')) + 1, most);
}

} // namespace

class PlanLayout::Builder
{
    Q_DECLARE_TR_FUNCTIONS(PlanLayout)

public:
    Builder(PlanLayout& layout, const std::set<std::uint32_t>& folded)
        : m_layout(layout), m_cards(layout.m_cards), m_folded(folded)
    {
    }

    void addPlan(const Form& plan)
    {
        const Node node = plan.node();
        m_file = &node.file();
        add({PlanCard::Type::Heading, plan, node.span()}, -1);
        m_cards[0].comment = toQString(commentText(node));
        if (isUnclosed(node))
            return addStatement(plan, {}, -1);
        m_disabled = disabledForms(*m_file, node.span());
        const Place end{Place::Inside, node};
        addBlock(plan, plan.body(), end, -1);
        add({PlanCard::Type::Gap, {}, {}, end}, -1);
    }

private:
    int add(PlanCard card, int parent)
    {
        const int index = m_layout.count();
        card.parent = parent;
        card.end = index + 1;
        if (!card.span.empty())
            m_layout.m_bySpan.push_back(index);
        m_cards.push_back(std::move(card));
        return index;
    }

    void addDisabledBefore(std::uint32_t offset, Span within, Place blockEnd, int parent)
    {
        for (; m_nextDisabled < m_disabled.size() && m_disabled[m_nextDisabled].span.begin < offset;
             ++m_nextDisabled) {
            const DisabledForm& form = m_disabled[m_nextDisabled];
            // Those inside a folded card are passed over.
            if (form.span.begin >= within.begin)
                add({PlanCard::Type::Disabled,
                     {},
                     form.span,
                     blockEnd,
                     toQString(commentText(*m_file, form.span.begin)),
                     toQString(form.text)},
                    parent);
        }
    }

    /// Returns how many statements there were.
    int addBlock(const Form& owner, const Parameter* parameter, Place blockEnd, int parent)
    {
        Span rest = owner.node().span();
        int count = 0;
        for (const Argument& argument : owner.arguments()) {
            if (argument.parameter == parameter) {
                addDisabledBefore(argument.span().begin, rest, blockEnd, parent);
                addStatement(owner.child(argument), blockEnd, parent);
                ++count;
            }
            if (argument.first.isList())
                rest.begin = argument.span().end;
        }
        addDisabledBefore(rest.end, rest, blockEnd, parent);
        return count;
    }

    void addStatement(const Form& form, Place blockEnd, int parent)
    {
        const Node node = form.node();
        PlanCard card{PlanCard::Type::Statement, form, node.span(), blockEnd, toQString(commentText(node))};
        std::uint32_t headEnd = node.span().end;
        bool isBroken = node.isBroken();
        if (form.body() && !isUnclosed(node)) {
            // A mistake inside one of its statements is that statement's.
            isBroken = false;
            for (const Argument& argument : form.arguments()) {
                if (form.child(argument).category() == Category::Statement)
                    headEnd = std::min(headEnd, argument.span().begin);
                else
                    isBroken |= argument.first.isBroken() || argument.last.isBroken();
            }
        }
        if (isBroken || node.head().empty()) {
            card.type = PlanCard::Type::Broken;
            const auto margin = static_cast<qsizetype>(m_file->lineColumn(node.span().begin).column) - 1;
            card.text = toQString(node.text()).remove(u'\r').replace(u'\n' + QString(margin, u' '), "\n");
            add(std::move(card), parent);
            return;
        }
        card.widths = &widthsOf(form, headEnd);
        const int index = add(std::move(card), parent);
        if (!form.body())
            return;
        if (m_folded.contains(node.span().begin))
            m_cards[static_cast<std::size_t>(index)].hidden = countInside(form);
        else
            addBranches(form, index);
        m_cards[static_cast<std::size_t>(index)].end = m_layout.count();
    }

    void addBranches(const Form& form, int index)
    {
        const Node node = form.node();
        for (const Parameter& parameter : form.signature()->parameters) {
            if (parameter.kind != Kind::Statement)
                continue;
            const bool isElse = parameter.name == "ELSE";
            const Argument filler =
                parameter.presence == Presence::Repeated ? Argument() : form.argument(parameter);
            if (isElse && !filler)
                continue;
            Place end{isElse ? Place::Otherwise : Place::Inside, node};
            if (filler && !isElse && &parameter != form.body())
                end = {filler.first.head() == "do" && !isPlaceholder(filler.first) ? Place::Inside
                                                                                   : Place::After,
                       filler.first};
            if (const QString word = branchWord(node.head(), parameter); !word.isEmpty())
                add({PlanCard::Type::Branch, {}, {}, end, {}, word}, index);

            // The `do` that groups a branch has no card of its own, unless a comment needs one.
            const bool isGroup = filler.first.head() == "do" && commentText(filler.first).empty();
            const Form group = isGroup ? form.child(filler) : form;
            int count = 1;
            if (isGroup || parameter.presence == Presence::Repeated)
                count = addBlock(group, isGroup ? group.body() : &parameter, end, index);
            else if (filler)
                addStatement(form.child(filler), end, index);
            if (count == 0 || (!filler && parameter.presence != Presence::Repeated))
                add({PlanCard::Type::Gap, isGroup && isElse ? group : Form(), {}, end}, index);
        }
    }

    static QString branchWord(std::string_view head, const Parameter& parameter)
    {
        if (parameter.name == "ELSE")
            return head == "try" ? tr("If a task fails or is dropped") : tr("Else");
        if (head == "finally")
            return parameter.name == "CLEANUP" ? tr("However it ends") : tr("The block");
        return {};
    }

    static int countInside(const Form& form)
    {
        int count = 0;
        for (const Argument& argument : form.arguments()) {
            if (const Form child = form.child(argument); child.isItem())
                count += (child.node().head() != "do") + (child.body() ? countInside(child) : 0);
        }
        return count;
    }

    const std::vector<PhraseWidth>& widthsOf(const Form& form, std::uint32_t headEnd)
    {
        const Node node = form.node();
        std::string key(node.text().substr(0, headEnd - node.span().begin));
        // A keyword or an ELSE after the block changes the sentence too.
        for (const Argument& argument : form.body() ? form.arguments() : std::vector<Argument>()) {
            if (!argument.parameter || argument.parameter->presence != Presence::Repeated)
                key.append("|").append(form.child(argument).category() == Category::Value ? argument.text()
                                                                                          : "");
        }
        const auto [entry, isNew] = m_layout.m_widths.try_emplace(std::move(key));
        if (isNew) {
            for (const Phrase& phrase : sentenceOf(form))
                entry->second.push_back({phrase.width()});
        }
        return entry->second;
    }

    PlanLayout& m_layout;
    std::vector<PlanCard>& m_cards;
    const std::set<std::uint32_t>& m_folded;
    const SourceFile* m_file = nullptr;
    std::vector<DisabledForm> m_disabled;
    std::size_t m_nextDisabled = 0;
};

void PlanLayout::build(Node plan, const Vocabulary& vocabulary, const std::set<std::uint32_t>& folded)
{
    if (m_widths.size() > 2 * m_cards.size() + 1000)
        m_widths.clear();
    m_cards.clear();
    m_bySpan.clear();
    live.clear();
    problems.clear();
    roomAfter = -1;
    if (plan)
        Builder(*this, folded).addPlan(Form(plan, vocabulary));
}

template <class Visit>
int PlanLayout::flow(const PlanCard& card, Visit visit) const
{
    const Signature* signature = card.form.signature();
    int kept = card.isFolded() ? 72 : 0;
    if (m_isLive && (!signature || signature->role == Role::Task || signature->role == Role::Trigger))
        kept += signature && signature->role == Role::Trigger ? 112 : 84;
    const int left = card.box.left() + iconColumn;
    const int right = card.box.left() + card.box.width() - cardInset;
    const int room = right - left;
    int x = left;
    int y = 0;
    int bottom = sentencePitch;
    for (std::size_t index = 0; const PhraseWidth& width : *card.widths) {
        if (x > left && x + width.whole > right - (y == 0 ? kept : 0)) {
            y = bottom;
            x = left;
        }
        if (width.whole > room && std::exchange(width.room, room) != room)
            width.lines = static_cast<int>(sentenceOf(card.form)[index].lines(room).size());
        const int more = width.whole > room ? (width.lines - 1) * lineHeight : 0;
        visit(QRect(x, card.box.top() + sentencePadding + y, std::min(width.whole, room), chipHeight + more));
        bottom = y + sentencePitch + more;
        x += width.whole + phraseGap;
        ++index;
    }
    return bottom;
}

int PlanLayout::placeRows(int index, CardParts* parts) const
{
    const PlanCard& card = (*this)[index];
    const bool isHeading = card.type == PlanCard::Type::Heading;
    const int left = card.box.left() + (isHeading ? 2 : iconColumn);
    const int width = card.box.left() + card.box.width() - cardInset - left;
    int y = card.box.top();
    const auto take = [&](int height) { return QRect(left, std::exchange(y, y + height), width, height); };
    CardParts unused;
    CardParts& into = parts ? *parts : unused;
    if (card.type == PlanCard::Type::Statement) {
        y += sentencePadding + card.sentenceHeight - 3;
    } else if (!isHeading) {
        y += sentencePadding + 2;
        into.text = take(
            lineCount(card.text, card.type == PlanCard::Type::Broken ? mostTextLines : mostCommentLines) *
            lineHeight);
        y += 3;
    }
    into.comment = take(lineCount(card.comment, mostCommentLines) * lineHeight);
    for (const CardMarks* marks : {&live, &problems}) {
        const auto found = marks->find(index);
        if (found == marks->end())
            continue;
        if (found->second.hasProgressRow)
            into.progress = take(lineHeight + 4);
        for (const CardNote& note : found->second.notes) {
            if (std::exchange(note.measuredWidth, width) != width) {
                const QRect room(0, 0, width - (note.look.icon.isEmpty() ? 0 : lineHeight), 0);
                note.height = QFontMetrics(theme::font(Font::Secondary))
                                  .boundingRect(room, Qt::TextWordWrap, note.look.word)
                                  .height() +
                              4;
            }
            into.notes.emplace_back(&note, take(note.height + (note.offer.isEmpty() ? 0 : lineHeight + 2)));
        }
    }
    return isHeading ? y : y + 6;
}

int PlanLayout::placeCard(int index, int left, int right, int top)
{
    PlanCard& card = m_cards[static_cast<std::size_t>(index)];
    card.box = {left, top, right - left, 0};
    if (card.type == PlanCard::Type::Statement)
        card.sentenceHeight = flow(card, [](const QRect&) {});
    card.ownBottom = card.type == PlanCard::Type::Branch ? top + lineHeight
                     : card.type == PlanCard::Type::Gap  ? top + gapHeight
                                                         : placeRows(index, nullptr);
    int bottom = card.ownBottom;
    if (card.end > index + 1) {
        // Deep nesting gives up its margins before the cards give up their width.
        const int width = right - left;
        const int indent = width > 280 ? 28 : width > 180 ? 8 : 0;
        for (int child = index + 1; child < card.end; child = (*this)[child].end)
            bottom = placeCard(child, left + indent, right - indent / 3, bottom) + 6;
        bottom += 3;
    }
    card.box.setHeight(bottom - top);
    return index == roomAfter ? bottom + gapHeight + theme::gap : bottom;
}

int PlanLayout::firstNotReached() const
{
    const auto last =
        std::find_if(live.rbegin(), live.rend(), [](const auto& mark) { return mark.second.isReached; });
    if (last == live.rend())
        return count();
    int index = last->first;
    while ((*this)[index].parent >= 0)
        index = (*this)[index].parent;
    return (*this)[index].end;
}

void PlanLayout::place(int width, bool isLive)
{
    m_isLive = isLive;
    width = std::clamp(width, 200, widestPlan);
    int y = 2;
    for (int index = 0; index < count(); index = (*this)[index].end) {
        const int bottom = placeCard(index, gutterWidth, width - theme::padding, y);
        y = bottom > y ? bottom + theme::gap : y;
    }
    m_size = {width, y + 4};
}

CardParts PlanLayout::partsOf(int index) const
{
    const PlanCard& card = (*this)[index];
    CardParts parts;
    parts.icon = {card.box.left() + 6, card.box.top() + sentencePadding, 24, chipHeight};
    if (card.type == PlanCard::Type::Branch || card.type == PlanCard::Type::Gap)
        return parts;
    parts.status = {QPoint(parts.icon.right(), parts.icon.top()),
                    QPoint(card.box.right() - 8, parts.icon.bottom())};
    if (card.type == PlanCard::Type::Statement) {
        parts.phrases = sentenceOf(card.form);
        flow(card, [&](const QRect& box) {
            parts.phraseBoxes.push_back(box);
            if (box.top() == parts.status.top())
                parts.status.setLeft(box.right() + phraseGap);
        });
    }
    placeRows(index, &parts);
    return parts;
}

int PlanLayout::cardFrom(int y) const
{
    const auto later =
        std::ranges::upper_bound(m_cards, y, {}, [](const PlanCard& card) { return card.box.top(); });
    return std::max(0, static_cast<int>(later - m_cards.begin()) - 1);
}

int PlanLayout::cardAt(QPoint point) const
{
    int index = m_cards.empty() ? -1 : cardFrom(point.y());
    for (; index >= 0; index = (*this)[index].parent) {
        const QRect box = (*this)[index].box;
        if (box.contains(point.x() < gutterWidth ? QPoint(box.left(), point.y()) : point))
            break;
    }
    return index;
}

int PlanLayout::cardHolding(Span span) const
{
    if (m_cards.empty() || m_cards[0].span.file != span.file || !m_cards[0].span.contains(span.begin))
        return -1;
    int index = std::ranges::upper_bound(m_bySpan, span.begin, {},
                                         [this](int each) { return (*this)[each].span.begin; })[-1];
    while (index > 0 && !(*this)[index].span.contains(span.begin))
        index = (*this)[index].parent;
    return std::max(index, 0);
}

std::vector<int> PlanLayout::childrenOf(int index) const
{
    std::vector<int> children;
    for (int child = index + 1; child < (index < 0 ? count() : (*this)[index].end);
         child = (*this)[child].end)
        children.push_back(child);
    return children;
}

} // namespace sandtable::ui

#include "widgets/shady/shady_diagram.h"

#include "language/comments.h"
#include "language/form.h"
#include "widgets/canvas/card.h"
#include "widgets/canvas/layout.h"
#include "widgets/theme/looks.h"

namespace sandtable::ui {

using debug::Verdict;
using language::Node;
using language::NodeKind;

namespace {

constexpr qreal connectionHeight = 44;
constexpr qreal vacancyHeight = 30;
constexpr qreal nodeTitleHeight = 30;
constexpr qreal verdictWidth = 88;

/// The number of a priority or trigger that is written as `5` or `(fix 5)`.
Node literalOf(Node value)
{
    if (value.head() == "fix")
        value = value.child(1);
    return value.is(NodeKind::Number) ? value : Node();
}

std::string_view argumentsOf(Node call)
{
    const Node first = call.first().next();
    return first ? call.file().text({call.span().file, first.span().begin, call.span().end - 1})
                 : std::string_view();
}

QString subtitleOf(Node node)
{
    const QString description = toQString(ShadyDiagram::descriptionOf(node).name()).simplified();
    return description.isEmpty() ? toQString(language::commentText(node)).simplified() : description;
}

} // namespace

bool ShadyDiagram::isWellFormed(Node connection)
{
    return connection.isList() && !connection.isBroken() && connection.children().count() == 3;
}

Node ShadyDiagram::callOf(Node connection)
{
    Node call = connection.child(2);
    while (call.first().isList() && !call.first().next())
        call = call.first();
    return call;
}

Node ShadyDiagram::descriptionOf(Node node)
{
    return node.child(2).is(NodeKind::String) ? node.child(2) : Node();
}

ShadyDiagram::ShadyDiagram(const Document& document, Node tree)
    : SourceDiagram(document.sources()), m_vocabulary(*document.scenario()->vocabulary)
{
    std::vector<ItemIndex> groups;
    std::vector<QSizeF> sizes;
    for (const Node node : (tree.head().empty() ? tree.first() : tree.child(2)).onwards()) {
        groups.push_back(m_items.size());
        addNode(node);
        sizes.push_back(m_items[groups.back()].box.size());
    }

    const auto placeOf = [&](ItemIndex group) {
        return static_cast<std::size_t>(std::ranges::lower_bound(groups, group) - groups.begin());
    };
    std::vector<layout::Wire> wires;
    for (ItemIndex row = 0; row < m_items.size(); ++row) {
        if (const auto called = isConnection(row) ? nodeCalled(callOf(m_forms[row]).head()) : std::nullopt) {
            wires.push_back(
                {placeOf(owner(row)), placeOf(*called), m_items[row].box.center().y(), nodeTitleHeight / 2});
            m_links.push_back({row, *called});
        }
    }
    layout::Arrangement arranged = layout::inLayers(sizes, wires, {44, 24});
    place(groups, arranged.boxes);
    for (std::size_t link = 0; link < m_links.size(); ++link)
        m_links[link].route = std::move(arranged.routes[link]);
    m_size = arranged.size;
}

void ShadyDiagram::addNode(Node node)
{
    m_forms.push_back(node);
    if (node.head() != "node" || !node.child(1).isName()) {
        add({Shape::Card, {{}, card::unreadSize(node.text())}}, node.span());
        return;
    }
    const QString subtitle = subtitleOf(node);
    const qreal header = nodeTitleHeight + (subtitle.isEmpty() ? 0 : card::lineHeight - 2);
    const ItemIndex group = add({Shape::Group, {}, {}, header}, node.span());
    m_nodes.emplace(node.child(1).name(), group);

    qreal bottom = header;
    qreal priorities = 48;
    qreal content = 0;
    qreal width = card::indent + std::max(card::titleWidth(name(group)) + verdictWidth + 20,
                                          std::min(card::titleWidth(subtitle), 240.0));
    for (const Node row : node.child(descriptionOf(node) ? 3 : 2).onwards()) {
        m_forms.push_back(row);
        Item item{Shape::Row, {0, bottom, 0, connectionHeight}, group};
        if (isWellFormed(row)) {
            const Node call = callOf(row);
            const Node literal = literalOf(row.first());
            item.port = QPointF(0, connectionHeight / 2);
            priorities = std::max(priorities, literal ? card::codeWidth(literal.text()) * 1.5 + 12
                                                      : card::codeWidth(row.first().text()) + 12);
            content = std::max({content, card::codeWidth(row.child(1).text()),
                                24 + card::titleWidth(toQString(call.head())) +
                                    card::codeWidth(argumentsOf(call)) + verdictWidth});
        } else {
            item.box.setSize(card::unreadSize(row.text()));
            width = std::max(width, item.box.width());
        }
        bottom = item.box.bottom();
        add(item, row.span());
    }
    m_priorityWidths[group] = priorities = std::round(std::min(priorities, 110.0));
    m_items[group].box.setSize({std::clamp(std::max(width, priorities + content + 20), 220.0, 440.0),
                                std::max(bottom, header + vacancyHeight)});
}

std::optional<ItemIndex> ShadyDiagram::nodeCalled(std::string_view name) const
{
    const auto found = m_nodes.find(name);
    return found == m_nodes.end() ? std::nullopt : std::optional(found->second);
}

QRectF ShadyDiagram::cellBox(ItemIndex row, Cell cell) const
{
    const QRectF& box = m_items[row].box;
    const qreal divide = m_priorityWidths.at(owner(row));
    if (cell == Cell::Priority)
        return {box.topLeft(), QSizeF(divide, box.height())};
    return {box.left() + divide + card::inset, box.top() + (cell == Cell::Trigger ? 4 : 22),
            box.width() - divide - card::inset - 10, 18};
}

ShadyDiagram::Cell ShadyDiagram::cellAt(ItemIndex row, QPointF point) const
{
    const QRectF box = cellBox(row, Cell::Priority);
    return point.x() < box.right()        ? Cell::Priority
           : point.y() < box.center().y() ? Cell::Trigger
                                          : Cell::Call;
}

QRectF ShadyDiagram::descriptionBox(ItemIndex node) const
{
    const QRectF& box = m_items[node].box;
    return {box.left() + card::indent, box.top() + 24, box.width() - card::indent - card::inset,
            card::lineHeight};
}

bool ShadyDiagram::showLive(const Session& session)
{
    const auto before = std::exchange(m_verdicts, {});
    const auto argumentsBefore = std::exchange(m_arguments, {});
    if (const debug::EntityView* entity = session.selectedView()) {
        for (const debug::StackEntry& entry : entity->stack) {
            const bool hasArguments = entry.kind == debug::StackEntryKind::Choice && !entry.detail.empty();
            const auto row = hasArguments ? itemRunning(session, entry.span) : std::nullopt;
            if (const auto called =
                    row && isConnection(*row) ? nodeCalled(callOf(m_forms[*row]).head()) : std::nullopt)
                m_arguments[*called] = toQString(entry.detail).simplified();
        }
        for (const debug::ConnectionView& connection : entity->connections) {
            const auto row = itemRunning(session, connection.span);
            // A node that is reached twice shows the time when something was chosen.
            for (const ItemIndex item : row ? std::vector{*row, owner(*row)} : std::vector<ItemIndex>()) {
                if (!isChosen(item))
                    m_verdicts[item] = connection;
            }
        }
    }
    return argumentsBefore != m_arguments ||
           !std::ranges::equal(before, m_verdicts, [](const auto& one, const auto& other) {
               return one.first == other.first && one.second.verdict == other.second.verdict &&
                      one.second.priority == other.second.priority;
           });
}

bool ShadyDiagram::isChosen(ItemIndex item) const
{
    const auto found = m_verdicts.find(item);
    return found != m_verdicts.end() && found->second.verdict == Verdict::Chosen;
}

QString ShadyDiagram::chosenPath() const
{
    if (m_verdicts.empty())
        return {};
    QStringList names{QStringLiteral("root")};
    // The text may have been edited into a cycle since this was chosen.
    for (auto node = nodeCalled("root"); node && isChosen(*node) && names.size() <= std::ssize(m_nodes);) {
        ItemIndex row = *node + 1;
        while (row + 1 < m_items.size() && !isChosen(row))
            ++row;
        const Node call = callOf(m_forms[row]);
        names << (call.head() == "do" ? toQString(argumentsOf(call)).simplified() : name(row));
        node = nodeCalled(call.head());
    }
    return names.size() == 1 ? tr("Nothing is eligible") : names.join(QStringLiteral(" › "));
}

QString ShadyDiagram::name(ItemIndex item) const
{
    return toQString(m_items[item].shape == Shape::Row ? callOf(m_forms[item]).head()
                                                       : m_forms[item].child(1).name());
}

QString ShadyDiagram::heading(ItemIndex node) const
{
    const auto found = m_arguments.find(node);
    return found == m_arguments.end() ? name(node) : name(node) + u' ' + found->second;
}

Badge ShadyDiagram::state(ItemIndex item) const
{
    const auto found = m_verdicts.find(item);
    if (m_items[item].shape == Shape::Group && !m_verdicts.empty()) {
        return found == m_verdicts.end() ? Badge{"not-armed", tr("Not reached"), Colour::Faint}
               : isChosen(item)          ? Badge{"check", tr("On the path"), Colour::Running}
                                         : looks::of(Verdict::NothingEligible);
    }
    if (found == m_verdicts.end())
        return {};
    return isChosen(item) && !nodeCalled(callOf(m_forms[item]).head()) ? looks::of(debug::RunState::Running)
                                                                       : looks::of(found->second.verdict);
}

QString ShadyDiagram::priority(ItemIndex row) const
{
    if (const Node literal = literalOf(m_forms[row].first()))
        return toQString(literal.text());
    const auto found = m_verdicts.find(row);
    if (found == m_verdicts.end())
        return {};
    const double value = found->second.priority;
    return QString::number(std::abs(value) >= 1000 ? std::round(value) : value, 'g',
                           std::abs(value) >= 1000 ? 6 : 3);
}

QString ShadyDiagram::text(ItemIndex item) const
{
    const Node form = m_forms[item];
    QString words = toQString(form.text());
    if (m_items[item].shape == Shape::Group) {
        words = heading(item) + u' ' + subtitleOf(form);
    } else if (isConnection(item)) {
        const QString value = literalOf(form.first()) || priority(item).isEmpty()
                                  ? QString()
                                  : QStringLiteral(" = ") + priority(item);
        words = toQString(form.first().text()) + value + u' ' + toQString(form.child(1).text()) + u' ' +
                toQString(form.child(2).text());
    }
    const QString word = state(item).word;
    return words.simplified() + (word.isEmpty() ? QString() : QStringLiteral(": ") + word);
}

Colour ShadyDiagram::colour(ItemIndex item) const
{
    return isChosen(item) ? Colour::Running : problemColour(item);
}

LinkLook ShadyDiagram::look(const Link& link) const
{
    if (link.runsBack())
        return {Colour::Error, true, true};
    return isChosen(link.from) ? LinkLook{Colour::Running, true} : LinkLook{};
}

Badge ShadyDiagram::lookOfCall(Node call) const
{
    const language::Signature* signature = m_vocabulary.statement(call.head());
    Badge look = nodeCalled(call.head()) ? looks::of(language::DefinitionKind::ShadyNode)
                 : signature             ? looks::of(*signature)
                                         : looks::of(language::DefinitionKind::Plan);
    look.word = toQString(call.isList() ? call.head() : call.text());
    return language::isPlaceholder(call) ? Badge{"plus", tr("Choose a call"), Colour::Faint} : look;
}

void ShadyDiagram::paintItem(QPainter& painter, ItemIndex item, Fidelity fidelity) const
{
    if (m_items[item].shape == Shape::Group)
        paintNode(painter, item, fidelity);
    else if (isConnection(item))
        paintRow(painter, item, fidelity);
    else
        card::unread(painter, m_items[item].box.adjusted(2, 2, -2, -2), source(item), problemText(item));
}

void ShadyDiagram::paintNode(QPainter& painter, ItemIndex item, Fidelity fidelity) const
{
    const Item& node = m_items[item];
    const bool isOnPath = isChosen(item);
    const QColor band =
        theme::tint(isOnPath ? Colour::Running : Colour::Faint, isOnPath ? 0.13 : 0.08, Colour::Card);
    paint::rounded(painter, node.box, theme::cardRadius, theme::colour(Colour::Card));
    paint::rounded(painter, node.face(), theme::cardRadius, band);
    painter.fillRect(node.face().adjusted(0, theme::cardRadius, 0, 0), band);
    paint::rounded(painter, node.box, theme::cardRadius, Qt::transparent, theme::colour(colour(item)),
                   isOnPath ? 2 : 1);
    card::title(painter, node.box.adjusted(0, 2, -2, 0),
                {"node", heading(item), isOnPath ? Colour::Running : Colour::Muted}, state(item), fidelity);
    if (fidelity != Fidelity::Full)
        return;
    paint::text(painter, descriptionBox(item), subtitleOf(m_forms[item]), Colour::Muted, Font::Secondary);
    if (item + 1 == m_items.size() || m_items[item + 1].holder != item)
        paint::text(painter, node.box.adjusted(card::inset, node.header, -card::inset, 0),
                    tr("Type or drop a call to add a row"), Colour::Faint, Font::Caption, Qt::AlignHCenter);
}

void ShadyDiagram::paintRow(QPainter& painter, ItemIndex item, Fidelity fidelity) const
{
    const Node row = m_forms[item];
    const QRectF& box = m_items[item].box;
    const QRectF number = cellBox(item, Cell::Priority);
    const qreal edge = isChosen(owner(item)) ? 2 : 1;
    if (isChosen(item)) {
        painter.fillRect(box.adjusted(edge, 0, -edge, -1), theme::translucent(Colour::Running, 0.1));
        painter.fillRect(QRectF(box.left() + 1, box.top() + 1, 4, box.height() - 3),
                         theme::colour(Colour::Running));
    }
    painter.fillRect(QRectF(box.left() + edge, box.top(), box.width() - 2 * edge, 1),
                     theme::tint(Colour::Border, 0.8, Colour::Card));
    painter.fillRect(QRectF(number.right(), box.top(), 1, box.height() - edge),
                     theme::tint(Colour::Border, 0.8, Colour::Card));

    const Colour ink = isChosen(item)                                    ? Colour::Running
                       : m_verdicts.empty() || m_verdicts.contains(item) ? Colour::Text
                                                                         : Colour::Faint;
    const QString value = priority(item);
    const Badge call = lookOfCall(callOf(row));
    QRectF line = cellBox(item, Cell::Call);
    const bool isWorkedOut = !literalOf(row.first()) && fidelity == Fidelity::Full;
    paint::text(painter, number.adjusted(3, 0, -2, isWorkedOut ? -16 : 0), value, ink, Font::Title,
                Qt::AlignHCenter);
    if (fidelity != Fidelity::Full) {
        paint::text(painter, line.adjusted(0, -22, 0, 4), call.word, Colour::Text, Font::Title);
        return;
    }
    if (isWorkedOut) {
        const qreal margin = std::max(4.0, (number.width() - card::codeWidth(row.first().text())) / 2);
        paint::code(painter, number.adjusted(margin, value.isEmpty() ? 0 : 18, -3, 0), row.first().text(),
                    Font::SmallCode);
    }

    QRectF trigger = cellBox(item, Cell::Trigger);
    if (!language::commentText(row).empty()) {
        paint::icon(painter, {trigger.right() - 12, trigger.top(), 12, trigger.height()}, "comment",
                    Colour::Faint, 12);
        trigger.setRight(trigger.right() - 14);
    }
    trigger.setLeft(trigger.left() + paint::code(painter, trigger, row.child(1).text(), Font::SmallCode) + 6);
    if (const Node literal = literalOf(row.child(1)))
        paint::text(painter, trigger, literal.number() == 0 ? tr("never") : tr("always"), Colour::Faint,
                    Font::Caption);

    const Badge verdict = state(item);
    if (const Badge badge =
            verdict.word.isEmpty() && problem(item) ? looks::of(problem(item)->severity) : verdict;
        !badge.word.isEmpty())
        line.setRight(paint::badge(painter, line, badge,
                                   isChosen(item) || badge != verdict ? BadgeStyle::Tinted : BadgeStyle::Bare)
                          .left() -
                      4);
    paint::icon(painter, {line.topLeft(), QSizeF(14, line.height())}, call.icon,
                isChosen(item) ? Colour::Running : Colour::Muted, 14);
    line.setLeft(line.left() + 18);
    line.setLeft(line.left() + 5 +
                 paint::text(painter, line, call.word,
                             call.colour == Colour::Faint ? Colour::Faint : Colour::Text,
                             isChosen(item) ? Font::Strong : Font::Body));
    paint::code(painter, line, argumentsOf(callOf(row)), Font::SmallCode);
}

} // namespace sandtable::ui

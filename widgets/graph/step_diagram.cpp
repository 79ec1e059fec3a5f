#include "widgets/graph/step_diagram.h"

#include "language/comments.h"
#include "widgets/canvas/card.h"
#include "widgets/canvas/layout.h"
#include "widgets/theme/looks.h"

namespace sandtable::ui {

using debug::NodeState;
using language::Node;

namespace {

constexpr qreal statementHeight = 22;
constexpr qreal stepPort = card::titleHeight / 2;

bool isStep(Node node)
{
    return node.head() == "step" && node.child(1).isName();
}

} // namespace

StepDiagram::StepDiagram(const Document& document, Node graph)
    : SourceDiagram(document.sources()), m_vocabulary(*document.scenario()->vocabulary)
{
    std::vector<ItemIndex> steps;
    std::vector<QSizeF> sizes;
    std::size_t count = 0;
    for (const Node step : graph.child(2).onwards()) {
        if (isStep(step))
            m_places.emplace(step.child(1).name(), count);
        ++count;
    }
    for (const Node step : graph.child(2).onwards()) {
        steps.push_back(m_items.size());
        addStep(step);
        sizes.push_back(m_items[steps.back()].box.size());
    }
    std::vector<layout::Wire> wires;
    for (ItemIndex arrow = 0; arrow < m_items.size(); ++arrow) {
        if (m_items[arrow].shape != Shape::Arrow)
            continue;
        const ItemIndex later = *m_items[arrow].holder;
        const auto place = static_cast<std::size_t>(std::ranges::lower_bound(steps, later) - steps.begin());
        wires.push_back({m_places.at(m_parts[arrow].form.name()), place, stepPort, stepPort});
        m_links.push_back({steps[wires.back().from], later, {}, arrow});
    }
    layout::Arrangement arranged = layout::inLayers(sizes, wires, {48, 16});
    place(steps, arranged.boxes);
    for (std::size_t link = 0; link < m_links.size(); ++link)
        m_links[link].route = std::move(arranged.routes[link]);
    m_size = arranged.size;
}

void StepDiagram::addStep(Node step)
{
    m_parts.push_back({step, {}, toQString(language::commentText(step)).simplified()});
    if (!isStep(step)) {
        add({Shape::Card, {{}, card::unreadSize(step.text())}}, step.span());
        return;
    }
    const ItemIndex group = add({Shape::Group, {}, {}, 0, QPointF(0, stepPort)}, step.span());
    const auto isOption = [this](Node node) {
        return !node.isBroken() && m_vocabulary.option("step", node.head());
    };
    const auto isLink = [this](Node name) { return m_places.contains(name.name()); };
    std::string options;
    for (const Node node : step.child(2).onwards()) {
        if (isOption(node) && (node.head() != "after" || !std::ranges::all_of(node.arguments(), isLink)))
            options.append(options.empty() ? "" : " ").append(node.text());
    }
    const int lines = !options.empty() + !m_parts[group].comment.isEmpty();
    QSizeF size(std::max({card::titleWidth(name(group)) + card::stateWidth() + 4, card::codeWidth(options),
                          std::min(card::titleWidth(m_parts[group].comment), 200.0), 140.0}),
                m_items[group].header = card::titleHeight + lines * card::lineHeight);
    m_parts[group].options = std::move(options);

    for (const Node node : step.child(2).onwards()) {
        for (const Node name :
             isOption(node) && node.head() == "after" ? node.arguments() : Node().children()) {
            if (isLink(name)) {
                m_parts.push_back({name});
                add({Shape::Arrow, {0, 0, 0, card::titleHeight}, group}, name.span());
            }
        }
        if (isOption(node))
            continue;
        const QSizeF row = isStatement(node) ? QSizeF(card::codeWidth(node.text()), statementHeight)
                                             : card::unreadSize(node.text());
        m_parts.push_back({node});
        m_parts[group].isEmpty = false;
        add({Shape::Row, {{0, size.height()}, row}, group}, node.span());
        size = {std::max(size.width(), row.width()), size.height() + row.height()};
    }
    m_items[group].box.setSize({std::min(size.width() + card::indent + card::inset, 300.0),
                                size.height() + (m_parts[group].isEmpty ? statementHeight : 0) + 6});
}

QString StepDiagram::name(ItemIndex item) const
{
    return toQString(m_parts[m_items[item].holder.value_or(item)].form.child(1).name());
}

QString StepDiagram::runningSteps() const
{
    QStringList names;
    for (ItemIndex item = 0; item < m_items.size(); ++item) {
        if (liveNode(item) && card::inTree(liveNode(item)->state) == NodeState::Running)
            names << name(item);
    }
    return names.join(QStringLiteral(", "));
}

QString StepDiagram::text(ItemIndex item) const
{
    if (m_items[item].shape == Shape::Arrow)
        return tr("%1 comes after %2").arg(name(item), toQString(m_parts[item].form.name()));
    if (m_items[item].shape != Shape::Group)
        return toQString(source(item)).simplified();
    QString words = (name(item) + u' ' + toQString(m_parts[item].options)).simplified();
    if (const debug::GraphNodeView* live = liveNode(item))
        words += QStringLiteral(": ") + looks::of(live->state).word +
                 (live->items.empty() ? QString() : QStringLiteral(", ") + card::describeItems(live->items));
    return words;
}

Colour StepDiagram::colour(ItemIndex item) const
{
    return problemColour(item, liveNode(item) ? card::styleOf(liveNode(item)->state).colour : Colour::Border);
}

LinkLook StepDiagram::look(const Link& link) const
{
    if (link.runsBack())
        return {Colour::Error, true, true};
    const debug::GraphNodeView* earlier = liveNode(link.from);
    return earlier && earlier->state == NodeState::Done ? LinkLook{Colour::Running, true}
                                                        : LinkLook{Colour::Faint, false, earlier != nullptr};
}

void StepDiagram::paintItem(QPainter& painter, ItemIndex item, Fidelity fidelity) const
{
    const Node form = m_parts[item].form;
    const QRectF& box = m_items[item].box;
    if (m_items[item].shape == Shape::Group) {
        paintStep(painter, item, fidelity);
    } else if (m_items[item].shape == Shape::Card || !isStatement(form)) {
        card::unread(painter, box.adjusted(2, 0, -2, 0), form.text(), problemText(item));
    } else if (fidelity == Fidelity::Full) {
        const language::Signature* signature = m_vocabulary.statement(form.head());
        const Badge look = signature ? looks::of(*signature) : looks::of(language::DefinitionKind::Plan);
        paint::icon(painter, {box.left() + card::inset, box.top(), 14, box.height()}, look.icon,
                    Colour::Muted, 14);
        paint::code(painter, box.adjusted(card::indent, 0, -card::inset, 0), form.text(), Font::SmallCode);
    }
}

void StepDiagram::paintStep(QPainter& painter, ItemIndex item, Fidelity fidelity) const
{
    const Item& step = m_items[item];
    const Part& part = m_parts[item];
    const debug::GraphNodeView* live = liveNode(item);
    CardStyle style = live ? card::styleOf(live->state) : CardStyle{};
    style.colour = colour(item);
    paint::card(painter, step.box, style);
    card::title(painter, step.box.adjusted(0, 0, -2, 0), {"step", name(item), Colour::Held},
                live ? looks::of(live->state) : Badge{}, fidelity);
    if (fidelity != Fidelity::Full)
        return;
    QRectF line(step.box.left() + card::indent, step.box.top() + 22,
                step.box.width() - card::indent - card::inset, card::lineHeight);
    paint::code(painter, line, part.options, Font::SmallCode);
    paint::text(painter, line.translated(0, part.options.empty() ? 0 : card::lineHeight), part.comment,
                Colour::Faint, Font::Caption);
    painter.fillRect(QRectF(step.box.left() + 1, step.face().bottom() - 1, step.box.width() - 2, 1),
                     theme::tint(Colour::Border, 0.8, Colour::Card));
    if (part.isEmpty)
        paint::text(painter, step.box.adjusted(0, step.header, 0, 0), tr("Type or drop a statement"),
                    Colour::Faint, Font::Caption, Qt::AlignHCenter);
    if (live)
        card::gauge(painter, step.box, *live);
}

} // namespace sandtable::ui

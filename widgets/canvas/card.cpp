#include "widgets/canvas/card.h"

#include "widgets/theme/looks.h"

#include <QCoreApplication>

namespace sandtable::ui {

using debug::NodeState;

namespace {

struct CardWords {
    Q_DECLARE_TR_FUNCTIONS(Card)
};

QStringList firstLines(std::string_view source)
{
    constexpr qsizetype most = 6;
    QStringList lines =
        toQString(source.substr(0, 2000)).remove(u'\r').replace(u'\t', "  ").trimmed().split(u'\n');
    if (lines.size() > most)
        lines = lines.first(most - 1) << QStringLiteral("…");
    return lines;
}

qreal evenAbove(qreal width)
{
    return 2 * std::ceil(width / 2);
}

} // namespace

CardStyle card::styleOf(NodeState state)
{
    switch (state) {
    case NodeState::Running: return {Colour::Running, true};
    case NodeState::Deferred: return {Colour::Held, false, true};
    case NodeState::Failed: return {Colour::Error};
    case NodeState::Skipped:
    case NodeState::Cached: return {Colour::Border, false, true};
    default: return {};
    }
}

void card::title(QPainter& painter, const QRectF& box, const Badge& name, const Badge& state,
                 Fidelity fidelity)
{
    QRectF line(box.left() + inset, box.top(), box.width() - 2 * inset, std::min(box.height(), titleHeight));
    if (fidelity == Fidelity::Full) {
        paint::icon(painter, {line.topLeft(), QSizeF(14, line.height())}, name.icon, name.colour, 14);
        line.setLeft(box.left() + indent);
        if (!state.word.isEmpty()) {
            // The name matters more than a long word for the state, which has its icon.
            const qreal room = line.width() - paint::badgeSize(state, BadgeStyle::Bare).width() - 4;
            const bool fits = QFontMetricsF(theme::font(Font::Strong)).horizontalAdvance(name.word) <= room;
            const Badge shown{state.icon, fits || state.icon.isEmpty() ? state.word : QString(),
                              state.colour};
            line.setRight(paint::badge(painter, line, shown, BadgeStyle::Bare).left() - 4);
        }
    }
    paint::text(painter, line, name.word, Colour::Text,
                fidelity == Fidelity::Full ? Font::Strong : Font::Title);
}

void card::gauge(QPainter& painter, const QRectF& box, const debug::GraphNodeView& node)
{
    const QRectF track(box.left() + indent, box.bottom() - 5, box.width() - indent - inset, 3);
    const auto bar = [&](double from, double to, const QColor& ink, qreal gap) {
        const qreal width = std::max(track.width() * (to - from) - gap, 1.0);
        paint::rounded(painter, {track.left() + track.width() * from, track.top(), width, track.height()},
                       1.5, ink);
    };
    const auto inkOf = [](NodeState state) {
        return state == NodeState::Waiting
                   ? theme::translucent(Colour::Faint, 0.3)
                   : theme::colour(
                         looks::of(state == NodeState::Running ? NodeState::Deferred : state).colour);
    };
    if (node.items.empty()) {
        if (node.progress) {
            bar(0, 1, inkOf(NodeState::Waiting), 0);
            bar(0, std::clamp(*node.progress, 0.0, 1.0), theme::colour(looks::of(node.state).colour), 0);
        }
        return;
    }
    // Too many to tell apart are drawn as one segment for each state.
    const auto count = static_cast<double>(node.items.size());
    double done = 0;
    const auto segment = [&](NodeState state, double size) {
        bar(done / count, (done + size) / count, inkOf(state), 2);
        done += size;
    };
    if (track.width() / count >= 6) {
        for (const NodeState state : node.items)
            segment(state, 1);
        return;
    }
    using enum NodeState;
    for (const NodeState state : {Done, Cached, Failed, Skipped, Running, Deferred, Waiting}) {
        if (const auto size = std::ranges::count(node.items, state))
            segment(state, static_cast<double>(size));
    }
}

QSizeF card::unreadSize(std::string_view source)
{
    const QStringList lines = firstLines(source);
    const qreal width = codeWidth(std::ranges::max(lines, {}, &QString::size).toStdString()) + 3 * inset;
    return {std::clamp(width, 280.0, 420.0), static_cast<qreal>(lines.size() + 1) * lineHeight + 12};
}

void card::unread(QPainter& painter, const QRectF& box, std::string_view source, const QString& problem)
{
    paint::card(painter, box, {Colour::Error});
    QRectF line(box.left() + 12, box.top() + 6, box.width() - 12 - inset, lineHeight);
    for (const QString& text : firstLines(source)) {
        paint::text(painter, line, text, Colour::Text, Font::SmallCode);
        line.translate(0, lineHeight);
    }
    paint::text(painter, line, problem, Colour::Error, Font::Caption);
}

QString card::describeItems(const std::vector<NodeState>& items)
{
    const auto count = [&](NodeState state) { return static_cast<int>(std::ranges::count(items, state)); };
    QStringList parts{CardWords::tr("%1 of %2 done")
                          .arg(count(NodeState::Done) + count(NodeState::Cached))
                          .arg(items.size())};
    if (const int running = count(NodeState::Running) + count(NodeState::Deferred))
        parts << CardWords::tr("%n running", nullptr, running);
    if (const int failed = count(NodeState::Failed))
        parts << CardWords::tr("%n failed", nullptr, failed);
    return parts.join(QStringLiteral(", "));
}

qreal card::stateWidth()
{
    // Every English word for a state fits the least width.
    static const qreal width = std::max(74.0, titleWidth(looks::of(debug::RunState::Failed).word) + 22);
    return width;
}

qreal card::titleWidth(const QString& name)
{
    // The thousands of nodes in a large tree have few names between them.
    constexpr qsizetype mostKept = 20'000;
    static QHash<QString, qreal> known;
    if (known.size() > mostKept)
        known.clear();
    const QString start = name.left(80);
    qreal& width = known[start];
    if (width == 0)
        width = evenAbove(QFontMetricsF(theme::font(Font::Strong)).horizontalAdvance(start));
    return width;
}

qreal card::codeWidth(std::string_view source)
{
    static const qreal cell = QFontMetricsF(theme::font(Font::SmallCode)).horizontalAdvance(u'0');
    return evenAbove(cell * static_cast<qreal>(language::characterCount(source.substr(0, 400))));
}

} // namespace sandtable::ui

#pragma once

#include "debug/entity_view.h"
#include "widgets/canvas/diagram.h"

/// The parts that the nodes of graphs and trees are drawn with, in the editors and in the Graph panel.
namespace sandtable::ui::card {

inline constexpr qreal inset = 8;
/// Where the title starts, and the lines under it.
inline constexpr qreal indent = 28;
inline constexpr qreal titleHeight = 26;
inline constexpr qreal lineHeight = 16;

/// A tree's executor defers a node that its author thinks of as running.
inline debug::NodeState inTree(debug::NodeState state)
{
    return state == debug::NodeState::Deferred ? debug::NodeState::Running : state;
}

/// Outlines only what is under way or has gone wrong.
CardStyle styleOf(debug::NodeState state);

/// The first line of a card: an icon and a name, with a state at the right if there is one.
void title(QPainter& painter, const QRectF& box, const Badge& name, const Badge& state, Fidelity fidelity);

/// A thin bar along the bottom: the progress of a task, or a segment for each item of a pipeline.
void gauge(QPainter& painter, const QRectF& box, const debug::GraphNodeView& node);

/// What cannot be read as a node: its first lines as they are, and under them what is wrong.
QSizeF unreadSize(std::string_view source);
void unread(QPainter& painter, const QRectF& box, std::string_view source, const QString& problem);

/// "4 of 6 done, 2 running"
QString describeItems(const std::vector<debug::NodeState>& items);

/// How wide a title is, to the nearest even pixel above.
qreal titleWidth(const QString& name);
/// Enough for the icon and word of any state.
qreal stateWidth();
/// Of scenario text on one line. It only counts characters, so thousands can be measured at once.
qreal codeWidth(std::string_view source);

} // namespace sandtable::ui::card

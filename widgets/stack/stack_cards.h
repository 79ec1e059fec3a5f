#pragma once

#include "debug/frame.h"
#include "widgets/inspector/card_view.h"

namespace sandtable::ui {

/// How a line of an execution stack looks, and what it says of itself.
Card stackCard(const debug::StackEntry& entry, const debug::Frame& frame);

/// Whether it is the statement with which a behaviour will start on the next tick.
bool isYetToStart(const debug::StackEntry& entry);

/// The first few steps of graphs that name an entity, or its group, as who is to do them:
/// "left of raid, after scout".
QStringList stepsNaming(const debug::EntityMark& entity, const debug::Frame& frame);

/// The entity's set-locations and creations that still wait for their pages, though its plan has gone on.
std::vector<debug::StackEntry> pageRequests(EntityId entity, const debug::Frame& frame);

} // namespace sandtable::ui

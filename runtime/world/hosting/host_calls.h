#pragma once

#include "world/hosting/host_table.h"
#include "world/hosting/journal.h"

/// Between the interpreter's cells and the values that a host sees.
namespace sandtable::world {

void addHostCall(Primitives& table, Primitives::Declaration declaration, const Hosted& primitive);

/// A world plan, and an entity that is gone, are at 0 0.
host::Entity describeToHost(const Rules& rules, const World& world, EntityId entity);

// Each of these runs the host's code, and turns what that throws or gets wrong into an error.

Answer askSense(const Hosted& sense, const host::Call& call);
Answer takeTurn(const Hosted& task, const Turn& turn, const std::function<host::Status(host::Turn&)>& step);

/// The message of the exception that is being handled.
std::string currentExceptionText();

} // namespace sandtable::world

#pragma once

#include "behaviour/records.h"
#include "graph/status.h"

#include <span>

namespace sandtable::behaviour {

enum class TriggerVerdict : std::uint8_t { JustArmed, Outranked, False, StillTrue, BlockRuns, Fires, Forced };

/// Hears what one entity's behaviours do in Decide, on the thread that decides. It must change nothing.
class Tracer
{
public:
    virtual ~Tracer() = default;

    /// Whether it will read other entities in mid-Decide. The tick then runs on one thread.
    virtual bool readsWholeWorld() const { return false; }

    /// Comes before the statement runs. `arguments` are its `*0*`, `*1*`...; `strand` is null for a leaf of
    /// a tree that takes no time, and for a cleanup it is one of its own.
    virtual void statement(Site /*site*/, Address, const Strand* /*strand*/, const Cell* /*arguments*/) {}
    /// Comes after the trigger's condition was tested, if it was, and before its block runs.
    virtual void trigger(const Trigger&, TriggerVerdict) {}
    /// A Shady node was entered, and its priorities are these, in written order.
    virtual void shadyNode(std::uint32_t /*node*/, std::span<const Cell> /*priorities*/,
                           const Cell* /*arguments*/)
    {
    }
    /// A connection's trigger is about to be tested.
    virtual void connection(Site) {}
    /// It holds.
    virtual void eligible(Site, const Strand&) {}
    /// The connection that was last eligible is passed over, for a resource that another behaviour has.
    virtual void resourceHeld(Resources) {}
    /// The node that was last entered had nothing eligible.
    virtual void nothingEligible() {}
    /// A Shady tree has made its choice, which is in `strand.path`.
    virtual void chose(const Strand& /*strand*/) {}
    /// A node of the strand's XML tree has been ticked, after its children and before its `_onSuccess` and
    /// the like. `decidedBy` is the value of a condition such as `_skipIf` that answered for it, or none.
    virtual void treeNode(const Strand&, std::uint32_t /*node*/, graph::Status, Site /*decidedBy*/) {}
    /// A trigger's block has stopped this task: it is now paused, or has failed as dropped.
    virtual void interrupted(const Task&, Site /*trigger*/) {}

    // Only in a program with probes.

    /// The expression of this probe is about to be evaluated.
    virtual void expression(std::uint32_t /*probe*/, const Cell* /*arguments*/) {}
    /// While a probe runs: a sub-expression begins, and the last that began has ended.
    virtual void term(Site) {}
    virtual void value(language::Kind, const Cell*) {}
};

/// Hears of traps and failures, whichever entity decides. It must change nothing.
class Tripwire
{
public:
    virtual void trapped(Address, const Cell* arguments) = 0;
    virtual void failed(const Failure&) = 0;
    /// Only with Program::reportsTreeNodes.
    virtual void treeNodeStarts(Site) = 0;

protected:
    ~Tripwire() = default;
};

} // namespace sandtable::behaviour

#pragma once

#include "language/script/evaluator.h"

namespace sandtable::language {

/// What a node of an XML tree does. The comments name its XmlNodeCode::ports.
enum class XmlKind : std::uint8_t {
    Mock, ///< Any leaf that is not built in.
    Script,
    ScriptCondition,
    SetBlackboard,   ///< The key, the value.
    UnsetBlackboard, ///< The key; none if it is another blackboard's.
    WasEntryUpdated, ///< The key.
    AlwaysSuccess,
    AlwaysFailure,
    Sleep, ///< Milliseconds, as for Timeout and Delay.
    Inverter,
    ForceSuccess,
    ForceFailure,
    Retry, ///< How often, as for Repeat and Recovery.
    Repeat,
    Timeout,
    Delay,
    KeepRunningUntilFailure,
    RunOnce,           ///< Whether it then skips.
    Precondition,      ///< The status otherwise.
    SubTree,           ///< Also any decorator that only ticks its child.
    BlackboardCheck,   ///< The status otherwise, and two values.
    SkipUnlessUpdated, ///< The key.
    WaitValueUpdate,   ///< The key.
    LoopInt,           ///< The status when it is empty, the queue, the item, and its own copy of the queue.
    LoopBool,
    LoopDouble,
    LoopString,
    RateController, ///< Hertz.
    SingleTrigger,
    Sequence,
    AsyncSequence,
    SequenceWithMemory,
    ReactiveSequence,
    Fallback,
    AsyncFallback,
    ReactiveFallback,
    Parallel,    ///< Failures, successes.
    ParallelAll, ///< Failures.
    IfThenElse,
    WhileDoElse,
    Switch,   ///< The variable, then the cases.
    TryCatch, ///< Whether it catches on a halt.
    PipelineSequence,
    NonblockingSequence,
    Recovery,
    RoundRobin, ///< Whether it wraps round.
};

inline bool isLoop(XmlKind kind)
{
    return kind >= XmlKind::LoopInt && kind <= XmlKind::LoopString;
}

/// The scripts that a node may have: its conditions, in the order of xml::conditionPorts(), then its own.
enum class XmlScript : std::uint8_t {
    FailureIf,
    SuccessIf,
    SkipIf,
    While,
    OnSuccess,
    OnFailure,
    OnHalted,
    Post,
    Own
};

/// What a tick of a node comes to; or for a tree, that it is not under way.
enum class XmlStatus : std::uint8_t { Idle, Running, Success, Failure, Skipped };

inline constexpr std::array<std::string_view, 5> xmlStatusWords{"idle", "running", "success", "failure",
                                                                "skipped"};

/// The status that a mock can give with that word, if any.
inline std::optional<XmlStatus> xmlResultNamed(std::string_view word)
{
    const auto found = std::find(xmlStatusWords.begin() + 1, xmlStatusWords.end(), word);
    return found == xmlStatusWords.end() ? std::nullopt
                                         : std::optional(XmlStatus(found - xmlStatusWords.begin()));
}

/// What a node of an XML tree has beyond its TreeNodeCode. The `routine` of that is a mock's statement or
/// condition.
struct XmlNodeCode {
    XmlKind kind = XmlKind::Mock;
    bool hasConditions = false;
    /// For a mock that nothing stands in for.
    bool isDefault = false;
    /// Its place in a cycle or a queue, or how many writes it has seen.
    script::EntryId memory = script::EntryId::None;
    /// Does nothing but tell a debugger that the node starts, as a statement does.
    RoutineId marker = RoutineId::None;
    /// Writes a mock's output ports.
    RoutineId outputs = RoutineId::None;
    /// A mock's cycle. With a routine, these take the place of its successes.
    std::vector<XmlStatus> results;
    /// A plain value is a Fixed entry.
    std::vector<script::EntryId> ports;
    /// Places in XmlTreeCode::scripts, of which the first is empty.
    std::array<std::uint32_t, 9> scripts{};
    /// What the log calls a mock.
    std::string name;
};

/// A `<BehaviorTree>` with its subtrees written out, so that one element may be several nodes. Immutable.
struct XmlTreeCode {
    /// One for each of TreeCode::nodes.
    std::vector<XmlNodeCode> nodes;
    std::vector<script::BoundScript> scripts{1};
    /// Whether its mocks say what they give, and it says how it ends.
    bool logs = false;

    const script::BoundScript& scriptOf(const XmlNodeCode& node, XmlScript which) const
    {
        return scripts[node.scripts[static_cast<std::size_t>(which)]];
    }
};

} // namespace sandtable::language

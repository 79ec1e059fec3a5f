#include "behaviour/tree_building.h"

#include <cmath>

namespace sandtable::behaviour {
namespace {

using graph::QuickTest;
using graph::Status;

constexpr double endless = std::numeric_limits<double>::infinity();

graph::TreeKind executorKind(language::TreeNodeKind kind, bool hasChildren)
{
    using enum graph::TreeKind;
    static constexpr std::array kinds{
        Sequence,     Fallback, ReactiveSequence, ReactiveFallback, Parallel, Inverter, ForceSuccess,
        ForceFailure, Retry,    Repeat,           Timeout,          Forever,  Leaf,     Leaf};
    const graph::TreeKind mapped = kinds[static_cast<std::size_t>(kind)];
    if (hasChildren || mapped == Leaf)
        return mapped;
    return mapped == Fallback || mapped == ReactiveFallback ? AlwaysFailure : AlwaysSuccess;
}

graph::TreeKind executorKind(language::XmlKind kind)
{
    using enum graph::TreeKind;
    static constexpr std::array kinds{Leaf,
                                      Leaf,
                                      Leaf,
                                      Leaf,
                                      Leaf,
                                      Leaf,
                                      AlwaysSuccess,
                                      AlwaysFailure,
                                      Sleep,
                                      Inverter,
                                      ForceSuccess,
                                      ForceFailure,
                                      Retry,
                                      Repeat,
                                      Timeout,
                                      Delay,
                                      KeepRunningUntilFailure,
                                      RunOnce,
                                      Precondition,
                                      SubTree,
                                      Gate,
                                      WhenUpdated,
                                      WhenUpdated,
                                      Loop,
                                      Loop,
                                      Loop,
                                      Loop,
                                      RateController,
                                      SingleTrigger,
                                      Sequence,
                                      AsyncSequence,
                                      SequenceWithMemory,
                                      ReactiveSequence,
                                      Fallback,
                                      AsyncFallback,
                                      ReactiveFallback,
                                      Parallel,
                                      ParallelAll,
                                      IfThenElse,
                                      WhileDoElse,
                                      Switch,
                                      TryCatch,
                                      PipelineSequence,
                                      NonblockingSequence,
                                      Recovery,
                                      RoundRobin};
    static_assert(kinds.size() == static_cast<std::size_t>(language::XmlKind::RoundRobin) + 1);
    return kinds[static_cast<std::size_t>(kind)];
}

QuickTest within(std::uint32_t cell, double low, double high)
{
    return {low, high, cell, Status::Success, Status::Failure};
}

QuickTest outside(std::uint32_t cell, double low, double high)
{
    return {low, high, cell, Status::Failure, Status::Success};
}

/// For a condition that only compares a variable with a constant, and has no trap.
QuickTest quickTestOf(const language::Program& program, language::RoutineId routine)
{
    using enum language::Opcode;
    const auto code = std::span(program.code).subspan(program.routine(routine).entry);
    if (code.size() < 3 || code[0].n != 2 || code[1].dispatch != ExitFalse || code[2].dispatch != ExitTrue)
        return {};
    const auto constant = [&](language::Operand operand) { return program.constants[operand.cell()]; };
    const language::Instruction& jump = code[0];
    switch (jump.dispatch) {
    case JumpIfVariableLess: return outside(jump.a.cell(), constant(jump.b), endless);
    case JumpIfVariableAtMost: return within(jump.a.cell(), -endless, constant(jump.b));
    case JumpIfVariableEqual: return within(jump.a.cell(), constant(jump.b), constant(jump.b));
    case JumpIfVariableUnequal: return outside(jump.a.cell(), constant(jump.b), constant(jump.b));
    case JumpIfVariableGreater: return outside(jump.b.cell(), -endless, constant(jump.a));
    case JumpIfVariableAtLeast: return within(jump.b.cell(), constant(jump.a), endless);
    default: return {};
    }
}

/// For a script that only compares an entry with a number.
QuickTest quickTestOf(const language::script::Layout& layout, std::span<const language::script::Step> steps)
{
    using enum language::script::Operation;
    using language::script::tolerance;
    if (steps.size() != 3 || steps[0].operation != Name || steps[1].operation > Real)
        return {};
    const std::uint32_t cell = layout[language::script::EntryId{steps[0].index}].cell;
    const double number = steps[1].number;
    switch (steps[2].operation) {
    case Equal: return within(cell, number - tolerance, number + tolerance);
    case Unequal: return outside(cell, number - tolerance, number + tolerance);
    case Less: return outside(cell, number, endless);
    case Greater: return outside(cell, -endless, number);
    case AtMost: return within(cell, -endless, number);
    case AtLeast: return within(cell, number, endless);
    default: return {};
    }
}

void addXml(const language::Program& program, const language::TreeCode& tree, std::uint32_t index,
            graph::TreeNode& node)
{
    const language::script::Layout& layout = *program.blackboard;
    const language::XmlNodeCode& code = tree.xml->nodes[index];
    node.kind = executorKind(code.kind);
    node.guarded |= code.hasConditions;
    node.rereads = std::ranges::any_of(code.ports, [&](language::script::EntryId port) {
        return port != language::script::EntryId::None &&
               layout[port].kind != language::script::EntryKind::Fixed;
    });
    if (code.kind == language::XmlKind::ScriptCondition) {
        node.test = quickTestOf(layout, tree.xml->scriptOf(code, language::XmlScript::Own).steps);
    } else if (tree.xml->logs || code.outputs != language::RoutineId::None) {
        node.test = {};
    } else if (!code.results.empty()) {
        // Any cell will do that is never NaN.
        const bool isFixed =
            code.results.size() == 1 && tree.nodes[index].routine == language::RoutineId::None;
        const Status always = isFixed ? executorStatus(code.results.front()) : Status::Unknown;
        node.test = {0, 0, layout[layout.status].cell + 1, always, always};
    }
}

} // namespace

bool hasTrappedNode(const language::Program& program, const language::TreeCode& code)
{
    return code.xml && std::ranges::any_of(code.xml->nodes, [&](const language::XmlNodeCode& node) {
               return program.code[program.routine(node.marker).entry].dispatch == language::Opcode::Trap;
           });
}

graph::BehaviourTree buildTree(const language::Program& program, const language::TreeCode& code, bool watched)
{
    std::vector<graph::TreeNode> nodes;
    for (std::uint32_t index = 0; index < code.nodes.size(); ++index) {
        const language::TreeNodeCode& written = code.nodes[index];
        graph::TreeNode& node = nodes.emplace_back();
        node.parent = graph::NodeId{written.parent.value_or(0)};
        node.guarded = watched;
        if (written.kind == language::TreeNodeKind::Instant)
            node.test = quickTestOf(program, written.routine);
        if (code.xml)
            addXml(program, code, index, node);
        else
            node.kind = executorKind(written.kind,
                                     index + 1 < code.nodes.size() && code.nodes[index + 1].parent == index);
    }
    return graph::BehaviourTree(nodes);
}

} // namespace sandtable::behaviour

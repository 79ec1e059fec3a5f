#include "behaviour/tree_building.h"

#include <cmath>

namespace sandtable::behaviour {
namespace {

using graph::QuickTest;
using graph::Status;

constexpr double endless = std::numeric_limits<double>::infinity();

graph::TreeKind executorKind(language::TreeNodeKind kind)
{
    using enum graph::TreeKind;
    using language::TreeNodeKind;
    switch (kind) {
    case TreeNodeKind::Sequence: return Sequence;
    case TreeNodeKind::Fallback: return Fallback;
    case TreeNodeKind::ReactiveSequence: return ReactiveSequence;
    case TreeNodeKind::ReactiveFallback: return ReactiveFallback;
    case TreeNodeKind::Parallel: return Parallel;
    case TreeNodeKind::Inverter: return Inverter;
    case TreeNodeKind::ForceSuccess: return ForceSuccess;
    case TreeNodeKind::ForceFailure: return ForceFailure;
    case TreeNodeKind::Retry: return Retry;
    case TreeNodeKind::Repeat: return Repeat;
    case TreeNodeKind::Timeout: return Timeout;
    case TreeNodeKind::Forever: return Forever;
    case TreeNodeKind::Instant:
    case TreeNodeKind::Leaf:
    case TreeNodeKind::Xml: break;
    }
    return Leaf;
}

graph::TreeKind executorKind(language::TreeNodeKind kind, bool hasChildren)
{
    using enum graph::TreeKind;
    const graph::TreeKind mapped = executorKind(kind);
    if (hasChildren || mapped == Leaf)
        return mapped;
    return mapped == Fallback || mapped == ReactiveFallback ? AlwaysFailure : AlwaysSuccess;
}

graph::TreeKind executorKind(language::XmlKind kind)
{
    using enum graph::TreeKind;
    using language::XmlKind;
    switch (kind) {
    case XmlKind::AlwaysSuccess: return AlwaysSuccess;
    case XmlKind::AlwaysFailure: return AlwaysFailure;
    case XmlKind::Sleep: return Sleep;
    case XmlKind::Inverter: return Inverter;
    case XmlKind::ForceSuccess: return ForceSuccess;
    case XmlKind::ForceFailure: return ForceFailure;
    case XmlKind::Retry: return Retry;
    case XmlKind::Repeat: return Repeat;
    case XmlKind::Timeout: return Timeout;
    case XmlKind::Delay: return Delay;
    case XmlKind::KeepRunningUntilFailure: return KeepRunningUntilFailure;
    case XmlKind::RunOnce: return RunOnce;
    case XmlKind::Precondition: return Precondition;
    case XmlKind::SubTree: return SubTree;
    case XmlKind::RateController: return RateController;
    case XmlKind::SingleTrigger: return SingleTrigger;
    case XmlKind::Sequence: return Sequence;
    case XmlKind::AsyncSequence: return AsyncSequence;
    case XmlKind::SequenceWithMemory: return SequenceWithMemory;
    case XmlKind::ReactiveSequence: return ReactiveSequence;
    case XmlKind::Fallback: return Fallback;
    case XmlKind::AsyncFallback: return AsyncFallback;
    case XmlKind::ReactiveFallback: return ReactiveFallback;
    case XmlKind::Parallel: return Parallel;
    case XmlKind::ParallelAll: return ParallelAll;
    case XmlKind::IfThenElse: return IfThenElse;
    case XmlKind::WhileDoElse: return WhileDoElse;
    case XmlKind::Switch: return Switch;
    case XmlKind::TryCatch: return TryCatch;
    case XmlKind::PipelineSequence: return PipelineSequence;
    case XmlKind::NonblockingSequence: return NonblockingSequence;
    case XmlKind::Recovery: return Recovery;
    case XmlKind::RoundRobin: return RoundRobin;
    case XmlKind::BlackboardCheck: return Gate;
    case XmlKind::SkipUnlessUpdated:
    case XmlKind::WaitValueUpdate: return WhenUpdated;
    case XmlKind::LoopInt:
    case XmlKind::LoopBool:
    case XmlKind::LoopDouble:
    case XmlKind::LoopString: return Loop;
    case XmlKind::Mock:
    case XmlKind::Script:
    case XmlKind::ScriptCondition:
    case XmlKind::SetBlackboard:
    case XmlKind::UnsetBlackboard:
    case XmlKind::WasEntryUpdated: break;
    }
    return Leaf;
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

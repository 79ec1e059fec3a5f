#include "behaviour/xml_host.h"

namespace sandtable::behaviour {
namespace {

using graph::NodeId;
using graph::Status;
using language::XmlKind;
using language::XmlScript;
using language::XmlStatus;

XmlStatus xmlStatusOf(Status status)
{
    return has(status, Status::Deferred)  ? XmlStatus::Running
           : has(status, Status::Success) ? XmlStatus::Success
           : has(status, Status::Failure) ? XmlStatus::Failure
                                          : XmlStatus::Skipped;
}

std::string withStatus(std::string name, Status status)
{
    return (name += ' ') += language::xmlStatusWords[static_cast<std::size_t>(xmlStatusOf(status))];
}

} // namespace

/// The strand's `path` tells whether the tree is under way.
Status Decider::XmlHost::tickTree()
{
    if (std::exchange(m_holder.path, 0) == noPath)
        setStatus(XmlStatus::Running);
    const Status result = TreeLeaves::tickTree();
    if (has(result, Status::Deferred) || m_decider.stopped())
        return Status::Deferred;
    m_holder.path = noPath;
    setStatus(xmlStatusOf(result));
    if (!m_xml.logs)
        return result;
    m_decider.m_surroundings.say(withStatus("tree", result), siteOf(NodeId{0}));
    // A failure that has been said, and that nothing waits for, needs no warning as well.
    return m_decider.catches(m_holder) ? result : Status::Success;
}

/// Like a cleanup, this runs however the tree is left, unless that is by an error.
void Decider::XmlHost::haltTree()
{
    if (std::exchange(m_holder.path, noPath) == noPath)
        return;
    setStatus(XmlStatus::Idle);
    if (m_decider.m_stop == Stop::Error)
        return;
    const Stop outerStop = std::exchange(m_decider.m_stop, Stop::No);
    Cell* const outerTemporaries =
        std::exchange(m_decider.m_temporaries, m_decider.m_scratch.data() + m_decider.m_scratch.size() / 2);
    tree().halt(state(), *this);
    m_decider.m_temporaries = outerTemporaries;
    m_decider.m_stop = std::max(m_decider.m_stop, outerStop);
}

void Decider::XmlHost::setStatus(XmlStatus status)
{
    const language::script::Layout& layout = m_board.layout();
    m_board.set(layout.status, m_board.text(layout.statusTexts[static_cast<std::size_t>(status)]));
}

Status Decider::XmlHost::tickLeaf(NodeId node, bool starting)
{
    if (m_decider.stopped())
        return Status::Deferred;
    switch (codeOf(node).kind) {
    case XmlKind::Mock: return tickMock(node, starting);
    case XmlKind::Script: perform(node, XmlScript::Own); break;
    case XmlKind::ScriptCondition:
        if (holds(node, XmlScript::Own) == false)
            return Status::Failure;
        break;
    case XmlKind::SetBlackboard: return setEntry(node);
    case XmlKind::UnsetBlackboard: m_board.set(codeOf(node).ports[0], {}); break;
    default: return wasUpdated(node) ? Status::Success : Status::Failure;
    }
    return m_decider.stopped() ? Status::Deferred : Status::Success;
}

inline Status Decider::XmlHost::tickMock(NodeId node, bool starting)
{
    const language::XmlNodeCode& code = codeOf(node);
    Status result = Status::Success;
    if (m_code.nodes[toIndex(node)].routine != language::RoutineId::None) {
        result = TreeLeaves::tickLeaf(node, starting);
        if (m_decider.stopped())
            return Status::Deferred;
    }
    if (!code.results.empty() && has(result, Status::Success)) {
        std::size_t place = 0;
        if (code.memory != EntryId::None) {
            // After an edit the cycle may be shorter.
            Cell& next = m_board.memory(code.memory);
            place = static_cast<std::size_t>(static_cast<std::int64_t>(next));
            place = place < code.results.size() ? place : 0;
            next = static_cast<Cell>(static_cast<std::int64_t>(place + 1));
        }
        result = executorStatus(code.results[place]);
    }
    if (code.outputs != language::RoutineId::None && has(result, Status::Success | Status::Failure))
        run(code.outputs);
    if (m_xml.logs)
        m_decider.m_surroundings.say(withStatus(code.name, result), siteOf(node));
    return result;
}

void Decider::XmlHost::haltLeaf(NodeId node)
{
    TreeLeaves::haltLeaf(node);
    if (m_xml.logs && codeOf(node).kind == XmlKind::Mock && !m_decider.stopped())
        m_decider.m_surroundings.say(codeOf(node).name + " halted", siteOf(node));
}

void Decider::XmlHost::perform(NodeId node, XmlScript which)
{
    const language::script::BoundScript& script = m_xml.scriptOf(codeOf(node), which);
    if (script && !m_decider.stopped() && !m_decider.m_evaluator.run(script, m_board))
        m_decider.raise(script.site, m_decider.m_evaluator.problem());
}

/// Nothing if the node has no such script, or after an error.
std::optional<bool> Decider::XmlHost::holds(NodeId node, XmlScript which)
{
    const language::script::BoundScript& script = m_xml.scriptOf(codeOf(node), which);
    if (!script || m_decider.stopped())
        return {};
    const std::optional<bool> answer = m_decider.m_evaluator.test(script, m_board);
    if (!answer)
        m_decider.raise(script.site, m_decider.m_evaluator.problem());
    return answer;
}

Status Decider::XmlHost::before(NodeId node, bool running)
{
    // In the order of trying. A node that is running is asked only the last.
    static constexpr auto answers =
        std::to_array<std::pair<XmlScript, Status>>({{XmlScript::FailureIf, Status::Failure},
                                                     {XmlScript::SuccessIf, Status::Success},
                                                     {XmlScript::SkipIf, Status::Skip},
                                                     {XmlScript::While, Status::Skip}});
    for (std::size_t index = running ? answers.size() - 1 : 0;
         index < answers.size() && codeOf(node).hasConditions; ++index) {
        const auto [which, answer] = answers[index];
        if (holds(node, which) == (which != XmlScript::While)) {
            m_decidedBy = m_xml.scriptOf(codeOf(node), which).site;
            return answer;
        }
    }
    return Status::Unknown;
}

void Decider::XmlHost::starts(NodeId node)
{
    TreeLeaves::starts(node);
    if (!m_decider.stopped())
        run(codeOf(node).marker);
}

void Decider::XmlHost::ticked(NodeId node, Status status)
{
    const Site decidedBy = std::exchange(m_decidedBy, Site::None);
    if (m_decider.m_tracer && !m_decider.stopped())
        m_decider.m_tracer->treeNode(m_holder, toIndex(node), status, decidedBy);
}

void Decider::XmlHost::after(NodeId node, Status status)
{
    perform(node, has(status, Status::Success) ? XmlScript::OnSuccess : XmlScript::OnFailure);
    perform(node, XmlScript::Post);
}

void Decider::XmlHost::halted(NodeId node)
{
    perform(node, XmlScript::OnHalted);
}

} // namespace sandtable::behaviour

#include "behaviour/xml_host.h"

#include "language/limit.h"

#include <fmt/core.h>

namespace sandtable::behaviour {

using graph::NodeId;
using graph::Status;
using language::XmlKind;

std::optional<double> Decider::XmlHost::parameter(NodeId node, graph::TreeParameter parameter)
{
    using enum graph::TreeParameter;
    const language::XmlNodeCode& code = codeOf(node);
    if (m_decider.stopped())
        return 0;
    switch (parameter) {
    case Count: return number(node, 0, -std::numeric_limits<double>::infinity());
    case Seconds:
        return code.kind == XmlKind::RateController ? 1 / number(node, 0, 0) : number(node, 0, 0) / 1000;
    case Failures: return threshold(node, 0);
    case Successes: return threshold(node, 1);
    case ThenSkip:
    case CatchOnHalt:
    case WrapAround: return truth(node, code.ports[0], m_board.get(code.ports[0]));
    case Case: return chosenCase(node);
    case FirstItem:
    case NextItem: return takeItem(node, parameter == FirstItem);
    case Otherwise:
        return static_cast<double>(code.kind == XmlKind::SkipUnlessUpdated ? Status::Skip
                                   : code.kind == XmlKind::WaitValueUpdate ? Status::Deferred
                                                                           : status(node));
    case Condition: break;
    }
    switch (code.kind) {
    case XmlKind::Precondition: return holds(node, language::XmlScript::Own).value_or(false);
    case XmlKind::BlackboardCheck: return match(code.ports[1], code.ports[2]);
    case XmlKind::Recovery: return mayRecover(node);
    default: return wasUpdated(node);
    }
}

void Decider::XmlHost::refuse(NodeId node, EntryId port, const Value& value, std::string_view expected)
{
    const language::script::Entry& entry = m_board.layout()[port];
    m_decider.raise(siteOf(node), value.isMissing() ? lacksValue(m_board.layout(), port)
                                                    : fmt::format("{} gives {}; expected {}",
                                                                  entry.name.empty() ? "a port" : entry.name,
                                                                  spell(value), expected));
}

double Decider::XmlHost::number(NodeId node, std::size_t port, double least)
{
    const EntryId id = codeOf(node).ports[port];
    const Value value = m_board.get(id);
    const std::optional<double> found = m_board.numberOf(value);
    const bool isWhole = codeOf(node).kind != XmlKind::RateController;
    if (found && *found >= least && (!isWhole || *found == std::trunc(*found)))
        return *found + 0.0;
    refuse(node, id, value,
           least == 0 ? (isWhole ? "a whole number that is not negative" : "a number that is not negative")
                      : (isWhole ? "a whole number" : "a number"));
    return 0;
}

bool Decider::XmlHost::truth(NodeId node, EntryId port, const Value& value)
{
    if (value.text == "True" || value.text == "TRUE" || value.text == "False" || value.text == "FALSE")
        return value.text.starts_with('T');
    const std::optional<double> found = m_board.numberOf(value);
    if (!found)
        refuse(node, port, value, "true or false");
    return found.value_or(0) != 0;
}

Status Decider::XmlHost::status(NodeId node)
{
    // In the order of their numbers in BehaviorTree.CPP, from 1.
    static constexpr auto statuses =
        std::to_array<std::pair<std::string_view, Status>>({{"RUNNING", Status::Deferred},
                                                            {"SUCCESS", Status::Success},
                                                            {"FAILURE", Status::Failure},
                                                            {"SKIPPED", Status::Skip}});
    const EntryId id = codeOf(node).ports[0];
    const Value value = m_board.get(id);
    for (std::size_t index = 0; index < statuses.size(); ++index) {
        if (value.isText() ? value.text == statuses[index].first
                           : value.number == static_cast<double>(index + 1))
            return statuses[index].second;
    }
    refuse(node, id, value, "SUCCESS, FAILURE, RUNNING or SKIPPED");
    return Status::Deferred;
}

double Decider::XmlHost::threshold(NodeId node, std::size_t port)
{
    const double count = number(node, port, -std::numeric_limits<double>::infinity());
    if (const std::size_t children = tree().children(node).size(); count > static_cast<double>(children))
        m_decider.raise(
            siteOf(node),
            fmt::format("this waits for {} from {} children; expected no more than there are",
                        port == 0 ? fmt::format("{} failures", count) : fmt::format("{} successes", count),
                        children));
    return count;
}

double Decider::XmlHost::chosenCase(NodeId node) const
{
    const std::vector<EntryId>& ports = codeOf(node).ports;
    const auto cases = ports.begin() + 1;
    return static_cast<double>(
        std::find_if(cases, ports.end(), [&](EntryId port) { return match(ports[0], port); }) - cases);
}

bool Decider::XmlHost::wasUpdated(NodeId node)
{
    const language::XmlNodeCode& code = codeOf(node);
    const double writes = m_board.writes(code.ports[0]);
    return writes != 0 && std::exchange(m_board.memory(code.memory), writes) != writes;
}

/// A queue is a text such as "1;2;3". The node remembers how many bytes of it it has used.
bool Decider::XmlHost::takeItem(NodeId node, bool first)
{
    const language::XmlNodeCode& code = codeOf(node);
    const EntryId source = code.ports[1];
    const EntryId copy = code.ports[3];
    Cell& used = m_board.memory(code.memory);
    if (first) {
        m_board.set(copy, m_board.get(source));
        used = 0;
    }
    Value item = m_board.get(copy);
    const auto start = static_cast<std::size_t>(used);
    if (start >= (item.isNumber() ? 1 : item.text.size()))
        return false;
    if (item.isText())
        item = Value::of(item.text.substr(start, item.text.find(';', start) - start));
    used += static_cast<Cell>(item.text.size() + 1);

    if (code.kind == XmlKind::LoopBool) {
        item = Value::of(truth(node, source, item), language::script::Type::Whole);
    } else if (code.kind != XmlKind::LoopString) {
        const std::optional<double> found = m_board.numberOf(item);
        const bool isWhole = code.kind == XmlKind::LoopInt;
        if (!found || (isWhole && *found != std::trunc(*found)))
            refuse(node, source, item, isWhole ? "whole numbers, as in 1;2;3" : "numbers, as in 1.5;2;3");
        item = Value::of(found.value_or(0),
                         isWhole ? language::script::Type::Whole : language::script::Type::Real);
    }
    if (!m_board.set(code.ports[2], item))
        m_decider.raise(siteOf(node),
                        fmt::format("this item is past the limit of {} bytes", limits::computedTextBytes));
    return !m_decider.stopped();
}

Status Decider::XmlHost::setEntry(NodeId node)
{
    const std::vector<EntryId>& ports = codeOf(node).ports;
    Value value = m_board.get(ports[1]);
    if (value.isMissing())
        return Status::Failure;
    const Value old = m_board.get(ports[0]);
    if (const auto found = old.isNumber() && value.isText() ? m_board.numberOf(value) : std::nullopt)
        value = Value::of(*found, *found == std::trunc(*found) ? old.type : language::script::Type::Real);
    m_board.set(ports[0], value);
    return Status::Success;
}

/// RecoveryNode is the one node that goes round without letting a tick pass.
bool Decider::XmlHost::mayRecover(NodeId node)
{
    if (++m_recoveries > limits::recoverySteps)
        m_decider.raise(
            siteOf(node),
            fmt::format("this tick is past the limit of {} tries and recoveries; expected a child "
                        "that takes time, or fewer retries",
                        limits::recoverySteps));
    return !m_decider.stopped();
}

} // namespace sandtable::behaviour

#include "language/xml/node_model.h"

#include "language/xml/nav2_nodes.h"

#include <fmt/format.h>

#include <unordered_map>

namespace sandtable::language::xml {
namespace {

using CategoryTag = std::pair<Category, std::string_view>;
/// The first for a category is the one that is written.
constexpr CategoryTag categoryTags[] = {{Category::Action, "Action"},   {Category::Condition, "Condition"},
                                        {Category::Control, "Control"}, {Category::Decorator, "Decorator"},
                                        {Category::SubTree, "SubTree"}, {Category::SubTree, "SubTreePlus"}};

Port required(std::string name, PortType type, std::string help, Direction direction = Direction::In)
{
    return {std::move(name), type, {}, std::move(help), direction, true};
}

Port only(Format format, Port port)
{
    port.onlyIn = format;
    return port;
}

class BuiltInTable
{
public:
    std::vector<NodeModel> make()
    {
        addControls();
        addDecorators();
        addLeaves();
        addFormatThree();
        return std::move(m_nodes);
    }

private:
    using enum PortType;
    using enum Category;

    NodeModel& add(Category category, std::string id, std::string help, std::vector<Port> ports = {})
    {
        NodeModel& model = m_nodes.emplace_back(plainModel(std::move(id), category, Origin::BuiltIn));
        model.help = std::move(help);
        model.ports = std::move(ports);
        return model;
    }

    /// For a node that format 3 lacks.
    NodeModel& addNew(Category category, std::string id, std::string help, std::vector<Port> ports = {})
    {
        NodeModel& model = add(category, std::move(id), std::move(help), std::move(ports));
        model.onlyIn = Format::Four;
        return model;
    }

    static void takes(std::uint32_t least, std::uint32_t most, NodeModel& model)
    {
        model.minChildren = least;
        model.maxChildren = most;
    }

    void addControls()
    {
        add(Control, "Sequence", "Runs its children in order until one fails.");
        add(Control, "Fallback", "Tries its children in order until one succeeds.");
        add(Control, "ReactiveSequence", "A sequence that starts from its first child on every tick.");
        add(Control, "ReactiveFallback", "A fallback that starts from its first child on every tick.");
        addNew(Control, "SequenceWithMemory", "A sequence that resumes at the child that failed.");
        addNew(Control, "AsyncSequence", "A sequence that lets a tick pass between its children.");
        addNew(Control, "AsyncFallback", "A fallback that lets a tick pass between its children.");
        const std::string successes = "How many children must succeed; -1 is all.";
        const std::string failures = "How many failed children make it fail; -1 is all.";
        add(Control, "Parallel", "Ticks all its children, until enough have succeeded or failed.",
            {only(Format::Four, {"success_count", Integer, "-1", successes}),
             only(Format::Four, {"failure_count", Integer, "1", failures}),
             only(Format::Three, {"success_threshold", Integer, "-1", successes}),
             only(Format::Three, {"failure_threshold", Integer, "1", failures})});
        addNew(Control, "ParallelAll", "Ticks all its children, until every one has ended.",
               {{"max_failures", Integer, "1", failures}});
        takes(2, 3,
              add(Control, "IfThenElse", "Runs its second child if the first succeeds, else the third."));
        takes(2, 3, add(Control, "WhileDoElse", "An IfThenElse that tries its first child on every tick."));
        takes(2, NodeModel::many,
              addNew(Control, "TryCatch",
                     "A sequence whose last child runs only to clean up after a failure.",
                     {{"catch_on_halt", Boolean, "false", "Whether it also cleans up when it is halted."}}));
        for (std::uint32_t cases = 2; cases <= 6; ++cases) {
            std::vector<Port> ports{{"variable", Any, {}, "The value that chooses."}};
            for (std::uint32_t number = 1; number <= cases; ++number)
                ports.push_back(
                    {fmt::format("case_{}", number), Any, {}, "Chooses the child of this number."});
            takes(cases + 1, cases + 1,
                  add(Control, fmt::format("Switch{}", cases),
                      "Runs the child of the first case that matches, or else its last child.", ports));
        }
    }

    void addDecorators()
    {
        add(Decorator, "Inverter", "Swaps its child's success and failure.");
        add(Decorator, "ForceSuccess", "Succeeds however its child ends.");
        add(Decorator, "ForceFailure", "Fails however its child ends.");
        add(Decorator, "Repeat", "Runs its child again each time that it succeeds.",
            {required("num_cycles", Integer, "How many times in all; -1 is for ever.")});
        add(Decorator, "RetryUntilSuccessful", "Runs its child again each time that it fails.",
            {required("num_attempts", Integer, "How many times at most; -1 is for ever.")});
        add(Decorator, "KeepRunningUntilFailure", "Runs its child again and again, until it fails.");
        add(Decorator, "Timeout", "Halts its child and fails if that takes too long.",
            {required("msec", Integer, "The limit in milliseconds.")});
        add(Decorator, "Delay", "Waits, then runs its child.",
            {required("delay_msec", Integer, "The wait in milliseconds.")});
        addNew(Decorator, "RunOnce", "Runs its child only the first time.",
               {{"then_skip", Boolean, "true", "Whether it is skipped later, or repeats the first result."}});
        addNew(Decorator, "Precondition", "Runs its child if a script is true.",
               {required("if", Script, "The condition."),
                {"else", Status, "FAILURE", "The result if the condition is false."}});
        for (const std::string type : {"Int", "Bool", "Double", "String"})
            addNew(Decorator, "Loop" + type, "Runs its child once for each item of a queue.",
                   {required("queue", Any, "The items, as in 1;2;3.", Direction::InOut),
                    {"if_empty", Status, "SUCCESS", "The result when no item is left."},
                    {"value", Any, {}, "Receives each item.", Direction::Out}});
        addNew(Decorator, "SkipUnlessUpdated", "Is skipped unless an entry was written since it last looked.",
               {watchedEntry()});
        addNew(Decorator, "WaitValueUpdate", "Waits until an entry is written, then runs its child.",
               {watchedEntry()});
    }

    static Port watchedEntry() { return required("entry", Key, "The blackboard entry to watch."); }

    void addLeaves()
    {
        add(SubTree, "SubTree", "Runs another tree, on a blackboard of its own.",
            {only(Format::Four,
                  {"_autoremap", Boolean, "false", "Whether it shares entries of the same name."}),
             only(Format::Three,
                  {"__shared_blackboard", Boolean, "false", "Whether it shares all entries."})});
        add(Action, "AlwaysSuccess", "Succeeds at once.");
        add(Action, "AlwaysFailure", "Fails at once.");
        addNew(Action, "Script", "Runs a script, and succeeds.", {required("code", Script, "The script.")});
        addNew(Condition, "ScriptCondition", "Succeeds if a script is true.",
               {required("code", Script, "The condition.")});
        add(Action, "SetBlackboard", "Writes a blackboard entry.",
            {required("value", Any, "What to write."),
             required("output_key", Key, "The entry to write.", Direction::InOut)});
        addNew(Action, "UnsetBlackboard", "Removes a blackboard entry.",
               {required("key", Key, "The entry to remove.")});
        addNew(Action, "Sleep", "Waits, then succeeds.",
               {required("msec", Integer, "The wait in milliseconds.")});
        addNew(Action, "WasEntryUpdated", "Succeeds if an entry was written since it last looked.",
               {watchedEntry()});
    }

    void addFormatThree()
    {
        const std::size_t first = m_nodes.size();
        add(Control, "SequenceStar", "A sequence that resumes at the child that failed.");
        add(Decorator, "RetryUntilSuccesful", "An early spelling of RetryUntilSuccessful.",
            {required("num_attempts", Integer, "How many times at most; -1 is for ever.")});
        add(SubTree, "SubTreePlus", "Runs another tree, with ports that take {keys} or plain values.",
            {{"__autoremap", Boolean, "false", "Whether it shares entries of the same name."}});
        for (const std::string type : {"Int", "Bool", "Double", "String"})
            add(Decorator, "BlackboardCheck" + type, "Runs its child if two values are equal.",
                {{"value_A", Any, {}, "One value."},
                 {"value_B", Any, {}, "The other value."},
                 {"return_on_mismatch", Status, "FAILURE", "The result if they differ."}});
        for (NodeModel& model : std::span(m_nodes).subspan(first))
            model.onlyIn = Format::Three;
    }

    std::vector<NodeModel> m_nodes;
};

const Port* findPort(std::span<const Port> ports, std::string_view name)
{
    const auto found = std::ranges::find(ports, name, &Port::name);
    return found == ports.end() ? nullptr : &*found;
}

} // namespace

const Port* NodeModel::port(std::string_view name) const
{
    return findPort(ports, name);
}

std::span<const NodeModel> knownNodes()
{
    static const std::vector<NodeModel> table = [] {
        std::vector<NodeModel> nodes = BuiltInTable().make();
        std::ranges::move(nav2Nodes(), std::back_inserter(nodes));
        return nodes;
    }();
    return table;
}

const NodeModel* knownNode(std::string_view id)
{
    static const auto byId = [] {
        std::unordered_map<std::string_view, const NodeModel*> models;
        for (const NodeModel& model : knownNodes())
            models.emplace(model.id, &model);
        return models;
    }();
    const auto found = byId.find(id);
    return found == byId.end() ? nullptr : found->second;
}

std::span<const Port> conditionPorts()
{
    constexpr PortType script = PortType::Script;
    static const std::vector<Port> ports{
        {"_failureIf", script, {}, "If this is true, the node fails without running."},
        {"_successIf", script, {}, "If this is true, the node succeeds without running."},
        {"_skipIf", script, {}, "If this is true, the node is skipped."},
        {"_while", script, {}, "When this is false, the node is skipped, or halted if it is running."},
        {"_onSuccess", script, {}, "Runs when the node succeeds."},
        {"_onFailure", script, {}, "Runs when the node fails."},
        {"_onHalted", script, {}, "Runs when the node is halted."},
        {"_post", script, {}, "Runs when the node succeeds or fails."}};
    return ports;
}

const Port* conditionPort(std::string_view name)
{
    return findPort(conditionPorts(), name);
}

std::string_view tagOf(Category category)
{
    return std::ranges::find(categoryTags, category, &CategoryTag::first)->second;
}

std::optional<Category> categoryOfTag(std::string_view tag)
{
    const auto found = std::ranges::find(categoryTags, tag, &CategoryTag::second);
    return found == std::end(categoryTags) ? std::nullopt : std::optional(found->first);
}

NodeModel plainModel(std::string id, Category category, Origin origin)
{
    const std::uint32_t least = category == Category::Control || category == Category::Decorator ? 1 : 0;
    return {std::move(id), category, least, category == Category::Control ? NodeModel::many : least, {}, {},
            origin};
}

} // namespace sandtable::language::xml

#include "widgets/theme/looks.h"

#include "language/xml/node_model.h"
#include "world/hosting/plugins.h"

#include <QCoreApplication>

namespace sandtable::ui {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Looks)
};

/// An icon, and the names that get it, each between spaces.
using IconTable = std::initializer_list<std::pair<const char*, std::string_view>>;

const char* iconFor(std::string_view name, IconTable table)
{
    const std::string spaced = ' ' + std::string(name) + ' ';
    const auto found = std::ranges::find_if(
        table, [&](const auto& row) { return row.second.find(spaced) != std::string::npos; });
    return found == table.end() ? nullptr : found->first;
}

Badge ofRole(language::Role role)
{
    using enum language::Role;
    switch (role) {
    case Definition: return {"file", {}, Colour::Held};
    case Option: return {"properties", {}, Colour::Muted};
    case Flow: return {"block", {}, Colour::Held};
    case Trigger: return {"trigger", {}, Colour::Trigger};
    case Action: return {"arrow-right", {}, Colour::Accent};
    case Task: return {"play", {}, Colour::Accent};
    case Operator: return {"variable", {}, Colour::Page};
    case Sense: return {"sense", {}, Colour::Page};
    case Composite: return {"tree", {}, Colour::Held};
    }
    Q_UNREACHABLE();
}

Colour ofHead(std::string_view name)
{
    using language::Role;
    const language::Vocabulary& vocabulary = world::currentVocabulary();
    if (const auto* statement = vocabulary.statement(name))
        return statement->role == Role::Task || statement->role == Role::Action ? Colour::Accent
                                                                                : Colour::Held;
    if (const auto* expression = vocabulary.expression(name))
        return expression->role == Role::Sense ? Colour::Page : Colour::Text;
    if (vocabulary.definition(name) || vocabulary.composite(name) || name == "node" || name == "step")
        return Colour::Held;
    const auto owns = [&](const char* owner) { return vocabulary.option(owner, name) != nullptr; };
    return std::ranges::any_of(
               std::array{"entity", "settings", "terrain", "step", "engine", "pool", "stand-in"}, owns)
               ? Colour::Accent
               : Colour::Page;
}

} // namespace

Badge looks::of(debug::RunState state)
{
    using enum debug::RunState;
    switch (state) {
    case Running: return {"play", Words::tr("Running"), Colour::Running};
    case Waiting: return {"hourglass", Words::tr("Waiting"), Colour::Trigger};
    case Suspended: return {"pause", Words::tr("Suspended"), Colour::Held};
    case Dropped: return {"cancelled", Words::tr("Dropped"), Colour::Error};
    case Done: return {"check", Words::tr("Done"), Colour::Running};
    case Failed: return {"error", Words::tr("Failed"), Colour::Error};
    case Idle: return {"not-armed", Words::tr("Idle"), Colour::Faint};
    }
    Q_UNREACHABLE();
}

Badge looks::of(debug::TriggerState state)
{
    using enum debug::TriggerState;
    switch (state) {
    case NotArmed: return {"not-armed", Words::tr("Not armed yet"), Colour::Faint};
    case JustArmed: return {"armed", Words::tr("Just armed"), Colour::Muted};
    case False: return {"armed", Words::tr("Armed, false"), Colour::Muted};
    case StillTrue: return {"armed", Words::tr("Still true"), Colour::Page};
    case Outranked: return {"arrow-down", Words::tr("Outranked"), Colour::Held};
    case Running: return {"fired", Words::tr("Fired, running"), Colour::Trigger};
    case Fired: return {"check", Words::tr("Fired"), Colour::Trigger};
    }
    Q_UNREACHABLE();
}

Badge looks::of(debug::NodeState state)
{
    using enum debug::NodeState;
    switch (state) {
    case Waiting: return {"not-armed", Words::tr("Waiting"), Colour::Faint};
    case Running: return of(debug::RunState::Running);
    case Done: return of(debug::RunState::Done);
    case Deferred: return {"hourglass", Words::tr("Deferred"), Colour::Held};
    case Cached: return {"store", Words::tr("Cached"), Colour::Page};
    case Failed: return of(debug::RunState::Failed);
    case Skipped: return {"skipped", Words::tr("Skipped"), Colour::Faint};
    }
    Q_UNREACHABLE();
}

Badge looks::of(debug::Verdict verdict)
{
    using enum debug::Verdict;
    switch (verdict) {
    case Chosen: return {"check", Words::tr("Chosen"), Colour::Running};
    case False: return {"close", Words::tr("False"), Colour::Muted};
    case Outranked: return of(debug::TriggerState::Outranked);
    case NothingEligible: return {"not-armed", Words::tr("Nothing eligible"), Colour::Muted};
    case ResourceHeld: return {"lock", Words::tr("Resource held"), Colour::Trigger};
    }
    Q_UNREACHABLE();
}

Badge looks::of(debug::Activity activity)
{
    using enum debug::Activity;
    switch (activity) {
    case Idle: return of(debug::RunState::Idle);
    case Moving: return {"play", Words::tr("Moving"), Colour::Running};
    case Waiting: return {"wait", Words::tr("Waiting"), Colour::Muted};
    case Working: return {"engine", Words::tr("Working"), Colour::Running};
    case Held: return {"hourglass", Words::tr("Held"), Colour::Trigger};
    case Failed: return of(debug::RunState::Failed);
    }
    Q_UNREACHABLE();
}

Badge looks::of(language::Severity severity)
{
    return severity == language::Severity::Error ? Badge{"error", Words::tr("Error"), Colour::Error}
                                                 : Badge{"warning", Words::tr("Warning"), Colour::Trigger};
}

Badge looks::of(language::DefinitionKind kind)
{
    using enum language::DefinitionKind;
    switch (kind) {
    case Point: return {"point", Words::tr("Point"), Colour::Muted};
    case Route: return {"route", Words::tr("Route"), Colour::Muted};
    case Area: return {"area", Words::tr("Area"), Colour::Muted};
    case Variable: return {"variable", Words::tr("Variable"), Colour::Page};
    case Global: return {"variable", Words::tr("Global"), Colour::Page};
    case Param: return {"settings", Words::tr("Param"), Colour::Page};
    case Measure: return {"chart", Words::tr("Measure"), Colour::Page};
    case Sense: return {"sense", Words::tr("Sense"), Colour::Page};
    case Entity: return {"entity", Words::tr("Entity"), Colour::Accent};
    case Plan: return {"plan", Words::tr("Plan"), Colour::Held};
    case Shady: return {"shady", Words::tr("Shady tree"), Colour::Held};
    case Tree: return {"tree", Words::tr("Behaviour tree"), Colour::Held};
    case Task: return {"play", Words::tr("Stand-in"), Colour::Accent};
    case Graph: return {"graph", Words::tr("Graph"), Colour::Held};
    case Engine: return {"engine", Words::tr("Engine"), Colour::Muted};
    case Pool: return {"pool", Words::tr("Pool"), Colour::Muted};
    case Store: return {"store", Words::tr("Store"), Colour::Muted};
    case ShadyNode: return {"node", Words::tr("Node"), Colour::Muted};
    case Step: return {"step", Words::tr("Step"), Colour::Muted};
    case Expectation: return {"test", Words::tr("Expectation"), Colour::Muted};
    }
    Q_UNREACHABLE();
}

Badge looks::of(const language::xml::NodeModel& node)
{
    using enum language::xml::Category;
    const char* own = iconFor(
        node.id, {{"arrow-right", " Sequence ReactiveSequence SequenceWithMemory SequenceStar AsyncSequence "
                                  "PipelineSequence NonblockingSequence PersistentSequence "},
                  {"branch", " Fallback ReactiveFallback AsyncFallback IfThenElse WhileDoElse Precondition "},
                  {"pool", " Parallel ParallelAll "},
                  {"loop", " Repeat RetryUntilSuccessful KeepRunningUntilFailure RoundRobin LoopInt LoopBool "
                           "LoopDouble LoopString "},
                  {"restart", " RecoveryNode TryCatch "},
                  {"wait", " Timeout Delay Sleep RateController "},
                  {"set", " Script SetBlackboard UnsetBlackboard "},
                  {"check", " AlwaysSuccess ForceSuccess "},
                  {"close", " AlwaysFailure ForceFailure "}});
    const auto look = [&](const char* icon, Colour colour) {
        return Badge{own ? own : icon, toQString(node.id), colour};
    };
    switch (node.category) {
    case Action: return look("play", Colour::Accent);
    case Condition: return look("sense", Colour::Page);
    case Control: return look("block", Colour::Held);
    case Decorator: return look("filter", Colour::Held);
    case SubTree: return look("tree", Colour::Accent);
    }
    Q_UNREACHABLE();
}

Badge looks::of(const language::Signature& signature)
{
    Badge badge = ofRole(signature.role);
    badge.word = toQString(signature.name);
    const char* own =
        iconFor(signature.name, {{"move", " move-to navigate-to flee-from wander follow turn-to "},
                                 {"route", " move-along patrol route "},
                                 {"point", " set-location point at "},
                                 {"area", " area in obstacle "},
                                 {"wait", " wait timeout takes "},
                                 {"hourglass", " wait-until "},
                                 {"say", " say "},
                                 {"set", " set add "},
                                 {"variable", " var global "},
                                 {"settings", " param "},
                                 {"chart", " measure "},
                                 {"sense", " sense check scan turn-head "},
                                 {"branch", " if try fallback reactive-fallback "},
                                 {"loop", " while repeat forever retry "},
                                 {"arrow-right", " sequence reactive-sequence "},
                                 {"until", " until "},
                                 {"lock", " holding using "},
                                 {"signal", " signal await "},
                                 {"message", " send receive order "},
                                 {"store", " store put take "},
                                 {"engine", " engine on work "},
                                 {"pool", " pool parallel "},
                                 {"entity", " entity create "},
                                 {"armed", " arm "},
                                 {"not-armed", " disarm "},
                                 {"stop", " abandon "},
                                 {"restart", " restart "},
                                 {"settings", " settings "},
                                 {"terrain", " terrain "},
                                 {"plan", " plan world-plan "},
                                 {"shady", " shady "},
                                 {"node", " node "},
                                 {"tree", " tree "},
                                 {"graph", " graph "},
                                 {"test", " expect always never eventually at-end "},
                                 {"step", " step "}});
    if (own)
        badge.icon = own;
    return badge;
}

QString looks::entityIcon(std::string_view kind, std::string_view name)
{
    const char* own =
        iconFor(kind.empty() ? name : kind, {{"truck", " truck lorry vehicle car tank tanker "},
                                             {"rabbit", " rabbit hare "},
                                             {"fox", " fox wolf "},
                                             {"aircraft", " aircraft plane jet drone helicopter "},
                                             {"person", " person soldier walker crowd squad "},
                                             {"robot", " robot rover "},
                                             {"boat", " boat ship "}});
    return own ? own : "entity";
}

Colour looks::ofToken(language::TokenKind kind, std::string_view text, bool isHead, bool isTopLevel)
{
    using enum language::TokenKind;
    switch (kind) {
    case Word: return !isHead ? Colour::Text : isTopLevel ? Colour::Held : ofHead(text);
    case Keyword: return Colour::Held;
    case Argument:
    case Number: return Colour::Trigger;
    case String: return Colour::Running;
    case Error: return Colour::Error;
    default: return Colour::Faint;
    }
}

} // namespace sandtable::ui

#include "debug/intervention.h"

#include "behaviour/decider.h"
#include "debug/inspector.h"
#include "language/lexer.h"
#include "world/actor.h"

#include <fmt/core.h>

namespace sandtable::debug {
namespace {

using namespace behaviour;

bool onlyWritesGlobal(const world::Rules& rules)
{
    const language::Node form = rules.scenario->sources.files().back()->root().first();
    const language::VariableCode* variable = findVariable(rules, form.child(1).name());
    return (form.head() == "set" || form.head() == "add") && variable &&
           variable->place.space() == language::Space::Global;
}

/// The form that an input is about.
struct Target {
    const language::SourceSet& sources;
    const Anchor& anchor;
    language::Node form = resolve(sources, anchor);

    /// Typed statements have no names, so one anchor may fit several.
    bool isAt(Site site) const
    {
        const language::Node node = sources.node(site);
        return node == form || (sources.isSnippet(node.file().id()) && anchorOf(node) == anchor);
    }
};

bool force(const world::Rules& rules, Records& records, const Strand& plan, const Target& target)
{
    for (TriggerId id = plan.firstTrigger; id != TriggerId::None; id = records.triggers[id].next) {
        Trigger& pending = records.triggers[id];
        if (!pending.removed && !pending.blockRuns && target.isAt(rules.program.triggers[pending.code].site))
            return pending.forced = true;
    }
    return false;
}

bool abortTask(world::Actor& actor, Records& records, const Strand& strand, const Target& target)
{
    if (strand.task == TaskId::None)
        return false;
    Task& task = records.tasks[strand.task];
    if (task.isGuard() || task.done || !target.isAt(task.site))
        return false;
    task.done = true;
    task.failure = {FailureKind::Aborted, task.site};
    if (task.scheduled)
        actor.unschedule(strand.task);
    return true;
}

} // namespace

Input Input::setVariable(std::string entity, std::string_view variable, std::string_view value)
{
    // The value may end in a comment.
    return statement(std::move(entity), fmt::format("(set {} {}{})", language::spellName(variable), value,
                                                    value.find(';') == std::string_view::npos ? "" : "\n"));
}

Input Input::move(std::string entity, language::Coordinates to)
{
    return statement(std::move(entity), fmt::format("(set-location {} {})", language::spellNumber(to.x),
                                                    language::spellNumber(to.y)));
}

Input Input::statement(std::string entity, std::string text)
{
    return {InputKind::Statement, std::move(entity), std::move(text)};
}

Input Input::fireTrigger(std::string entity, language::Node form)
{
    return {InputKind::FireTrigger, std::move(entity), {}, anchorOf(form)};
}

Input Input::failTask(std::string entity, language::Node form)
{
    return {InputKind::FailTask, std::move(entity), {}, anchorOf(form)};
}

Input Input::edit(std::shared_ptr<const language::Scenario> scenario)
{
    return {.kind = InputKind::Edit, .scenario = std::move(scenario)};
}

std::optional<Refusal> carryOut(const Input& input, const world::Rules& rules, world::Simulation& simulation)
{
    const bool isStatement = input.kind == InputKind::Statement;
    const EntityId entity = findEntity(rules, simulation.world(), input.entity);
    if (entity == EntityId::None && !(isStatement && input.entity.empty() && onlyWritesGlobal(rules)))
        return Refusal{RefusalKind::NoEntity};

    bool applied = isStatement;
    simulation.intervene({&entity, 1}, [&](world::World& world, world::Actor& actor, Decider& decider) {
        if (isStatement) {
            const language::SnippetCode& code = rules.program.snippets.back();
            if (code.call)
                actor.order(toCell(entity), true, code.call, nullptr,
                            rules.program.routineCalls[*code.call].site);
            else
                decider.evaluate(code.routine);
            return;
        }
        const Target target{rules.scenario->sources, input.target};
        Records& records = world.block(entity).records;
        forEachPlan(world, entity, [&](StrandId plan) {
            forEachStrand(rules, records, plan, [&](StrandId id, bool) {
                applied = applied || (input.kind == InputKind::FireTrigger
                                          ? force(rules, records, records.strands[id], target)
                                          : abortTask(actor, records, records.strands[id], target));
            });
        });
        world.wake(entity);
    });
    if (!applied)
        return Refusal{input.kind == InputKind::FireTrigger ? RefusalKind::NotArmed : RefusalKind::NoTask};
    for (const world::Message& message : simulation.messages()) {
        if (message.kind != world::MessageKind::Say)
            return Refusal{RefusalKind::BadText, message.text};
    }
    return {};
}

} // namespace sandtable::debug

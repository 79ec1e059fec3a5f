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

bool force(const world::Rules& rules, Records& records, const Strand& plan, Site site)
{
    for (TriggerId id = plan.firstTrigger; id != TriggerId::None; id = records.triggers[id].next) {
        Trigger& pending = records.triggers[id];
        if (rules.program.triggers[pending.code].site == site && !pending.removed && !pending.blockRuns)
            return pending.forced = true;
    }
    return false;
}

bool abortTask(world::Actor& actor, Records& records, const Strand& strand, Site site)
{
    if (strand.task == TaskId::None)
        return false;
    Task& task = records.tasks[strand.task];
    if (task.site != site || task.isGuard() || task.done)
        return false;
    task.done = true;
    task.failure = {FailureKind::Aborted, site};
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

    const language::SourceSet& sources = rules.scenario->sources;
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
        const Site site = sources.site(resolve(sources, input.target));
        Records& records = world.block(entity).records;
        forEachPlan(world, entity, [&](StrandId plan) {
            forEachStrand(rules, records, plan, [&](StrandId id, bool) {
                applied = applied || (input.kind == InputKind::FireTrigger
                                          ? force(rules, records, records.strands[id], site)
                                          : abortTask(actor, records, records.strands[id], site));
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

#include "world/hosting/host_calls.h"

#include "language/lexer.h"
#include "language/translation.h"
#include "world/hosting/host_link.h"

#include <fmt/core.h>

namespace sandtable::world {
namespace {

const Hosted& hostedAt(const Rules& rules, const language::PrimitiveCall& call)
{
    return *static_cast<const HostTable&>(rules.primitives).hosted(call.primitive);
}

host::Occasion occasionOf(const Rules& rules, const World& world, EntityId entity)
{
    return {describeToHost(rules, world, entity), world.tick,
            static_cast<double>(world.tick) / rules.program.tickRate, world.seed};
}

host::Argument argumentOf(Actor& actor, const Call& call, std::size_t index, host::Kind kind)
{
    host::Argument argument;
    if (kind == host::Kind::Number) {
        argument.number = call.number(index);
    } else if (kind == host::Kind::Position) {
        const Position at = actor.position(call, index);
        argument.position = {at.x, at.y};
    } else {
        actor.rules().print(argument.text, actor.world(), call.kind(index), call.at(index));
    }
    if (kind == host::Kind::Entity)
        argument.position = describeToHost(actor.rules(), actor.world(), call.entity(index)).position;
    if (kind == host::Kind::Route || kind == host::Kind::Area) {
        for (const Position corner : actor.rules().shape(call.index(index)).corners())
            argument.corners.push_back({corner.x, corner.y});
    }
    return argument;
}

host::Call callOf(Actor& actor, const Call& call, const Hosted& primitive)
{
    host::Call made{occasionOf(actor.rules(), actor.world(), actor.subject())};
    if (actor.subject() != EntityId::None && !actor.rules().isWorldPlan(actor.subject())) {
        // With what the entity has done to itself in this tick.
        const Body& body = actor.body();
        made.entity.position = {body.position.x, body.position.y};
        made.entity.heading = body.heading;
        made.entity.speed = body.speed;
    }
    for (const host::Parameter& parameter : primitive.declaration.parameters)
        made.arguments.push_back(argumentOf(actor, call, made.arguments.size(), parameter.kind));
    return made;
}

/// In names, so that it outlasts an edit: `scout (range 3 "north")`.
std::string questionOf(const Actor& actor, const Hosted& primitive, const host::Call& call)
{
    using language::spellNumber;
    std::string question = language::spellName(call.entity.name);
    if (actor.isOnAnother())
        question = language::spellName(actor.rules().nameOf(actor.world(), actor.self())) + " of " + question;
    (question += " (") += primitive.declaration.name;
    for (std::size_t index = 0; index < call.arguments.size(); ++index) {
        const host::Argument& argument = call.arguments[index];
        const host::Kind kind = primitive.declaration.parameters[index].kind;
        (question += ' ') += kind == host::Kind::Number ? spellNumber(argument.number)
                             : kind == host::Kind::Position
                                 ? spellNumber(argument.position.x) + ' ' + spellNumber(argument.position.y)
                                 : language::quote(argument.text);
    }
    return question += ')';
}

Answer::Kind answerKindOf(host::Status status)
{
    switch (status) {
    case host::Status::Running: return Answer::Kind::Running;
    case host::Status::Success: return Answer::Kind::Success;
    case host::Status::Failure: break;
    }
    return Answer::Kind::Failure;
}

template <class Ask>
Answer guarded(const Hosted& primitive, Ask ask)
{
    const std::string& name = primitive.declaration.name;
    if (!primitive.isPresent())
        return Answer::error(fmt::format(
            "the recording has ended, and nothing here answers for {}; expected its plugin to be loaded",
            name));
    try {
        const auto lock = primitive.lock();
        const Answer answer = ask();
        if (std::ranges::all_of(answer.numbers,
                                [](auto number) { return std::isfinite(number.value_or(0)); }))
            return answer;
        return Answer::error(fmt::format("the host's {} gave a number that is not finite", name));
    } catch (...) {
        return Answer::error(fmt::format("the host's {} threw: {}", name, currentExceptionText()));
    }
}

template <class Result>
Result senseOfHost(Actor& actor, const Call& call)
{
    const Hosted& sense = hostedAt(actor.rules(), call.code);
    const host::Call asked = callOf(actor, call, sense);
    if (actor.problem)
        return {};
    const Answer answer = sense.isPure()
                              ? askSense(sense, asked)
                              : actor.world().host->ask(actor, sense, asked, questionOf(actor, sense, asked));
    if (answer.kind == Answer::Kind::Error)
        actor.raise(answer.texts.front());
    const double x = answer.numbers[Answer::X].value_or(0);
    if constexpr (std::is_same_v<Result, Position>)
        return {x, answer.numbers[Answer::Y].value_or(0)};
    else
        return static_cast<Result>(x);
}

/// What both kinds of task keep in the world.
struct HostProgress {
    /// Negative until the host has told of any.
    double done = -1;

    Step follow(const Turn& turn, Answer answer)
    {
        if (const auto progress = answer.numbers[Answer::Progress])
            done = std::clamp(*progress, 0.0, 1.0);
        const Answer::Kind kind = answer.kind;
        const auto& [x, y, heading, progress] = answer.numbers;
        const bool isOffTerrain = x && y && !turn.world().pager.layout().contains({*x, *y});
        if (isOffTerrain)
            answer.numbers[Answer::X].reset();
        turn.world().host->defer(turn, std::move(answer));
        if (isOffTerrain)
            return turn.fail(behaviour::FailureKind::OffTerrain);
        if (kind == Answer::Kind::Running)
            return Step::yield();
        return kind == Answer::Kind::Success ? Step::finish() : turn.fail(behaviour::FailureKind::HostFailed);
    }

    TaskReport report() const
    {
        if (done < 0)
            return {language::tr("in the host")};
        return {language::tr("in the host, {:.0f}%", done * 100), done};
    }
};

struct RecordedHostTask {
    std::uint64_t id = 0;
    HostProgress progress;

    RecordedHostTask(Actor& actor, const Call& call)
    {
        const Hosted& task = hostedAt(actor.rules(), call.code);
        host::Call asked = callOf(actor, call, task);
        const auto* record =
            reinterpret_cast<const behaviour::Task*>(call.state - offsetof(behaviour::Task, state));
        const behaviour::TaskId handle =
            actor.world().block(actor.self()).records.strands[record->strand].task;
        const std::string question = questionOf(actor, task, asked);
        id = actor.world().host->issue(question, {{actor.self(), handle}, &task, std::move(asked)});
    }

    Step step(const Turn& turn) { return progress.follow(turn, turn.world().host->step(turn, id)); }
    TaskReport report(const TaskContext&) const { return progress.report(); }
};

struct PureHostTask {
    alignas(8) std::byte state[host::pureTaskSize] = {};
    HostProgress progress;

    PureHostTask(Actor& actor, const Call& call)
    {
        const Hosted& task = hostedAt(actor.rules(), call.code);
        const host::Call asked = callOf(actor, call, task);
        const Answer answer = guarded(task, [&] {
            task.startPure(state, asked);
            return Answer();
        });
        if (answer.kind == Answer::Kind::Error)
            actor.raise(answer.texts.front());
    }

    Step step(const Turn& turn)
    {
        const Hosted& task = hostedAt(turn.rules(), turn.rules().program.primitiveCalls[turn.task().detail]);
        return progress.follow(
            turn, takeTurn(task, turn, [&](host::Turn& own) { return task.stepPure(state, own); }));
    }
    TaskReport report(const TaskContext&) const { return progress.report(); }
};

template <class Result>
void addHostSense(Primitives& table, Primitives::Declaration declaration)
{
    table.sense(std::move(declaration),
                [](Actor& actor, const Call& call) { return senseOfHost<Result>(actor, call); });
}

} // namespace

void addHostCall(Primitives& table, Primitives::Declaration declaration, const Hosted& primitive)
{
    using Gives = host::Primitive::Gives;
    if (primitive.gives == Gives::Number)
        addHostSense<double>(table, std::move(declaration));
    else if (primitive.gives == Gives::Truth)
        addHostSense<bool>(table, std::move(declaration));
    else if (primitive.gives == Gives::Position)
        addHostSense<Position>(table, std::move(declaration));
    else if (primitive.isPure())
        table.task<PureHostTask>(std::move(declaration), primitive.declaration.claims);
    else
        table.task<RecordedHostTask>(std::move(declaration), primitive.declaration.claims);
}

host::Entity describeToHost(const Rules& rules, const World& world, EntityId entity)
{
    host::Entity described{static_cast<std::uint32_t>(entity), rules.nameOf(world, entity)};
    if (described.id >= world.entitiesCreated)
        return described;
    const language::SpeciesCode& species = rules.program.species[world.identity(entity).species];
    described.side = species.side;
    described.kind = species.kind;
    if (!world.isAlive(entity) || species.isWorldPlan)
        return described;
    const Body& body = world.body(entity);
    described.position = {body.position.x, body.position.y};
    described.heading = body.heading;
    described.speed = body.speed;
    return described;
}

Answer askSense(const Hosted& sense, const host::Call& call)
{
    return guarded(sense, [&] {
        const host::Position value = sense.sense(call);
        Answer answer{.numbers = {value.x}};
        if (sense.gives == host::Primitive::Gives::Position)
            answer.numbers[Answer::Y] = value.y;
        return answer;
    });
}

Answer takeTurn(const Hosted& task, const Turn& turn, const std::function<host::Status(host::Turn&)>& step)
{
    host::Turn own{occasionOf(turn.rules(), turn.world(), turn.entity())};
    return guarded(task, [&] {
        Answer answer{answerKindOf(step(own))};
        answer.numbers = {std::nullopt, std::nullopt, own.heading, own.progress};
        if (own.position) {
            answer.numbers[Answer::X] = own.position->x;
            answer.numbers[Answer::Y] = own.position->y;
        }
        answer.texts = std::move(own.said);
        return answer;
    });
}

std::string currentExceptionText()
{
    try {
        throw;
    } catch (const std::exception& error) {
        return error.what();
    } catch (...) {
        return "something that is no std::exception";
    }
}

} // namespace sandtable::world

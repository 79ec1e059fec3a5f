#include <sandtable/simulation.h>

#include "debug/inspector.h"
#include "debug/recording.h"
#include "debug/replay.h"
#include "language/params.h"
#include "world/hosting/host_calls.h"
#include "world/snapshot.h"

#include <fmt/core.h>

namespace sandtable::host {
namespace {

LogLine::Kind lineKindOf(world::MessageKind kind)
{
    switch (kind) {
    case world::MessageKind::Say: return LogLine::Kind::Say;
    case world::MessageKind::Warning: return LogLine::Kind::Warning;
    case world::MessageKind::Error: break;
    }
    return LogLine::Kind::Error;
}

} // namespace

class Simulation::Live final : public debug::Replay
{
public:
    static std::unique_ptr<Live> load(language::SourceSet sources, const Registry& registry,
                                      const Options& options)
    {
        world::Hosts hosts;
        if (const auto refusal = hosts.add(registry, {}))
            throw Error(*refusal);
        const auto table = world::HostTable::make(std::move(hosts));
        const auto scenario = language::compile(
            std::move(sources).withOverrides({options.parameters.begin(), options.parameters.end()}),
            table->vocabulary());
        std::string diagnostics;
        for (const language::Diagnostic& diagnostic : scenario->diagnostics)
            diagnostics += scenario->sources.render(diagnostic);
        if (!scenario->program)
            throw Error(diagnostics);
        if (const std::string refusal = language::refusalOfOverrides(*scenario); !refusal.empty())
            throw Error(refusal);
        try {
            return std::make_unique<Live>(scenario, options, std::move(diagnostics));
        } catch (const std::invalid_argument& aboutTerrain) {
            throw Error(aboutTerrain.what());
        }
    }

    Live(const std::shared_ptr<const language::Scenario>& scenario, const Options& options,
         std::string diagnostics)
        : Replay({.seed = options.seed.value_or(scenario->settings.seed),
                  .threads = options.threads,
                  .versions = {debug::Version::first(scenario)}}),
          warnings(std::move(diagnostics))
    {
        start(options.record);
        if (!options.record)
            return;
        auto first = std::make_shared<debug::Keyframe>(debug::Keyframe{world()});
        describe(*first);
        ownHistory().keyframes = {std::move(first)};
    }

    std::pair<const language::VariableCode*, const language::Cell*> read(const Entity& entity,
                                                                         const std::string& name) const
    {
        const language::VariableCode* code = debug::findVariable(rules(), name);
        if (!code)
            throw Error("no variable or global is named " + name);
        if (code->place.space() != language::Space::Global && !world().isAlive(EntityId{entity.id}))
            throw Error(entity.name + " is not alive");
        return {code, debug::cellsOf(rules(), world(), EntityId{entity.id}, *code).data()};
    }

    const std::string warnings;
    std::vector<LogLine> log;

private:
    void recorded(const std::vector<world::Message>& messages) override
    {
        const language::SourceSet& sources = rules().scenario->sources;
        for (const world::Message& message : messages)
            log.push_back({lineKindOf(message.kind), now(), rules().nameOf(world(), message.entity),
                           message.text, sources.location(sources.span(message.site))});
    }
};

Simulation::Simulation(std::unique_ptr<Live> live) : m_live(std::move(live)) {}

Simulation::Simulation(const std::filesystem::path& scenario, const Registry& registry,
                       const Options& options)
    : m_live(Live::load(language::SourceSet(scenario), registry, options))
{
}

Simulation Simulation::fromText(std::string text, const Registry& registry, const Options& options)
{
    return Simulation(Live::load(language::SourceSet::fromText(std::move(text)), registry, options));
}

Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

const std::string& Simulation::warnings() const
{
    return m_live->warnings;
}

void Simulation::tick()
{
    m_live->log.clear();
    m_live->tick();
}

bool Simulation::ended() const
{
    return now() >= m_live->rules().lastTick() || m_live->simulation().isQuiet();
}

std::int64_t Simulation::now() const
{
    return m_live->now();
}

double Simulation::tickRate() const
{
    return m_live->rules().program.tickRate;
}

const std::vector<LogLine>& Simulation::log() const
{
    return m_live->log;
}

std::vector<Entity> Simulation::entities() const
{
    std::vector<Entity> all;
    all.reserve(m_live->world().entitiesAlive);
    m_live->world().forEachEntity([&](EntityId entity) {
        if (!m_live->rules().isWorldPlan(entity))
            all.push_back(world::describeToHost(m_live->rules(), m_live->world(), entity));
    });
    return all;
}

std::optional<Entity> Simulation::find(const std::string& name) const
{
    const EntityId entity = debug::findEntity(m_live->rules(), m_live->world(), name);
    if (entity == EntityId::None)
        return {};
    return world::describeToHost(m_live->rules(), m_live->world(), entity);
}

std::string Simulation::variable(const Entity& entity, const std::string& name) const
{
    const auto [code, cells] = m_live->read(entity, name);
    return debug::printValue(m_live->rules(), m_live->world(), code->kind, cells);
}

double Simulation::number(const Entity& entity, const std::string& name) const
{
    const auto [code, cells] = m_live->read(entity, name);
    if (code->kind != language::Kind::Number)
        throw Error(fmt::format("{} holds {}; expected a number", name, describe(code->kind)));
    return *cells;
}

void Simulation::tell(const std::string& entity, const std::string& statement)
{
    if (const auto refusal = m_live->intervene(debug::Input::statement(entity, statement)))
        throw Error(refusal->kind == debug::RefusalKind::NoEntity ? "no living entity is named " + entity
                                                                  : refusal->message);
}

void Simulation::saveRecording(const std::filesystem::path& path) const
{
    if (m_live->history().keyframes.empty())
        throw Error("this run was not recorded; expected Options::record");
    if (const std::error_code error = debug::saveRecording(path, *debug::record(m_live->history())))
        throw Error(fmt::format("{}: cannot write the recording: {}", path.string(), error.message()));
}

std::uint64_t Simulation::hash() const
{
    return hashOf(m_live->rules(), m_live->world());
}

} // namespace sandtable::host

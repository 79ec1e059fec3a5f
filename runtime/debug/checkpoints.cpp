#include "debug/checkpoints.h"

#include "debug/inspector.h"
#include "debug/replay.h"
#include "world/hosting/host_link.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace sandtable::debug {
namespace {

/// A recording has between half this many and this many, besides its end.
constexpr Tick mostCheckpoints = 64;

std::vector<RecordedPage> pagesRead(const world::Rules& rules)
{
    std::vector<RecordedPage> pages;
    for (const terrain::PageChecksum& read : rules.terrain->checksums())
        pages.push_back({read.page.column, read.page.row, read.sum});
    return pages;
}

} // namespace

std::uint64_t digestOfSaid(std::uint64_t before, const std::vector<world::Message>& messages)
{
    for (const world::Message& message : messages) {
        if (message.kind == world::MessageKind::Say)
            before = XXH64(message.text.data(), message.text.size(),
                           before + static_cast<std::uint32_t>(message.entity));
    }
    return before;
}

Checkpoint checkpointOf(const world::Rules& rules, const world::World& world, std::uint64_t saidDigest)
{
    std::vector<language::VariableCode> variables = rules.program.variables;
    std::ranges::sort(variables, {}, &language::VariableCode::definition);
    std::vector<double> values;
    std::uint64_t digest = saidDigest;
    const auto add = [&](EntityId entity, language::Space space) {
        for (const language::VariableCode& variable : variables) {
            if (variable.place.space() != space)
                continue;
            const auto cells = cellsOf(rules, world, entity, variable);
            if (variable.kind == language::Kind::Number || variable.kind == language::Kind::Position) {
                values.insert(values.end(), cells.begin(), cells.end());
            } else {
                const std::string text = printValue(rules, world, variable.kind, cells.data());
                digest = XXH64(text.data(), text.size(), digest);
            }
        }
        for (double& value : values)
            value += 0.0; // There is no -0.
        digest = XXH64(values.data(), values.size() * sizeof(double), digest);
    };

    values = {static_cast<double>(world.tick), static_cast<double>(world.errorCount)};
    add(EntityId::None, language::Space::Global);
    world.forEachEntity([&](EntityId entity) {
        const world::Body& body = world.body(entity);
        values = {behaviour::toCell(entity), body.position.x, body.position.y, body.heading, body.speed};
        digest += world.block(entity).randomStates[world::rowOf(entity)];
        add(entity, language::Space::Variable);
    });
    return {world.tick, digest};
}

void Checkpointer::note(const world::Simulation& simulation)
{
    m_saidDigest = digestOfSaid(m_saidDigest, simulation.messages());
    if (simulation.world().tick == mostCheckpoints * m_spacing) {
        m_spacing *= 2;
        std::erase_if(m_checkpoints, [&](const Checkpoint& each) { return each.tick % m_spacing != 0; });
    }
    if (simulation.world().tick % m_spacing == 0)
        m_checkpoints.push_back(checkpointOf(simulation.rules(), simulation.world(), m_saidDigest));
}

Recording Checkpointer::finish(const world::Simulation& simulation)
{
    if (m_checkpoints.back().tick != simulation.world().tick)
        m_checkpoints.push_back(checkpointOf(simulation.rules(), simulation.world(), m_saidDigest));
    return {simulation.rules().scenario,
            simulation.world().seed,
            {},
            std::move(m_checkpoints),
            pagesRead(simulation.rules()),
            simulation.world().host ? simulation.world().host->journal() : nullptr};
}

std::optional<Recording> record(const History& history, const Cancel& cancel)
{
    Recording recording{history.versions.front()->written(), history.seed, history.inputs};
    Tick spacing = 1;
    while (history.end >= mostCheckpoints * spacing)
        spacing *= 2;
    Replay replay(history);
    for (Tick tick = 0; tick < history.end + spacing; tick += spacing) {
        if (!replay.seek(std::min(tick, history.end), cancel))
            return {};
        recording.checkpoints.push_back(checkpointOf(replay.rules(), replay.world(), replay.saidDigest()));
    }
    recording.pages = pagesRead(replay.rules());
    recording.answers = history.answers ? history.answers->upTo(history.end) : nullptr;
    return recording;
}

History historyBefore(const Recording& recording)
{
    return {.seed = recording.seed,
            .planned = recording.inputs,
            .versions = {Version::first(recording.scenario)},
            .answers = recording.answers};
}

std::optional<Divergence> verify(Replay& replay, const Recording& recording, const Cancel& cancel)
{
    std::optional<Tick> lastAgreed;
    for (const Checkpoint& recorded : recording.checkpoints) {
        if (!replay.seek(recorded.tick, cancel))
            break;
        if (!replay.lapsed().empty())
            return Divergence{lastAgreed, replay.lapsed().front().input.tick};
        if (checkpointOf(replay.rules(), replay.world(), replay.saidDigest()) != recorded)
            return Divergence{lastAgreed, recorded.tick};
        lastAgreed = recorded.tick;
    }
    return {};
}

} // namespace sandtable::debug

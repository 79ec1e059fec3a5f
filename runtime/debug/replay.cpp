#include "debug/replay.h"

#include "debug/checkpoints.h"
#include "debug/intervention.h"
#include "debug/migration.h"
#include "world/hosting/host_link.h"

#include <atomic>
#include <chrono>

namespace sandtable::debug {
namespace {

Tick tickOf(const std::shared_ptr<const Keyframe>& keyframe)
{
    return keyframe->world.tick;
}

/// A typed statement or an edit may name signals and locks that the world has no room for.
world::World withRoomForLabels(world::World world, const language::Program& program)
{
    const std::size_t wanted = program.labelsOf(language::LabelKind::Signal).size();
    for (world::Block& block : world.blocks) {
        const std::size_t rows = block.bodies.size();
        const std::size_t had = rows == 0 ? 0 : block.keptSignals.size() / rows;
        std::vector<std::uint8_t> kept(rows * wanted);
        for (std::size_t row = 0; row < rows; ++row)
            std::copy_n(block.keptSignals.data() + row * had, std::min(had, wanted),
                        kept.data() + row * wanted);
        block.keptSignals = std::move(kept);
    }
    world.locks.resize(program.labelsOf(language::LabelKind::Lock).size());
    return world;
}

bool hasRoomForLabels(const world::World& world, const language::Program& program)
{
    return world.locks.size() == program.labelsOf(language::LabelKind::Lock).size() &&
           std::ranges::all_of(world.blocks, [&](const world::Block& block) {
               return block.keptSignals.size() ==
                      block.bodies.size() * program.labelsOf(language::LabelKind::Signal).size();
           });
}

} // namespace

std::uint64_t newBranch()
{
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

std::shared_ptr<const language::Scenario> History::scenarioAt(Tick tick) const
{
    // The files of typed statements only add up, so the version after this tick's has them all.
    auto next = std::ranges::lower_bound(inputs, tick, {}, &Input::tick);
    while (next != inputs.end() && next->tick == tick && next->kind != InputKind::Edit)
        ++next;
    return versions[static_cast<std::size_t>(next - inputs.begin())]->rules()->scenario;
}

std::shared_ptr<const language::Scenario> History::newestScenario() const
{
    return versions.back()->written();
}

Replay::Replay(History history, Lens lens)
    : m_history(std::move(history)), m_lens(std::move(lens)),
      m_host(world::HostLink::reading(*m_history.versions[0]->written(), m_history.answers))
{
}

Replay::~Replay() = default;

std::shared_ptr<const world::Rules> Replay::rulesOf(const std::shared_ptr<const Version>& version) const
{
    return m_lens ? m_lens(version) : version->rules();
}

void Replay::start(bool keepsAnswers)
{
    if (m_host) {
        const auto own = keepsAnswers ? m_host->journal()->upTo(m_host->journal()->end()) : nullptr;
        m_host = world::HostLink::calling(*version()->written(), own);
        m_history.answers = own;
    }
    m_simulation =
        std::make_unique<world::Simulation>(rulesOf(version()), m_history.seed, m_history.threads, m_host);
    m_history.threads = m_simulation->threads();
    recorded(m_simulation->messages());
}

std::unique_ptr<world::Simulation> Replay::copy(const world::World& from) const
{
    return std::make_unique<world::Simulation>(
        m_simulation->sharedRules(), from, 1, world::HostLink::reading(*rules().scenario, m_history.answers));
}

std::optional<Tick> Replay::firstUnanswered() const
{
    return m_host ? m_host->firstGap() : std::nullopt;
}

void Replay::dropLaterAnswers()
{
    if (!m_history.answers || m_history.answers->end() <= now())
        return;
    m_host->exchangeJournal(m_history.answers->upTo(now()));
    m_history.answers = m_host->journal();
    m_host->haltAll();
}

void Replay::beginInput(bool isNew)
{
    if (!m_host)
        return;
    const auto applied = std::span(m_history.inputs).first(m_inputsApplied);
    m_host->beginInput(std::ranges::equal_range(applied, now(), {}, &Input::tick).size() + 1, isNew);
}

void Replay::describe(Keyframe& keyframe) const
{
    keyframe.world = world();
    keyframe.inputsApplied = m_inputsApplied;
    keyframe.saidDigest = m_saidDigest;
    keyframe.seconds = m_seconds;
}

/// `world` may be that of the present simulation.
void Replay::place(const world::World& world, const std::shared_ptr<const Version>& version)
{
    const auto wanted = rulesOf(version);
    if (!hasRoomForLabels(world, wanted->program))
        place(withRoomForLabels(world, wanted->program), version);
    else if (!m_simulation || m_simulation->sharedRules() != wanted)
        m_simulation = std::make_unique<world::Simulation>(wanted, world, m_history.threads, m_host);
    else if (&world != &m_simulation->world())
        m_simulation->restore(world);
}

void Replay::setLens(Lens lens)
{
    m_lens = std::move(lens);
    place(world(), version());
}

void Replay::restore(const Keyframe& keyframe)
{
    m_inputsApplied = keyframe.inputsApplied;
    m_saidDigest = keyframe.saidDigest;
    m_seconds = keyframe.seconds;
    place(keyframe.world, version());
    applyInputs();
    settled(false);
}

Tick Replay::nextInputTick() const
{
    if (m_inputsApplied < m_history.inputs.size())
        return m_history.inputs[m_inputsApplied].tick;
    return m_history.planned.empty() ? std::numeric_limits<Tick>::max() : m_history.planned.front().tick;
}

bool Replay::seek(Tick tick, const Cancel& cancel)
{
    tick = std::max<Tick>(tick, 0);
    const auto nearest = *(std::ranges::upper_bound(m_history.keyframes, tick, {}, tickOf) - 1);
    if (!m_simulation || now() > tick || now() < tickOf(nearest))
        restore(*nearest);
    return runTo(tick, cancel);
}

bool Replay::runTo(Tick tick, const Cancel& cancel)
{
    while (now() < tick) {
        if (isCancelled(cancel))
            return false;
        if (m_simulation->isQuiet())
            m_simulation->skipTo(std::min(tick, nextInputTick()) - 1);
        this->tick();
        takeInputs();
    }
    return true;
}

void Replay::tick(const world::Watchers& watchers)
{
    const auto started = std::chrono::steady_clock::now();
    m_simulation->tick(watchers);
    m_seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    digest(m_simulation->messages());
    if (now() > m_history.end) {
        m_history.end = now();
        recorded(m_simulation->messages());
    }
}

void Replay::digest(const std::vector<world::Message>& messages)
{
    m_saidDigest = digestOfSaid(m_saidDigest, messages);
}

void Replay::takeInputs()
{
    applyInputs();
    settled(true);
}

void Replay::applyInputs()
{
    while (nextInputTick() == now()) {
        if (m_inputsApplied < m_history.inputs.size()) {
            std::vector<world::Message> messages;
            beginInput(false);
            apply(m_history.inputs[m_inputsApplied], m_history.versions[m_inputsApplied + 1], messages);
            digest(messages);
            ++m_inputsApplied;
            continue;
        }
        Input input = std::move(m_history.planned.front());
        m_history.planned.erase(m_history.planned.begin());
        if (auto refusal = tryInput(input, false))
            m_lapsed.push_back({std::move(input), std::move(*refusal)});
    }
}

std::optional<Refusal> Replay::apply(const Input& input, const std::shared_ptr<const Version>& after,
                                     std::vector<world::Message>& messages)
{
    std::optional<Refusal> refusal;
    if (input.kind == InputKind::Edit) {
        Migration migration(*version()->rules(), *after->rules());
        if (auto obstacle = migration.obstacle(world()))
            return Refusal{RefusalKind::NeedsRerun, std::move(*obstacle)};
        const world::World carried = migration.carryOver(*m_simulation, messages);
        place(carried, after);
        migration.finish(*m_simulation);
    } else {
        place(world(), after);
        refusal = carryOut(input, *after->rules(), *m_simulation);
    }
    if (!refusal)
        messages.insert(messages.end(), m_simulation->messages().begin(), m_simulation->messages().end());
    return refusal;
}

std::optional<Refusal> Replay::tryInput(Input input, bool dropsLater)
{
    input.tick = now();
    const auto prepared = Version::after(version(), input);
    if (const auto* refusal = std::get_if<Refusal>(&prepared))
        return *refusal;
    const auto& after = std::get<std::shared_ptr<const Version>>(prepared);
    const world::World before = world();
    std::vector<world::Message> messages;
    // What the input asks of the host must not get among the answers of a future that may yet be kept.
    const bool leavesAnswers = dropsLater && m_history.answers && m_history.answers->end() > now();
    auto wholeJournal = leavesAnswers ? m_host->exchangeJournal(m_history.answers->upTo(now())) : nullptr;
    beginInput(dropsLater || (m_host && m_host->isLive()));
    if (auto refusal = apply(input, after, messages)) {
        if (leavesAnswers)
            m_host->exchangeJournal(std::move(wholeJournal));
        place(before, version());
        return refusal;
    }

    if (leavesAnswers) {
        m_history.answers = m_host->journal();
        m_host->haltAll();
    }
    if (dropsLater) {
        m_history.inputs.resize(m_inputsApplied);
        m_history.versions.resize(m_inputsApplied + 1);
        m_history.planned.clear();
        std::erase_if(m_history.keyframes, [&](const auto& keyframe) { return tickOf(keyframe) > now(); });
        m_history.end = now();
        m_history.branch = newBranch();
        branched();
    }
    m_history.inputs.push_back(std::move(input));
    m_history.versions.push_back(after);
    ++m_inputsApplied;
    digest(messages);
    recorded(messages);
    return {};
}

std::optional<Refusal> Replay::intervene(Input input)
{
    return tryInput(std::move(input), true);
}

bool Replay::searchBack(Tick first, Tick last, const std::function<void()>& runTick,
                        const std::function<bool()>& hasFound, const Cancel& cancel)
{
    first = std::max<Tick>(first, 1);
    // What is sought is often near, so the first stretch is short.
    constexpr Tick nearTicks = 16;
    for (bool isFirst = true; last >= first && !hasFound(); isFirst = false) {
        const Tick keyed = tickOf(*(std::ranges::lower_bound(m_history.keyframes, last, {}, tickOf) - 1));
        const Tick start = std::max({keyed, first - 1, isFirst ? last - nearTicks : 0});
        if (!seek(start, cancel))
            return false;
        while (now() < last) {
            if (isCancelled(cancel))
                return false;
            runTick();
            takeInputs();
        }
        last = start;
    }
    return true;
}

} // namespace sandtable::debug

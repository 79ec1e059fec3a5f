#include "debug/chronicle.h"

#include "world/snapshot.h"

#include <chrono>

namespace sandtable::debug {
namespace {

constexpr std::size_t depthsKept = 120;
/// Keyframes stand this many seconds of running apart at least, and so many times the cost of making one.
constexpr double leastSpacing = 0.025;
constexpr double runningPerCopying = 20;
/// A small world would otherwise gather more than it pays to search and hand round.
constexpr std::size_t mostKeyframes = 4096;

LogKind logKindOf(world::MessageKind kind)
{
    switch (kind) {
    case world::MessageKind::Say: return LogKind::Say;
    case world::MessageKind::Warning: return LogKind::Warning;
    case world::MessageKind::Error: break;
    }
    return LogKind::Error;
}

} // namespace

/// The last keyframe that nobody holds any more. Whichever thread lets go of one puts it here, so that its
/// buffers serve again.
struct Chronicle::SpareKeyframe {
    std::mutex mutex;
    std::unique_ptr<Keyframe> keyframe;

    std::unique_ptr<Keyframe> exchange(std::unique_ptr<Keyframe> other)
    {
        const std::lock_guard lock(mutex);
        return std::exchange(keyframe, std::move(other));
    }
};

Chronicle::Chronicle(History history) : Replay(std::move(history)), m_spare(std::make_shared<SpareKeyframe>())
{
    ownHistory().branch = newBranch();
    start();
    m_depths.resize(world().handlers.size());
    keep();
    takeInputs();
    m_depths.assign(m_depths.size(), {});
}

void Chronicle::recorded(const std::vector<world::Message>& messages)
{
    if (messages.empty())
        return;
    // What is said after an edit has no place in the text that this tick ran under.
    const auto inputs = std::ranges::equal_range(history().inputs, now(), {}, &Input::tick);
    const bool isAfterEdit = std::ranges::find(inputs, InputKind::Edit, &Input::kind) != inputs.end();
    for (const world::Message& message : messages)
        m_log.append({now(), message.entity, logKindOf(message.kind),
                      isAfterEdit ? language::Span() : rules().scenario->sources.span(message.site),
                      message.entity == EntityId::None ? "" : rules().nameOf(world(), message.entity),
                      message.text});
}

void Chronicle::branched()
{
    m_log.dropAfter(now());
    thin(nullptr);
}

void Chronicle::cutOff()
{
    History& own = ownHistory();
    std::erase_if(own.inputs, [&](const Input& input) { return input.tick > now(); });
    own.versions.resize(own.inputs.size() + 1);
    own.planned.clear();
    std::erase_if(own.keyframes, [&](const auto& keyframe) { return keyframe->world.tick > now(); });
    own.end = now();
    dropLaterAnswers();
    branched();
}

void Chronicle::settled(bool ran)
{
    for (std::size_t handler = 0; handler < m_depths.size(); ++handler) {
        std::deque<std::uint32_t>& depths = m_depths[handler];
        if (!ran)
            depths.clear();
        if (depths.size() == depthsKept)
            depths.pop_front();
        depths.push_back(world().handlers[handler].taskCount + world().handlers[handler].finishedCount);
    }
    if (!ran)
        m_due = seconds() + m_spacing;
    if (seconds() < m_due)
        return;
    // Going over old ground, one is added only where thinning has left a gap.
    const auto& keyframes = history().keyframes;
    const auto next = std::ranges::upper_bound(keyframes, now(), {},
                                               [](const auto& keyframe) { return keyframe->world.tick; });
    if (next != keyframes.end() && (*next)->seconds - (*(next - 1))->seconds < 2 * m_spacing)
        m_due = seconds() + m_spacing;
    else
        keep();
}

void Chronicle::bookmark()
{
    auto& keyframes = ownHistory().keyframes;
    if (const Keyframe* kept = keep()) {
        std::erase(keyframes, m_bookmark.lock());
        m_bookmark = *std::ranges::find(keyframes, kept, &std::shared_ptr<const Keyframe>::get);
        thin(kept);
    }
}

const Keyframe* Chronicle::keep()
{
    auto& keyframes = ownHistory().keyframes;
    m_due = seconds() + m_spacing;
    const auto next = std::ranges::upper_bound(keyframes, now(), {},
                                               [](const auto& keyframe) { return keyframe->world.tick; });
    const std::size_t bytes = sizeOf(world());
    if (!keyframes.empty() &&
        ((*(next - 1))->world.tick == now() || keyframes.front()->bytes + bytes > history().byteLimit))
        return nullptr;

    const auto started = std::chrono::steady_clock::now();
    std::unique_ptr<Keyframe> made = m_spare->exchange(nullptr);
    // Buffers that are much larger than this world would be memory that is not counted.
    if (!made || made->bytes > bytes + bytes / 16)
        made = std::make_unique<Keyframe>(Keyframe{.world = {.pager = terrain::Pager(rules().terrain)}});
    describe(*made);
    made->bytes = std::max(made->bytes, bytes);
    if (next != keyframes.end())
        made->seconds = std::min(made->seconds, (*next)->seconds);
    // A copy that the system interrupted must not drive the keyframes apart.
    const double took = std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    m_secondsPerByte = std::min(took / static_cast<double>(bytes), m_secondsPerByte * 1.1);
    m_spacing = std::max(leastSpacing, runningPerCopying * m_secondsPerByte * static_cast<double>(bytes));
    m_due = seconds() + m_spacing;

    const Keyframe* kept = made.get();
    keyframes.emplace(next, made.release(), [spare = std::weak_ptr(m_spare)](Keyframe* unused) {
        std::unique_ptr<Keyframe> owned(unused);
        if (const auto place = spare.lock())
            place->exchange(std::move(owned));
    });
    thin(kept);
    return kept;
}

/// Takes out those that leave the shortest gaps, counting a gap at the end twice as long as one at the start.
void Chronicle::thin(const Keyframe* spared)
{
    History& own = ownHistory();
    auto& keyframes = own.keyframes;
    own.bytes = 0;
    for (const auto& keyframe : keyframes)
        own.bytes += keyframe->bytes;
    while (own.bytes > own.byteLimit || keyframes.size() > mostKeyframes) {
        std::size_t victim = 0;
        double shortest = std::numeric_limits<double>::infinity();
        for (std::size_t index = 1; index < keyframes.size(); ++index) {
            const double after = keyframes[std::min(index + 1, keyframes.size() - 1)]->seconds;
            const double gap =
                (after - keyframes[index - 1]->seconds) * static_cast<double>(keyframes.size() + index);
            if (keyframes[index].get() != spared && gap < shortest)
                std::tie(victim, shortest) = std::pair(index, gap);
        }
        if (victim == 0)
            return;
        own.bytes -= keyframes[victim]->bytes;
        keyframes.erase(keyframes.begin() + static_cast<std::ptrdiff_t>(victim));
    }
}

} // namespace sandtable::debug

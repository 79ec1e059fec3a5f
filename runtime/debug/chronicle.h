#pragma once

#include "debug/log.h"
#include "debug/replay.h"

#include <deque>

namespace sandtable::debug {

/// The live world of a run, which keeps keyframes and a log as it goes. One thread owns it.
class Chronicle final : public Replay
{
public:
    /// `history` has only its first version, and planned inputs if any.
    explicit Chronicle(History history);

    /// Up to the recorded end.
    const Log& log() const { return m_log; }
    /// For each handler, how many tasks it had on each of the last ticks that were run.
    const std::vector<std::deque<std::uint32_t>>& depths() const { return m_depths; }

    /// Makes coming back here quick, until that is asked of another tick.
    void bookmark();
    /// Forgets all after now().
    void cutOff();

private:
    struct SpareKeyframe;

    void recorded(const std::vector<world::Message>& messages) override;
    void branched() override;
    void settled(bool ran) override;

    /// Null if there is one here already, or no room.
    const Keyframe* keep();
    void thin(const Keyframe* spared);

    Log m_log;
    std::vector<std::deque<std::uint32_t>> m_depths;
    std::shared_ptr<SpareKeyframe> m_spare;
    std::weak_ptr<const Keyframe> m_bookmark;
    /// The value of seconds() at which a keyframe is next due.
    double m_due = 0;
    double m_spacing = 0;
    double m_secondsPerByte = 1;
};

} // namespace sandtable::debug

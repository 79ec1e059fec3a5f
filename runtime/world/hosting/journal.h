#pragma once

#include "behaviour/handles.h"

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <shared_mutex>
#include <string>
#include <unordered_map>
#include <vector>

namespace sandtable::world {

/// What a host gave for one question to a sense, or in one turn of a task.
struct Answer {
    /// A sense succeeds.
    enum class Kind : std::uint8_t { Running, Success, Failure, Error };
    enum Slot : std::uint8_t { X, Y, Heading, Progress };

    Kind kind = Kind::Success;
    /// Finite. A sense's number is in X.
    std::array<std::optional<double>, 4> numbers;
    /// What a task said; or for an error, its one message.
    std::vector<std::string> texts;

    static Answer error(std::string message) { return {Kind::Error, {}, {std::move(message)}}; }
    bool operator==(const Answer&) const = default;
};

/// All that a host has answered in a run, by question and tick. One simulation adds to it, and any thread may
/// read the ticks that have ended meanwhile.
class Journal
{
public:
    /// Ticks in a row on which a question was asked, and had the same answer.
    struct Stretch {
        Tick first = 0;
        Tick last = 0;
        Answer answer;
    };

    /// The last tick whose questions are in it; -1 before the start.
    Tick end() const;
    void extendTo(Tick tick);

    /// Replaces what the question had from `stretch.first` on.
    void add(const std::string& question, Stretch stretch);
    std::optional<Answer> on(const std::string& question, Tick tick) const;
    /// From the last time that it was asked, up to that tick.
    std::optional<Answer> latest(const std::string& question, Tick tick) const;

    /// A copy that ends with that tick.
    std::shared_ptr<Journal> upTo(Tick tick) const;
    std::map<std::string, std::vector<Stretch>> contents() const;

private:
    const Stretch* lastBegun(const std::string& question, Tick tick) const;

    mutable std::shared_mutex m_mutex;
    std::unordered_map<std::string, std::vector<Stretch>> m_stretches;
    Tick m_end = -1;
};

} // namespace sandtable::world

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// What a host's senses and tasks are told. All of it is plain values, which a host may keep.
namespace sandtable::host {

/// Metres east and north.
struct Position {
    double x = 0;
    double y = 0;

    bool operator==(const Position&) const = default;
};

struct Entity {
    /// Counts up from 0 in the order of creation, and is never used twice in a run.
    std::uint32_t id = 0;
    /// "truck-17". It is "none" in the initial value of a global, which belongs to no entity.
    std::string name;
    std::string side;
    std::string kind;
    Position position;
    /// Degrees clockwise from north.
    double heading = 0;
    /// Metres a second, when it moves.
    double speed = 0;
};

/// Which member is set depends on the kind of its parameter.
struct Argument {
    double number = 0;
    /// A text, or the name of an entity, route or area.
    std::string text;
    /// Also that of an entity, if it has one.
    Position position;
    /// Of a route or an area.
    std::vector<Position> corners;
};

/// Who asks, and when.
struct Occasion {
    /// Inside `(of ENTITY ...)`, that entity.
    Entity entity;
    std::int64_t tick = 0;
    /// Simulated seconds.
    double time = 0;
    std::uint64_t seed = 0;
};

/// One question to a sense, or the start of a task.
struct Call : Occasion {
    /// One for each parameter.
    std::vector<Argument> arguments;

    double number(std::size_t index) const { return arguments.at(index).number; }
    const std::string& text(std::size_t index) const { return arguments.at(index).text; }
    Position position(std::size_t index) const { return arguments.at(index).position; }
};

/// One turn of a task, of which it has at most one a tick. What the task sets here is part of its answer.
struct Turn : Occasion {
    /// From 0 to 1, for the debugger.
    std::optional<double> progress;
    /// Puts the entity there, as `set-location` does. The task fails if that is off the terrain.
    std::optional<Position> position;
    std::optional<double> heading;
    /// Lines for the log.
    std::vector<std::string> said;

    void say(std::string text) { said.push_back(std::move(text)); }
};

enum class Status : std::uint8_t { Running, Success, Failure };

} // namespace sandtable::host

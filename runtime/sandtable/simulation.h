#pragma once

#include <sandtable/registry.h>

#include <filesystem>
#include <map>
#include <stdexcept>

namespace sandtable::host {

/// Bad input. For a scenario, what() holds every diagnostic as the command line prints it.
class Error : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

struct Options {
    /// In place of the scenario's own.
    std::optional<std::uint64_t> seed = {};
    /// 0 means one for each core. The result is the same at any number.
    std::uint32_t threads = 1;
    /// Values for the scenario's `param` forms, each as it would be written there.
    std::map<std::string, std::string> parameters = {};
    /// Keeps what the host's senses and tasks give, for saveRecording().
    bool record = false;
};

struct LogLine {
    enum class Kind : std::uint8_t { Say, Warning, Error };

    Kind kind = Kind::Say;
    std::int64_t tick = 0;
    std::string entity;
    std::string text;
    /// The statement: "convoy.sand:21:3".
    std::string place;
};

/// A scenario that runs inside a host. One thread at a time may use it, and not from inside a sense or a
/// task. Several may run side by side.
class Simulation
{
public:
    /// Reads and checks the scenario, and creates its entities. Throws Error.
    explicit Simulation(const std::filesystem::path& scenario, const Registry& registry = {},
                        const Options& options = {});
    static Simulation fromText(std::string text, const Registry& registry = {}, const Options& options = {});
    Simulation(Simulation&&) noexcept;
    Simulation& operator=(Simulation&&) noexcept;
    /// Halts the host's tasks that are still running.
    ~Simulation();

    /// The checker's, as the command line prints them.
    const std::string& warnings() const;

    /// Runs one tick, also past the end.
    void tick();
    /// Whether the scenario's duration is over, or nothing more can happen.
    bool ended() const;
    /// The last tick that has run; 0 at the start.
    std::int64_t now() const;
    double tickRate() const;

    /// The lines of the last tick, or of the start, and of each tell() since.
    const std::vector<LogLine>& log() const;
    /// The living ones, in order of id.
    std::vector<Entity> entities() const;
    std::optional<Entity> find(const std::string& name) const;
    /// A variable of this entity, or a global, as `say` prints it. Throws Error if there is none.
    std::string variable(const Entity& entity, const std::string& name) const;
    /// The same, for one that holds a number.
    double number(const Entity& entity, const std::string& name) const;

    /// Has an entity run a statement: at once if it takes no time, else as its order. With an empty name, it
    /// may only set or add to a global. Each call compiles the scenario again, so for what changes on every
    /// tick, register a sense. Throws Error, and then changes nothing.
    void tell(const std::string& entity, const std::string& statement);

    /// Writes the run so far, for the window, `replay`, `why` and `diff`. Needs Options::record. Throws
    /// Error.
    void saveRecording(const std::filesystem::path& path) const;
    /// Of the whole state, as `sandtable-cli run --hash` prints it.
    std::uint64_t hash() const;

private:
    class Live;

    explicit Simulation(std::unique_ptr<Live> live);

    std::unique_ptr<Live> m_live;
};

} // namespace sandtable::host

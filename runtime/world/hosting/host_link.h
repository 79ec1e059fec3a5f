#pragma once

#include "world/hosting/host_table.h"
#include "world/hosting/journal.h"
#include "world/stage.h"

namespace sandtable::world {

/// A run's one way to its host. On a tick that is new it asks the host, and notes the answers in a journal;
/// on a tick that has been run before, it gives those again and the host hears nothing. It holds the host's
/// running tasks, which cannot be rewound. The thread that ticks owns it, but the jobs of Decide may all call
/// ask() and issue().
class HostLink
{
public:
    /// A task that a plan has started.
    struct Issued {
        TaskReference reference;
        const Hosted* primitive = nullptr;
        host::Call call;
    };

    // Each of these gives null for a scenario that was compiled with no host.

    /// Asks the host on each tick past the end of `journal`. Without a journal, no tick may be run twice.
    static std::shared_ptr<HostLink> calling(const language::Scenario& scenario,
                                             std::shared_ptr<Journal> journal = {});
    /// Never asks the host: a question that `journal` lacks is a run-time error.
    static std::shared_ptr<HostLink> reading(const language::Scenario& scenario,
                                             std::shared_ptr<const Journal> journal = {});
    ~HostLink();

    const std::shared_ptr<const Journal>& journal() const { return m_journal; }
    /// Whether the host was asked, or would have been, on the last tick.
    bool isLive() const { return m_isLive; }
    /// The first tick on which the journal lacked an answer.
    std::optional<Tick> firstGap() const { return m_firstGap; }

    /// Before the nth input after a tick, counting from 1.
    void beginInput(std::size_t ordinal, bool isNew);
    /// Goes on with this journal, and gives the one that it had.
    std::shared_ptr<Journal> exchangeJournal(std::shared_ptr<Journal> journal);
    /// For when the run has left the future that the host's tasks were in. One that the world still has is
    /// started again on its next turn.
    void haltAll();

    // For the simulation.
    void beginTick(Tick tick);
    /// After Decide: tells the host's tasks that have been suspended or dropped.
    void reportStops(const World& world);
    /// After Act: carries out what the turns of this tick have left.
    void deliver(const Stage& stage);

    // For the primitives.
    Answer ask(const Actor& actor, const Hosted& sense, const host::Call& call, std::string question);
    /// Gives the task's id, which is the same whenever this tick is run.
    std::uint64_t issue(const std::string& question, Issued task);
    Answer step(const Turn& turn, std::uint64_t id);
    void defer(const Turn& turn, Answer answer);

private:
    struct OpenTask {
        Issued issued;
        /// Null before its first turn.
        std::unique_ptr<host::Task> object;
        bool isSuspended = false;
    };
    struct Deferred {
        EntityId entity;
        Site site;
        Answer answer;
    };

    explicit HostLink(const language::Scenario& scenario) : m_table(scenario.vocabularyOwner) {}

    std::optional<Answer> answeredNow(const std::string& question);
    Answer observe(const Actor& actor, const Hosted& sense, const std::string& question);
    Answer recall(const std::string& question, Tick tick, std::string_view name);
    static void notify(OpenTask& task, void (host::Task::*event)());
    static void close(OpenTask& task);

    /// The host's tasks may refer to what its functions have captured.
    std::shared_ptr<const void> m_table;
    std::shared_ptr<const Journal> m_journal;
    /// The same, if this link may add to it.
    std::shared_ptr<Journal> m_written;
    bool m_mayCall = false;
    bool m_isLive = false;
    /// Tells the questions of an input from those of its tick, for which it is empty.
    std::string m_phase;
    /// In order of entity.
    std::map<std::pair<EntityId, std::uint64_t>, OpenTask> m_open;
    /// Every task of a run that can be rewound, since any may have to be started again.
    std::unordered_map<std::uint64_t, Issued> m_issued;
    std::vector<Deferred> m_deferred;

    /// Guards all that Decide changes.
    std::mutex m_mutex;
    std::unordered_map<std::string, Answer> m_answeredNow;
    std::unordered_map<std::string, std::uint64_t> m_issuedNow;
    std::optional<Tick> m_firstGap;
};

/// Whether the program calls a primitive whose answers are recorded.
bool asksHost(const language::Scenario& scenario);

/// Whether it calls a sense that must be asked on the thread that ticks.
bool needsOneThread(const language::Scenario& scenario);

} // namespace sandtable::world

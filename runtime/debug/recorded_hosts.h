#pragma once

#include "debug/recording.h"
#include "world/hosting/host_table.h"
#include "world/hosting/journal.h"

/// The records of a recording that are about its host: what that had registered, and what it answered.
namespace sandtable::debug {

using Fields = std::vector<std::string>;
using RecordWriter = std::function<void(std::string_view tag, const Fields&)>;

void writeHosts(const language::Scenario& scenario, const RecordWriter& write);
void writeAnswers(const world::Journal& journal, const RecordWriter& write);

/// Each of its functions throws RecordingError.
class HostRecordReader
{
public:
    static bool knows(std::string_view tag);
    void read(std::string_view tag, const Fields& fields);

    /// With the primitives that were declared so far. Those that a loaded plugin has in just that form are
    /// the plugin's; the others can only give their recorded answers.
    const language::Vocabulary& vocabulary();
    /// Refuses a scenario that calls a pure primitive which is not here, since that has no recorded answers.
    static void requirePureOnes(const language::Scenario& scenario);
    /// Null if there was no host.
    std::shared_ptr<const world::Journal> answersUpTo(Tick end) const;

private:
    void readPrimitive(const Fields& fields);
    void readAnswer(const Fields& fields);

    world::Hosts m_hosts;
    std::shared_ptr<const world::HostTable> m_table;
    world::Journal m_journal;
    std::string m_question;
};

} // namespace sandtable::debug

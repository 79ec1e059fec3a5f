#pragma once

#include "app/cli/commands.h"
#include "debug/chronicle.h"
#include "debug/recording.h"

namespace sandtable::cli {

/// A run that a command is about, which has not begun. The main thread's.
struct Subject {
    std::string file;
    std::optional<debug::Recording> recording;
    std::unique_ptr<debug::Chronicle> run;

    Tick end() const { return recording ? recording->end() : run->rules().lastTick(); }

    /// Replays a recording as far as the first checkpoint that covers the tick.
    std::optional<debug::Divergence> verifyUpTo(Tick tick);
    /// These two report what is wrong.
    bool refuses(const ScenarioOptions& options) const;
    bool reaches(Tick tick) const;
};

/// Empty if the file is refused, which has then been reported.
std::optional<Subject> openSubject(const std::string& file, const ScenarioOptions& options,
                                   bool onlyRecording, std::uint32_t threads = 0,
                                   std::optional<std::uint64_t> seed = {});

/// Prints the error, and gives the status back.
ExitStatus complain(const std::string& file, const std::string& message,
                    ExitStatus status = ExitStatus::InvalidInput);

} // namespace sandtable::cli

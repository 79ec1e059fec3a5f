#include "app/cli/subject.h"

#include "app/cli/messages.h"
#include "debug/checkpoints.h"
#include "debug/wording.h"

#include <fmt/core.h>

namespace sandtable::cli {
namespace {

constexpr std::size_t historyBytes = std::size_t{512} << 20;

} // namespace

std::optional<debug::Divergence> Subject::verifyUpTo(Tick tick)
{
    if (!recording)
        return {};
    debug::Recording part = *recording;
    const auto covering =
        std::ranges::lower_bound(part.checkpoints, std::min(tick, end()), {}, &debug::Checkpoint::tick);
    part.checkpoints.erase(covering + 1, part.checkpoints.end());
    return debug::verify(*run, part);
}

bool Subject::refuses(const ScenarioOptions& options) const
{
    const bool isRefused = recording && (!options.overrides.empty() || !options.xml.arguments.empty());
    if (isRefused)
        complain(file, options.overrides.empty()
                           ? "a recording has its own mocks; expected no " + options.xml.arguments.front()
                           : "a recording has its own params; expected no --set");
    return isRefused;
}

bool Subject::reaches(Tick tick) const
{
    if (recording && tick > end())
        complain(file, fmt::format("this recording ends on tick {}; expected a tick from 0 to that", end()));
    return !recording || tick <= end();
}

std::optional<Subject> openSubject(const std::string& file, const ScenarioOptions& options,
                                   bool onlyRecording, std::uint32_t threads,
                                   std::optional<std::uint64_t> seed)
{
    Subject subject{file};
    debug::History history;
    if (onlyRecording || file.ends_with(debug::recordingExtension) || debug::isRecording(file)) {
        auto loaded = debug::loadRecording(file);
        const auto* error = std::get_if<debug::RecordingError>(&loaded);
        if (error || seed) {
            complain(file, error ? inWords(*error) : "a recording has its own seed; expected no --seed");
            return {};
        }
        history =
            debug::historyBefore(subject.recording.emplace(std::get<debug::Recording>(std::move(loaded))));
    } else if (const auto scenario = loadAndReport(file, options); scenario->program) {
        history = debug::historyBefore({scenario, seed.value_or(scenario->settings.seed)});
    } else {
        return {};
    }
    history.threads = threads;
    history.byteLimit = historyBytes;
    subject.run = std::make_unique<debug::Chronicle>(std::move(history));
    return subject;
}

ExitStatus complain(const std::string& file, const std::string& message, ExitStatus status)
{
    printError(file, message);
    return status;
}

} // namespace sandtable::cli

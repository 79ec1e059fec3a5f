#include "app/cli/debugging.h"

#include "app/cli/log_printer.h"
#include "debug/checkpoints.h"
#include "debug/chronicle.h"
#include "debug/entry_history.h"
#include "debug/inspector.h"
#include "debug/wording.h"
#include "language/suggestion.h"
#include "language/xml_scenario.h"
#include "world/hosting/host_link.h"
#include "world/snapshot.h"

#include <fmt/core.h>

#include <charconv>

namespace sandtable::cli {
namespace {

constexpr std::size_t historyBytes = std::size_t{512} << 20;

ExitStatus complain(const std::string& file, const std::string& message,
                    ExitStatus status = ExitStatus::InvalidInput)
{
    std::fflush(stdout);
    fmt::print(stderr, "{}: error: {}\n", file, message);
    return status;
}

/// A run that a command is about, which has not begun.
struct Subject {
    std::string file;
    std::optional<debug::Recording> recording;
    std::unique_ptr<debug::Chronicle> run;

    Tick end() const { return recording ? recording->end() : run->rules().lastTick(); }

    /// Replays a recording as far as the first checkpoint that covers the tick.
    std::optional<debug::Divergence> verifyUpTo(Tick tick)
    {
        if (!recording)
            return {};
        debug::Recording part = *recording;
        const auto covering =
            std::ranges::lower_bound(part.checkpoints, std::min(tick, end()), {}, &debug::Checkpoint::tick);
        part.checkpoints.erase(covering + 1, part.checkpoints.end());
        return debug::verify(*run, part);
    }

    bool refuses(const ScenarioOptions& options) const
    {
        const bool isRefused = recording && (!options.overrides.empty() || !options.xml.arguments.empty());
        if (isRefused)
            complain(file, options.overrides.empty()
                               ? "a recording has its own mocks; expected no " + options.xml.arguments.front()
                               : "a recording has its own params; expected no --set");
        return isRefused;
    }

    bool reaches(Tick tick) const
    {
        if (recording && tick > end())
            complain(file,
                     fmt::format("this recording ends on tick {}; expected a tick from 0 to that", end()));
        return !recording || tick <= end();
    }
};

/// Empty if the file is refused, which has then been reported.
std::optional<Subject> openSubject(const std::string& file, const ScenarioOptions& options,
                                   bool onlyRecording, std::uint32_t threads = 0,
                                   std::optional<std::uint64_t> seed = {})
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

/// The first form that starts on LINE of the main file, or on FILE:LINE.
language::Node formOnLine(const language::SourceSet& sources, std::string_view place)
{
    const std::size_t colon = place.rfind(':');
    const std::string_view digits = place.substr(colon + 1);
    std::uint32_t line = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), line).ptr !=
        digits.data() + digits.size())
        return {};
    for (const auto& file : sources.files()) {
        if (colon == std::string_view::npos
                ? file.get() != &language::namedFileOf(sources)
                : file->path().filename() != std::filesystem::path(place.substr(0, colon)).filename())
            continue;
        for (std::uint32_t index = 1; index < file->root().weight(); ++index) {
            if (const language::Node node(file.get(), index);
                node.isList() && file->lineColumn(node.span().begin).line == line)
                return node;
        }
    }
    return {};
}

std::string occurrenceInWords(const debug::Occurrence& found)
{
    const language::SourceSet& sources = found.scenario->sources;
    return fmt::format("on tick {}{}, by {} {}", found.moment.tick,
                       found.entityName.empty() ? "" : " for " + found.entityName,
                       debug::plainText(debug::formAt(sources, found.span)),
                       found.isIntervention ? "as an intervention" : "at " + sources.location(found.span));
}

void printEntry(const debug::History& history, Tick tick, EntityId entity, const std::string& name)
{
    const debug::EntryHistory entries = *debug::traceEntries(history, entity, tick);
    const auto changes = entries.changes(name, {tick});
    if (changes.empty())
        return fmt::print("{} has never had a value\n", name);
    const debug::EntryChange& last = changes.back();
    fmt::print("{} {} on tick {}, {}\n", name, last.value.empty() ? "was removed" : "became " + last.value,
               last.moment.tick,
               last.isIntervention ? "by an intervention"
               : last.writer.empty()
                   ? "as its first value"
                   : fmt::format("by {} at {}", last.writer,
                                 history.scenarioAt(last.moment.tick)->sources.location(last.span)));
}

/// Also one that is gone.
ExitStatus findNamed(const Subject& subject, const std::string& name, EntityId& entity)
{
    const world::World& world = subject.run->world();
    language::Suggestion suggestion(name);
    std::vector<std::string> names;
    for (std::uint32_t index = 0; index < world.entitiesCreated; ++index) {
        if (names.emplace_back(subject.run->rules().nameOf(world, entity = EntityId{index})) == name)
            return ExitStatus::Success;
    }
    for (const std::string& known : names)
        suggestion.consider(known);
    return complain(
        subject.file,
        fmt::format("no entity is named {} by tick {}{}", name, world.tick,
                    suggestion.best().empty() ? "" : fmt::format("; did you mean {}?", suggestion.best())));
}

} // namespace

bool saveAndReport(const std::string& file, const debug::Recording& recording)
{
    const std::error_code error = debug::saveRecording(file, recording);
    if (error)
        complain(file, "cannot write the recording: " + error.message());
    return !error;
}

ExitStatus why(const WhyRequest& request)
{
    auto subject = openSubject(request.file, request.options, false, 0, request.seed);
    if (!subject || subject->refuses(request.options) || !subject->reaches(request.tick))
        return ExitStatus::InvalidInput;
    if (const auto divergence = subject->verifyUpTo(request.tick))
        return complain(request.file, inWords(*divergence), ExitStatus::Failure);
    subject->run->seek(request.tick);
    EntityId entity = EntityId::None;
    if (findNamed(*subject, request.entity, entity) != ExitStatus::Success)
        return ExitStatus::InvalidInput;

    const debug::History& history = subject->run->history();
    const debug::Explanation explanation = *debug::explain(history, request.tick, entity);
    const std::vector<debug::TreeTrace> trees = *debug::traceTrees(history, request.tick, entity);
    if (std::ranges::count(debug::entryNames(*explanation.scenario), request.variable) > 0) {
        printEntry(history, request.tick, entity, request.variable);
    } else if (!request.variable.empty()) {
        const language::VariableCode* variable = debug::findVariable(subject->run->rules(), request.variable);
        if (!variable)
            return complain(request.file, fmt::format("no variable or global is named {}", request.variable));
        const debug::Occurrence write = *debug::lastWrite(history, {request.tick}, entity, request.variable);
        fmt::print("{} {}\n", request.variable,
                   write.found ? "was last written " + occurrenceInWords(write)
                               : "still has its first value");
    }
    if (!request.line.empty()) {
        const language::Node form = formOnLine(explanation.scenario->sources, request.line);
        if (!form)
            return complain(request.file, fmt::format("no form starts on line {}", request.line));
        const debug::WhyNot plain = debug::whyNot(explanation, form.span());
        const auto inTree = debug::whyNotInTree(trees, plain);
        fmt::print("{}", inTree ? inWords(explanation, *inTree) : inWords(explanation, plain));
        const debug::Occurrence ran = *debug::lastRun(history, {request.tick}, entity, debug::anchorOf(form));
        fmt::print("{}\n",
                   ran.found ? fmt::format("It last ran on tick {}.", ran.moment.tick) : "It has never run.");
    }
    if (request.variable.empty() && request.line.empty())
        fmt::print("{}", inWords(explanation, trees));
    return ExitStatus::Success;
}

ExitStatus replay(const ReplayRequest& request)
{
    auto subject = openSubject(request.file, request.options, true, request.threads);
    if (!subject || subject->refuses(request.options) || !subject->reaches(request.tick.value_or(0)))
        return ExitStatus::InvalidInput;

    // Nothing is printed until it is known to be what was recorded.
    const Tick wanted = request.tick.value_or(subject->end());
    const auto divergence = subject->verifyUpTo(wanted);
    if (divergence && !divergence->lastAgreed)
        return complain(request.file, inWords(*divergence), ExitStatus::Failure);
    const Tick last = divergence ? *divergence->lastAgreed : wanted;

    class Printer final : public debug::Replay
    {
    public:
        using Replay::Replay;
        using Replay::start;
        LogPrinter log;

    private:
        void recorded(const std::vector<world::Message>& messages) override
        {
            log.print(rules(), world(), messages);
        }
    };
    debug::History history = debug::historyBefore(*subject->recording);
    history.threads = request.threads;
    subject->run.reset();
    Printer printer(std::move(history));
    printer.start();
    printer.takeInputs();
    if (!printer.runTo(last, [] { return std::ferror(stdout) != 0; }))
        return ExitStatus::InvalidInput;
    printer.log.printCounts(printer.simulation());
    if (divergence)
        return complain(request.file, inWords(*divergence), ExitStatus::Failure);
    if (request.hash)
        fmt::print("hash {:016x}\n", hashOf(printer.rules(), printer.world()));
    return printer.world().errorCount == 0 ? ExitStatus::Success : ExitStatus::Failure;
}

ExitStatus diff(const std::string& first, const std::string& second, const ScenarioOptions& options)
{
    std::array subjects{openSubject(first, options, false), openSubject(second, options, false)};
    if (!subjects[0] || !subjects[1] || (subjects[1]->recording && subjects[0]->refuses(options)))
        return ExitStatus::InvalidInput;
    // A recording says nothing of what came after its end, but a scenario runs for its duration.
    Tick until = std::max(subjects[0]->end(), subjects[1]->end());
    for (auto& subject : subjects) {
        if (const auto divergence = subject->verifyUpTo(subject->end()))
            return complain(subject->file, inWords(*divergence), ExitStatus::Failure);
        if (subject->recording && !subject->run->simulation().isQuiet())
            until = std::min(until, subject->end());
    }
    // A comparison only repeats runs, so a scenario is first put to its host.
    for (auto& subject : subjects) {
        if (!subject->recording && world::asksHost(*subject->run->rules().scenario))
            subject->run->seek(std::min(until, subject->end()));
    }

    const std::size_t shorter = subjects[1]->end() < subjects[0]->end();
    const bool endsEarly = !subjects[shorter]->recording && subjects[shorter]->end() < until;
    if (endsEarly)
        until = subjects[shorter]->end();

    const debug::Comparison comparison = *debug::compare(
        subjects[0]->run->history(), subjects[1]->run->history(), until, debug::Ghosts::Without);
    if (!comparison.first && endsEarly && comparison.until == until) {
        fmt::print("The runs agree up to tick {}, where {} ends and {} goes on.\n", until,
                   subjects[shorter]->file, subjects[1 - shorter]->file);
        return ExitStatus::Failure;
    }
    if (!comparison.first) {
        fmt::print("The runs agree up to tick {}.\n", comparison.until);
        return ExitStatus::Success;
    }
    fmt::print("{}", inWords(comparison.firstDecision.value_or(*comparison.first), {first, second}));
    if (comparison.firstDecision && comparison.first->tick < comparison.firstDecision->tick) {
        debug::Difference earlier = *comparison.first;
        earlier.explanations = {};
        fmt::print("\n== Before any decision ==\n{}", inWords(earlier, {first, second}));
    }
    return ExitStatus::Failure;
}

} // namespace sandtable::cli

#include "app/cli/debugging.h"

#include "app/cli/subject.h"
#include "debug/entry_history.h"
#include "debug/inspector.h"
#include "debug/label.h"
#include "debug/wording.h"
#include "language/parse_number.h"
#include "language/suggestion.h"

#include <fmt/core.h>

namespace sandtable::cli {
namespace {

/// The first form that starts on LINE of the main file, or on FILE:LINE.
language::Node formOnLine(const language::SourceSet& sources, std::string_view place)
{
    const std::size_t colon = place.rfind(':');
    const auto line = language::parseNumber<std::uint32_t>(place.substr(colon + 1));
    if (!line)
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
        const bool fires = debug::isTrigger(form);
        if (ran.found)
            fmt::print("It last {} on tick {}.\n", fires ? "fired" : "ran", ran.moment.tick);
        else
            fmt::print("It has never {}.\n", fires ? "fired" : "run");
    }
    if (request.variable.empty() && request.line.empty())
        fmt::print("{}", inWords(explanation, trees));
    return ExitStatus::Success;
}

} // namespace sandtable::cli

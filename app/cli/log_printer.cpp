#include "app/cli/log_printer.h"

#include "app/cli/messages.h"

#include <fmt/core.h>

namespace sandtable::cli {
namespace {

/// A crowd tends to make one mistake all together.
constexpr std::uint64_t errorsShownForAPlace = 10;

} // namespace

void LogPrinter::print(const world::Rules& rules, const world::World& world,
                       const std::vector<world::Message>& messages)
{
    const language::SourceSet& sources = rules.scenario->sources;
    for (const world::Message& message : messages) {
        const std::string name = rules.nameOf(world, message.entity);
        if (message.kind == world::MessageKind::Say) {
            m_line.clear();
            fmt::format_to(std::back_inserter(m_line), "{} {} {}", world.tick, name, message.text);
            // One say is one line, whatever its text.
            for (std::size_t at = 0; (at = m_line.find_first_of("\n\r", at)) != std::string::npos;)
                m_line.replace(at, 1, m_line[at] == '\n' ? "\\n" : "\\r");
            m_line += '\n';
            std::fwrite(m_line.data(), 1, m_line.size(), stdout);
            continue;
        }
        const bool isError = message.kind == world::MessageKind::Error;
        if (!isError || ++m_errorCounts[sources.location(sources.span(message.site))] <= errorsShownForAPlace)
            printDiagnostic(sources,
                            {isError ? language::Severity::Error : language::Severity::Warning,
                             sources.span(message.site),
                             fmt::format("tick {}{}: {}", world.tick,
                                         message.entity == EntityId::None ? "" : ", " + name, message.text)});
    }
}

void LogPrinter::printCounts(const world::Simulation& simulation) const
{
    const language::SourceSet& sources = simulation.rules().scenario->sources;
    for (const world::WarningCount& warning : simulation.world().warnings) {
        if (warning.count > 1 && !warning.isLimit)
            printNote(sources.location(sources.span(warning.site)),
                      fmt::format("this task failed or was dropped {} times", warning.count));
    }
    for (const auto& [place, count] : m_errorCounts) {
        if (count > errorsShownForAPlace)
            printNote(place, fmt::format("there were {} errors here, of which {} are shown", count,
                                         errorsShownForAPlace));
    }
}

} // namespace sandtable::cli

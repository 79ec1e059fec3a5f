#pragma once

#include "debug/run.h"
#include "debug/watch.h"
#include "tests/support/play.h"

namespace sandtable::test {

/// A run of a scenario's text, with short ways to ask about it.
struct Debugged {
    explicit Debugged(const QString& text, debug::RunOptions options = {.threads = 1})
        : scenario(rulesOf(compileText(text))->scenario), run(std::make_unique<debug::Run>(scenario, options))
    {
    }

    std::shared_ptr<const language::Scenario> scenario;
    std::unique_ptr<debug::Run> run;

    std::shared_ptr<const debug::Frame> frame(const std::string& selected = {}) const
    {
        return run->frame({selected.empty() ? EntityId::None : id(selected)});
    }

    EntityId id(const std::string& name) const { return run->frame({})->find(name)->id; }

    /// The form that starts with this text.
    language::Node form(const std::string& start) const
    {
        const language::SourceFile& file = scenario->sources.file(language::FileId::Main);
        const std::size_t at = file.text().find(start);
        if (at == std::string::npos)
            qFatal("the scenario has no %s", start.c_str());
        return file.nodeAt(static_cast<std::uint32_t>(at));
    }

    QString text(language::Span span) const
    {
        return QString::fromStdString(std::string(frame()->scenario->sources.text(span)));
    }

    void setBreakpoints(std::vector<debug::Breakpoint> breakpoints) const
    {
        run->setBreakpoints(scenario->sources, std::move(breakpoints));
    }

    /// Advances until something stops it, and says where: "TICK ENTITY FORM".
    QString play() const
    {
        while (run->advance()) {
        }
        return where();
    }

    QString where() const
    {
        const debug::Stop stop = frame()->stop;
        return QString("%1 %2 %3").arg(run->tick()).arg(stop.entityName.c_str(), text(stop.span)).trimmed();
    }

    /// The value at this moment, or the problem.
    QString watch(const std::string& entity, const std::string& expression) const
    {
        const debug::WatchValue value =
            debug::evaluate(*run->history(), run->moment(), id(entity), {expression})->front();
        return QString::fromStdString(value.problem.empty() ? value.value : "! " + value.problem);
    }

    debug::Explanation explain(const std::string& entity, Tick tick) const
    {
        return *debug::explain(*run->history(), tick, id(entity));
    }

    /// As Played::log has it.
    QString log() const
    {
        QStringList lines;
        const debug::Log log = frame()->log;
        for (std::size_t line = log.first(); line < log.end(); ++line) {
            if (log[line].kind == debug::LogKind::Say)
                lines << QString("%1 %2 %3")
                             .arg(log[line].tick)
                             .arg(log[line].entityName.c_str(), log[line].text.c_str());
        }
        return lines.join("; ");
    }
};

} // namespace sandtable::test

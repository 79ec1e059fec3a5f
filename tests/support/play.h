#pragma once

#include "tests/support/suite.h"
#include "world/builtins.h"
#include "world/simulation.h"
#include "world/snapshot.h"

#include <QDir>

namespace sandtable::test {

inline std::shared_ptr<const language::Scenario> compileText(const QString& text)
{
    return language::compile(language::SourceSet::fromText(text.toStdString()), world::builtInVocabulary());
}

/// Throws the diagnostics if there is an error.
inline std::shared_ptr<const world::Rules> rulesOf(const std::shared_ptr<const language::Scenario>& scenario)
{
    if (scenario->program)
        return std::make_shared<world::Rules>(scenario, world::builtInPrimitives());
    std::string report;
    for (const language::Diagnostic& diagnostic : scenario->diagnostics)
        report += scenario->sources.render(diagnostic);
    qWarning("%s", report.c_str());
    throw std::runtime_error(report);
}

inline std::shared_ptr<const world::Rules> rulesOfFile(const QString& path)
{
    return rulesOf(language::compile(language::SourceSet(path.toStdString()), world::builtInVocabulary()));
}

/// The .sand files in a folder of the checkout.
inline QStringList scenariosIn(const QString& folder)
{
    QStringList paths;
    for (const QFileInfo& file : QDir(sourcePath(folder)).entryInfoList({"*.sand"}))
        paths << file.filePath();
    return paths;
}

struct Played {
    /// "TICK ENTITY TEXT" for each say, joined by "; ".
    QString log;
    /// The same for warnings and errors, with the word before the text.
    QString problems;
    std::uint64_t hash = 0;

    void gather(const world::Simulation& simulation)
    {
        for (const world::Message& message : simulation.messages()) {
            QString& list = message.kind == world::MessageKind::Say ? log : problems;
            const char* word = message.kind == world::MessageKind::Say     ? ""
                               : message.kind == world::MessageKind::Error ? "error: "
                                                                           : "warning: ";
            list += QString::fromStdString(
                (list.isEmpty() ? "" : "; ") + std::to_string(simulation.world().tick) + ' ' +
                simulation.rules().nameOf(simulation.world(), message.entity) + ' ' + word + message.text);
        }
    }
};

/// Runs on until that tick.
inline Played playOn(world::Simulation& simulation, Tick last)
{
    Played played;
    played.gather(simulation);
    while (simulation.world().tick < last) {
        simulation.tick();
        played.gather(simulation);
    }
    played.hash = hashOf(simulation.rules(), simulation.world());
    return played;
}

inline Played play(const std::shared_ptr<const world::Rules>& rules, Tick ticks, std::uint32_t threads = 1)
{
    world::Simulation simulation(rules, rules->scenario->settings.seed, threads);
    return playOn(simulation, ticks);
}

inline Played play(const QString& text, Tick ticks, std::uint32_t threads = 1)
{
    return play(rulesOf(compileText(text)), ticks, threads);
}

} // namespace sandtable::test

#pragma once

#include "language/scenario.h"

#include <span>

namespace sandtable::language {

/// How to run an XML file that has no scenario round it. Values are as a user typed them: a number, `true` or
/// `false`, or else a text.
struct XmlSetup {
    using Values = std::vector<std::pair<std::string, std::string>>;

    struct Mock {
        /// The ID of a leaf, or its `name`.
        std::string leaf;
        std::vector<std::string> results;
    };

    struct Substitute {
        std::string node;
        std::string known;
        Values ports;
    };

    /// Empty for the file's main tree.
    std::string tree;
    std::vector<Mock> mocks;
    Values constants;
    Values entries;
    std::vector<Substitute> substitutes;
    /// All that add() has taken, each as "--OPTION=TEXT".
    std::vector<std::string> arguments;

    /// Takes the text of one of xmlOptions(). False if it is not of that form.
    bool add(std::string_view option, const std::string& text);
};

/// An option of a command line that adds to an XmlSetup.
struct XmlOption {
    const char* name;
    const char* form;
    const char* help;
};

std::span<const XmlOption> xmlOptions();

/// The text of a scenario that lies beside the first file of `files`, includes it, and runs its tree on an
/// entity named robot, with a log of its leaves. If there is no tree to choose, it has no entity.
std::string xmlScenarioText(const SourceSet& files, const XmlSetup& setup = {});

/// The name that such a scenario goes by. No file has it. A SourceSet whose own file is XML asks its reader
/// for this one last, which is how an editor keeps mocks beside a tree.
std::filesystem::path xmlScenarioPath(const std::filesystem::path& xmlFile);

/// The file that the user named: the XML, where the scenario is only such a one round it.
const SourceFile& namedFileOf(const SourceSet& sources);

/// The file with that name, where the own file is XML. Otherwise null.
const SourceFile* mocksFileOf(const SourceSet& sources);

/// Whether mocks and values come from xmlOptions(), and not from text that the user can edit.
bool isSetUpByOptions(const SourceSet& sources);

/// The text of xmlScenarioText() without its `include`.
std::string xmlMocksText(const SourceSet& files, const XmlSetup& setup = {});

/// A value as a scenario writes it.
std::string typedValue(std::string_view typed);

/// The sources of a scenario with this text in that place, and with the XML as `files` has it.
SourceSet xmlScenario(const SourceSet& files, std::string text);

/// What is wrong with a setup for these files, such as a mock that names no leaf, or that there is no tree to
/// run.
std::vector<std::string> xmlSetupProblems(const SourceSet& files, const XmlSetup& setup);

/// The leaves of the trees that run for which nothing stands in, each once, in written order.
std::vector<std::string> defaultMocks(const Program& program);

} // namespace sandtable::language

#include "language/formatter.h"
#include "language/lexer.h"
#include "tests/fuzz/scenario_checks.h"
#include "tests/fuzz/target.h"
#include "tests/support/random_scenario.h"

namespace sandtable::test::fuzz {
namespace {

using namespace language;

void checkTree(const SourceFile& file)
{
    for (std::uint32_t index = 1; index < file.root().weight(); ++index) {
        const Node node(&file, index);
        require(node.parent().span().contains(node.span()), "a node lies in its parent");
        require(!node.next() || node.span().end <= node.next().span().begin, "siblings are in order");
        require(!node.isBroken() || node.parent().isBroken(), "what holds a broken node is broken");
        require(file.nodeAt(node.span().begin) == node, "a node is found at its start");
        if (node.isName() && file.diagnostics().empty())
            require(SourceFile(spellName(node.name())).root().first().name() == node.name(),
                    "a name is read as it was spelled");
    }
    require(file.root().isBroken() == !file.diagnostics().empty(), "a broken file has a diagnostic");
}

/// All that the formatter must keep: the nodes with their depths, then the comments.
std::vector<std::string> substanceOf(const SourceFile& file)
{
    std::vector<std::string> parts;
    for (std::uint32_t index = 1; index < file.root().weight(); ++index) {
        const Node node(&file, index);
        parts.push_back(node.isList() ? '(' + std::to_string(node.weight()) : std::string(node.text()));
    }
    for (const Span span : file.comments()) {
        const std::string_view comment = file.text(span);
        parts.emplace_back(comment.substr(0, comment.find_last_not_of(" \t") + 1));
    }
    return parts;
}

void checkFormatter(const SourceFile& file)
{
    const SourceFile once(formatted(file), file.path());
    if (!file.diagnostics().empty())
        return require(once.text() == file.text(), "a file with a syntax error is left alone");
    require(once.diagnostics().empty(), "formatting brings no error");
    require(substanceOf(once) == substanceOf(file), "formatting keeps every node and comment");
    require(formattingSplices(once).empty(), "formatting settles at once");
}

/// After the scenario, an input may have a Shady file for it to include.
void tryScenario(std::string_view input)
{
    const auto [main, shady] = splitInput(input);
    const auto scenario = compileChecked({{"main.sand", main}, {"rabbit.sde", shady}});
    for (const auto& file : scenario->sources.files()) {
        checkTree(*file);
        checkFormatter(*file);
        checkEditorHelp(*file, *scenario);
    }
    runBriefly(scenario);
}

std::vector<std::string> scenarioSeeds()
{
    const std::string shady = filesIn("resources/examples", "*.sde").at("rabbit.sde");
    std::vector<std::string> seeds;
    for (const char* folder : {"tests/cases", "resources/examples"}) {
        for (const auto& [name, text] : filesIn(folder, "*.sand"))
            seeds.push_back(text.find("rabbit.sde") == std::string::npos ? text : text + nextFile + shady);
    }
    for (std::uint32_t seed = 0; seed < 10; ++seed)
        seeds.push_back(RandomScenario(seed).text().toStdString());
    return seeds;
}

[[maybe_unused]] const bool hasScenarioTarget =
    addTarget("scenario", {tryScenario, scenarioSeeds, scenarioWords, mutateScenario});

} // namespace
} // namespace sandtable::test::fuzz

#include "language/xml_scenario.h"

#include "language/lexer.h"
#include "language/params.h"
#include "language/suggestion.h"
#include "language/translation.h"
#include "language/utf8.h"
#include "language/xml/model.h"
#include "language/xml_tree_code.h"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <fmt/format.h>

#include <set>

namespace sandtable::language {
namespace {

const xml::Tree* chosenTree(const xml::Model& model, const XmlSetup& setup)
{
    return setup.tree.empty() ? model.mainTree() : model.tree(setup.tree);
}

std::optional<double> typedNumber(std::string_view typed)
{
    return typed == "true" || typed == "false" ? typed == "true" : script::numberIn(typed);
}

std::string lackOf(std::string_view what, std::string_view name, const std::set<std::string_view>& known)
{
    Suggestion suggestion(name);
    for (const std::string_view candidate : known)
        suggestion.consider(candidate);
    const std::vector shown(known.begin(),
                            std::next(known.begin(), std::min<std::ptrdiff_t>(std::ssize(known), 12)));
    return tr("no {} is named {}{}", what, name,
              !suggestion.best().empty() ? tr("; did you mean {}?", suggestion.best())
              : known.empty()            ? ""
                                         : tr("; expected one such as {}", fmt::join(shown, ", ")));
}

} // namespace

std::string typedValue(std::string_view typed)
{
    const std::optional<double> number = typedNumber(typed);
    const bool isQuoted = typed.size() >= 2 && typed.starts_with('\'') && typed.ends_with('\'');
    return number ? spellNumber(*number) : quote(isQuoted ? typed.substr(1, typed.size() - 2) : typed);
}

std::span<const XmlOption> xmlOptions()
{
    static constexpr auto options = std::to_array<XmlOption>(
        {{"--mock", "LEAF=RESULT,...",
          trLater("For XML: a leaf gives these in a cycle: running, success, failure or skipped")},
         {"--constant", "NAME=NUMBER", trLater("For XML: a constant that its scripts use")},
         {"--entry", "KEY=VALUE", trLater("For XML: the first value of a blackboard entry")},
         {"--stand-in", "NODE=KNOWN[,PORT=VALUE...]",
          trLater("For XML: run a node that is not supported as a known one")},
         {"--tree", "ID", trLater("For XML: run this tree, and not the main one")}});
    return options;
}

bool XmlSetup::add(std::string_view option, const std::string& text)
{
    arguments.push_back(fmt::format("{}={}", option, text));
    if (option == "--tree")
        return !(tree = text).empty();
    const auto assignment = splitAssignment(text);
    if (!assignment)
        return false;
    if (option == "--constant" || option == "--entry") {
        Values& values = option == "--entry" ? entries : constants;
        std::erase_if(values, [&](const auto& value) { return value.first == assignment->first; });
        values.push_back(*assignment);
        return option == "--entry" || typedNumber(assignment->second);
    }
    std::vector<std::string> items;
    boost::split(items, assignment->second, boost::is_any_of(","));
    if (option == "--mock") {
        mocks.push_back({assignment->first, items});
        return std::ranges::all_of(items,
                                   [](const std::string& word) { return xmlResultNamed(word).has_value(); });
    }
    Substitute& substitute = substitutes.emplace_back(Substitute{assignment->first, items.front(), {}});
    for (const std::string& item : std::span(items).subspan(1)) {
        if (const auto port = splitAssignment(item))
            substitute.ports.push_back(*port);
    }
    return !substitute.known.empty() && substitute.ports.size() + 1 == items.size();
}

std::string xmlScenarioText(const SourceSet& files, const XmlSetup& setup)
{
    return fmt::format("(include {})\n{}", quote(asUtf8(files.file(FileId::Main).path().filename())),
                       xmlMocksText(files, setup));
}

const SourceFile& namedFileOf(const SourceSet& sources)
{
    const auto& files = sources.files();
    return *files[files.size() > 1 && files[0]->path() == xmlScenarioPath(files[1]->path()) ? 1 : 0];
}

const SourceFile* mocksFileOf(const SourceSet& sources)
{
    const auto found = std::ranges::find(sources.files(), xmlScenarioPath(sources.file(FileId::Main).path()),
                                         &SourceFile::path);
    return found == sources.files().end() ? nullptr : found->get();
}

bool isSetUpByOptions(const SourceSet& sources)
{
    return xml::isXmlFile(namedFileOf(sources).path()) && !mocksFileOf(sources);
}

std::string xmlMocksText(const SourceSet& files, const XmlSetup& setup)
{
    const xml::Model model(files);
    std::string text;
    const xml::Tree* tree = chosenTree(model, setup);
    if (!tree)
        return text;
    text += fmt::format("(entity robot (run {}))\n(log-leaves)\n", spellName(tree->name));
    for (const auto& [name, value] : setup.constants)
        text += fmt::format("(constant {} {})\n", spellName(name), typedValue(value));
    for (const auto& [key, value] : setup.entries)
        text += fmt::format("(blackboard {} {})\n", spellName(key), typedValue(value));
    for (const XmlSetup::Substitute& substitute : setup.substitutes) {
        text += fmt::format("(stand-in-node {} {}", spellName(substitute.node), spellName(substitute.known));
        for (const auto& [port, value] : substitute.ports)
            text += fmt::format(" (with {} {})", spellName(port), quote(value));
        text += ")\n";
    }
    for (const XmlSetup::Mock& mock : setup.mocks) {
        const bool isTaken = model.tree(mock.leaf) || isReserved(mock.leaf);
        text +=
            fmt::format("(stand-in task {} (results {}))\n",
                        spellName(isTaken ? '<' + mock.leaf + '>' : mock.leaf), fmt::join(mock.results, " "));
    }
    return text;
}

std::filesystem::path xmlScenarioPath(const std::filesystem::path& xmlFile)
{
    return xmlFile.string() + " (mocks)";
}

SourceSet xmlScenario(const SourceSet& files, std::string text)
{
    const std::filesystem::path path = xmlScenarioPath(files.file(FileId::Main).path());
    return SourceSet(path, [&](const std::filesystem::path& wanted) {
        const auto known = std::ranges::find(files.files(), wanted, &SourceFile::path);
        return wanted == path                 ? FileContent{text, {}}
               : known != files.files().end() ? FileContent{(*known)->text(), {}}
                                              : readFromDisk(wanted);
    });
}

std::vector<std::string> xmlSetupProblems(const SourceSet& files, const XmlSetup& setup)
{
    const xml::Model model(files);
    std::set<std::string_view> trees;
    std::set<std::string_view> nodes;
    std::set<std::string_view> leaves;
    for (const xml::Tree& tree : model.trees()) {
        trees.insert(tree.name);
        xml::forEachElement(tree.top(), [&](Node element) {
            const xml::Use use = model.use(element);
            nodes.insert(use.id);
            const bool isBuiltIn = use.model && use.model->origin == xml::Origin::BuiltIn;
            if (use.category <= xml::Category::Condition && !isBuiltIn)
                leaves.insert({use.id, xml::attribute(element, "name").value()});
        });
    }
    leaves.erase("");

    std::vector<std::string> problems;
    if (!setup.tree.empty() && !chosenTree(model, setup))
        problems.push_back(lackOf(tr("tree"), setup.tree, trees));
    else if (!chosenTree(model, setup))
        problems.push_back(
            trees.empty()
                ? tr("this file has no tree to run")
                : tr("this file names no main tree; expected --tree, as in --tree {}", *trees.begin()));
    std::set<std::string_view> mocked;
    for (const XmlSetup::Mock& mock : setup.mocks) {
        if (!leaves.contains(mock.leaf))
            problems.push_back(lackOf(tr("leaf that can be mocked"), mock.leaf, leaves));
        else if (!mocked.insert(mock.leaf).second)
            problems.push_back(tr("{} is mocked twice; expected all its results in one list", mock.leaf));
    }
    for (const XmlSetup::Substitute& substitute : setup.substitutes) {
        if (!nodes.contains(substitute.node))
            problems.push_back(lackOf(tr("node"), substitute.node, nodes));
    }
    return problems;
}

std::vector<std::string> defaultMocks(const Program& program)
{
    std::vector<std::string> names;
    std::set<std::string_view> seen;
    for (const TreeCode& tree : program.trees) {
        for (std::size_t index = 0; tree.xml && index < tree.nodes.size(); ++index) {
            if (const XmlNodeCode& node = tree.xml->nodes[index];
                node.isDefault && seen.insert(node.name).second)
                names.push_back(node.name);
        }
    }
    return names;
}

} // namespace sandtable::language

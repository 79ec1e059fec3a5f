#include "language/xml/element.h"
#include "language/xml/node_model.h"
#include "language/xml_scenario.h"
#include "tests/fuzz/scenario_checks.h"
#include "tests/fuzz/target.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <fmt/core.h>

namespace sandtable::test::fuzz {
namespace {

using namespace language;

constexpr std::array scriptValues{"n",
                                  "m",
                                  "@g",
                                  "RED",
                                  "true",
                                  "0",
                                  "1",
                                  "-1",
                                  "2",
                                  "0.5",
                                  "''",
                                  "'a;b;'",
                                  "'12'",
                                  "0xFF",
                                  "1e308",
                                  "1e-320",
                                  "4294967296",
                                  "9223372036854775807",
                                  "-9223372036854775808"};
constexpr std::array scriptSigns{"+", "-",  "*", "/",  "..", "&", "|",  "^",  "&&", "||", "==", "!=",
                                 "<", "<=", ">", ">=", ":=", "=", "+=", "-=", "*=", "/=", ";",  "? n :"};
constexpr std::array portValues{"{n}",     "{m}",     "{@g}",  "{=}", "{}", "n", "",
                                "SUCCESS", "SKIPPED", "a;b;c", "1;2", "-2", "3"};

constexpr const char* usualForms = "(constant RED 3) (blackboard g \"1;2\")\n"
                                   "(stand-in task Leaf1 (takes 0.2) (result failure))\n"
                                   "(stand-in task Leaf2 (runs (move-to 1 0)))\n";

/// After the XML, an input may have forms for the scenario that runs it.
void tryXml(std::string_view input)
{
    const auto [text, forms] = splitInput(input);
    const auto alone = compileChecked({{"tree.xml", text}});
    checkEditorHelp(alone->sources.file(FileId::Main), *alone);
    const SourceFile& file = alone->sources.file(FileId::Main);
    for (std::uint32_t index = 1; index < file.root().weight(); ++index) {
        const Node node(&file, index);
        require(node.parent().span().contains(node.span()), "a node lies in its parent");
        if (!node.is(NodeKind::String))
            continue;
        // Writing leaves out the control codes that XML cannot hold.
        const std::string written = xml::encode(node.name());
        require(xml::encode(xml::decode(written)) == written, "a value is read as it was written");
        require(node.span().contains(xml::spanInValue(node, 0, node.name().size())),
                "a value lies in its quotes");
    }
    xmlSetupProblems(alone->sources, {});
    const std::string scenario = xmlScenarioText(alone->sources) + std::string(forms);
    runBriefly(compileChecked({{"main.sand", scenario}, {"tree.xml", text}}));
}

/// Each node of the table, with all its ports and enough children.
std::vector<std::string> knownElements()
{
    std::vector<std::string> elements;
    for (const xml::NodeModel& model : xml::knownNodes()) {
        std::string element = '<' + model.id;
        for (const xml::Port& port : model.ports) {
            const char* plain = port.type == xml::PortType::Status     ? "SUCCESS"
                                : port.type == xml::PortType::Script   ? "n += 1"
                                : port.type == xml::PortType::Key      ? "n"
                                : port.direction == xml::Direction::In ? "1"
                                                                       : "{m}";
            if (port.onlyIn != xml::Format::Three)
                element += fmt::format(" {}=\"{}\"", port.name, xml::encode(port.byDefault.value_or(plain)));
        }
        element += model.id.starts_with("SubTree") ? " ID=\"Other\">" : ">";
        for (std::uint32_t child = 1; child <= std::max(model.minChildren, std::min(model.maxChildren, 2U));
             ++child)
            element += fmt::format("<Leaf{}/>", child);
        elements.push_back(element + "</" + model.id + '>');
    }
    return elements;
}

std::vector<std::string> xmlSeeds()
{
    std::vector<std::string> seeds;
    for (const std::string& element : knownElements())
        seeds.push_back(fmt::format(
            R"(<root BTCPP_format="4" main_tree_to_execute="Main"><BehaviorTree ID="Main"><Sequence><Script code="n := 1; m := 2"/>)"
            R"(<Repeat num_cycles="3"><ForceSuccess>{}</ForceSuccess></Repeat></Sequence></BehaviorTree>)"
            R"(<BehaviorTree ID="Other"><Leaf1 at="{{n}}"/></BehaviorTree></root>{}{})",
            element, nextFile, usualForms));
    const auto cases =
        QByteArray::fromStdString(filesIn("tests/cases", "*.jsonl").at("behaviour-trees.jsonl")).split('\n');
    for (qsizetype line = 0; line < cases.size(); line += 13)
        seeds.push_back(QJsonDocument::fromJson(cases[line])["xml"].toString().toStdString() + nextFile +
                        usualForms);
    for (const auto& [name, text] : filesIn("resources/examples", "*.xml"))
        seeds.push_back(text);
    return seeds;
}

std::vector<std::string> xmlWords()
{
    std::vector<std::string> words{"<!--",
                                   "-->",
                                   "<![CDATA[",
                                   "]]>",
                                   "<?xml version=\"1.0\"?>",
                                   "<!DOCTYPE a [",
                                   "&lt;",
                                   "&#x",
                                   "&#233;",
                                   " _autoremap=\"true\"",
                                   " BTCPP_format=\"3\"",
                                   "<include path=\"tree.xml\"/>",
                                   "<Action ID=\"Leaf1\"/>",
                                   "<TreeNodesModel><Action ID=\"Leaf1\"><output_port name=\"at\" "
                                   "default=\"1\"/></Action></TreeNodesModel>"};
    for (const xml::NodeModel& model : xml::knownNodes())
        words.push_back(model.id);
    words.insert(words.end(), scriptValues.begin(), scriptValues.end());
    words.insert(words.end(), scriptSigns.begin(), scriptSigns.end());
    return words;
}

std::string randomScript(Dice& dice, int depth)
{
    if (depth == 0 || dice() % 4 == 0)
        return scriptValues[dice() % scriptValues.size()];
    const std::string sign = scriptSigns[dice() % scriptSigns.size()];
    const bool assigns =
        sign.ends_with('=') && sign.find_first_of("<>!") == std::string::npos && sign != "==";
    std::string script = assigns ? scriptValues[dice() % 3] : '(' + randomScript(dice, depth - 1) + ')';
    script += ' ' + sign + ' ';
    if (dice() % 5 == 0)
        script += "-~!"[dice() % 3];
    return script + '(' + randomScript(dice, depth - 1) + ')';
}

std::string mutateXml(const std::string& input, Dice& dice)
{
    static const SourceFile donor(
        [] {
            std::string all;
            for (const std::string& element : knownElements())
                all += element;
            return "<root><BehaviorTree><Sequence>" + all + "</Sequence></BehaviorTree></root>";
        }(),
        "donor.xml");
    const auto [text, forms] = splitInput(input);
    const SourceFile file(std::string(text), "tree.xml");
    std::string changed(text);
    const Node node(&file, static_cast<std::uint32_t>(dice() % file.root().weight()));
    if (dice() % 10 == 0)
        return changed + nextFile + mutateScenario(std::string(forms), dice);
    if (node.is(NodeKind::String) && node.parent().head() != "root" &&
        node.parent().head() != "BehaviorTree") {
        const std::string value =
            dice() % 3 == 0 ? portValues[dice() % portValues.size()] : randomScript(dice, int(dice() % 4));
        changed.replace(node.span().begin, node.span().size(), '"' + xml::encode(value) + '"');
    } else if (node.is(NodeKind::Word) && dice() % 2 == 0) {
        const xml::Port& condition = xml::conditionPorts()[dice() % xml::conditionPorts().size()];
        changed.insert(node.span().end,
                       fmt::format(" {}=\"{}\"", condition.name, xml::encode(randomScript(dice, 2))));
    } else {
        changed = withOneNodeChanged(file, donor, dice);
    }
    return changed + nextFile + std::string(forms);
}

[[maybe_unused]] const bool hasXmlTarget = addTarget("xml", {tryXml, xmlSeeds, xmlWords, mutateXml});

} // namespace
} // namespace sandtable::test::fuzz

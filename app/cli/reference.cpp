#include "app/cli/reference.h"

#include "language/lexer.h"
#include "language/xml/node_model.h"

#include <fmt/core.h>

#include <cmath>

namespace sandtable::cli {
namespace {

using language::Role;
using language::Signature;

/// Units, ranges and defaults, which the usage line has no room for.
std::string parameterNotes(const Signature& form)
{
    std::string notes;
    for (const language::Parameter& parameter : form.parameters) {
        std::string note(symbol(parameter.unit));
        const auto add = [&](std::string_view words, const std::string& number) {
            note += fmt::format("{}{} {}", note.empty() ? "" : ", ", words, number);
        };
        if (std::isfinite(parameter.minimum))
            add("at least", language::spellNumber(parameter.minimum));
        if (std::isfinite(parameter.maximum))
            add("at most", language::spellNumber(parameter.maximum));
        if (parameter.presence == language::Presence::Optional && !parameter.initial.empty())
            add("by default", parameter.initial);
        if (!note.empty())
            notes += fmt::format(" {}: {}.", parameter.name, note);
    }
    return form.resource.empty() ? notes : fmt::format("{} Claims `{}`.", notes, form.resource);
}

/// Keeps Markdown from reading `*0*` as emphasis, or a bar as the end of a cell.
std::string inCell(std::string_view text)
{
    std::string escaped;
    for (const char sign : text)
        escaped += sign == '*' || sign == '|' ? std::string{'\\', sign} : std::string{sign};
    return escaped;
}

/// `rules` links to where the manual says more.
void printSection(const language::Vocabulary& vocabulary, std::string_view title, Role role,
                  std::string_view rules = {}, std::string_view owner = {})
{
    fmt::print("\n## {}\n\n", title);
    if (!rules.empty())
        fmt::print("See {}.\n\n", rules);
    fmt::print("| Form | Meaning |\n|---|---|\n");
    for (const Signature& form : vocabulary.signatures()) {
        if (form.role == role && form.owner == owner)
            fmt::print("| `{}` | {}{} |\n", form.usage(), inCell(form.help), parameterNotes(form));
    }
}

void printXmlNodes()
{
    fmt::print("\n## XML nodes\n\nThose of [BehaviorTree.CPP](behaviortree-cpp.md), then those of Nav2.\n\n"
               "| Node | Meaning | Ports |\n|---|---|---|\n");
    for (const language::xml::NodeModel& node : language::xml::knownNodes()) {
        std::string ports;
        for (const language::xml::Port& port : node.ports)
            ports += fmt::format("{}`{}`", ports.empty() ? "" : ", ", port.name);
        fmt::print("| `{}` | {} | {} |\n", node.id, inCell(node.help), ports);
    }
    fmt::print("\n## Scripts on any XML node\n\n| Attribute | Meaning |\n|---|---|\n");
    for (const language::xml::Port& port : language::xml::conditionPorts())
        fmt::print("| `{}` | {} |\n", port.name, inCell(port.help));
}

} // namespace

void printReference(const language::Vocabulary& vocabulary)
{
    fmt::print("# Reference\n\nEvery form of [the language](language.md), as `sandtable-cli reference` "
               "prints it.\n");
    printSection(vocabulary, "Top-level forms", Role::Definition);
    std::vector<std::string_view> owners;
    for (const Signature& form : vocabulary.signatures()) {
        if (form.role == Role::Option && std::ranges::find(owners, form.owner) == owners.end())
            printSection(vocabulary, fmt::format("Inside `{}`", owners.emplace_back(form.owner)),
                         Role::Option, {}, form.owner);
    }
    printSection(vocabulary, "Flow", Role::Flow, "[Plans](language.md#plans)");
    printSection(vocabulary, "Triggers", Role::Trigger, "[Triggers](language.md#triggers)");
    printSection(vocabulary, "Tasks", Role::Task, "[Moving](world.md#moving) and [Plans](language.md#plans)");
    printSection(vocabulary, "Actions, which take no time", Role::Action,
                 "[Working together](world.md#working-together) and [A tick](language.md#a-tick)");
    printSection(vocabulary, "Senses", Role::Sense, "[Sensing](world.md#sensing)");
    printSection(vocabulary, "Operators", Role::Operator, "[Expressions](language.md#expressions)");
    printSection(vocabulary, "Nodes of a behaviour tree", Role::Composite,
                 "[Behaviour trees](language.md#behaviour-trees)");
    printXmlNodes();
}

} // namespace sandtable::cli

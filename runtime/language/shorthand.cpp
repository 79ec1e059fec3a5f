#include "language/shorthand.h"

#include "language/core_forms.h"
#include "language/edits.h"
#include "language/lexer.h"
#include "language/translation.h"

#include <fmt/format.h>

#include <cmath>

namespace sandtable::language {
namespace {

/// How tightly an operator binds when it stands between its operands; 0 if the node is not one.
int bindingOf(Node node)
{
    static constexpr std::pair<std::string_view, int> operators[] = {
        {"or", 1}, {"and", 2}, {"<", 4}, {"<=", 4}, {"=<", 4}, {"=", 4}, {"!=", 4},
        {">=", 4}, {">", 4},   {"+", 5}, {"-", 5},  {"*", 6},  {"/", 6}, {"mod", 6}};
    for (const auto& [name, binding] : operators) {
        if (node.text() == name)
            return binding;
    }
    return 0;
}

constexpr int notBinding = 3;
constexpr std::size_t mostWords = 200;

bool isCalled(const Choice& choice)
{
    if (!choice.definition)
        return choice.signature != nullptr;
    const DefinitionKind kind = choice.definition->kind;
    return kind != DefinitionKind::Point && kind != DefinitionKind::Route && kind != DefinitionKind::Area &&
           kind != DefinitionKind::Entity;
}

std::string defaultValue(const Scenario& scenario, const Parameter& parameter)
{
    if (parameter.kind == Kind::NewName)
        return spellName(freshName(scenario.sources, parameter.initial.empty() ? "new" : parameter.initial));
    if (!parameter.initial.empty())
        return parameter.initial;
    for (const Choice& choice : choicesFor(scenario, parameter.kind)) {
        if (parameter.kind > Kind::Who || !isCalled(choice))
            return spellName(choice.name);
    }
    if (parameter.kind == Kind::Position)
        return "0 0";
    if (parameter.kind == Kind::Number || parameter.kind == Kind::Condition || parameter.kind == Kind::Any)
        return "0";
    // A stand-in, which the checker will point at until it is filled in.
    std::string name = parameter.name;
    for (char& letter : name)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return parameter.kind == Kind::Text || parameter.kind == Kind::Path ? "\"\"" : spellName(name);
}

/// Reads one field's worth of typing.
class Expander
{
public:
    Expander(const Scenario& scenario, std::string_view owner) : m_scenario(scenario), m_owner(owner) {}

    std::string problem;

    /// Each value with a space before it.
    std::string values(std::span<const Parameter> parameters, Nodes typed)
    {
        std::vector<Node> positional;
        std::string keywords;
        for (std::size_t index = 0; index < typed.size(); ++index) {
            const auto found = std::ranges::find(parameters, typed[index].text(), &Parameter::name);
            if (found == parameters.end() || !found->isKeyword()) {
                positional.push_back(typed[index]);
                continue;
            }
            keywords += " " + found->name;
            if (found->kind != Kind::Flag && index + 1 < typed.size())
                keywords += " " + value(*found, typed.subspan(++index, 1));
        }

        std::vector<const Parameter*> wanted;
        std::string blocks;
        for (const Parameter& parameter : parameters) {
            const bool isBlock = categoryOf(parameter.kind) != Category::Value && parameters.size() > 1;
            if (isBlock && parameter.presence == Presence::Required)
                blocks += " " + parameter.initial;
            else if (!isBlock && !parameter.isKeyword() &&
                     (parameter.presence != Presence::Repeated ||
                      categoryOf(parameter.kind) == Category::Value))
                wanted.push_back(&parameter);
        }
        std::string text;
        Nodes left = positional;
        for (const Parameter* parameter : wanted) {
            if (parameter != wanted.front() && left.size() > 1 && left[0].text() == "to")
                left = left.subspan(1);
            if (parameter->presence == Presence::Repeated) {
                text += repeated(*parameter, std::exchange(left, {}));
            } else if (!left.empty()) {
                const bool isPair = parameter->kind == Kind::Position && left[0].is(NodeKind::Number);
                const std::size_t count =
                    parameter == wanted.back() ? left.size() : std::min<std::size_t>(left.size(), 1 + isPair);
                text += " " + value(*parameter, left.first(count));
                left = left.subspan(count);
            } else if (parameter->presence == Presence::Required) {
                text += " " + defaultValue(m_scenario, *parameter);
            }
        }
        if (!left.empty())
            fail(tr("Expected nothing more, but found {}.", left[0].text()));
        return text + keywords + blocks;
    }

    std::string call(const Choice& choice, Nodes typed)
    {
        std::vector<Parameter> parameters = choice.parameters();
        // Without this, a decorator's one child would count as a value.
        parameters.push_back(parameters::many("", Kind::Statement));
        std::string text = "(" + spellName(choice.name) + values(parameters, typed);
        const bool isTrigger = choice.signature && choice.signature->role == Role::Trigger;
        if (isTrigger && std::ranges::find(typed, ":resume", &Node::text) == typed.end())
            text += " :resume";
        if (choice.name == "say" && typed.empty())
            text += " \"hello\"";
        return text + ")";
    }

private:
    std::string fail(std::string reason)
    {
        if (problem.empty())
            problem = std::move(reason);
        return {};
    }

    static std::string_view written(Nodes typed)
    {
        return Argument{nullptr, typed.front(), typed.back()}.text();
    }

    /// The name that the first few words spell, taking those off.
    std::optional<Choice> takeName(Nodes& typed, Kind kind) const
    {
        const std::vector<Choice> choices = choicesFor(m_scenario, kind, m_owner);
        std::optional<Choice> longest;
        std::size_t taken = 0;
        std::string name;
        for (std::size_t count = 1;
             count <= std::min<std::size_t>(4, typed.size()) && typed[count - 1].is(NodeKind::Word);
             ++count) {
            name.append(count > 1 ? "-" : "").append(typed[count - 1].name());
            if (const auto found = std::ranges::find(choices, name, &Choice::name); found != choices.end()) {
                longest = *found;
                taken = count;
            }
        }
        typed = typed.subspan(taken);
        return longest;
    }

    bool isKnownWord(Node word) const
    {
        const std::string_view name = word.name();
        const std::string_view counted = name.substr(0, name.rfind('-'));
        return name == "none" || m_scenario.vocabulary->expression(name) ||
               std::ranges::any_of(m_scenario.definitions, [&](const Definition& definition) {
                   return (definition.name == name && definition.kind <= DefinitionKind::Entity) ||
                          (definition.count && definition.name == counted);
               });
    }

    bool isProse(Nodes typed) const
    {
        const auto isCode = [](Node node) {
            return node.isList() || node.is(NodeKind::String) || node.is(NodeKind::Argument);
        };
        return std::ranges::none_of(typed, isCode) && std::ranges::any_of(typed, [&](Node node) {
                   return node.is(NodeKind::Error) || (node.is(NodeKind::Word) && !isKnownWord(node));
               });
    }

    std::string repeated(const Parameter& parameter, Nodes typed)
    {
        if (typed.empty())
            return {};
        Nodes rest = typed;
        const std::optional<Choice> called = takeName(rest, Kind::Any);
        const bool isOne =
            (typed.size() > 2 && bindingOf(typed[1]) > 0) || (called && !called->parameters().empty());
        if (parameter.kind == Kind::Position || (parameter.kind == Kind::Any && (isProse(typed) || isOne)))
            return " " + value(parameter, typed);
        std::string text;
        for (const Node& node : typed)
            text += " " + value(parameter, {&node, 1});
        return text;
    }

    std::string value(const Parameter& parameter, Nodes typed)
    {
        const Kind kind = parameter.kind;
        if (typed.size() == 2 && typed[0].is(NodeKind::Number) && typed[1].text() == symbol(parameter.unit))
            typed = typed.first(1);
        const Node first = typed[0];
        if (kind == Kind::Statement || kind == Kind::TreeNode) {
            if (first.isList())
                return std::string(written(typed));
            const std::optional<Choice> choice = takeName(typed, kind);
            return choice ? call(*choice, typed)
                          : fail(tr("No statement or plan is called {}.", first.text()));
        }
        if (kind == Kind::Path || kind == Kind::Text) {
            const bool isCode = first.is(NodeKind::String) || first.isList() || first.is(NodeKind::Argument);
            return typed.size() == 1 && isCode ? std::string(first.text()) : quote(written(typed));
        }
        if (kind > Kind::Who || kind == Kind::Route || kind == Kind::Area || kind == Kind::Group) {
            const bool isOne = typed.size() == 1 && (first.isName() || first.is(NodeKind::Argument));
            return isOne ? std::string(first.text()) : fail(tr("Expected {}, as one word.", describe(kind)));
        }
        if (kind == Kind::Position && typed.size() == 2 && !first.is(NodeKind::Word))
            return expression(typed.first(1), Kind::Number) + " " + expression(typed.last(1), Kind::Number);
        if (typed.size() == 1 && first.is(NodeKind::Number)) {
            if (kind != Kind::Number && kind != Kind::Condition && kind != Kind::Any)
                return fail(tr("Expected {}{}.", describe(kind),
                               kind == Kind::Position ? tr(": X Y, a point or an entity") : ""));
            if (first.number() < parameter.minimum || first.number() > parameter.maximum)
                return fail(tr("Expected a number {}.", describeRange(parameter)));
        }
        // `(preload off)` is the one word that stands where a number could.
        if (typed.size() == 1 && first.text() == "off" && kind == Kind::Number)
            return "off";
        if (kind == Kind::Any && isProse(typed)) {
            Expander attempt(m_scenario, m_owner);
            attempt.m_mayBeProse = true;
            std::string text = attempt.expression(typed, kind);
            return attempt.problem.empty() ? text : quote(written(typed));
        }
        return expression(typed, kind);
    }

    std::string expression(Nodes typed, Kind kind)
    {
        if (typed.empty())
            return fail(tr("Expected a value on each side of the operator."));
        std::size_t loosest = 0;
        for (std::size_t index = 1; index < typed.size(); ++index) {
            const int binding = bindingOf(typed[index]);
            if (binding > 0 && (loosest == 0 || binding <= bindingOf(typed[loosest])))
                loosest = index;
        }
        if (typed[0].text() == "not" && typed.size() > 1 &&
            (loosest == 0 || bindingOf(typed[loosest]) > notBinding))
            return "(not " + expression(typed.subspan(1), Kind::Condition) + ")";
        if (loosest == 0)
            return operand(typed, kind);
        const std::string sign(typed[loosest].text());
        const Kind operands = sign == "=" || sign == "!=" ? Kind::Any : Kind::Number;
        std::string left = expression(typed.first(loosest), operands);
        const std::string right = expression(typed.subspan(loosest + 1), operands);
        if ((sign == "and" || sign == "or") && left.starts_with("(" + sign + " "))
            return left.insert(left.size() - 1, " " + right);
        return fmt::format("({} {} {})", sign, left, right);
    }

    std::string operand(Nodes typed, Kind kind)
    {
        const Node first = typed[0];
        const bool wantsNumber = kind == Kind::Number || kind == Kind::Condition;
        if (first.is(NodeKind::Error))
            return fail(tr("That cannot be read: {}.", first.file().diagnostics().front().message));
        if (first.is(NodeKind::Word)) {
            Nodes rest = typed;
            std::optional<Choice> choice = takeName(rest, kind);
            if (choice && isCalled(*choice))
                return call(*choice, rest);
            if (choice && rest.empty())
                return spellName(choice->name);
            if (wantsNumber || ((kind == Kind::Any || m_mayBeProse) && !isKnownWord(first)))
                return fail(tr("No variable or sense that gives {} is called {}.",
                               describe(wantsNumber ? Kind::Number : kind), first.text()));
        }
        if (typed.size() > 1)
            return fail(tr("Expected an operator or nothing more, but found {}.", typed[1].text()));
        if (wantsNumber && first.is(NodeKind::String))
            return fail(tr("Expected a number, not a text."));
        // Parentheses around a sum, as opposed to a call.
        const std::vector<Node> inside(first.children().begin(), first.children().end());
        if (inside.size() > 2 && bindingOf(inside[0]) == 0 && std::ranges::any_of(inside, bindingOf))
            return expression(inside, kind);
        return std::string(first.text());
    }

    const Scenario& m_scenario;
    std::string_view m_owner;
    /// "all well" is a text, though `all` could take a group that is yet to be defined.
    bool m_mayBeProse = false;
};

} // namespace

Expansion expandShorthand(const Scenario& scenario, std::span<const Parameter> parameters,
                          std::string_view typed, std::string_view owner)
{
    const SourceFile read{std::string(typed)};
    const std::vector<Node> nodes(read.root().children().begin(), read.root().children().end());
    const bool isDescription = parameters.size() == 1 && parameters[0].kind == Kind::Text;
    if (isDescription && (nodes.size() != 1 || nodes[0].isBroken() || !read.comments().empty()))
        return {quote(typed), {}};
    const auto isBroken = [](Node node) {
        return node.isList() ? node.isBroken() : node.text().starts_with('"') && node.isBroken();
    };
    if (std::ranges::any_of(nodes, isBroken))
        return {{}, tr("That cannot be read: {}.", read.diagnostics().front().message)};
    if (!read.comments().empty())
        return {{}, tr("A semicolon starts a comment. Put a text that holds one in double quotes.")};
    if (nodes.size() > mostWords)
        return {{}, tr("A field takes at most {} words. Write this in the text.", mostWords)};
    Expander expander(scenario, owner);
    const std::string text = expander.values(parameters, nodes);
    return {text.empty() ? text : text.substr(1), expander.problem};
}

std::string newForm(const Scenario& scenario, const Choice& choice)
{
    return Expander(scenario, {}).call(choice, {});
}

std::string shorthandOf(const Scenario& scenario, const Argument& argument)
{
    // On one line, and without comments.
    std::string text;
    const std::string_view source = argument.text();
    for (Token token = nextToken(source, 0); token.kind != TokenKind::End;
         token = nextToken(source, token.end)) {
        if (token.kind == TokenKind::Comment)
            continue;
        if (!text.empty() && token.kind != TokenKind::Close && text.back() != '(')
            text += ' ';
        text += source.substr(token.begin, token.end - token.begin);
    }
    const Node node = argument.first;
    if (!node || node != argument.last || !argument.parameter || node.weight() > mostWords)
        return text;
    std::string plain;
    if (node.is(NodeKind::String))
        plain = node.name();
    else if (bindingOf(node.first()) > 0 && node.arguments().count() == 2)
        plain = fmt::format(
            "{} {} {}", shorthandOf(scenario, {argument.parameter, node.child(1), node.child(1)}),
            node.head(), shorthandOf(scenario, {argument.parameter, node.child(2), node.child(2)}));
    else if (node.isList() && !node.isBroken())
        plain = text.substr(1, text.size() - 2);
    const Expansion again = expandShorthand(scenario, {argument.parameter, 1}, plain);
    return !plain.empty() && again && again.text == text ? plain : text;
}

std::string unknownStatement(const Scenario& scenario, std::string_view text)
{
    const SourceFile read{std::string(text)};
    for (const Node node : read.root().children()) {
        const std::string_view head = node.head();
        const auto isCalledSo = [&](const Definition& definition) {
            return definition.kind >= DefinitionKind::Plan &&
                   (definition.name == head || definition.name.ends_with("." + std::string(head)));
        };
        if (!head.empty() && !scenario.vocabulary->statement(head) &&
            std::ranges::none_of(scenario.definitions, isCalledSo))
            return tr("No statement or plan is called {}.", spellName(head));
    }
    return {};
}

std::string describeRange(const Parameter& parameter)
{
    const std::string least = spellNumber(parameter.minimum);
    const std::string most = spellNumber(parameter.maximum);
    if (std::isfinite(parameter.minimum) && std::isfinite(parameter.maximum))
        return tr("from {} to {}", least, most);
    if (std::isfinite(parameter.minimum))
        return tr("of at least {}", least);
    return std::isfinite(parameter.maximum) ? tr("of at most {}", most) : "";
}

} // namespace sandtable::language

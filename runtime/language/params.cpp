#include "language/params.h"

#include "language/lexer.h"
#include "language/suggestion.h"
#include "language/translation.h"

namespace sandtable::language {

const Definition* findParam(const Scenario& scenario, std::string_view name)
{
    const auto found = std::ranges::find_if(scenario.definitions, [&](const Definition& definition) {
        return definition.kind == DefinitionKind::Param && definition.name == name;
    });
    return found == scenario.definitions.end() ? nullptr : &*found;
}

std::optional<std::string> paramValue(const Definition& param, std::string_view typed)
{
    if (firstInvalidUtf8(typed))
        return {};
    if (param.valueKind != Kind::Number)
        return std::string(typed);
    const Token token = nextToken(typed, 0);
    if (token.kind != TokenKind::Number || nextToken(typed, token.end).kind != TokenKind::End)
        return {};
    const auto number = numberValue(typed.substr(token.begin, token.end - token.begin));
    return number ? std::optional(spellNumber(*number)) : std::nullopt;
}

std::string refusalToOverride(const Scenario& scenario, std::string_view name, std::string_view value)
{
    if (const Definition* param = findParam(scenario, name))
        return paramValue(*param, value)
                   ? ""
                   : tr("the param {} is given {}; expected {}", spellName(name), quote(value),
                        param->valueKind == Kind::Number ? tr("a number") : tr("text in UTF-8"));
    Suggestion suggestion(name);
    for (const Definition& definition : scenario.definitions) {
        if (definition.kind == DefinitionKind::Param)
            suggestion.consider(definition.name);
    }
    return tr("no param is named {}; {}", spellName(name),
              suggestion.best().empty() ? tr("expected (param {} DEFAULT) in the scenario", spellName(name))
                                        : tr("did you mean {}?", spellName(suggestion.best())));
}

std::string refusalOfOverrides(const Scenario& scenario)
{
    for (const auto& [name, value] : scenario.sources.overrides()) {
        if (std::string refusal = refusalToOverride(scenario, name, value); !refusal.empty())
            return refusal;
    }
    return {};
}

std::optional<std::pair<std::string, std::string>> splitAssignment(std::string_view text)
{
    const std::size_t sign = text.find('=');
    if (sign == 0 || sign == std::string_view::npos)
        return {};
    return std::pair(std::string(text.substr(0, sign)), std::string(text.substr(sign + 1)));
}

} // namespace sandtable::language

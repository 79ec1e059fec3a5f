#include "trials/sweep/sweep.h"

#include "language/lexer.h"
#include "language/params.h"
#include "language/parse_number.h"
#include "language/translation.h"

#include <set>

namespace sandtable::trials {
namespace {

/// With 5, 6 and 7 in the place of 5..7.
std::vector<std::string> withRangesSpeltOut(const Variation& variation)
{
    constexpr std::int64_t mostInARange = 100'000;
    std::vector<std::string> values;
    for (const std::string& value : variation.values) {
        const std::size_t dots = value.find("..");
        if (dots == std::string::npos) {
            values.push_back(value);
            continue;
        }
        const auto first = language::parseNumber<std::int32_t>(value.substr(0, dots));
        const auto last = language::parseNumber<std::int32_t>(value.substr(dots + 2));
        if (!first || !last || *last < *first || std::int64_t{*last} - *first >= mostInARange)
            throw std::invalid_argument(
                language::tr("the param {} is given {}; expected a list such as 0.5,1,1.5, or a rising range "
                             "of up to {} whole numbers such as 5..10",
                             language::spellName(variation.name), language::quote(value), mostInARange));
        for (std::int64_t number = *first; number <= *last; ++number)
            values.push_back(std::to_string(number));
    }
    return values;
}

} // namespace

std::vector<std::string> splitValues(std::string_view list)
{
    std::vector<std::string> values(1);
    for (; !list.empty(); list.remove_prefix(1)) {
        const bool isEscaped = list.starts_with("\\,");
        list.remove_prefix(isEscaped);
        if (list[0] == ',' && !isEscaped)
            values.emplace_back();
        else if (list[0] != ' ' || !values.back().empty())
            values.back() += list[0];
    }
    for (std::string& value : values)
        value.erase(value.find_last_not_of(' ') + 1);
    return values;
}

Sweep::Sweep(std::shared_ptr<const language::Scenario> scenario, std::optional<SeedRange> seeds,
             std::vector<Variation> variations)
    : m_scenario(std::move(scenario)), m_seeds(seeds)
{
    std::set<std::string_view> columns{"seed", "error"};
    for (const language::Definition& definition : m_scenario->definitions) {
        const bool isParam = definition.kind == language::DefinitionKind::Param;
        if (!isParam && definition.kind != language::DefinitionKind::Measure)
            continue;
        if (!columns.insert(definition.name).second)
            throw std::invalid_argument(
                language::tr("two columns would be named {}; expected another name at {}",
                             language::spellName(definition.name),
                             m_scenario->sources.location(definition.nameNode.span())));
        (isParam ? m_params : m_measures).push_back(&definition);
    }
    for (Variation& variation : variations)
        addVariation(std::move(variation));
}

void Sweep::addVariation(Variation variation)
{
    const std::string name = language::spellName(variation.name);
    if (std::ranges::count(m_variations, variation.name, &Variation::name) > 0)
        throw std::invalid_argument(language::tr("{} is varied twice; expected one list of values", name));
    if (const language::Definition* param = findParam(*m_scenario, variation.name);
        param && param->valueKind == language::Kind::Number)
        variation.values = withRangesSpeltOut(variation);
    std::set<std::string> seen;
    for (std::string& value : variation.values) {
        if (const std::string refusal = refusalToOverride(*m_scenario, variation.name, value);
            !refusal.empty())
            throw std::invalid_argument(refusal);
        value = *paramValue(*findParam(*m_scenario, variation.name), value);
        if (!seen.insert(value).second)
            throw std::invalid_argument(
                language::tr("{} is given {} twice; expected each value once", name, language::quote(value)));
    }
    if (variation.values.size() > mostRuns / runs().count())
        throw std::invalid_argument(language::tr("this is past the limit of {} runs", mostRuns));
    m_combinations *= variation.values.size();
    m_variations.push_back(std::move(variation));
}

std::optional<std::uint64_t> Sweep::seedOf(std::uint64_t run) const
{
    return m_seeds ? std::optional(m_seeds->first + run % seedCount()) : std::nullopt;
}

std::size_t Sweep::choiceOf(std::uint64_t run, std::size_t variation) const
{
    std::uint64_t rest = combinationOf(run);
    for (std::size_t later = variation + 1; later < m_variations.size(); ++later)
        rest /= m_variations[later].values.size();
    return rest % m_variations[variation].values.size();
}

language::Overrides Sweep::overridesOf(std::uint64_t run) const
{
    language::Overrides overrides = m_scenario->sources.overrides();
    for (std::size_t index = 0; index < m_variations.size(); ++index)
        overrides[m_variations[index].name] = m_variations[index].values[choiceOf(run, index)];
    return overrides;
}

} // namespace sandtable::trials

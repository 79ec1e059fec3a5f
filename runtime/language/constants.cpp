#include "language/constants.h"

#include "language/arithmetic.h"
#include "language/compiler/form_reader.h"
#include "language/form.h"
#include "language/lexer.h"

namespace sandtable::language {
namespace {

std::optional<double> constantComparison(std::string_view sign, double a, double b)
{
    if (sign == "=" || sign == "!=")
        return (a == b) == (sign == "=");
    if (sign == "<" || sign == ">=")
        return (a < b) == (sign == "<");
    if (sign == ">" || sign == "<=" || sign == "=<")
        return (a > b) == (sign == ">");
    return {};
}

/// Whether a built-in operator is given as many arguments as it takes. Nothing else checks that in a
/// constant.
bool fitsItsOperator(Node form)
{
    const std::vector<Parameter>& parameters = coreVocabulary().expression(form.head())->parameters;
    const auto given = std::ranges::distance(form.arguments());
    const auto required = std::ranges::count(parameters, Presence::Required, &Parameter::presence);
    return given == required || (given > required && required < std::ssize(parameters));
}

struct Folding {
    Referents referents;
    bool withParams = false;
};

std::optional<double> fold(const Folding& folding, Node expression);

/// `decisive` is the truth at which it stops: false for `and`.
std::optional<double> constantChain(const Folding& folding, Node form, bool decisive)
{
    bool allKnown = true;
    for (const Node term : form.arguments()) {
        const auto value = fold(folding, term);
        if (value && (*value != 0) == decisive)
            return decisive;
        allKnown = allKnown && value;
    }
    return allKnown ? std::optional<double>(!decisive) : std::nullopt;
}

std::optional<double> fold(const Folding& folding, Node expression)
{
    const Node form = compiler::withoutRedundantParentheses(expression);
    if (form.is(NodeKind::Number))
        return form.number();
    const std::string_view head = form.head();
    const auto opcode = arithmeticOpcode(head);
    const bool isOperator = opcode || head == "fix" || head == "not" || constantComparison(head, 0, 0);
    const bool isChain = head == "and" || head == "or";
    const bool isTruth = head == "succeed" || head == "fail";
    // Looking a name up costs more than all of these tests.
    if (!isOperator && !isChain && !isTruth && !folding.withParams)
        return {};
    if (const Definition* own = folding.referents(form.first())) {
        const bool isKnown = folding.withParams && own->kind == DefinitionKind::Param &&
                             own->valueKind == Kind::Number && !form.child(1);
        return isKnown ? numberValue(own->value) : std::nullopt;
    }
    if (!(isOperator || isChain || isTruth) || !fitsItsOperator(form))
        return {};
    if (isChain)
        return constantChain(folding, form, head == "or");
    if (isTruth)
        return head == "succeed";

    auto total = fold(folding, form.child(1));
    if (!total)
        return {};
    if (!form.child(2))
        return head == "not" ? *total == 0 : head == "-" ? -*total : *total;
    for (const Node term : form.child(2).onwards()) {
        const auto value = fold(folding, term);
        if (!value)
            return {};
        total = opcode ? calculate(*opcode, *total, *value) : constantComparison(head, *total, *value);
    }
    return total && std::isfinite(*total) ? total : std::nullopt;
}

} // namespace

const Definition* referent(const Scenario& scenario, Node name)
{
    if (!name.isName())
        return nullptr;
    const auto found = std::ranges::lower_bound(scenario.references, name.span(), {}, &Reference::span);
    return found != scenario.references.end() && found->span == name.span()
               ? &scenario.definition(found->definition)
               : nullptr;
}

std::string_view builtInHead(const Scenario& scenario, Node form)
{
    return referent(scenario, form.first()) ? std::string_view() : form.head();
}

std::optional<double> constantValue(const Scenario& scenario, Node expression)
{
    return fold({[&](Node name) { return referent(scenario, name); }, false}, expression);
}

std::optional<double> valueWithParams(const Referents& referents, Node expression)
{
    return fold({referents, true}, expression);
}

} // namespace sandtable::language

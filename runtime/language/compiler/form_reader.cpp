#include "language/compiler/form_reader.h"

#include "language/compiler/params_and_measures.h"
#include "language/lexer.h"
#include "language/suggestion.h"
#include "language/translation.h"

#include <cmath>

namespace sandtable::language::compiler {

Node FormReader::take()
{
    const Parameter& wanted = m_signature.parameters[m_parameter++];
    if (!m_next && wanted.presence == Presence::Required && !std::exchange(m_lacking, true))
        m_compilation.error(m_form, "{} lacks {}; expected {}, as in {}", m_signature.name, wanted.name,
                            describe(wanted.kind), m_signature.usage());
    return skip();
}

Node FormReader::takeName()
{
    const Node name = take();
    if (name && !name.isName())
        reportExpected(m_compilation, name, tr("a name, as in {}", m_signature.usage()));
    return name.isName() ? name : Node();
}

std::optional<double> FormReader::takeLiteral(bool whole)
{
    const Node number = take();
    if (!number)
        return {};
    const std::optional<double> value = constantNumber(m_compilation, number);
    if (!value)
        reportNotConstant(m_compilation, number, whole ? tr("a whole number") : tr("a number"));
    else if (whole && *value != std::floor(*value))
        reportExpected(m_compilation, number,
                       number.isList() ? tr("a whole number, but this is {}", spellNumber(*value))
                                       : tr("a whole number"));
    else if (checkRange(number, *value, Severity::Error))
        return value;
    return {};
}

void FormReader::finish()
{
    if (m_next)
        reportExpected(m_compilation, m_next, tr(") to end {}", m_signature.usage()));
}

bool FormReader::checkRange(Node at, double number, Severity severity) const
{
    const bool low = number < parameter().minimum;
    if (!low && number <= parameter().maximum)
        return true;
    m_compilation.report(
        {severity, at.span(),
         tr("{} is past the limit for {}; expected {}", spellNumber(number), m_signature.name,
            low ? tr("at least {}", spellNumber(parameter().minimum))
                : tr("at most {}", spellNumber(parameter().maximum)))});
    return false;
}

void reportExpected(Compilation& compilation, Node found, std::string_view expected)
{
    if (!found.is(NodeKind::Error))
        compilation.error(found, "expected {}", expected);
}

const Signature* findOption(Compilation& compilation, std::string_view owner, Node form)
{
    const Vocabulary& vocabulary = compilation.vocabulary;
    const auto find = [&](std::string_view name) {
        return owner.empty() ? vocabulary.definition(name) : vocabulary.option(owner, name);
    };
    if (const Signature* option = find(form.head()))
        return option;

    Suggestion suggestion(form.head());
    std::string known;
    for (const Signature& signature : vocabulary.signatures()) {
        if (find(signature.name) == &signature) {
            suggestion.consider(signature.name);
            known += (known.empty() ? "" : ", ") + signature.name;
        }
    }
    const std::string what = owner.empty() ? tr("a definition") : tr("an option of {}", owner);
    if (!form.first().isName())
        reportExpected(compilation, form, tr("{} in parentheses: {}", what, known));
    else if (suggestion.best().empty())
        compilation.error(form.first(), "{} is not {}; expected one of: {}", spellName(form.head()), what,
                          known);
    else
        compilation.report(
            {Severity::Error, form.first().span(),
             tr("unknown name {}; expected {}; did you mean {}?", spellName(form.head()), what,
                suggestion.best()),
             QuickFix{tr("Change to {}", suggestion.best()), {{form.first().span(), suggestion.best()}}}});
    return nullptr;
}

bool isRepeated(Compilation& compilation, std::vector<const Signature*>& seen, const Signature& option,
                Node form)
{
    if (std::ranges::find(seen, &option) == seen.end()) {
        seen.push_back(&option);
        return false;
    }
    compilation.error(form, "{} is given twice; expected it once", option.name);
    return true;
}

} // namespace sandtable::language::compiler

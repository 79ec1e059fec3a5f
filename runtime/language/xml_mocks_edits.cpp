#include "language/xml_mocks.h"

#include "language/comments.h"
#include "language/lexer.h"
#include "language/xml_scenario.h"

#include <fmt/format.h>

namespace sandtable::language {
namespace {

Splice appendForm(const MockSetup& setup, const std::string& text)
{
    const std::string& old = setup.file->text();
    const auto end = static_cast<std::uint32_t>(old.size());
    const std::string lineEnd = lineEndOf(*setup.file);
    return {{setup.file->id(), end, end},
            (old.empty() || isLineEnd(old.back()) ? "" : lineEnd) + text + lineEnd};
}

/// Replaces, removes or adds an option.
Splice putOption(Node form, Node option, const std::string& text)
{
    if (option && !text.empty())
        return {option.span(), text};
    Span span = form.span();
    span.begin = span.end = span.end - 1;
    if (!option)
        return {span, text.empty() ? text : ' ' + text};
    span = option.span();
    while (form.file().text()[span.begin - 1] == ' ')
        --span.begin;
    return {span, {}};
}

Splice putMockOption(const MockSetup& setup, const LeafMock& mock, Node option, const std::string& text)
{
    if (mock.form)
        return putOption(mock.form, option, text);
    if (text.empty())
        return {};
    const bool isTaken = std::ranges::count(setup.trees, mock.leaf) > 0 || isReserved(mock.leaf);
    return appendForm(setup, fmt::format("(stand-in task {} {})",
                                         spellName(isTaken ? '<' + mock.leaf + '>' : mock.leaf), text));
}

std::string valueForm(std::string_view head, std::string_view name, std::string_view value)
{
    return value.empty() ? "" : fmt::format("({} {} {})", head, spellName(name), typedCode(value));
}

} // namespace

std::string typedCode(std::string_view value)
{
    return value.starts_with('(') || value.starts_with('"') ? std::string(value) : typedValue(value);
}

Splice setResults(const MockSetup& setup, const LeafMock& mock, std::span<const XmlStatus> results)
{
    const Node single = optionNamed(mock.form, "result");
    return putMockOption(setup, mock, single ? single : optionNamed(mock.form, "results"),
                         results.empty() ? "" : fmt::format("(results {})", spellResults(results)));
}

Splice setSeconds(const MockSetup& setup, const LeafMock& mock, std::string_view seconds)
{
    return putMockOption(setup, mock, optionNamed(mock.form, "takes"),
                         seconds.empty() ? "" : fmt::format("(takes {})", seconds));
}

Splice setOutput(const MockSetup& setup, const LeafMock& mock, std::string_view port, std::string_view value)
{
    return putMockOption(setup, mock, optionNamed(mock.form, "output", port),
                         valueForm("output", port, value));
}

Splice setStandIn(const MockSetup& setup, const ForeignNode& node, std::string_view known)
{
    const std::string text = fmt::format("(stand-in-node {} {})", spellName(node.id), spellName(known));
    if (known.empty())
        return removeForm(node.form);
    return node.form ? Splice{node.form.span(), text} : appendForm(setup, text);
}

Splice setStandInPort(const ForeignNode& node, std::string_view port, std::string_view value)
{
    return putOption(node.form, optionNamed(node.form, "with", port),
                     value.empty() ? "" : fmt::format("(with {} {})", spellName(port), quote(value)));
}

Splice setValue(const MockSetup& setup, const GivenValue& given, std::string_view value)
{
    const std::string text = valueForm(given.isConstant ? "constant" : "blackboard", given.name, value);
    if (text.empty())
        return removeForm(given.form);
    return given.form ? Splice{given.form.span(), text} : appendForm(setup, text);
}

Splice setMainTree(const MockSetup& setup, std::string_view tree)
{
    const std::string run = fmt::format("(run {})", spellName(tree));
    return setup.run ? Splice{setup.run.span(), run}
                     : appendForm(setup, fmt::format("(entity robot {})", run));
}

Splice removeForm(Node form)
{
    if (!form)
        return {};
    Span span = form.span();
    for (const char lineEnd : {'\r', '\n'})
        span.end += form.file().text()[span.end] == lineEnd;
    return {span, {}};
}

} // namespace sandtable::language

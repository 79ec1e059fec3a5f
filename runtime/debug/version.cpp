#include "debug/version.h"

#include "language/translation.h"
#include "world/builtins.h"

namespace sandtable::debug {
namespace {

using language::Scenario;

std::shared_ptr<const Scenario> compileAgain(const Scenario& written, const language::Extras& extras)
{
    return language::compile(written.sources, *written.vocabulary, extras);
}

/// People type `fuel` for `(fuel)`.
void callBareName(const Scenario& scenario, std::string& text)
{
    const language::SourceFile file(text);
    const language::Node word = file.root().first();
    const auto isRead = [&](const language::Definition& definition) {
        return definition.kind >= language::DefinitionKind::Variable &&
               definition.kind <= language::DefinitionKind::Sense && definition.name == word.name();
    };
    if (word.is(language::NodeKind::Word) && !word.next() &&
        (std::ranges::any_of(scenario.definitions, isRead) || scenario.vocabulary->expression(word.name())))
        text = '(' + std::string(word.text()) + ')';
}

} // namespace

std::string firstError(const Scenario& scenario)
{
    return std::ranges::find(scenario.diagnostics, language::Severity::Error, &language::Diagnostic::severity)
        ->message;
}

Version::Version(std::shared_ptr<const Scenario> written, language::Extras extras,
                 std::shared_ptr<const Scenario> compiled, const Version* earlier)
    : m_written(std::move(written)), m_extras(std::move(extras)),
      m_rules(earlier && earlier->m_written->terrain == m_written->terrain
                  ? earlier->rulesFor(compiled)
                  : std::make_shared<world::Rules>(compiled, world::primitivesOf(*compiled)))
{
}

std::shared_ptr<const Version> Version::first(const std::shared_ptr<const Scenario>& scenario,
                                              const Version* earlier)
{
    return std::make_shared<Version>(scenario, language::Extras(), scenario, earlier);
}

std::shared_ptr<const world::Rules> Version::rulesFor(std::shared_ptr<const Scenario> extended) const
{
    const world::Primitives& primitives = world::primitivesOf(*extended);
    return std::make_shared<world::Rules>(std::move(extended), primitives, m_rules->terrain);
}

const std::shared_ptr<const world::Rules>& Version::probed() const
{
    std::call_once(m_probing, [this] {
        language::Extras extras = m_extras;
        extras.probes = true;
        // Probes may take a program past its limits. It is then explained without values.
        const auto compiled = compileAgain(*m_written, extras);
        m_probed = compiled->program ? rulesFor(compiled) : m_rules;
    });
    return m_probed;
}

Extended Version::with(std::vector<language::Snippet> expressions) const
{
    Extended extended{m_rules->scenario};
    extended.problems.resize(expressions.size());
    extended.codes.resize(expressions.size());
    std::vector<std::size_t> accepted;
    language::Extras extras = m_extras;
    const auto tryAdding = [&](std::size_t first, std::size_t end) {
        language::Extras more = extras;
        for (std::size_t index = first; index < end; ++index)
            more.snippets.push_back(expressions[index]);
        const auto compiled = compileAgain(*m_written, more);
        if (!compiled->program)
            return firstError(*compiled);
        extended.scenario = compiled;
        extras = std::move(more);
        for (std::size_t index = first; index < end; ++index)
            accepted.push_back(index);
        return std::string();
    };

    for (language::Snippet& expression : expressions)
        callBareName(*m_written, expression.text);
    if (!expressions.empty() && !tryAdding(0, expressions.size()).empty()) {
        for (std::size_t index = 0; index < expressions.size(); ++index)
            extended.problems[index] = tryAdding(index, index + 1);
    }
    for (const language::SnippetCode& code : extended.scenario->program->snippets) {
        if (code.snippet >= m_extras.snippets.size())
            extended.codes[accepted[code.snippet - m_extras.snippets.size()]].push_back(code);
    }
    return extended;
}

std::variant<std::shared_ptr<const Version>, Refusal>
Version::after(const std::shared_ptr<const Version>& before, const Input& input)
{
    auto written = before->m_written;
    language::Extras extras = before->m_extras;
    if (input.kind == InputKind::Statement) {
        extras.snippets.push_back({input.text, true});
    } else if (input.kind == InputKind::Edit) {
        written = input.scenario;
        extras = {.earlier = before->m_rules->scenario->program};
    } else {
        return before;
    }
    auto compiled = compileAgain(*written, extras);
    if (!compiled->program)
        return Refusal{RefusalKind::BadText, firstError(*compiled)};
    if (written->vocabulary != before->m_written->vocabulary)
        return Refusal{RefusalKind::NeedsRerun, language::tr("the plugins are not those that it began with")};
    // A task such as navigate-to brings its pool with it, and a running world cannot gain one.
    if (const auto& handlers = compiled->program->handlers;
        input.kind == InputKind::Statement && handlers.size() > before->m_rules->program.handlers.size())
        return Refusal{
            RefusalKind::BadText,
            language::tr("it needs a pool that this run lacks; add (pool {} (threads {}) (capacity {})) "
                         "to the scenario, and run it again",
                         handlers.back().name, handlers.back().threads, handlers.back().capacity)};
    if (written->terrain != before->m_written->terrain)
        return Refusal{RefusalKind::NeedsRerun, language::tr("the terrain has changed")};
    return std::make_shared<const Version>(written, std::move(extras), std::move(compiled), before.get());
}

} // namespace sandtable::debug

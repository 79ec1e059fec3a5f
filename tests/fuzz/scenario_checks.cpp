#include "tests/fuzz/scenario_checks.h"

#include "language/completion.h"
#include "tests/fuzz/target.h"
#include "tests/support/crowd.h"
#include "world/builtins.h"
#include "world/simulation.h"
#include "world/snapshot.h"

#include <cmath>

namespace sandtable::test::fuzz {
namespace {

constexpr std::uint32_t mostEntities = 64;
constexpr Tick ticksRun = 16;

void checkSpan(const language::SourceSet& sources, language::Span span)
{
    require(static_cast<std::size_t>(span.file) < sources.files().size() && span.begin <= span.end &&
                span.end <= sources.file(span.file).text().size(),
            "a span lies in its file");
}

void checkDiagnostic(const language::SourceSet& sources, const language::Diagnostic& diagnostic)
{
    checkSpan(sources, diagnostic.span);
    require(!diagnostic.message.empty(), "a diagnostic has a message");
    require(sources.render(diagnostic).find('\x1b') == std::string::npos, "no escape reaches the terminal");
    if (!diagnostic.fix)
        return;
    std::vector<language::Splice> splices = diagnostic.fix->splices;
    std::ranges::sort(splices, {}, &language::Splice::span);
    language::Span last;
    for (const language::Splice& splice : splices) {
        checkSpan(sources, splice.span);
        require(last.file != splice.span.file || last.end <= splice.span.begin, "a fix's splices are apart");
        last = splice.span;
    }
}

} // namespace

std::pair<std::string_view, std::string_view> splitInput(std::string_view input)
{
    const std::size_t cut = input.find(nextFile);
    return {input.substr(0, cut), cut == std::string_view::npos ? "" : input.substr(cut + 1)};
}

std::shared_ptr<const language::Scenario>
compileChecked(const std::vector<std::pair<std::string, std::string_view>>& files)
{
    const auto read = [&](const std::filesystem::path& path) -> language::FileContent {
        for (const auto& [name, bytes] : files) {
            if (path == name)
                return {std::string(bytes)};
        }
        return {{}, std::make_error_code(std::errc::no_such_file_or_directory)};
    };
    auto scenario = language::compile(language::SourceSet(files[0].first, read), world::builtInVocabulary());
    require(language::hasErrors(scenario->diagnostics) == !scenario->program,
            "there is either an error or a program");
    for (const language::Diagnostic& diagnostic : scenario->diagnostics)
        checkDiagnostic(scenario->sources, diagnostic);
    for (const language::Reference& reference : scenario->references) {
        checkSpan(scenario->sources, reference.span);
        require(static_cast<std::size_t>(reference.definition) < scenario->definitions.size(),
                "a reference has its definition");
    }
    return scenario;
}

void checkEditorHelp(const language::SourceFile& file, const language::Scenario& scenario)
{
    const auto offset =
        static_cast<std::uint32_t>(std::hash<std::string>()(file.text()) % (file.text().size() + 1));
    const language::Span replaced = complete(file, offset, scenario).replaced;
    require(replaced.begin <= replaced.end && replaced.end <= file.text().size(),
            "a completion replaces part of the file");
    helpAt(file, offset, scenario);
}

bool isSmall(const language::Scenario& scenario)
{
    return declaredEntities(scenario) <= mostEntities;
}

void runBriefly(const std::shared_ptr<const language::Scenario>& scenario)
{
    if (!scenario->program || !isSmall(*scenario))
        return;
    const auto rules = std::make_shared<world::Rules>(scenario, world::primitivesOf(*scenario));
    world::Simulation simulation(rules, scenario->settings.seed);
    const world::World& world = simulation.world();
    const auto runTo = [&](Tick last) {
        while (world.tick < last && world.entitiesCreated <= mostEntities && !simulation.isQuiet()) {
            simulation.tick();
            for (const world::Message& message : simulation.messages())
                checkSpan(scenario->sources, scenario->sources.span(message.site));
        }
    };
    runTo(ticksRun / 2);
    const auto halfway = world::load(*rules, world::save(*rules, world));
    require(halfway.has_value(), "a saved world can be loaded");
    runTo(ticksRun);
    world.forEachEntity([&](EntityId entity) {
        const world::Body& body = world.body(entity);
        require(std::isfinite(body.position.x) && std::isfinite(body.position.y) &&
                    std::isfinite(body.heading),
                "an entity has a place and a heading");
    });

    world::Simulation again(rules, *halfway);
    while (again.world().tick < world.tick)
        again.tick();
    require(hashOf(*rules, again.world()) == hashOf(*rules, world), "a loaded world goes on in the same way");
}

std::vector<std::string> scenarioWords()
{
    std::vector<std::string> words{"*0*", "*1*",    "none",       "root", "1e308",
                                   "-1",  "1e-320", "4294967296", "'z'"};
    for (const language::Signature& signature : world::builtInVocabulary().signatures()) {
        std::string filled = '(' + signature.name;
        words.push_back(filled + ' ');
        for (const language::Parameter& parameter : signature.parameters) {
            words.insert(words.end(), parameter.words.begin(), parameter.words.end());
            if (parameter.isKeyword())
                words.push_back(parameter.name);
            else if (!parameter.initial.empty())
                filled += ' ' + parameter.initial;
        }
        words.push_back(filled + ')');
    }
    return words;
}

} // namespace sandtable::test::fuzz

#include "language/compiler/asides.h"
#include "language/compiler/behaviours.h"
#include "language/compiler/declarations.h"
#include "language/compiler/entities.h"
#include "language/compiler/expectations.h"
#include "language/compiler/linker.h"
#include "language/compiler/params_and_measures.h"
#include "language/compiler/stand_ins.h"
#include "language/compiler/xml_trees.h"
#include "language/limit.h"
#include "language/meaning.h"
#include "language/translation.h"

namespace sandtable::language::compiler {
namespace {

/// Compiles every definition: for the arguments that it is called with, or else for unknown ones.
class Driver
{
public:
    explicit Driver(Compilation& compilation) : m_compilation(compilation) {}

    void run(const Extras& extras)
    {
        m_compilation.notesExpressions = extras.probes;
        const auto count = static_cast<std::uint32_t>(m_compilation.symbols.size());
        for (std::uint32_t index = 0; index < count; ++index)
            compileData(DefinitionId{index});
        m_compilation.xml->readForms();
        compileInstances();
        // What takes no arguments goes first, since it may show how the others are called.
        for (const bool withArguments : {false, true}) {
            for (std::uint32_t index = 0; index < count; ++index) {
                if ((m_compilation.definition(DefinitionId{index}).argumentCount > 0) == withArguments)
                    checkUncalled(DefinitionId{index});
            }
        }
        m_compilation.notesExpressions = false;
        compileMeasures(m_compilation);
        m_compilation.xml->finish();
        compileExtras(extras);
        numberShadyPaths(m_compilation);
        spreadEffects(m_compilation);
    }

private:
    void compileExtras(const Extras& extras)
    {
        for (std::uint32_t index = 0; index < extras.snippets.size(); ++index) {
            const Snippet& snippet = extras.snippets[index];
            m_compilation.notesExpressions = extras.probes && snippet.isStatement;
            compileSnippet(m_compilation, snippet, index,
                           m_compilation.scenario.sources.addSnippet(snippet.text));
            compileInstances();
        }
        m_compilation.notesExpressions = false;
        compileExpectations(m_compilation, extras.expectations);
        compileProbes(m_compilation);
    }

    void compileData(DefinitionId id)
    {
        const Definition& definition = m_compilation.definition(id);
        if (definition.kind == DefinitionKind::Variable || definition.kind == DefinitionKind::Global)
            variableOf(m_compilation, id, definition.nameNode);
        if (isGarbled(definition.form))
            return;
        if (definition.kind == DefinitionKind::Global)
            refuseOwnVariables(definition.nameNode.next());
        else if (definition.kind == DefinitionKind::Entity && m_compilation.symbol(id).firstEntity)
            compileEntity(m_compilation, id);
        else if (definition.kind == DefinitionKind::Plan)
            startWorldPlan(m_compilation, id);
        else if (definition.kind == DefinitionKind::Store)
            compileStore(m_compilation.symbol(id).number, definition.form);
    }

    void refuseOwnVariables(Node expression)
    {
        if (const Node own = readOfOwnVariable(m_compilation, expression))
            m_compilation.error(own, "this belongs to no entity; expected a value that is the same for all");
    }

    void compileStore(std::uint32_t store, Node form)
    {
        for (const Node item : form.child(2).onwards()) {
            const auto [routine, kind] =
                compileResult(Writer(m_compilation, m_compilation.addRoutine()), item, Kind::Any);
            refuseOwnVariables(item);
            m_compilation.carry(Kind::Store, store, kind, item);
            m_compilation.program.stores[store].items.push_back(routine);
        }
    }

    void checkUncalled(DefinitionId id)
    {
        if (m_compilation.symbol(id).instantiated || xml::isXml(m_compilation.definition(id).form))
            return;
        const Definition& definition = m_compilation.definition(id);
        const std::vector<Value> unknown(definition.argumentCount);
        if (definition.isReplaced)
            checkReplacement(m_compilation, id);
        else if (definition.kind == DefinitionKind::Task)
            checkStandInTask(m_compilation, id, unknown);
        else if (definition.kind == DefinitionKind::Sense)
            instantiateSense(m_compilation, id, unknown, definition.nameNode);
        else if (definition.kind == DefinitionKind::ShadyNode)
            instantiateNode(m_compilation, id, unknown);
        else if (definition.kind >= DefinitionKind::Plan && definition.kind <= DefinitionKind::Graph)
            m_compilation.instantiate(id, unknown, Space::Local);
        compileInstances();
    }

    void compileInstances()
    {
        while (m_compiled < m_compilation.instances.size() && !m_tooLarge) {
            const Instance& instance = m_compilation.instances[m_compiled++];
            const Definition& definition = m_compilation.definition(instance.definition);
            if (isGarbled(definition.form))
                continue;
            switch (definition.kind) {
            case DefinitionKind::Plan:
                compileBody(Writer(m_compilation, instance.routine, instance.arguments), definition.form,
                            definition.form.child(2).onwards());
                break;
            case DefinitionKind::Shady: compileShady(m_compilation, instance); break;
            case DefinitionKind::ShadyNode: compileShadyNode(m_compilation, instance); break;
            case DefinitionKind::Tree: compileTree(m_compilation, instance); break;
            case DefinitionKind::Graph: compileGraph(m_compilation, instance); break;
            default: break;
            }
            m_tooLarge = m_compilation.instructionCount > limits::instructions ||
                         m_compiled > m_compilation.symbols.size() + limits::variants;
            if (m_tooLarge)
                m_compilation.error(
                    definition.form.first(),
                    "the program is past the limit of {} instructions, or of {} combinations of arguments",
                    limits::instructions, limits::variants);
        }
    }

    Compilation& m_compilation;
    std::size_t m_compiled = 0;
    bool m_tooLarge = false;
};

/// Sorts them, and drops those that several instances of one definition have each reported.
void tidy(std::vector<Diagnostic>& diagnostics)
{
    const auto key = [](const Diagnostic& diagnostic) {
        return std::tie(diagnostic.span, diagnostic.message);
    };
    std::ranges::sort(diagnostics, {}, key);
    diagnostics.erase(std::ranges::unique(diagnostics, {}, key).begin(), diagnostics.end());
    if (diagnostics.size() <= limits::diagnostics)
        return;
    std::ranges::stable_sort(diagnostics, {}, &Diagnostic::severity);
    diagnostics.resize(limits::diagnostics + 1);
    diagnostics.back().message =
        tr("there are more mistakes from here on than the {} that are shown", limits::diagnostics);
    diagnostics.back().fix.reset();
    diagnostics.back().unwrittenEntry.reset();
    std::ranges::sort(diagnostics, {}, key);
}

} // namespace
} // namespace sandtable::language::compiler

namespace sandtable::language {

std::shared_ptr<const Scenario> compile(SourceSet sources, const Vocabulary& vocabulary, const Extras& extras)
{
    using namespace compiler;
    auto scenario = std::make_shared<Scenario>();
    scenario->diagnostics = sources.diagnostics();
    scenario->sources = std::move(sources);
    scenario->vocabulary = &vocabulary;
    scenario->vocabularyOwner = vocabulary.owner.lock();

    Compilation compilation(*scenario);
    XmlTrees xmlTrees(compilation);
    if (extras.earlier)
        keepNumbers(compilation, *extras.earlier);
    xmlTrees.declare();
    declare(compilation);
    Driver(compilation).run(extras);

    auto& references = scenario->references;
    // They come in long ordered runs, which suits a merge.
    std::ranges::stable_sort(references);
    references.erase(std::ranges::unique(references).begin(), references.end());
    if (!hasErrors(scenario->diagnostics)) {
        link(compilation);
        scenario->program = std::make_shared<Program>(std::move(compilation.program));
        std::ranges::move(checkMeaning(*scenario), std::back_inserter(scenario->diagnostics));
    }
    tidy(scenario->diagnostics);
    return scenario;
}

} // namespace sandtable::language

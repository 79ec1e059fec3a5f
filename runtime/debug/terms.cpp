#include "debug/terms.h"

#include "debug/inspector.h"
#include "debug/unseen_words.h"
#include "language/lexer.h"
#include "world/witness.h"

namespace sandtable::debug {
namespace {

using language::Cell;
using language::Kind;
using language::Node;
using language::NodeKind;

/// Senses that call senses can multiply the parts of one expression.
constexpr std::size_t mostTerms = 500;

struct Part {
    Node node;
    std::optional<Kind> kind;
    world::Item cells{};
    std::vector<Part> parts;
    std::optional<world::Unseen> unseen;

    std::size_t size() const
    {
        std::size_t total = 1;
        for (const Part& part : parts)
            total += part.size();
        return total;
    }
};

class PartTracer final : public behaviour::Tracer
{
public:
    PartTracer(const language::SourceSet& sources, world::Witness& witness)
        : m_sources(sources), m_witness(witness)
    {
    }

    Part whole;

    void term(language::Site site) override
    {
        const Node node = m_sources.node(site);
        std::vector<Part>& siblings = m_open.back()->parts;
        // Over a group, each member takes the place of the one before.
        if (m_ignored == 0 && !siblings.empty() && siblings.back().node == node) {
            m_count -= siblings.back().size();
            siblings.pop_back();
        }
        if (m_ignored > 0 || m_count == mostTerms) {
            ++m_ignored;
            return;
        }
        ++m_count;
        m_open.push_back(&siblings.emplace_back(Part{node}));
    }

    void value(Kind kind, const Cell* cells) override
    {
        const std::optional<world::Unseen> unseen = m_witness.takeUnseen();
        if (m_ignored > 0) {
            --m_ignored;
            return;
        }
        m_open.back()->kind = kind;
        m_open.back()->unseen = unseen;
        std::copy_n(cells, language::cellCount(kind), m_open.back()->cells.begin());
        m_open.pop_back();
    }

private:
    const language::SourceSet& m_sources;
    world::Witness& m_witness;
    std::vector<Part*> m_open{&whole};
    std::size_t m_count = 0;
    std::size_t m_ignored = 0;
};

bool isOneOf(std::string_view name, std::initializer_list<std::string_view> names)
{
    return std::ranges::find(names, name) != names.end();
}

class TermWriter
{
public:
    TermWriter(const world::Rules& rules, const world::World& world, std::vector<Term>& terms)
        : m_rules(rules), m_scenario(*rules.scenario), m_world(world), m_terms(terms)
    {
    }

    void add(const Part& part, std::uint32_t depth, bool isCondition)
    {
        Term term = classify(part.node);
        if (term.kind == TermKind::Literal && depth > 0)
            return;
        const std::string_view head = term.kind == TermKind::Operator ? part.node.head() : "";
        const bool isLogic = isOneOf(head, {"and", "or", "not"});
        const bool isOverGroup = isOneOf(head, {"any", "all", "count-of"});
        const bool isComparison = isOneOf(head, {"<", "<=", "=<", "=", "!=", ">=", ">"});
        term.depth = depth;
        if (part.kind) {
            term.value = print(part);
            if (isCondition || isLogic || isComparison)
                term.truth = part.cells[0] != 0;
            if (isLogic || isComparison || isOneOf(head, {"+", "-", "*", "/", "mod"}))
                term.working = working(part);
            else if (part.unseen && term.kind == TermKind::BuiltIn)
                term.working = whyUnseen(m_rules, *part.unseen);
        }
        const bool isSense = term.kind == TermKind::Sense;
        m_terms.push_back(std::move(term));

        for (const Part& inner : part.parts) {
            const bool isLast = &inner == &part.parts.back();
            add(inner, depth + 1, isLogic || (isLast && (isOverGroup || (isSense && isCondition))));
        }
        if (isLogic && !part.parts.empty()) {
            for (const Node unasked : part.node.child(part.parts.size() + 1).onwards())
                add({unasked}, depth + 1, true);
        }
    }

private:
    std::string print(const Part& part) const
    {
        return part.kind ? printValue(m_rules, m_world, *part.kind, part.cells.data()) : "?";
    }

    std::string working(const Part& part) const
    {
        const std::string sign(part.node.head());
        std::string text = part.node.arguments().count() == 1 ? sign + ' ' : "";
        for (const Part& operand : part.parts)
            text += (&operand == part.parts.data() ? "" : ' ' + sign + ' ') + print(operand);
        return text;
    }

    Term classify(Node node) const
    {
        Term term{.span = node.span()};
        if (node.is(NodeKind::Argument) || node.first().is(NodeKind::Argument))
            term.kind = TermKind::Argument;
        if (!node.first().isName())
            return term;
        const auto reference = std::ranges::lower_bound(m_scenario.references, node.first().span(), {},
                                                        &language::Reference::span);
        if (reference != m_scenario.references.end() && reference->span == node.first().span()) {
            term.definition = reference->definition;
            const language::DefinitionKind kind = m_scenario.definition(term.definition).kind;
            term.kind = kind == language::DefinitionKind::Variable ? TermKind::Variable
                        : kind == language::DefinitionKind::Global ? TermKind::Global
                        : kind == language::DefinitionKind::Param  ? TermKind::Param
                                                                   : TermKind::Sense;
        } else if (const language::Signature* signature = m_scenario.vocabulary->expression(node.head())) {
            term.kind = node.head() == "fix" && node.child(1).is(NodeKind::Number) ? TermKind::Literal
                        : signature->role == language::Role::Operator              ? TermKind::Operator
                                                                                   : TermKind::BuiltIn;
        }
        return term;
    }

    const world::Rules& m_rules;
    const language::Scenario& m_scenario;
    const world::World& m_world;
    std::vector<Term>& m_terms;
};

} // namespace

Evaluation evaluateProbe(world::Simulation& simulation, EntityId entity, const language::Probe& probe,
                         const Cell* arguments)
{
    world::Witness& witness = simulation.witness(entity);
    PartTracer tracer(simulation.rules().scenario->sources, witness);
    Evaluation evaluation;
    if (!witness.evaluate(probe.routine, arguments, &tracer))
        evaluation.problem = witness.problem();
    TermWriter(simulation.rules(), simulation.world(), evaluation.terms)
        .add(tracer.whole.parts.front(), 0, probe.wanted == Kind::Condition);
    return evaluation;
}

Evaluation literalCondition(Node condition)
{
    if (!condition.is(NodeKind::Number))
        return {};
    return {{{0, condition.span(), TermKind::Literal, language::spellNumber(condition.number()),
              condition.number() != 0}}};
}

} // namespace sandtable::debug

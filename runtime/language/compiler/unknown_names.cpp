#include "language/compiler/compilation.h"

#include "language/lexer.h"
#include "language/suggestion.h"
#include "language/translation.h"

namespace sandtable::language::compiler {
namespace {

/// A file with thousands of names and thousands of mistakes must still be checked at once.
constexpr std::size_t mostNamesCompared = 1'000'000;

/// Here Condition stands for the head of an expression, and Any for a bare name as a value.
bool fits(DefinitionKind kind, Kind wanted)
{
    using enum DefinitionKind;
    switch (wanted) {
    case Kind::Condition: return kind == Variable || kind == Global || kind == Param || kind == Sense;
    case Kind::Variable: return kind == Variable || kind == Global;
    case Kind::Statement:
    case Kind::TreeNode:
    case Kind::Behaviour:
        return kind == Plan || kind == Shady || kind == Tree || kind == Task || kind == Graph ||
               kind == ShadyNode;
    case Kind::Handler: return kind == Engine || kind == Pool;
    case Kind::Store: return kind == Store;
    case Kind::Step: return kind == Step;
    case Kind::Position: return kind == Point || kind == Entity;
    case Kind::Route: return kind == Route;
    case Kind::Area: return kind == Area;
    case Kind::Entity:
    case Kind::Group:
    case Kind::Who: return kind == Entity;
    default: return kind == Point || kind == Route || kind == Area || kind == Entity;
    }
}

bool fits(const Signature& form, Kind wanted)
{
    if (wanted == Kind::Condition)
        return form.isExpression();
    return (wanted == Kind::Statement && form.isStatement()) ||
           (wanted == Kind::TreeNode && (form.isStatement() || form.role == Role::Composite));
}

std::string_view expectation(Kind wanted)
{
    switch (wanted) {
    case Kind::Condition: return tr("a variable, sense or operator");
    case Kind::Statement: return tr("a statement or plan");
    case Kind::Position: return tr("a position: X Y, a point or an entity");
    case Kind::Any: return tr("a value; a text takes double quotes");
    default: return describe(wanted);
    }
}

} // namespace

std::string Compilation::suggest(std::string_view name, Kind wanted, DefinitionId owner)
{
    Suggestion suggestion(name);
    for (const Signature& form : vocabulary.signatures()) {
        if (fits(form, wanted))
            suggestion.consider(form.name);
    }
    if (wanted == Kind::Handler)
        suggestion.consider("main");
    m_namesCompared += scenario.definitions.size() + program.groups.size();
    if (m_namesCompared > mostNamesCompared)
        return suggestion.best();
    for (const Definition& known : scenario.definitions) {
        if (fits(known.kind, wanted) && (known.owner == DefinitionId::None || known.owner == owner))
            suggestion.consider(known.name);
    }
    if (wanted == Kind::Who || wanted == Kind::Group) {
        for (const GroupCode& group : program.groups)
            suggestion.consider(group.name);
    }
    return suggestion.best();
}

void Compilation::reportUnknown(Node name, Kind wanted, DefinitionId owner)
{
    const std::string written = spellName(name.name());
    const auto replacement = [&](const std::string& text) {
        return QuickFix{tr("Change to {}", text), {{name.span(), text}}};
    };

    const bool isValue = wanted <= Kind::Who && wanted != Kind::Condition;
    if (isValue &&
        (find(Namespace::Reading, name.name()) != DefinitionId::None || vocabulary.expression(name.name())))
        return report({Severity::Error, name.span(),
                       tr("variables and senses are read as calls; expected ({})", written),
                       replacement("(" + written + ")")});

    std::string_view actual;
    for (const auto space : {Namespace::Measure, Namespace::Thing, Namespace::Reading, Namespace::Behaviour,
                             Namespace::Handler, Namespace::Store}) {
        if (const DefinitionId id = find(space, name.name()); id != DefinitionId::None)
            actual = describe(definition(id).kind);
    }
    if (actual.empty() && !isValue) {
        if (vocabulary.statement(name.name()))
            actual = tr("a statement");
        else if (vocabulary.expression(name.name()))
            actual = tr("a built-in expression");
        else if (vocabulary.composite(name.name()))
            actual = tr("a node of a behaviour tree");
        else if (vocabulary.definition(name.name()))
            actual = tr("a top-level form (is a ) missing before it?)");
    }
    if (!actual.empty())
        return error(name, "{} is {}; expected {}", written, actual, expectation(wanted));

    const std::string meant = suggest(name.name(), wanted, owner);
    if (meant.empty())
        return error(name, "unknown name {}; expected {}", written, expectation(wanted));
    report(
        {Severity::Error, name.span(),
         tr("unknown name {}; expected {}; did you mean {}?", written, expectation(wanted), spellName(meant)),
         replacement(spellName(meant))});
}

} // namespace sandtable::language::compiler

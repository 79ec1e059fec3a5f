#include "language/completion.h"

#include "language/comments.h"
#include "language/form.h"
#include "language/lexer.h"
#include "language/translation.h"
#include "language/xml/completion.h"
#include "language/xml/element.h"
#include "language/xml_forms.h"

#include <fmt/format.h>

#include <set>

namespace sandtable::language {
namespace {

constexpr std::size_t mostCompletions = 300;
constexpr int looseMatch = 2;

/// The token that holds the byte before the caret.
Token tokenBefore(const SourceFile& file, std::uint32_t offset)
{
    Token token = nextToken(file.text(), file.lineAt(offset).begin);
    while (token.kind != TokenKind::End && token.end < offset)
        token = nextToken(file.text(), token.end);
    return token.begin < offset ? token : Token{};
}

/// 0 for a prefix, 1 for the start of a later part, 2 for letters in order.
std::optional<int> closeness(std::string_view name, std::string_view typed)
{
    if (name.starts_with(typed))
        return 0;
    if (name.find('-' + std::string(typed)) != std::string_view::npos)
        return 1;
    std::size_t at = 0;
    for (const char letter : typed) {
        at = name.find(letter, at);
        if (at++ == std::string_view::npos)
            return {};
    }
    return name.starts_with(typed[0]) ? std::optional(looseMatch) : std::nullopt;
}

Help helpFor(const Definition& definition)
{
    constexpr std::uint32_t longest = 80;
    if (!definition.nameNode)
        return {definition.name, definition.form.file().path().filename().string()};
    const SourceFile& file = definition.form.file();
    Span start = definition.form.span();
    start.end = std::min({start.end, file.lineAt(start.begin).end, start.begin + longest});
    while (!startsCharacter(file.text()[start.end]))
        --start.end;
    return {fmt::format("{}{}", file.text(start), start == definition.form.span() ? "" : " ...)"),
            commentText(definition.form)};
}

bool isBehaviour(DefinitionKind kind)
{
    return kind >= DefinitionKind::Plan && kind <= DefinitionKind::Graph;
}

bool isVariable(DefinitionKind kind)
{
    return kind == DefinitionKind::Variable || kind == DefinitionKind::Global;
}

/// Whether an expression that gives one kind may stand where another is wanted.
bool serves(Kind given, Kind wanted)
{
    const auto isNumber = [](Kind kind) { return kind == Kind::Number || kind == Kind::Condition; };
    if (wanted > Kind::Who)
        return false;
    return given == wanted || given == Kind::Any || wanted == Kind::Any ||
           (isNumber(given) && isNumber(wanted)) ||
           (given == Kind::Entity && (wanted == Kind::Position || wanted == Kind::Who));
}

/// Whether a definition's bare name may stand for a parameter.
bool isNamedBy(const Definition& definition, Kind wanted)
{
    switch (definition.kind) {
    case DefinitionKind::Point: return serves(Kind::Position, wanted);
    case DefinitionKind::Route: return serves(Kind::Route, wanted);
    case DefinitionKind::Area: return serves(Kind::Area, wanted);
    case DefinitionKind::Entity:
        return definition.count ? wanted == Kind::Group || wanted == Kind::Who : serves(Kind::Entity, wanted);
    case DefinitionKind::Engine:
    case DefinitionKind::Pool: return wanted == Kind::Handler;
    case DefinitionKind::Store: return wanted == Kind::Store;
    case DefinitionKind::Step: return wanted == Kind::Step;
    default:
        return isVariable(definition.kind) ? wanted == Kind::Variable
                                           : isBehaviour(definition.kind) && wanted == Kind::Behaviour;
    }
}

/// Gathers what may stand in the place of one word.
class Gatherer
{
public:
    Gatherer(const Scenario& scenario, Node word, std::string_view typed, bool isFollowedBySpace)
        : m_scenario(scenario), m_vocabulary(*scenario.vocabulary), m_word(word), m_typed(typed),
          m_isFollowedBySpace(isFollowedBySpace),
          m_isHead(word.parent().isList() && word.parent().first() == word)
    {
        Node top = word;
        while (top.parent().isList())
            top = top.parent();
        m_owner = isShadyFile(word.file().path()) ? word.file().path().stem().string()
                                                  : std::string(top.child(1).name());
    }

    std::vector<Completion> gather()
    {
        const Node slot = m_isHead ? m_word.parent() : m_word;
        if (!slot.parent().isList()) {
            addForms([](const Signature& form) { return form.role == Role::Definition; });
        } else {
            const Form outer(slot.parent(), m_vocabulary);
            const Parameter* parameter = outer.argumentAt(slot).parameter;
            addFor(parameter ? parameter->kind : Kind::Any, outer);
            for (std::size_t word = 0; parameter && !m_isHead && word < parameter->words.size(); ++word)
                add(parameter->words[word], false, false);
            if (outer.signature() && !m_isHead)
                addKeywords(*outer.signature());
        }
        std::ranges::stable_sort(m_found, {}, &Found::first);
        // Loose matches are only for when there is no close one.
        if (!m_found.empty() && m_found.front().first < looseMatch)
            std::erase_if(m_found, [](const Found& found) { return found.first == looseMatch; });
        std::vector<Completion> choices;
        for (std::size_t index = 0; index < std::min(m_found.size(), mostCompletions); ++index)
            choices.push_back(std::move(m_found[index].second));
        return choices;
    }

private:
    using Found = std::pair<int, Completion>;

    void addFor(Kind kind, const Form& outer)
    {
        const std::string_view owner = outer.signature() ? std::string_view(outer.signature()->name) : "";
        // An unfinished option of a step cannot be told from a statement.
        if (kind == Kind::Option || owner == "step")
            addForms([&](const Signature& form) { return m_vocabulary.option(owner, form.name) == &form; });
        if (kind == Kind::TreeNode)
            addForms([](const Signature& form) { return form.role == Role::Composite; });
        if (kind == Kind::Statement || kind == Kind::TreeNode) {
            addDefinitions(true, [&](const Definition& definition) {
                return isBehaviour(definition.kind) || (definition.kind == DefinitionKind::ShadyNode &&
                                                        outer.category() == Category::Connection);
            });
            addForms(&Signature::isStatement);
            return;
        }
        if (!m_isHead)
            addDefinitions(false, [&](const Definition& definition) { return isNamedBy(definition, kind); });
        if (!m_isHead && (kind == Kind::Label || kind == Kind::Who || kind == Kind::Group))
            addLabels(kind, owner);
        // `X Y` makes a position of numbers.
        const auto fits = [&](Kind given) {
            return serves(given, kind) || (kind == Kind::Position && given == Kind::Number);
        };
        addDefinitions(true, [&](const Definition& definition) {
            return definition.kind >= DefinitionKind::Variable && definition.kind <= DefinitionKind::Sense &&
                   fits(definition.valueKind);
        });
        addForms([&](const Signature& form) { return form.isExpression() && fits(form.result); });
    }

    template <class Wanted>
    void addForms(Wanted wanted)
    {
        for (const Signature& form : m_vocabulary.signatures()) {
            if (Completion* added = std::invoke(wanted, form) && isWorthOffering(form, m_scenario)
                                        ? add(form.name, true, !form.parameters.empty())
                                        : nullptr) {
                added->signature = &form;
                added->help = {form.usage(), tr(form.help.c_str())};
            }
        }
    }

    template <class Wanted>
    void addDefinitions(bool asCalls, Wanted wanted)
    {
        for (const Definition& definition : m_scenario.definitions) {
            const bool isInScope = definition.owner == DefinitionId::None ||
                                   m_scenario.definition(definition.owner).name == m_owner;
            if (Completion* added =
                    isInScope && !definition.isReplaced && wanted(definition)
                        ? add(spellName(definition.name), asCalls, definition.argumentCount > 0)
                        : nullptr) {
                added->kind = definition.kind;
                added->help = helpFor(definition);
            }
        }
    }

    void addKeywords(const Signature& form)
    {
        for (const Parameter& parameter : form.parameters) {
            if (Completion* added = parameter.isKeyword()
                                        ? add(parameter.name, false, parameter.kind != Kind::Flag)
                                        : nullptr)
                added->help = {form.usage(), tr(form.help.c_str())};
        }
    }

    /// Labels have no declaration, so those are offered that are used in the same way elsewhere.
    void addLabels(Kind kind, std::string_view owner)
    {
        constexpr std::string_view families[] = {" signal await ", " holding ", " using ",
                                                 " side ",         " kind ",    " group "};
        const auto holds = [](std::string_view family, std::string_view head) {
            return !head.empty() && family.find(fmt::format(" {} ", head)) != std::string_view::npos;
        };
        const auto own =
            std::ranges::find_if(families, [&](std::string_view family) { return holds(family, owner); });
        const std::string_view family = kind != Kind::Label         ? " side kind group "
                                        : own == std::end(families) ? ""
                                                                    : *own;
        for (const auto& file : m_scenario.sources.files()) {
            for (std::uint32_t index = 0; !family.empty() && index < file->root().weight(); ++index) {
                const Node use(file.get(), index);
                if (use.isList() && use.child(1).isName() && use.child(1).name() != m_typed &&
                    holds(family, use.head()))
                    add(spellName(use.child(1).name()), false, false);
            }
        }
    }

    /// Null if it does not match, or is hidden by an earlier one.
    Completion* add(const std::string& name, bool isCall, bool takesMore)
    {
        const auto rank = closeness(name, m_typed);
        if (!rank || !m_names.insert(name).second)
            return nullptr;
        const bool wraps = isCall && !m_isHead;
        std::string text =
            (wraps ? "(" : "") + name + (takesMore && (wraps || !m_isFollowedBySpace) ? " " : "");
        const std::size_t caret = text.size() + (wraps && !takesMore);
        return &m_found
                    .emplace_back(name == m_typed ? -1 : *rank,
                                  Completion{name, wraps ? text + ')' : text, caret})
                    .second;
    }

    const Scenario& m_scenario;
    const Vocabulary& m_vocabulary;
    Node m_word;
    std::string_view m_typed;
    bool m_isFollowedBySpace;
    bool m_isHead;
    /// The tree or graph whose nodes or steps are in scope.
    std::string m_owner;
    std::set<std::string> m_names;
    std::vector<Found> m_found;
};

std::string describeParameter(const Parameter& parameter)
{
    const std::string_view unit = symbol(parameter.unit);
    return fmt::format("{}: {}{}", parameter.name, describe(parameter.kind),
                       unit.empty() ? "" : tr(", in {}", tr(std::string(unit).c_str())));
}

} // namespace

Completions complete(const SourceFile& file, std::uint32_t offset, const Scenario& scenario)
{
    if (xml::isXmlFile(file.path()))
        return xml::completeXml(file, offset, scenario.sources);
    Completions result{{file.id(), offset, offset}};
    const Token token = tokenBefore(file, offset);
    if (token.kind == TokenKind::Word || token.kind == TokenKind::Keyword)
        result.replaced = {file.id(), token.begin, token.end};
    else if (token.kind != TokenKind::End && token.kind != TokenKind::Open && token.kind != TokenKind::Close)
        return result;

    // The form is read again with a word in that place, since there may be none yet.
    Span form = result.replaced;
    for (Node list = enclosingList(file, offset); list.isList(); list = list.parent())
        form = {file.id(), list.span().begin, std::max(list.span().end, form.end)};
    const std::string_view before = file.text({file.id(), form.begin, result.replaced.begin});
    const SourceFile probe(
        fmt::format("{} x {}", before, file.text({file.id(), result.replaced.end, form.end})), file.path());
    const Node word = probe.nodeAt(static_cast<std::uint32_t>(before.size()) + 1);
    if (word.is(NodeKind::Word))
        result.choices = Gatherer(scenario, word, file.text({file.id(), result.replaced.begin, offset}),
                                  file.text()[result.replaced.end] == ' ')
                             .gather();
    return result;
}

const Definition* definitionAt(const SourceFile& file, std::uint32_t offset, const Scenario& scenario)
{
    const Node word = file.nodeAt(offset);
    if (!word.isName())
        return nullptr;
    const auto use = std::ranges::lower_bound(scenario.references, word.span(), {}, &Reference::span);
    if (use != scenario.references.end() && use->span == word.span() &&
        scenario.sources.text(use->span) == word.text())
        return &scenario.definition(use->definition);
    const auto own = std::ranges::find_if(scenario.definitions, [&](const Definition& definition) {
        return definition.nameNode && definition.nameNode.span() == word.span() &&
               definition.name == word.name();
    });
    return own == scenario.definitions.end() ? nullptr : &*own;
}

std::optional<Help> helpAt(const SourceFile& file, std::uint32_t offset, const Scenario& scenario)
{
    if (xml::isXmlFile(file.path()))
        return xml::xmlHelpAt(file, offset, scenario.sources);
    if (const Definition* definition = definitionAt(file, offset, scenario))
        return helpFor(*definition);
    const Node word = file.nodeAt(offset);
    if (word.isList() || !word.parent().isList())
        return {};
    const Form form(word.parent(), *scenario.vocabulary);
    if (!form.signature())
        return {};
    const Parameter* parameter = form.argumentAt(word).parameter;
    return Help{form.signature()->usage(), parameter && !parameter->isKeyword()
                                               ? describeParameter(*parameter)
                                               : tr(form.signature()->help.c_str())};
}

Node enclosingList(const SourceFile& file, std::uint32_t offset)
{
    Node list;
    for (Node holder = file.root();; holder = list) {
        Node last;
        for (Node child = holder.first(); child && child.span().begin < offset; child = child.next())
            last = child;
        if (!last.isList() || (offset >= last.span().end && isClosed(last)))
            return list;
        list = last;
    }
}

bool isClosed(Node list)
{
    if (!list.isBroken() || !list.isList())
        return list.isList();
    std::uint32_t end = list.span().begin + 1;
    for (const Node child : list.children())
        end = child.span().end;
    return end < list.span().end && list.text().ends_with(')');
}

bool isInCode(const SourceFile& file, std::uint32_t offset)
{
    const Token token = tokenBefore(file, offset);
    if (token.kind == TokenKind::String)
        return offset == token.end;
    return token.kind != TokenKind::Comment &&
           !(token.kind == TokenKind::Error && file.text()[token.begin] == '"');
}

} // namespace sandtable::language

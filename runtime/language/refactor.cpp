#include "language/refactor.h"

#include "language/edits_target.h"
#include "language/formatter.h"
#include "language/translation.h"
#include "language/xml/edits.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace sandtable::language {

using namespace editing;

namespace {

std::shared_ptr<const Scenario> tryOut(const Scenario& scenario, const Edit& edit)
{
    const auto read = [&](const std::filesystem::path& path) -> FileContent {
        for (const auto& file : scenario.sources.files()) {
            if (file->path() == path)
                return {applySplices(*file, edit.splices), {}};
        }
        return {{}, std::make_error_code(std::errc::no_such_file_or_directory)};
    };
    return compile(SourceSet(scenario.sources.file(FileId::Main).path(), read)
                       .withOverrides(scenario.sources.overrides()),
                   *scenario.vocabulary);
}

/// A sentence about the first error that the second has and the first had not, or empty.
std::string newError(const Scenario& before, const Scenario& after)
{
    const auto errorCount = [](const Scenario& scenario) {
        return std::ranges::count(scenario.diagnostics, Severity::Error, &Diagnostic::severity);
    };
    if (errorCount(after) <= errorCount(before))
        return {};
    for (const Diagnostic& found : after.diagnostics) {
        if (found.severity == Severity::Error &&
            std::ranges::count(before.diagnostics, found.message, &Diagnostic::message) == 0)
            return tr("That would be an error: {}.", found.message);
    }
    return tr("That would add an error.");
}

std::string unfitName(std::string_view name)
{
    if (name.empty())
        return tr("A name cannot be empty.");
    return isReserved(name) ? tr("{} is a word of the language, and cannot be redefined.", name) : "";
}

/// What a use of `old` becomes. It may have the -N of a counted entity, or lack a `use` prefix.
std::string respell(Node use, std::string_view old, std::string_view name)
{
    const std::string_view written = use.name();
    std::string text(name);
    if (written.starts_with(old))
        text += written.substr(old.size());
    else if (old.ends_with(written) && name.starts_with(old.substr(0, old.size() - written.size())))
        text.erase(0, old.size() - written.size());
    return use.is(NodeKind::String) ? quote(text) : spellName(text);
}

/// A scenario that includes the XML may name the tree too.
Edit renameXmlTree(const Scenario& scenario, DefinitionId id, std::string_view name)
{
    const Definition& definition = scenario.definition(id);
    Edit edit = xml::renameTree(scenario.sources, definition.form, name);
    if (edit.splices.empty())
        return edit;
    for (const Reference& use : usesOf(scenario, id)) {
        if (const Node node = scenario.sources.file(use.span.file).nodeAt(use.span.begin); !xml::isXml(node))
            edit.splices.emplace_back(node.span(), respell(node, definition.name, name));
    }
    std::ranges::sort(edit.splices, {}, &Splice::span);
    std::string error = newError(scenario, *tryOut(scenario, edit));
    return error.empty() ? edit : Edit::refuse(std::move(error));
}

void collectArguments(Node node, std::vector<Node>& found)
{
    if (node.is(NodeKind::Argument))
        found.push_back(node);
    for (const Node child : node.children())
        collectArguments(child, found);
}

struct Extract {
    /// The forms, with their arguments counted from *0* again.
    std::string body;
    /// " *1* *3*"
    std::string arguments;
};

Extract lift(Nodes nodes)
{
    const SourceFile copy(copyText(nodes));
    std::vector<Node> uses;
    collectArguments(copy.root(), uses);
    std::set<double> used;
    for (const Node use : uses)
        used.insert(use.number());
    Extract extract;
    std::map<double, std::size_t> renumbered;
    for (const double number : used) {
        renumbered.emplace(number, renumbered.size());
        extract.arguments += fmt::format(" *{}*", number);
    }
    std::vector<Splice> splices;
    for (const Node use : uses)
        splices.push_back({use.span(), fmt::format("*{}*", renumbered[use.number()])});
    extract.body = applySplices(copy, splices);
    return extract;
}

/// Whether a statement has one of these heads, or holds one that does outside any `until`.
bool holdsStatement(Node node, std::initializer_list<std::string_view> heads)
{
    if (std::ranges::find(heads, node.head()) != heads.end())
        return true;
    return node.head() != "until" &&
           std::ranges::any_of(node.children(), [&](Node child) { return holdsStatement(child, heads); });
}

/// Puts `call` in the place of the nodes, and `definition` at `home`.
Edit exchange(const Scenario& scenario, Nodes nodes, const std::string& call, Place home,
              const std::string& definition)
{
    const Target there = resolve(home);
    const SourceFile newForm(definition);
    if (std::string reason = misfit(newForm, there); !reason.empty())
        return Edit::refuse(std::move(reason));
    Draft draft(nodes[0].file());
    std::optional<Draft> other;
    Draft& homeDraft = &home.node.file() == &nodes[0].file() ? draft : other.emplace(home.node.file());
    const bool standsApart = !there.parent.isList() || homeDraft.wholeOf(home.node).first->followsBlankLine();
    const PieceRange made = put(homeDraft, there, piecesOf(homeDraft, newForm, there), 1);
    if (standsApart)
        made.first->lineEnds = homeDraft.blankLine();

    const SourceFile callForm(call);
    Pieces pieces = piecesOf(draft, callForm, targetOf(nodes[0]));
    const PieceRange result{pieces.begin(), std::prev(pieces.end())};
    const PieceRange first = draft.wholeOf(nodes[0]);
    first.first->trailing = {};
    result.first->startsLine = false;
    draft.pieces().splice(first.end(), pieces);
    draft.erase(first);
    for (const Node node : nodes.subspan(1))
        takeOut(draft, node);

    Edit edit = finish(draft, result);
    if (other) {
        std::ranges::move(other->splices(), std::back_inserter(edit.splices));
        std::ranges::sort(edit.splices, {}, &Splice::span);
    }
    std::string error = newError(scenario, *tryOut(scenario, edit));
    return error.empty() ? edit : Edit::refuse(std::move(error));
}

std::string takenName(const Scenario& scenario, std::string_view name)
{
    if (scenario.vocabulary->statement(name) || scenario.vocabulary->composite(name))
        return tr("{} would hide the built-in statement of that name.", name);
    return unfitName(name);
}

std::optional<double> fixedPriority(Node connection)
{
    const Node priority =
        connection.first().head() == "fix" ? connection.first().child(1) : connection.first();
    return priority.is(NodeKind::Number) ? std::optional(priority.number()) : std::nullopt;
}

} // namespace

DefinitionId definitionAt(const Scenario& scenario, Span cursor)
{
    const auto touches = [&](Span name) { return name.contains(cursor); };
    const auto& all = scenario.definitions;
    const auto defined = std::ranges::find_if(all, [&](const Definition& definition) {
        return definition.nameNode &&
               (touches(definition.nameNode.span()) || definition.form.span() == cursor);
    });
    if (defined != all.end())
        return static_cast<DefinitionId>(defined - all.begin());
    const auto used = std::ranges::find_if(scenario.references, [&](const Reference& reference) {
        return touches(reference.span) || cursor.contains(reference.span);
    });
    return used == scenario.references.end() ? DefinitionId::None : used->definition;
}

Span nameSpan(const Definition& definition)
{
    return definition.nameNode ? definition.nameNode.span() : Span{definition.form.file().id()};
}

std::vector<Reference> usesOf(const Scenario& scenario, DefinitionId id)
{
    const Span own = nameSpan(scenario.definition(id));
    std::vector<Reference> uses;
    for (const Reference& reference : scenario.references) {
        if (reference.definition == id && reference.span != own &&
            (uses.empty() || uses.back().span != reference.span))
            uses.push_back(reference);
    }
    return uses;
}

Edit rename(const Scenario& scenario, DefinitionId id, std::string_view name)
{
    const Definition& definition = scenario.definition(id);
    if (xml::isTree(definition.form))
        return renameXmlTree(scenario, id, name);
    if (!definition.nameNode)
        return Edit::refuse(tr("This tree takes the name of its file. Rename the file, and its include."));
    if (std::string reason = unfitName(name); !reason.empty())
        return Edit::refuse(std::move(reason));
    if (!scenario.sources.diagnostics().empty())
        return Edit::refuse(tr("A syntax error may hide some uses of the name. Mend that first."));
    const Span own = definition.nameNode.span();
    if (name == definition.name)
        return {{}, {}, own};

    Edit edit{{{own, respell(definition.nameNode, definition.name, name)}}, {}, own};
    edit.result.end = own.begin + static_cast<std::uint32_t>(edit.splices[0].text.size());
    for (const Reference& use : usesOf(scenario, id)) {
        const Node node = scenario.sources.file(use.span.file).nodeAt(use.span.begin);
        if (xml::isXml(node))
            return Edit::refuse(
                tr("This stands in for a node of an XML tree, and must have that node's name."));
        const Splice& splice = edit.splices.emplace_back(node.span(), respell(node, definition.name, name));
        if (use.span.file == own.file && use.span < own) {
            const auto growth = static_cast<std::uint32_t>(splice.text.size()) - splice.span.size();
            edit.result.begin += growth;
            edit.result.end += growth;
        }
    }
    std::ranges::sort(edit.splices, {}, &Splice::span);

    const auto after = tryOut(scenario, edit);
    if (std::string error = newError(scenario, *after); !error.empty())
        return Edit::refuse(std::move(error));
    // Where there were errors, the new name may be just what a mistaken use was after.
    const bool keepsMeanings =
        hasErrors(scenario.diagnostics) || std::ranges::equal(scenario.references, after->references, {},
                                                              &Reference::definition, &Reference::definition);
    if (!keepsMeanings || after->definitions.size() != scenario.definitions.size())
        return Edit::refuse(tr("{} means something else where this name is used.", spellName(name)));
    return edit;
}

Edit extractPlan(const Scenario& scenario, Nodes statements, std::string_view name)
{
    if (std::string reason = damage(statements); !reason.empty())
        return Edit::refuse(std::move(reason));
    if (std::string reason = takenName(scenario, name); !reason.empty())
        return Edit::refuse(std::move(reason));
    const std::vector<Node> nodes = outermost(statements);
    const Target target = targetOf(nodes[0]);
    const bool isLeaf = target.category == Category::TreeNode && nodes.size() == 1 &&
                        !coreVocabulary().composite(nodes[0].head());
    if ((target.category != Category::Statement && !isLeaf) || target.owner == "order")
        return Edit::refuse(tr("Only statements can be moved into a plan."));
    bool arms = false;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        if (index > 0 && (nodes[index - 1].next() != nodes[index] || target.isSingle))
            return Edit::refuse(tr("Only neighbours in one block can be moved into a plan."));
        if (holdsStatement(nodes[index], {"disarm"}))
            return Edit::refuse(tr("A disarm must stay in the plan that armed the triggers."));
        arms |= holdsStatement(nodes[index], {"when", "whenever", "arm"});
    }

    Node home = nodes[0];
    while (home.parent().isList())
        home = home.parent();
    const Extract extract = lift(nodes);
    return exchange(
        scenario, nodes, fmt::format("({}{}{})", arms ? "arm " : "", spellName(name), extract.arguments),
        isShadyFile(home.file().path()) ? Place{Place::Inside, scenario.sources.file(FileId::Main).root()}
                                        : Place{Place::After, home},
        fmt::format("(plan {}\n{})", spellName(name), extract.body));
}

Edit extractNode(const Scenario& scenario, Nodes connections, std::string_view name)
{
    if (std::string reason = damage(connections); !reason.empty())
        return Edit::refuse(std::move(reason));
    if (std::string reason = takenName(scenario, name); !reason.empty())
        return Edit::refuse(std::move(reason));
    const std::vector<Node> rows = outermost(connections);
    const Node owner = rows[0].parent();
    std::vector<Node> fixed;
    std::string priorities;
    for (const Node row : rows) {
        if (row.parent() != owner || targetOf(row).category != Category::Connection)
            return Edit::refuse(tr("Only connections of one node can be moved into a new node."));
        if (fixedPriority(row))
            fixed.push_back(row);
        priorities.append(" ").append(row.first().text());
    }
    std::string priority = rows.size() == 1 ? priorities.substr(1) : "(max" + priorities + ")";
    if (fixed.size() == rows.size()) {
        // The order in which they are tried.
        const auto rank = [](Node row) { return std::pair(-*fixedPriority(row), row.span().begin); };
        const auto [first, last] = std::ranges::minmax(rows, {}, rank);
        const std::pair callRank(rank(first).first, rows[0].span().begin);
        for (const Node row : owner.children()) {
            if (fixedPriority(row) && callRank < rank(row) && rank(row) < rank(last) &&
                !std::ranges::binary_search(rows, row.span(), {}, &Node::span))
                return Edit::refuse(tr("The connection with priority {} is tried between these, and "
                                       "would lose its turn. Select it too.",
                                       spellNumber(*fixedPriority(row))));
        }
        priority = first.first().text();
    }
    const bool quotes = owner.child(1).is(NodeKind::String);
    const std::string spelt = quotes ? quote(name) : spellName(name);
    const Extract extract = lift(rows);
    return exchange(scenario, rows, fmt::format("({} 1 ({}{}))", priority, spelt, extract.arguments),
                    {Place::After, owner}, fmt::format("(node {} \"\"\n{})", spelt, extract.body));
}

std::vector<Node> itemsAt(const SourceFile& file, Span cursor)
{
    if (xml::isXml(file.root()))
        return xml::elementsAt(file, cursor);
    // A caret is in the form that it has just closed.
    if (cursor.empty() && cursor.begin > 0 && file.text()[cursor.begin - 1] == ')' &&
        file.text()[cursor.begin] != ')')
        --cursor.begin;
    Node holder = file.nodeAt(cursor.begin);
    while (holder.parent() && !holder.span().contains(cursor))
        holder = holder.parent();
    std::vector<Node> items;
    if (holder.isList() && holder.span() != cursor) {
        const Form form(holder, coreVocabulary());
        for (const Argument& argument : form.arguments()) {
            const Span span = argument.span();
            if (span.begin < cursor.end && cursor.begin < span.end && form.child(argument).isItem())
                items.push_back(argument.first);
        }
    }
    for (; items.empty() && holder.parent(); holder = holder.parent()) {
        if (Form(holder, coreVocabulary()).isItem())
            items.push_back(holder);
    }
    return items;
}

} // namespace sandtable::language

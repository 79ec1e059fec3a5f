#include "language/meaning.h"

#include "language/compiler/form_reader.h"
#include "language/constants.h"
#include "language/edits.h"
#include "language/lexer.h"
#include "language/limit.h"
#include "language/suggestion.h"
#include "language/translation.h"
#include "language/xml/element.h"

#include <set>

namespace sandtable::language {
namespace {

using compiler::anyNode;
using compiler::withoutRedundantParentheses;

/// Written out, so that each comparison is with a constant.
template <class... Words>
bool isAmong(std::string_view word, const Words&... words)
{
    return ((word == words) || ...);
}

/// The names that are sent, and the places that wait for one, of signals or of messages.
struct Channel {
    std::set<std::string_view> sent;
    std::vector<Node> awaited;
    /// Some name is passed as an argument, so any might be sent.
    bool isOpen = false;
};

class MeaningChecker
{
public:
    explicit MeaningChecker(const Scenario& scenario) : m_scenario(scenario) {}

    std::vector<Diagnostic> run()
    {
        for (const Node form : m_scenario.sources.forms()) {
            if (xml::isXml(form))
                continue;
            anyNode(form, [&](Node node) {
                if (node.isList())
                    checkForm(node);
                return m_warnings.size() > limits::diagnostics;
            });
        }
        checkUses();
        checkChannel(m_signals, tr("signal"));
        checkChannel(m_messages, tr("message"));
        for (const Definition& definition : m_scenario.definitions) {
            if (definition.kind == DefinitionKind::ShadyNode)
                checkConnections(definition);
            else if (definition.kind <= DefinitionKind::Area)
                checkCorners(definition);
        }
        return std::move(m_warnings);
    }

private:
    /// The fix is worked out only for a warning that will be shown.
    template <class MakeEdit>
    void warn(Node at, std::string message, std::string title, MakeEdit makeEdit)
    {
        if (m_warnings.size() > limits::diagnostics)
            return;
        m_warnings.push_back({Severity::Warning, at.span(), std::move(message)});
        if (Edit edit = makeEdit(); edit && !edit.splices.empty())
            m_warnings.back().fix = QuickFix{std::move(title), std::move(edit.splices)};
    }

    void warn(Node at, std::string message)
    {
        warn(at, std::move(message), {}, [] { return Edit(); });
    }

    /// As referent(), and quicker when names are asked about in the order of their text.
    const Definition* nextReferent(Node name)
    {
        const std::vector<Reference>& references = m_scenario.references;
        if (!name.isName())
            return nullptr;
        const Span span = name.span();
        if (m_reference > 0 && references[m_reference - 1].span >= span)
            m_reference = static_cast<std::size_t>(
                std::ranges::lower_bound(references, span, {}, &Reference::span) - references.begin());
        while (m_reference < references.size() && references[m_reference].span < span)
            ++m_reference;
        return m_reference < references.size() && references[m_reference].span == span
                   ? &m_scenario.definition(references[m_reference].definition)
                   : nullptr;
    }

    void checkForm(Node form)
    {
        const std::string_view head = form.head();
        if (const Definition* callee = nextReferent(form.first()))
            return checkCall(form, *callee);
        if (isAmong(head, "plan", "world-plan", "do", "while", "repeat", "until", "when", "whenever",
                    "finally", "using", "holding", "on", "step"))
            checkReach(form);
        if (isAmong(head, "if", "while", "until", "when", "whenever", "wait-until", "check"))
            checkCondition(form.child(1), head);
        else if (head == "signal" || head == "send")
            noteSent(head == "signal" ? m_signals : m_messages, form.child(head == "signal" ? 1 : 2));
        else if (isAmong(head, "await", "receive", "received") && form.child(1).isName())
            (head == "await" ? m_signals : m_messages).awaited.push_back(form.child(1));
        else if (head == "order" || head == "by" || head == "each" || (head == "run" && !isFirstRun(form)))
            m_hasRivals = true;
        else if (isAmong(head, "move-to", "navigate-to", "set-location", "at"))
            checkPosition(form.child(1), form.child(2));
    }

    static bool isFirstRun(Node run)
    {
        const NodeRange options = run.parent().children();
        return *std::ranges::find(options, "run", &Node::head) == run;
    }

    /// Why nothing after this statement runs, or empty.
    std::string_view reasonNeverEnds(Node statement) const
    {
        statement = withoutRedundantParentheses(statement);
        if (const Definition* callee = referent(m_scenario, statement.first()))
            return callee->kind == DefinitionKind::Shady
                       ? tr("the Shady tree before it never ends; expected that inside (until ...)")
                       : "";
        const std::string_view head = statement.head();
        if (head == "abandon" || head == "restart")
            return tr("the plan has ended before it");
        if (head == "while" && constantValue(m_scenario, statement.child(1)).value_or(0) != 0)
            return tr("the loop before it never ends");
        if (head == "if" && statement.child(3) && !reasonNeverEnds(statement.child(2)).empty() &&
            !reasonNeverEnds(statement.child(3)).empty())
            return tr("neither branch before it goes on");
        if (head == "do") {
            for (const Node inner : statement.arguments()) {
                if (const std::string_view reason = reasonNeverEnds(inner); !reason.empty())
                    return inner.next() ? "" : reason; // Else the warning is inside.
            }
        }
        return head == "wait-until" && constantValue(m_scenario, statement.child(1)) == 0.0
                   ? tr("the wait before it never ends")
                   : "";
    }

    void checkReach(Node block)
    {
        for (const Node statement : block.arguments()) {
            const std::string_view reason = statement.next().isList() ? reasonNeverEnds(statement) : "";
            if (reason.empty())
                continue;
            return warn(statement.next(), tr("this statement is unreachable: {}", reason),
                        tr("Remove what is unreachable"), [&] {
                            const NodeRange rest = statement.next().onwards();
                            return remove(std::vector(rest.begin(), rest.end()));
                        });
        }
    }

    void checkCondition(Node condition, std::string_view head)
    {
        const auto value = constantValue(m_scenario, condition);
        if (!value)
            return;
        // (while 1 ...), (when 1 ...) and (wait-until 0) are how one says "for ever" and "on the next tick".
        const bool isPlain = !withoutRedundantParentheses(condition).child(1);
        const bool isIdiom =
            isPlain &&
            (head == "check" ||
             (head == "wait-until" ? *value == 0 : head != "if" && head != "until" && *value != 0));
        if (!isIdiom)
            warn(condition,
                 tr("this condition is constant: it is always {}", *value != 0 ? tr("true") : tr("false")));
    }

    void checkCall(Node call, const Definition& callee)
    {
        const NodeRange body = callee.form.child(2).onwards();
        const auto onlyArms = [&](Node statement) {
            return isAmong(builtInHead(m_scenario, statement), "when", "whenever", "arm");
        };
        if (callee.kind != DefinitionKind::Plan || call.parent().head() == "order" ||
            body.begin() == body.end() || !std::ranges::all_of(body, onlyArms))
            return;
        warn(call,
             tr("{0} only arms triggers, and those end as soon as this call does; expected (arm "
                "{0}) to keep them",
                spellName(callee.name)),
             tr("Call it with arm"),
             [&] { return replace(call.first(), fmt::format("arm {}", call.first().text())); });
    }

    static void noteSent(Channel& channel, Node name)
    {
        channel.sent.insert(name.name());
        channel.isOpen |= name.is(NodeKind::Argument);
    }

    void checkChannel(const Channel& channel, std::string_view what)
    {
        for (const Node name : channel.awaited) {
            if (channel.isOpen || channel.sent.contains(name.name()) ||
                m_warnings.size() > limits::diagnostics)
                continue;
            Suggestion suggestion(name.name());
            for (const std::string_view sent : channel.sent)
                suggestion.consider(sent);
            const std::string meant = suggestion.best().empty() ? "" : spellName(suggestion.best());
            warn(name,
                 tr("no one sends the {} {}{}", what, name.text(),
                    meant.empty() ? "" : tr("; did you mean {}?", meant)),
                 tr("Change to {}", meant), [&] { return meant.empty() ? Edit() : replace(name, meant); });
        }
    }

    bool isOffTerrain(Coordinates at) const
    {
        const TerrainSettings& terrain = m_scenario.terrain;
        return terrain.source != TerrainSource::Endless &&
               (at.x < 0 || at.y < 0 || at.x > terrain.extent().x || at.y > terrain.extent().y);
    }

    void warnOffTerrain(Node at, Coordinates position)
    {
        const Coordinates extent = m_scenario.terrain.extent();
        warn(at,
             tr("{} {} is off the terrain; expected a position from 0 0 to {} {}", spellNumber(position.x),
                spellNumber(position.y), spellNumber(extent.x), spellNumber(extent.y)));
    }

    void checkPosition(Node first, Node second)
    {
        const auto x = constantValue(m_scenario, first);
        const auto y = constantValue(m_scenario, second);
        if (x && y && isOffTerrain({*x, *y}))
            warnOffTerrain(first, {*x, *y});
    }

    void checkCorners(const Definition& place)
    {
        const auto off =
            std::ranges::find_if(place.points, [&](Coordinates corner) { return isOffTerrain(corner); });
        if (off != place.points.end())
            warnOffTerrain(place.nameNode, *off);
    }

    /// Whether the tree goes no further once this connection is tried.
    bool isAlwaysTaken(Node connection, std::uint32_t depth = 0) const
    {
        const Node call = withoutRedundantParentheses(connection.child(2));
        if (constantValue(m_scenario, connection.child(1)).value_or(0) == 0)
            return false;
        if (const Definition* node = referent(m_scenario, call.first());
            node && node->kind == DefinitionKind::ShadyNode)
            return depth < 3 &&
                   std::ranges::any_of(
                       node->form.arguments(), [&](Node inner) { return isAlwaysTaken(inner, depth + 1); });
        // A leaf is passed over while another behaviour has a resource that it could claim.
        return !m_hasRivals || !anyNode(call, [&](Node inner) {
            const Signature* task = m_scenario.vocabulary->statement(inner.head());
            const Definition* callee = referent(m_scenario, inner.first());
            return callee ? callee->kind >= DefinitionKind::Plan
                          : inner.head() == "using" || (task && !task->resource.empty());
        });
    }

    void checkConnections(const Definition& node)
    {
        Node winner;
        double highest = 0;
        for (const Node connection : node.form.arguments()) {
            const auto priority = constantValue(m_scenario, connection.first());
            if (priority && (!winner || *priority > highest) && isAlwaysTaken(connection))
                std::tie(winner, highest) = std::pair(connection, *priority);
        }
        for (const Node connection : node.form.arguments()) {
            const auto priority = constantValue(m_scenario, connection.first());
            if (constantValue(m_scenario, connection.child(1)) == 0.0) {
                warn(connection, tr("this connection can never win: its trigger is always false"),
                     tr("Remove it"), [&] { return remove(connection); });
            } else if (winner && priority &&
                       (*priority < highest ||
                        (*priority == highest && connection.index() > winner.index()))) {
                const std::string raised = spellNumber(std::floor(highest) + 1);
                warn(connection,
                     tr("this connection can never win: in {}, the call to {} outranks it and is "
                        "always eligible",
                        spellName(node.name), withoutRedundantParentheses(winner.child(2)).first().text()),
                     tr("Raise its priority to {}", raised),
                     [&] { return replace(connection.first(), raised); });
            }
        }
    }

    void checkUses()
    {
        struct Uses {
            bool read = false;
            bool written = false;
        };
        std::vector<Uses> uses(m_scenario.definitions.size());
        for (const Reference& reference : m_scenario.references) {
            if (!m_scenario.definition(reference.definition).form.span().contains(reference.span))
                (reference.writes ? uses[static_cast<std::size_t>(reference.definition)].written
                                  : uses[static_cast<std::size_t>(reference.definition)].read) = true;
        }
        // A file without entities, like one that is included, is there to be used by others.
        const bool isWhole = std::ranges::any_of(
            m_scenario.definitions, [](const Definition& each) { return each.form.head() == "entity"; });
        for (std::size_t index = 0; index < uses.size(); ++index) {
            const Definition& definition = m_scenario.definitions[index];
            const bool isOwn = isWhole && definition.form.file().id() == FileId::Main;
            if (!uses[index].read && !uses[index].written)
                checkUnused(definition, isOwn);
            else if (isOwn &&
                     (definition.kind == DefinitionKind::Variable ||
                      definition.kind == DefinitionKind::Global) &&
                     uses[index].read != uses[index].written)
                checkOneSided(definition, uses[index].read);
        }
    }

    void checkUnused(const Definition& definition, bool isOwn)
    {
        const bool isNode = definition.kind == DefinitionKind::ShadyNode;
        if (isNode
                ? definition.name == "root"
                : !isOwn || !definition.nameNode || definition.kind == DefinitionKind::Entity ||
                      definition.kind == DefinitionKind::Step || definition.kind == DefinitionKind::Measure ||
                      definition.kind == DefinitionKind::Expectation || definition.isObstacle ||
                      definition.isReplaced || definition.form.head() == "world-plan")
            return;
        const std::string_view described = compiler::describe(definition.kind);
        const std::string_view noun = described.substr(described.find(' ') + 1);
        warn(definition.nameNode, tr("the {} {} is unused", noun, spellName(definition.name)),
             tr("Remove it"), [&] { return remove(definition.form); });
    }

    void checkOneSided(const Definition& variable, bool isRead)
    {
        const std::string name = spellName(variable.name);
        if (!isRead)
            warn(variable.nameNode, tr("the variable {} is set but never read", name));
        else if (!variable.form.child(2).isList())
            warn(variable.nameNode,
                 tr("the variable {} is read but never set; expected a sense, if it is meant as a constant",
                    name),
                 tr("Make it a sense"), [&] { return replace(variable.form.first(), "sense"); });
    }

    const Scenario& m_scenario;
    std::vector<Diagnostic> m_warnings;
    std::size_t m_reference = 0;
    Channel m_signals;
    Channel m_messages;
    /// Whether any entity may have more than one behaviour.
    bool m_hasRivals = false;
};

} // namespace

std::vector<Diagnostic> checkMeaning(const Scenario& scenario)
{
    return MeaningChecker(scenario).run();
}

} // namespace sandtable::language

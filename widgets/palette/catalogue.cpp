#include "widgets/palette/catalogue.h"

#include "language/refactor.h"
#include "language/xml/element.h"
#include "widgets/palette/insert_menu.h"
#include "widgets/palette/xml_catalogue.h"
#include "widgets/session/definition_editor.h"

#include <QCoreApplication>

namespace sandtable::ui {

using namespace language;

namespace {

struct Catalogue {
    Q_DECLARE_TR_FUNCTIONS(Catalogue)
};

/// What most plans are made of. They come first, since a small palette shows only a few rows.
constexpr std::array<std::string_view, 8> commonForms{"move-to", "move-along", "wait", "say",
                                                      "set",     "if",         "when", "while"};

std::size_t familiarity(const Choice& choice)
{
    return static_cast<std::size_t>(std::ranges::find(commonForms, choice.name) - commonForms.begin());
}

const Signature* connectionForm()
{
    static const SourceFile example("(1 1 (do))");
    return Form(example.root().first(), Category::Connection, coreVocabulary()).signature();
}

} // namespace

std::vector<PaletteGroup> paletteGroups(const Scenario& scenario, Node behaviour)
{
    const DefinitionKey key = behaviourKey(behaviour).value_or(DefinitionKey{});
    std::vector<Choice> all =
        choicesFor(scenario, key.kind == DefinitionKind::Tree ? Kind::TreeNode : Kind::Statement, key.name);
    std::ranges::stable_sort(all, {}, familiarity);

    std::vector<PaletteGroup> groups;
    const auto addIf = [&](const QString& title, const std::vector<Choice>& from, auto matches) {
        PaletteGroup group{title};
        std::ranges::copy_if(from, std::back_inserter(group.choices), matches);
        if (!group.choices.empty())
            groups.push_back(std::move(group));
    };
    const auto addRole = [&](const QString& title, Role role) {
        addIf(title, all,
              [role](const Choice& choice) { return choice.signature && choice.signature->role == role; });
    };
    const auto addOwn = [&] {
        addIf(Catalogue::tr("This scenario"), all,
              [](const Choice& choice) { return choice.definition != nullptr; });
    };

    if (key.kind == DefinitionKind::Shady) {
        groups.push_back({Catalogue::tr("Shady"),
                          {{"node", nullptr, scenario.vocabulary->option("shady", "node")},
                           {"connection", nullptr, connectionForm()}}});
        addIf(Catalogue::tr("Senses"), choicesFor(scenario, Kind::Condition), [](const Choice& choice) {
            return choice.definition
                       ? choice.definition->kind == DefinitionKind::Sense
                       : choice.signature->role == Role::Sense &&
                             (choice.signature->isHosted || !choice.signature->parameters.empty());
        });
        addOwn();
    } else if (key.kind == DefinitionKind::Graph) {
        groups.push_back(
            {Catalogue::tr("Graph"), {{"step", nullptr, scenario.vocabulary->option("graph", "step")}}});
    }
    addRole(Catalogue::tr("Tree"), Role::Composite);
    const auto isHosted = [](const Choice& choice) { return choice.signature && choice.signature->isHosted; };
    addIf(Catalogue::tr("Plugins"), all, isHosted);
    std::erase_if(all, isHosted);
    const auto isCommon = [](const Choice& choice) {
        return choice.signature && familiarity(choice) < commonForms.size();
    };
    addIf(Catalogue::tr("Common"), all, isCommon);
    std::erase_if(all, isCommon);
    addRole(Catalogue::tr("Tasks"), Role::Task);
    addRole(Catalogue::tr("Triggers"), Role::Trigger);
    addRole(Catalogue::tr("Flow"), Role::Flow);
    addRole(Catalogue::tr("Actions"), Role::Action);
    if (key.kind != DefinitionKind::Shady)
        addOwn();
    PaletteGroup& trials = groups.emplace_back(PaletteGroup{Catalogue::tr("Tests and sweeps")});
    for (const char* head : {"expect", "measure", "param"})
        trials.choices.push_back({head, nullptr, scenario.vocabulary->definition(head)});
    return groups;
}

bool standsAlone(const Choice& choice)
{
    return choice.signature && choice.signature->role == Role::Definition;
}

std::string paletteText(const Document& document, const Choice& choice)
{
    if (standsAlone(choice))
        return newDefinitionText(document, choice.name);
    if (choice.signature == connectionForm())
        return "(1 1 (do))";
    if (choice.signature && choice.signature->role == Role::Option)
        return '(' + choice.name + ' ' + freshName(document.sources(), "new-" + choice.name) +
               (choice.name == "node" ? " \"\")" : ")");
    return newForm(*document.scenario(), choice);
}

Edit insertNearCursor(const Session& session, Node behaviour, const std::string& text)
{
    if (!behaviour)
        return Edit::refuse(
            Catalogue::tr("Open a plan, tree or graph first, or add one from the Insert menu.")
                .toStdString());
    if (xml::isXml(behaviour))
        return insertIntoXml(session, behaviour, text);
    const SourceFile read(text);
    const std::string_view head = read.root().first().head();
    const bool isSense = namesSense(*session.document().scenario(), read.root().first());
    const DefinitionKind kind = behaviourKey(behaviour)->kind;
    std::vector<std::string> spellings{text};
    if (kind == DefinitionKind::Shady && !head.empty() && head != "node")
        spellings = {isSense ? "(1 " + text + " (do))" : "(1 1 " + text + ")"};
    else if (kind == DefinitionKind::Graph && head != "step")
        spellings.push_back("(step " + freshName(session.document().sources(), "new-step") + ' ' + text +
                            ')');

    std::vector<Place> places;
    // A node must not call itself, so a call to the one being worked on goes to the root.
    Node holder = behaviour.file().nodeAt(session.cursor().begin);
    while (holder && holder.head() != "node")
        holder = holder.parent();
    if (behaviour.span().contains(session.cursor()) && (!holder || holder.child(1).name() != head)) {
        const std::vector<Node> items = itemsAt(behaviour.file(), session.cursor());
        for (Node item = items.empty() ? behaviour : items.back(); item != behaviour; item = item.parent()) {
            const Form form(item, coreVocabulary());
            // What is selected takes it in if it holds blocks of another kind, or is a tree's branch, or is
            // empty.
            const Argument filler = form.body() ? form.argument(*form.body()) : Argument();
            const bool takesIt = form.body() && (form.category() != Category::Statement || !filler ||
                                                 isPlaceholder(filler.first));
            if (takesIt && places.empty())
                places.push_back({Place::Inside, item});
            places.push_back({Place::After, item});
        }
    }
    places.push_back({Place::Inside, behaviour});
    for (const Node node : behaviour.children()) {
        if (node.head() == "node" && node.child(1).name() == "root")
            places.push_back({Place::Inside, node});
    }
    for (const Place place : places) {
        for (const std::string& spelling : spellings) {
            if (refusalToInsert(place, spelling).empty())
                return insert(place, spelling);
        }
    }
    return insert(places.back(), spellings.back());
}

} // namespace sandtable::ui

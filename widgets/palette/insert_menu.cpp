#include "widgets/palette/insert_menu.h"

#include "language/lexer.h"
#include "language/xml/edits.h"
#include "widgets/properties/editing.h"
#include "widgets/properties/properties_panel.h"
#include "widgets/session/definition_editor.h"
#include "widgets/theme/looks.h"
#include "widgets/theme/words.h"

#include <QAction>
#include <QCoreApplication>

#include <fmt/format.h>

namespace sandtable::ui {

using namespace language;

namespace {

struct InsertMenu {
    Q_DECLARE_TR_FUNCTIONS(InsertMenu)
};

/// In `text`, {0} is a fresh name made from `name`, and {1} to {4} are the corners of a square in the middle
/// of the terrain. A form without a name can stand only once.
struct NewDefinition {
    QString title;
    const char* name;
    const char* text;

    std::string head() const { return QString(text).mid(1).section(u' ', 0, 0).toStdString(); }
};

std::vector<std::vector<NewDefinition>> newDefinitions()
{
    return {
        {{InsertMenu::tr("&Plan"), "new-plan", "(plan {0})"},
         {InsertMenu::tr("&Shady Tree"), "new-shady", "(shady {0}\n  (node root \"\"\n    (1 1 (wait 1))))"},
         {InsertMenu::tr("Behaviour &Tree"), "new-tree", "(tree {0}\n  (sequence\n    (wait 1)))"},
         {InsertMenu::tr("&Graph"), "new-graph", "(graph {0}\n  (step start (wait 1)))"}},
        {{InsertMenu::tr("&Entity"), "new-entity", "(entity {0} (at {1}))"},
         {InsertMenu::tr("P&oint"), "new-point", "(point {0} {1})"},
         {InsertMenu::tr("&Route"), "new-route", "(route {0} {1}  {3})"},
         {InsertMenu::tr("&Area"), "new-area", "(area {0} {1}  {2}  {3}  {4})"}},
        {{InsertMenu::tr("&Variable"), "new-variable", "(var {0} 0)"},
         {InsertMenu::tr("G&lobal"), "new-global", "(global {0} 0)"},
         {InsertMenu::tr("Se&nse"), "new-sense", "(sense {0} (> (time) 10))"},
         {InsertMenu::tr("Stand-in Task"), "new-task", "(stand-in task {0} (takes 1) (result success))"},
         {InsertMenu::tr("Stand-in Sense"), "new-sense", "(stand-in sense {0} 1)"},
         {InsertMenu::tr("Store"), "new-store", "(store {0})"}},
        {{InsertMenu::tr("Param"), "new-param", "(param {0} 1)"},
         {InsertMenu::tr("&Measure"), "new-measure", "(measure {0} (time))"},
         {InsertMenu::tr("E&xpectation"), "new-expectation", "(expect {0} (eventually (> (time) 10)))"}},
        {{InsertMenu::tr("Eng&ine"), "new-engine", "(engine {0} (budget 2))"},
         {InsertMenu::tr("Pool"), "new-pool", "(pool {0} (threads 2) (capacity 16))"},
         {InsertMenu::tr("Settings"), "", "(settings (seed 0) (duration 600))"},
         {InsertMenu::tr("Terrain"), "", "(terrain (generated 1))"}}};
}

std::string textOfNew(const Document& document, const NewDefinition& kind)
{
    const TerrainSettings& terrain = document.scenario()->terrain;
    const Coordinates extent = terrain.extent();
    const double half = terrain.source == TerrainSource::Endless ? 0 : 0.5;
    const double side = std::min(100.0, std::round(std::min(extent.x, extent.y) / 4));
    const auto corner = [&](double east, double north) {
        return spellNumber(std::round(extent.x * half) + east * side) + ' ' +
               spellNumber(std::round(extent.y * half) + north * side);
    };
    return fmt::format(fmt::runtime(kind.text), freshName(document.sources(), kind.name), corner(0, 0),
                       corner(1, 0), corner(1, 1), corner(0, 1));
}

void focusName(const QWidget& window)
{
    const auto* panel = window.findChild<PropertiesPanel*>();
    if (auto* field = panel ? panel->findChild<ValueField*>() : nullptr) {
        field->setFocus();
        field->selectAll();
    }
}

void addNew(Session& session, const QWidget& window, const NewDefinition& kind)
{
    const std::string head = kind.head();
    Document& document = session.document();
    const std::vector<Node>& forms = document.sources().forms();
    if (const auto existing = std::ranges::find(forms, head, &Node::head);
        !*kind.name && existing != forms.end()) {
        session.setCursor(existing->span());
    } else if (const SourceFile& file = document.file(session.cursor().file);
               head == "tree" && xml::isXmlFile(file.path())) {
        const xml::Model model(document.sources());
        if (!applyEdit(session, xml::addTree(model, file, xml::freshTreeName(model, "NewTree")),
                       InsertMenu::tr("Insert Behaviour Tree")))
            return;
    } else {
        if (!applyEdit(session, addDefinition(document.file(FileId::Main), textOfNew(document, kind)),
                       InsertMenu::tr("Insert %1").arg(QString(kind.title).remove(u'&'))))
            return;
    }
    if (const auto key = behaviourKey(definitionAtCursor(session)))
        return session.openDefinition(*key);
    session.showPanel("properties");
    focusName(window);
}

NewDefinition newDefinition(std::string_view head)
{
    for (const auto& group : newDefinitions()) {
        if (const auto found = std::ranges::find(group, head, &NewDefinition::head); found != group.end())
            return *found;
    }
    qFatal("The Insert menu has no such definition");
}

} // namespace

std::string newDefinitionText(const Document& document, std::string_view head)
{
    return textOfNew(document, newDefinition(head));
}

void insertDefinition(Session& session, const QWidget& window, std::string_view head)
{
    addNew(session, window, newDefinition(head));
}

void addInsertActions(Session& session, QWidget& window)
{
    for (const auto& group : newDefinitions()) {
        auto* separator = new QAction(&window);
        separator->setSeparator(true);
        session.addMenuAction(Menu::Insert, separator);
        for (const NewDefinition& kind : group) {
            const Signature& signature = *coreVocabulary().definition(kind.head());
            const Badge look = looks::of(signature);
            auto* action = new QAction(theme::icon(look.icon, look.colour), kind.title, &window);
            action->setStatusTip(translated(signature.help));
            QObject::connect(action, &QAction::triggered, action,
                             [&session, &window, kind] { addNew(session, window, kind); });
            session.addMenuAction(Menu::Insert, action);
        }
    }
}

} // namespace sandtable::ui

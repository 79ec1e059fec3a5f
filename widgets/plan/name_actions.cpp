#include "widgets/plan/name_actions.h"

#include "language/refactor.h"
#include "language/xml/edits.h"
#include "widgets/plan/uses_panel.h"
#include "widgets/properties/editing.h"
#include "widgets/session/actions.h"
#include "widgets/session/definition_editor.h"
#include "widgets/session/picture.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/looks.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

namespace sandtable::ui {

using namespace language;

namespace {

struct NameActions {
    Q_DECLARE_TR_FUNCTIONS(NameActions)
};

/// Stays open, saying why, until the name is one that the edit takes.
void askForName(Session& session, QWidget& parent, const QString& title, const QString& explanation,
                const std::string& name, std::function<Edit(const std::string&)> makeEdit)
{
    auto* dialog = new QDialog(&parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(400);
    auto* field = new QLineEdit(toQString(name));
    field->setAccessibleName(NameActions::tr("Name"));
    field->selectAll();
    auto* note = new Label(explanation, Colour::Muted, Font::Secondary);
    note->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(title);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(field);
    layout->addWidget(note, 1);
    layout->addWidget(buttons);

    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(&session.document(), &Document::changed, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=, &session] {
        const Edit edit = makeEdit(field->text().trimmed().toStdString());
        if (edit) {
            dialog->accept();
            applyEdit(session, edit, title);
        } else {
            note->setText(toQString(edit.refusal));
            note->setColour(Colour::Error);
        }
    });
    dialog->open();
}

bool isChecked(Session& session)
{
    if (!session.document().isCompiled())
        session.showMessage(NameActions::tr("The text is still being checked. Try again in a moment."));
    return session.document().isCompiled();
}

/// Says so if there is none.
std::optional<DefinitionId> nameAtCursor(Session& session)
{
    if (!isChecked(session))
        return {};
    const Scenario& scenario = *session.document().scenario();
    DefinitionId id = definitionAt(scenario, session.cursor());
    // Opening a tab puts the cursor on its definition's parenthesis.
    if (const Node form = definitionAtCursor(session);
        id == DefinitionId::None && form && session.cursor().begin <= form.first().span().end)
        id = definitionAt(scenario, form.span());
    if (id != DefinitionId::None)
        return id;
    session.showMessage(NameActions::tr("Put the cursor on a name that this scenario defines."));
    return {};
}

void askToRename(Session& session, QWidget& window, DefinitionId id)
{
    const auto scenario = session.document().scenario();
    const Definition& definition = scenario->definition(id);
    const QString explanation = NameActions::tr("%1 %2 gets this name in every file. Uses: %3.")
                                    .arg(looks::of(definition.kind).word, toQString(definition.name),
                                         QString::number(usesOf(*scenario, id).size()));
    askForName(session, window, NameActions::tr("Rename"), explanation, definition.name,
               [scenario, id](const std::string& name) {
                   Edit edit = rename(*scenario, id, name);
                   // The cursor stays where the author is working.
                   edit.result = {};
                   return edit;
               });
}

} // namespace

void askToExtract(Session& session, QWidget& parent, std::vector<Node> nodes)
{
    if (!isChecked(session))
        return;
    if (nodes.empty())
        return session.showMessage(NameActions::tr("Select the statements or connections to extract."));
    const auto scenario = session.document().scenario();
    if (xml::isXml(nodes[0])) {
        const auto model = std::make_shared<const xml::Model>(session.document().sources());
        return askForName(session, parent, NameActions::tr("Extract"),
                          NameActions::tr("A new tree of this name takes the selected nodes."),
                          xml::freshTreeName(*model, "NewTree"),
                          [=](const std::string& name) { return xml::extractTree(*model, nodes, name); });
    }
    const bool areRows = Form(nodes[0], coreVocabulary()).category() == Category::Connection;

    askForName(session, parent, NameActions::tr("Extract"),
               areRows ? NameActions::tr("A new node of this name takes the selected connections.")
                       : NameActions::tr("A new plan of this name takes the selected statements."),
               freshName(scenario->sources, areRows ? "new-node" : "new-plan"), [=](const std::string& name) {
                   return areRows ? extractNode(*scenario, nodes, name) : extractPlan(*scenario, nodes, name);
               });
}

void addNameActions(Session& session, QWidget& window)
{
    addMenuCommand(session, Menu::Edit, window, NameActions::tr("Go to &Definition"), Qt::Key_F12,
                   [&session] {
                       if (const auto id = nameAtCursor(session))
                           session.goToSource(nameSpan(session.document().scenario()->definition(*id)));
                   });
    addMenuCommand(session, Menu::Edit, window, NameActions::tr("Find U&ses"), NameActions::tr("Shift+F12"),
                   [&session, &window] {
                       if (const auto id = nameAtCursor(session)) {
                           window.findChild<UsesPanel*>()->list(*id);
                           session.showPanel("uses");
                       }
                   });
    addMenuCommand(session, Menu::Edit, window, NameActions::tr("Rena&me…"), Qt::Key_F2, [&session, &window] {
        if (const auto id = nameAtCursor(session))
            askToRename(session, window, *id);
    });
    addMenuCommand(session, Menu::Edit, window, NameActions::tr("E&xtract…"), NameActions::tr("Ctrl+Shift+X"),
                   [&session, &window] {
                       askToExtract(
                           session, window,
                           itemsAt(session.document().file(session.cursor().file), session.cursor()));
                   });
    addMenuCommand(session, Menu::Export, window, NameActions::tr("&Diagram…"), {}, [&session] {
        DefinitionEditor* editor = shownEditor(session);
        if (const auto* picture = dynamic_cast<const Picture*>(editor))
            askToExport(session, *editor, *picture, toQString(editor->key().name));
        else
            session.showMessage(
                NameActions::tr("Open a plan, tree or graph in its visual editor to export it."));
    });
}

} // namespace sandtable::ui

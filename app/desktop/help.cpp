#include "app/desktop/help.h"

#include "app/desktop/workspace.h"
#include "widgets/manual/manual_window.h"
#include "widgets/manual/pages.h"

#include <QApplication>
#include <QMenu>

namespace sandtable::ui {
namespace {

/// The form at the cursor; or a visual editor's own section, while nothing is selected in it.
Topic topicOfEditors(const Workspace& workspace)
{
    const Session& session = workspace.session();
    const DefinitionEditor* editor = workspace.editors().currentEditor();
    if (editor && editor->isAncestorOf(QApplication::focusWidget()) && session.cursor().empty()) {
        switch (editor->key().kind) {
        case language::DefinitionKind::Shady: return Topic::at("diagrams.md#shady-trees");
        case language::DefinitionKind::Tree: return Topic::at("diagrams.md#behaviour-trees");
        case language::DefinitionKind::Graph: return Topic::at("diagrams.md#graphs");
        default: return Topic::at("editing.md#the-plan-editor");
        }
    }
    return topicAt(session.document().sources(), session.cursor(), *session.document().scenario());
}

} // namespace

Help::Help(Workspace& workspace, QMenu& menu) : QObject(&workspace)
{
    for (Dock* dock : workspace.docks())
        setHelp(*dock, [dock] { return Topic::at(dock->info().help); });
    setHelp(workspace.editors(), [&workspace] { return topicOfEditors(workspace); });

    menu.addAction(tr("&Manual"), this, [this] { open(Topic::at(manual::indexPage)); });
    menu.addAction(tr("Your &First Scenario"), this, &Help::openTutorial);
    menu.addAction(tr("&Help on This"), Qt::Key_F1, this, [this] { open(wantedTopic()); });
    menu.addSeparator();
}

Help::~Help() = default;

void Help::openTutorial()
{
    open(Topic::at("tutorial.md"));
}

void Help::open(const Topic& topic)
{
    if (!m_manual)
        m_manual = std::make_unique<ManualWindow>();
    m_manual->open(topic);
}

} // namespace sandtable::ui

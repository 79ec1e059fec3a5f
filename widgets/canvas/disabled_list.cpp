#include "widgets/canvas/disabled_list.h"

#include "language/comments.h"
#include "widgets/properties/editing.h"
#include "widgets/session/debugger.h"
#include "widgets/theme/painting.h"

#include <QMenu>

namespace sandtable::ui {
namespace {

std::vector<language::DisabledForm> disabledIn(language::Node form)
{
    return form ? language::disabledForms(form.file(), form.span()) : std::vector<language::DisabledForm>();
}

} // namespace

DisabledList::DisabledList(DefinitionEditor& editor) : QPushButton(&editor), m_editor(editor)
{
    setIcon(theme::icon("skipped", Colour::Faint));
    setToolTip(tr("Disabled forms are not drawn. Choose one to enable it."));
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &DisabledList::fillMenu);
    connect(&editor, &DefinitionEditor::formChanged, this, &DisabledList::follow);
    follow();
}

void DisabledList::follow()
{
    // Its entries point into the text as it was.
    menu()->close();
    const auto count = static_cast<int>(disabledIn(m_editor.form()).size());
    setText(tr("%n disabled", nullptr, count));
    setVisible(count > 0);
}

void DisabledList::fillMenu()
{
    menu()->clear();
    for (const language::DisabledForm& form : disabledIn(m_editor.form())) {
        const QString text = fontMetrics().elidedText(toQString(form.text).simplified(), Qt::ElideRight, 360);
        menu()->addAction(tr("Enable %1").arg(menuText(text)), this, [this, span = form.span] {
            applyEdit(m_editor.session(), language::enable(m_editor.form().file(), {&span, 1}), tr("Enable"));
        });
    }
}

} // namespace sandtable::ui

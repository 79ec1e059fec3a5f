#include "widgets/plan/entity_chooser.h"

#include "widgets/session/debugger.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/looks.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace sandtable::ui {

using namespace language;

namespace {

constexpr int mostOffered = 24;

QIcon entityIconOf(const debug::Frame& frame, const debug::EntityMark& entity)
{
    const debug::Species& species = (*frame.species)[entity.species];
    return theme::icon(looks::entityIcon(species.kind, species.name), Colour::Accent);
}

} // namespace

EntityChooser::EntityChooser(DefinitionEditor& editor)
    : QWidget(&editor), m_editor(editor), m_button(new QPushButton)
{
    m_button->setAccessibleName(tr("Live for"));
    m_button->setToolTip(tr("The entity whose progress is shown here"));

    m_button->setMenu(new QMenu(this));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(new Label(tr("Live for"), Colour::Muted, Font::Secondary));
    layout->addWidget(m_button);
    connect(m_button->menu(), &QMenu::aboutToShow, this, &EntityChooser::fillMenu);
    connect(&editor.session(), &Session::frameChanged, this, &EntityChooser::follow);
    connect(&editor.session(), &Session::selectionChanged, this, &EntityChooser::follow);
    follow();
}

void EntityChooser::follow()
{
    const Session& session = m_editor.session();
    const debug::EntityMark* entity =
        session.frame() ? session.frame()->find(session.selectedEntity()) : nullptr;
    const QString name = entity ? toQString(session.frame()->name(*entity)) : tr("no one");
    const QString shown = menuText(fontMetrics().elidedText(name, Qt::ElideMiddle, 120));
    if (m_button->text() == shown)
        return;
    m_button->setText(shown);
    m_button->setIcon(entity ? entityIconOf(*session.frame(), *entity) : theme::icon("entity"));
}

void EntityChooser::fillMenu()
{
    QMenu& menu = *m_button->menu();
    menu.clear();
    Session& session = m_editor.session();
    if (const auto frame = session.frame()) {
        const Scenario& scenario = *frame->scenario;
        const Node behaviour = findBehaviour(scenario.sources, m_editor.key());
        std::vector<bool> runsIt;
        for (const debug::Species& species : *frame->species) {
            const Node form = species.definition == DefinitionId::None
                                  ? Node()
                                  : scenario.definition(species.definition).form;
            runsIt.push_back(std::ranges::any_of(form.children(), [&](Node option) {
                return option.head() == "run" && option.child(1).name() == m_editor.key().name;
            }));
        }
        int count = 0;
        for (const debug::EntityMark& entity : frame->entities) {
            const Node at = frame->statement(entity);
            if ((runsIt[entity.species] || (at && behaviour && behaviour.span().contains(at.span()))) &&
                ++count <= mostOffered)
                menu.addAction(entityIconOf(*frame, entity), menuText(toQString(frame->name(entity))),
                               &session, [&session, id = entity.id] { session.selectEntity(id); });
        }
        if (count > mostOffered)
            menu.addAction(tr("%n more, on the map and in the list", nullptr, count - mostOffered))
                ->setEnabled(false);
    }
    if (menu.isEmpty())
        menu.addAction(tr("No entity runs this now"))->setEnabled(false);
}

} // namespace sandtable::ui

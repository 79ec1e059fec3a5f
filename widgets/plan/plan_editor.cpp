#include "widgets/plan/plan_editor.h"

#include "widgets/plan/entity_chooser.h"
#include "widgets/plan/plan_commands.h"
#include "widgets/plan/plan_pointer.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/looks.h"

#include <QBoxLayout>
#include <QMenu>

namespace sandtable::ui {
namespace {

constexpr int titleHeight = 44;

} // namespace

PlanEditor::PlanEditor(Session& session, DefinitionKey key, QWidget* parent)
    : DefinitionEditor(session, std::move(key), parent), m_view(new PlanView(*this)),
      m_chooser(new EntityChooser(*this))
{
    auto* commands = new PlanCommands(*m_view);
    // Made last, so that it sees Escape first during a drag.
    new PlanPointer(*m_view);
    auto* more = new QAction(theme::icon("more"), tr("Plan Actions"), this);
    QToolButton* moreButton = toolButton(more);
    connect(more, &QAction::triggered, this, [this, commands, moreButton] {
        m_view->setFocus();
        commands->menu().popup(moreButton->mapToGlobal(moreButton->rect().bottomLeft()));
    });

    auto* header = new QHBoxLayout;
    header->setContentsMargins(120, 0, theme::gap, 0);
    header->setSpacing(4);
    header->addStrut(titleHeight);
    header->addStretch();
    header->addWidget(m_chooser);
    header->addWidget(moreButton);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_view, 1);
    setFocusProxy(m_view);
    connect(this, &DefinitionEditor::formChanged, this, [this] { update(0, 0, width(), titleHeight); });
}

void PlanEditor::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(0, 0, width(), m_view->y(), theme::colour(Colour::Canvas));
    paintTitle(painter, {0, 0, m_chooser->x() - theme::gap, titleHeight});
}

void PlanEditor::paintTitle(QPainter& painter, QRect box) const
{
    const Badge look = looks::of(key().kind);
    paint::icon(painter, QRect(PlanLayout::gutterWidth, 0, theme::iconSize, titleHeight), look.icon,
                look.colour);
    QRectF room = box.adjusted(PlanLayout::gutterWidth + theme::iconSize + theme::gap, 0, 0, 0);
    if (room.width() > 140)
        room.setLeft(room.left() + paint::text(painter, room, look.word, Colour::Muted) + theme::gap);
    paint::text(painter, room, toQString(key().name), Colour::Text, Font::Title);
}

QSize PlanEditor::pictureSize() const
{
    const PlanLayout& cards = m_view->cards();
    // The gap at the end is only for editing.
    const bool endsInGap = cards.count() > 0 && cards.cards().back().type == PlanCard::Type::Gap;
    return {cards.size().width() + 20,
            titleHeight +
                (endsInGap ? cards.cards().back().box.top() + theme::padding : cards.size().height())};
}

void PlanEditor::paintPicture(QPainter& painter) const
{
    const QRect all({}, pictureSize());
    painter.fillRect(all, theme::colour(Colour::Canvas));
    paintTitle(painter, {0, 0, all.width(), titleHeight});
    painter.translate(0, titleHeight);
    paintCards(painter, m_view->cards(), all, nullptr);
}

} // namespace sandtable::ui

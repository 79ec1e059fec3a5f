#include "app/desktop/notice.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace sandtable::ui {

Notice::Notice(const QString& name, QString icon, Colour colour)
    : m_icon(std::move(icon)), m_colour(colour), m_text(new Label)
{
    setObjectName(name);
    m_text->setElided(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(theme::padding + theme::iconSize + theme::gap, 5, theme::gap, 5);
    row->setSpacing(theme::gap);
    row->addWidget(m_text, 1);
    hide();
}

QPushButton* Notice::addButton(const QString& title, const std::function<void()>& slot)
{
    auto* button = new QPushButton(title);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, slot);
    layout()->addWidget(button);
    return button;
}

void Notice::setText(const QString& text)
{
    m_text->setText(text);
    setVisible(!text.isEmpty());
}

void Notice::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::tint(m_colour, 0.35));
    painter.fillRect(rect().adjusted(0, 1, 0, -1), theme::tint(m_colour, 0.12));
    paint::icon(painter, QRectF(theme::padding, 0, theme::iconSize, height()), m_icon, m_colour);
}

} // namespace sandtable::ui

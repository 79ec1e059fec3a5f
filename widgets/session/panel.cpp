#include "widgets/session/panel.h"

#include "widgets/theme/controls.h"

#include <QEvent>

namespace sandtable::ui {

Panel::Panel(Session& session, QWidget* parent) : QWidget(parent), m_session(session)
{
    const auto refreshIfVisible = [this] {
        if (isVisible())
            refresh();
    };
    connect(&session, &Session::frameChanged, this, refreshIfVisible);
    connect(&session, &Session::selectionChanged, this, refreshIfVisible);
}

void Panel::setCount(int count)
{
    if (std::exchange(m_count, count) != count)
        Q_EMIT headerChanged();
}

void Panel::setSubtitle(const QString& subtitle)
{
    if (std::exchange(m_subtitle, subtitle) != subtitle)
        Q_EMIT headerChanged();
}

void Panel::addHeaderWidget(QWidget* widget)
{
    widget->setParent(this);
    m_headerWidgets.append(widget);
}

void Panel::addHeaderAction(QAction* action)
{
    addHeaderWidget(toolButton(action));
}

void Panel::setDetails(Details details)
{
    m_details = details;
    m_session.want(this, isVisible() ? details : Details());
}

bool Panel::event(QEvent* event)
{
    if (event->type() == QEvent::Show) {
        m_session.want(this, m_details);
        refresh();
    } else if (event->type() == QEvent::Hide) {
        m_session.want(this, {});
    }
    return QWidget::event(event);
}

} // namespace sandtable::ui

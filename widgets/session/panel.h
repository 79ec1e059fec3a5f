#pragma once

#include "widgets/session/session.h"

#include <QWidget>

namespace sandtable::ui {

/// The content of a dock. Give it a constructor that takes the Session, and a line in app/desktop/panels.cpp.
/// It is hidden, in the sense of isVisible(), while another tab covers it.
class Panel : public QWidget
{
    Q_OBJECT

public:
    explicit Panel(Session& session, QWidget* parent = nullptr);

    Session& session() const { return m_session; }

    /// Shown beside the title unless it is 0.
    int count() const { return m_count; }
    void setCount(int count);
    /// Plain text after the title, where there is room.
    const QString& subtitle() const { return m_subtitle; }
    void setSubtitle(const QString& subtitle);

    /// These go at the right of the dock's header, in order. Add them in the constructor.
    void addHeaderWidget(QWidget* widget);
    void addHeaderAction(QAction* action);
    const QList<QWidget*>& headerWidgets() const { return m_headerWidgets; }

Q_SIGNALS:
    void headerChanged();

protected:
    /// What frames must hold while this panel is visible.
    void setDetails(Details details);
    /// Called for each new frame or selection while the panel is visible, and when it comes into view.
    virtual void refresh() {}

    bool event(QEvent* event) override;

private:
    Session& m_session;
    int m_count = 0;
    QString m_subtitle;
    QList<QWidget*> m_headerWidgets;
    Details m_details;
};

} // namespace sandtable::ui

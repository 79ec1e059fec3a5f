#pragma once

#include "widgets/session/session.h"

#include <QAbstractButton>

namespace sandtable::ui {

/// All about one task, under the lanes. Pressing it goes to the task's source.
class TaskStrip : public QAbstractButton
{
    Q_OBJECT

public:
    explicit TaskStrip(Session& session);

    /// The task is one of the session's frame, or null.
    void setTask(const debug::TaskView* task);
    QSize sizeHint() const override { return {320, 66}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintHandlers(QPainter& painter, const QRectF& box) const;
    QString explainState() const;
    QString explainFamily() const;

    Session& m_session;
    std::optional<debug::TaskView> m_task;
    std::string m_code;
    QString m_state;
    QString m_place;
};

} // namespace sandtable::ui

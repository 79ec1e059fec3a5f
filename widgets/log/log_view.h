#pragma once

#include "widgets/inspector/row_view.h"
#include "widgets/log/log_model.h"

namespace sandtable::ui {

class Session;

/// The log's lines. It stays at the newest unless the user has scrolled up.
class LogView : public RowView
{
    Q_OBJECT

public:
    LogView(Session& session, LogModel& model);

    void setFollowing(bool following);
    /// The selected lines, or all if none is selected.
    void copy();

Q_SIGNALS:
    void followingChanged(bool following);

protected:
    void paintRow(QPainter& painter, const QRect& box, int row) const override;
    bool opensOnClick(int) const override { return false; }
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void keepPlace(int firstRemoved, int lastRemoved);

    Session& m_session;
    LogModel& m_log;
    bool m_isFollowing = true;
};

} // namespace sandtable::ui

#pragma once

#include "widgets/session/session.h"

#include <QToolBar>

class QComboBox;

namespace sandtable::ui {

class BadgeLabel;
class ClockLabel;
class Label;

/// The toolbar: the run commands, the speed, the clock, the run's state and the session's message.
class RunBar : public QToolBar
{
    Q_OBJECT

public:
    explicit RunBar(Session& session);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QAction* addCommand(const QString& title, const QString& icon, const QKeySequence& keys,
                        const std::function<void()>& command);
    void addSpeeds();
    void showStatus();
    void showFrame();
    /// What to say when the session has said nothing.
    QString explanation() const;

    Session& m_session;
    QAction* m_run = nullptr;
    QComboBox* m_speeds;
    ClockLabel* m_clock;
    BadgeLabel* m_state;
    Label* m_message;
    QString m_said;
};

} // namespace sandtable::ui

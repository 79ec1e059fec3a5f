#pragma once

#include "widgets/session/session.h"

#include <QStatusBar>

class QToolButton;

namespace sandtable::ui {

class Label;

/// The count of problems, the cursor's place, and the run's size and settings.
class StatusBar : public QStatusBar
{
    Q_OBJECT

public:
    explicit StatusBar(Session& session);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showProblems();
    void showCursor();
    void showRun();

    Session& m_session;
    QToolButton* m_problems;
    Label* m_cursor;
    Label* m_entities;
    Label* m_seed;
    Label* m_rate;
    Label* m_history;
};

} // namespace sandtable::ui

#pragma once

#include "widgets/session/session.h"

#include <QWidget>

class QToolButton;

namespace sandtable::ui {

class BadgeLabel;
class Label;

/// The strip under a diagram that spells out one problem, with its quick fix.
class ProblemBar : public QWidget
{
    Q_OBJECT

public:
    explicit ProblemBar(Session& session);

    /// It is of the document's latest scenario. Null hides the bar.
    void present(const language::Diagnostic* problem);
    /// Visible while there is a fix.
    QAction* fixAction() const { return m_fix; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void offerFix();

    Session& m_session;
    BadgeLabel* m_severity;
    Label* m_message;
    QAction* m_fix;
    QToolButton* m_fixButton;
    QToolButton* m_mockButton;
    language::Diagnostic m_problem;
    std::optional<language::QuickFix> m_offered;
};

} // namespace sandtable::ui

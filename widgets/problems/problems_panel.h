#pragma once

#include "widgets/problems/problem_model.h"
#include "widgets/session/panel.h"

class QListView;

namespace sandtable::ui {

class SegmentedControl;

/// Lists errors and warnings as the user types. Each leads to its source, and offers its quick fix.
class ProblemsPanel : public Panel
{
    Q_OBJECT

public:
    explicit ProblemsPanel(Session& session);

    /// Where a row's quick-fix button is in the list's viewport. Empty if it has none.
    QRect fixButton(const QModelIndex& index) const;

private:
    void updateHeader();
    void goTo(const QModelIndex& index, Session::Focus focus);
    void goToNext();
    void applyFix(const language::QuickFix& fix);
    void fixAtCursor();

    ProblemModel m_model;
    QListView* m_list;
    SegmentedControl* m_filter;
};

} // namespace sandtable::ui

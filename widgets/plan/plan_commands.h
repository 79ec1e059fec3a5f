#pragma once

#include "widgets/plan/plan_view.h"

class QMenu;

namespace sandtable::ui {

/// The keyboard and the menu of a PlanView. While the view has the focus its keys come before the window's.
class PlanCommands : public QObject
{
    Q_OBJECT

public:
    explicit PlanCommands(PlanView& view);

    QMenu& menu() const { return *m_menu; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    template <class Slot>
    QAction* add(QMenu& menu, const QString& icon, const QString& title, const QKeySequence& keys, Slot slot,
                 std::function<bool()> isPossible = {});
    void addWrappers();
    void updateActions();
    QAction* actionFor(const QKeyEvent& event) const;
    bool navigate(const QKeyEvent& event);
    void goBy(int from, int by, bool extends);

    bool apply(const language::Edit& edit, const QString& label);
    void copy();
    void paste();
    void removeSelection(const QString& label);
    void switchDisabled();
    void moveBy(int by);
    void nest();
    void unnest();
    /// The nearest statement before (-1) or after (1) the selection in its card, or -1.
    int neighbour(int by) const;
    std::vector<language::Span> selectedDisabled() const;

    PlanView& m_view;
    QMenu* m_menu;
    std::vector<std::pair<QAction*, std::function<bool()>>> m_actions;
    QAction* m_disable = nullptr;
};

} // namespace sandtable::ui

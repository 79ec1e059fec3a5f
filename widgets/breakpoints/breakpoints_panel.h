#pragma once

#include "widgets/breakpoints/breakpoint_list.h"
#include "widgets/session/panel.h"

class QMenu;
class QTreeWidget;
class QTreeWidgetItem;

namespace sandtable::ui {

/// Every breakpoint, with its entity filter, condition and hit count to edit in place.
class BreakpointsPanel : public Panel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { What, Where, Entity, Condition, FromHit, Hits, Problem };

    explicit BreakpointsPanel(Session& session);

private:
    void refresh() override;
    void addCommands();
    QMenu* makeEventMenu();
    void takeEdit(const QTreeWidgetItem* item);
    const BreakpointList::Entry* entryOf(const QTreeWidgetItem* item) const;
    QString describe(const BreakpointList::Entry& entry) const;

    BreakpointList& m_list;
    QTreeWidget* m_table;
    bool m_isFilling = false;
};

} // namespace sandtable::ui

#pragma once

#include "widgets/inspector/entity_panel.h"
#include "widgets/inspector/row_view.h"
#include "widgets/session/query.h"
#include "widgets/variables/variables_model.h"

namespace sandtable::ui {

/// The values of the selected entity and of the world, with those that have just changed marked.
class VariablesPanel : public EntityPanel
{
    Q_OBJECT

public:
    explicit VariablesPanel(Session& session);

private:
    class View;

    void showMenu(QPoint point);
    void open(int row);
    /// Brings the blackboard's history up to the frame, off this thread.
    void followEntries();
    void present(const debug::EntityView* entity) override;
    void hideEvent(QHideEvent*) override { m_model->forgetPast(); }

    VariablesModel* m_model;
    RowView* m_view;
    debug::EntryHistory m_entries;
    /// Whose they are: the history's branch, its count of inputs, and the entity.
    std::tuple<std::uint64_t, std::size_t, EntityId> m_entriesOf;
    Query m_tracing;
};

} // namespace sandtable::ui

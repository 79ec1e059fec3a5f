#pragma once

#include "widgets/inspector/entity_panel.h"
#include "widgets/inspector/row_view.h"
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
    void present(const debug::EntityView* entity) override;
    void hideEvent(QHideEvent*) override { m_model->forgetPast(); }

    VariablesModel* m_model;
    RowView* m_view;
};

} // namespace sandtable::ui

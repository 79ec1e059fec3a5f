#pragma once

#include "widgets/inspector/card_view.h"
#include "widgets/inspector/entity_panel.h"

namespace sandtable::ui {

/// The selected entity's triggers, each with why it is or is not firing.
class TriggersPanel : public EntityPanel
{
    Q_OBJECT

public:
    explicit TriggersPanel(Session& session);

private:
    void present(const debug::EntityView* entity) override;
    static Card cardFor(const debug::TriggerView& trigger, const debug::Frame& frame);
    static QString explain(const debug::TriggerView& trigger);

    CardModel* m_model;
    CardView* m_view;
};

} // namespace sandtable::ui

#pragma once

#include "widgets/inspector/card_view.h"
#include "widgets/inspector/entity_panel.h"

class QPushButton;

namespace sandtable::ui {

class Label;

/// The selected entity's execution stack, with the offer of `:resume` for a task that a trigger dropped.
class StackPanel : public EntityPanel
{
    Q_OBJECT

public:
    explicit StackPanel(Session& session);

private:
    void present(const debug::EntityView* entity) override;
    /// Scrolls as little as shows the first statement that no trigger has interrupted.
    void revealTask(const debug::EntityView& entity);
    /// The trigger that dropped the current row, or else any row, in the text as it is now. May be null.
    language::Node droppingTrigger() const;
    void updateOffer();
    void takeOffer();

    CardModel* m_model;
    CardView* m_view;
    QWidget* m_offer;
    Label* m_offerText;
    QPushButton* m_offerButton;
    /// Until the user scrolls or chooses a row.
    bool m_followsTask = true;
};

} // namespace sandtable::ui

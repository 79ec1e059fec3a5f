#pragma once

#include "widgets/engines/lanes_view.h"
#include "widgets/session/panel.h"

namespace sandtable::ui {

class BadgeLabel;

/// The scheduler at work: each engine and pool queue with its tasks, and the detail of one task.
class EnginesPanel : public Panel
{
    Q_OBJECT

public:
    explicit EnginesPanel(Session& session);

private:
    class Captions;

    void refresh() override;

    LanesModel* m_model;
    LanesView* m_view;
    Captions* m_captions;
    BadgeLabel* m_putOff;
};

} // namespace sandtable::ui

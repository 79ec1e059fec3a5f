#pragma once

#include "widgets/engines/lanes_view.h"
#include "widgets/session/panel.h"

namespace sandtable::ui {

class BadgeLabel;
class TaskStrip;

/// The scheduler at work: each engine and pool queue with its tasks, and the detail of one task.
class EnginesPanel : public Panel
{
    Q_OBJECT

public:
    explicit EnginesPanel(Session& session);

private:
    class Captions;

    void refresh() override;
    void resizeEvent(QResizeEvent*) override { fitCaptions(); }
    void fitCaptions();

    LanesModel* m_model;
    LanesView* m_view;
    Captions* m_captions;
    TaskStrip* m_strip;
    BadgeLabel* m_putOff;
};

} // namespace sandtable::ui

#pragma once

#include "widgets/session/panel.h"
#include "widgets/timeline/timeline_view.h"

namespace sandtable::ui {

/// What every entity did on every tick so far.
class TimelinePanel : public Panel
{
    Q_OBJECT

public:
    explicit TimelinePanel(Session& session);

    TimelineView& view() const { return *m_view; }

private:
    void refresh() override;
    void askForPlot();

    TimelineView* m_view;
};

} // namespace sandtable::ui

#pragma once

#include "debug/compare.h"
#include "widgets/session/panel.h"

class QPushButton;

namespace sandtable::ui {

class ExplanationView;
class Label;

/// Where another run first differs from this one, with the explanation of each side by side.
class ComparePanel : public Panel
{
    Q_OBJECT

public:
    explicit ComparePanel(Session& session);

private:
    void refresh() override;
    void showComparison();

    Label* m_summary;
    Label* m_lapsed;
    QPushButton* m_goThere;
    /// The other run, then this one.
    std::array<ExplanationView*, 2> m_sides{};
};

/// "The runs first differ on tick 412, in what truck-3 does."
QString describeDifference(const debug::Comparison& comparison, const debug::Difference* difference);

} // namespace sandtable::ui

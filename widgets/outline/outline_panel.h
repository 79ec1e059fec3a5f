#pragma once

#include "widgets/outline/outline_view.h"
#include "widgets/session/panel.h"

class QLineEdit;

namespace sandtable::ui {

/// The Scenario panel: the entities as they live, and everything that the text defines.
class OutlinePanel : public Panel
{
    Q_OBJECT

public:
    explicit OutlinePanel(Session& session);

private:
    void refresh() override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void setFiltering(bool filtering);
    void open(int row);
    void goToFirstMatch();

    OutlineModel* m_model;
    OutlineView* m_view;
    QWidget* m_filterRow;
    QLineEdit* m_filter;
    QAction* m_filtering;
};

} // namespace sandtable::ui

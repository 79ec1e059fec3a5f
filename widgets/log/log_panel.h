#pragma once

#include "widgets/log/log_view.h"
#include "widgets/session/panel.h"

class QLineEdit;

namespace sandtable::ui {

/// What entities have said, and the run's warnings and errors.
class LogPanel : public Panel
{
    Q_OBJECT

public:
    explicit LogPanel(Session& session);

private:
    void refresh() override;
    void hideEvent(QHideEvent*) override { m_model->rest(); }
    QAction* addToggle(const QString& icon, const QString& text);
    LogModel::Filter filter() const;
    void explainRows();

    LogModel* m_model;
    LogView* m_view;
    QLineEdit* m_search;
    QAction* m_selectedOnly = nullptr;
    QAction* m_problemsOnly = nullptr;
};

} // namespace sandtable::ui

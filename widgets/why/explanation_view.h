#pragma once

#include "widgets/inspector/row_view.h"
#include "widgets/why/why_rows.h"

namespace sandtable::ui {

class Session;

/// The rows of an explanation. One that is opened leads to its moment if it is a link, and else to its
/// source, if the document holds that text.
class ExplanationView : public RowView
{
    Q_OBJECT

public:
    ExplanationView(Session& session, const QString& accessibleName);

    /// Their spans point into `scenario`, which may be null if there are none.
    void setRows(std::vector<WhyRow> rows, std::shared_ptr<const language::Scenario> scenario);
    const std::vector<WhyRow>& rows() const;
    /// While a row that was opened moves the cursor.
    bool isFollowingRow() const { return m_isFollowingRow; }

protected:
    void paintRow(QPainter& painter, const QRect& box, int row) const override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;

    ExplanationView(Session& session, const QString& accessibleName, Model* model);
    void fitRows();
    void paintForm(QPainter& painter, const QRect& box, const WhyRow& row) const;

    Model* m_model;
    std::shared_ptr<const language::Scenario> m_scenario;
    bool m_isFollowingRow = false;
};

} // namespace sandtable::ui

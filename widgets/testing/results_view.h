#pragma once

#include "trials/test_report.h"
#include "widgets/inspector/row_view.h"

#include <set>

namespace sandtable::ui {

/// A row for each test case, those that failed first, and under each a row for each seed that it failed with.
class ResultsModel : public RowModel
{
    Q_OBJECT

public:
    struct Row {
        const trials::TestCase* testCase = nullptr;
        /// Null for the case's own row, and for the one that offers the rest.
        const trials::TestFailure* failure = nullptr;
        /// For that one: how many it offers.
        std::size_t hidden = 0;
    };

    /// Null for none.
    void show(std::shared_ptr<const trials::TestReport> report);
    const std::shared_ptr<const trials::TestReport>& report() const { return m_report; }
    void showAllOf(const trials::TestCase& testCase);

    const Row& row(int number) const { return m_rows[static_cast<std::size_t>(number)]; }
    QString text(int number) const override;
    /// Null for the case about errors.
    const language::Definition* expectation(const trials::TestCase& testCase) const;
    QString name(const trials::TestCase& testCase) const;
    Badge verdict(const trials::TestCase& testCase) const;
    /// "Seed 4", "tick 312" and the entity.
    static QStringList place(const trials::TestFailure& failure);
    /// What went wrong, with the values that the claim read.
    QString reason(const trials::TestFailure& failure) const;

private:
    void list();

    std::shared_ptr<const trials::TestReport> m_report;
    std::vector<Row> m_rows;
    std::set<const trials::TestCase*> m_unfolded;
};

class ResultsView : public RowView
{
public:
    explicit ResultsView(ResultsModel& model);

protected:
    void paintRow(QPainter& painter, const QRect& box, int number) const override;

private:
    const ResultsModel& m_model;
};

} // namespace sandtable::ui

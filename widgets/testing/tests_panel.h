#pragma once

#include "widgets/session/panel.h"
#include "widgets/session/query.h"
#include "widgets/testing/coverage_model.h"
#include "widgets/testing/results_view.h"

#include <QTimer>

class QLineEdit;
class QProgressBar;
class QPushButton;
class QTreeView;

namespace sandtable::ui {

class Label;
class SegmentedControl;

/// Checks the expectations of the text as it is, over a range of seeds and in the background. It lists the
/// failures, each of which opens its run, and beside them the coverage or the profile.
class TestsPanel : public Panel
{
    Q_OBJECT

public:
    explicit TestsPanel(Session& session);

    bool isRunning() const { return m_progress != nullptr; }
    const ResultsModel& results() const { return m_results; }

private:
    /// Shared with the threads that run the seeds.
    struct Progress {
        std::uint64_t seeds = 0;
        std::atomic<std::uint64_t> ended = 0;
        /// Unlike cancelling the query, this keeps what has been found.
        std::atomic<bool> isStopped = false;
    };

    QLayout* makeControls();
    void setUpTable();
    void addCommands();
    void startOrStop();
    void start();
    void present(std::shared_ptr<const trials::TestReport> report);
    void showState();
    void showTint();
    Badge summary() const;
    void openRow(int number);
    void goToTested(language::Span span);

    ResultsModel m_results;
    CoverageModel m_coverage;
    ResultsView* m_list;
    QTreeView* m_table;
    Label* m_tallies;
    QPushButton* m_run;
    QLineEdit* m_seeds;
    SegmentedControl* m_gathering;
    QProgressBar* m_bar;
    Label* m_summary;
    QAction* m_tint = nullptr;
    /// Whether a test waits for a large text to be compiled.
    bool m_isDeferred = false;
    /// Why the last attempt came to nothing.
    QString m_refusal;
    std::shared_ptr<Progress> m_progress;
    QTimer m_polling;
    Query m_testing;
};

} // namespace sandtable::ui

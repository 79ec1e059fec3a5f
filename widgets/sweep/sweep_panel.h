#pragma once

#include "widgets/session/panel.h"
#include "widgets/session/query.h"
#include "widgets/sweep/sweep_results.h"
#include "widgets/theme/painting.h"

#include <QTimer>

class QComboBox;
class QProgressBar;
class QPushButton;

namespace sandtable::ui {

class Label;
class SweepForm;
class SweepHistogram;
class SweepPlot;

/// Runs the scenario over seeds and values in the background, charts its measures, and opens any of the runs.
class SweepPanel : public Panel
{
    Q_OBJECT

public:
    /// The window keeps every run's results.
    static constexpr std::uint64_t mostRuns = 100'000;

    explicit SweepPanel(Session& session);

    bool isRunning() const { return m_progress != nullptr; }
    /// Null if there are none.
    const std::shared_ptr<const SweepResults>& results() const { return m_results; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Shared with the threads that do the runs.
    struct Progress {
        std::uint64_t runs = 0;
        std::atomic<std::uint64_t> ended = 0;
        std::atomic<bool> isStopped = false;
    };

    void layOutControls();
    void addCommands();
    /// Empty if the form or the text is wrong, which is then said.
    std::optional<trials::Sweep> chosenSweep();
    void start();
    void present(std::shared_ptr<const SweepResults> results);
    void showCharts();
    void showCombination(std::optional<std::size_t> combination);
    void showState();
    Badge state() const;
    void debugFirstRun();
    void openRun(std::size_t run);
    void openNextError();
    void exportTable();

    SweepForm* m_form;
    QPushButton* m_run;
    QPushButton* m_debug;
    QPushButton* m_errors;
    QPushButton* m_export;
    QComboBox* m_measure;
    QComboBox* m_against;
    QProgressBar* m_bar;
    Label* m_state;
    /// The error of the run that was opened, if it had one.
    Label* m_error;
    QWidget* m_charts;
    SweepHistogram* m_histogram;
    SweepPlot* m_plot;
    QAction* m_exportAction = nullptr;

    std::shared_ptr<const SweepResults> m_results;
    std::shared_ptr<Progress> m_progress;
    std::size_t m_errorsOpened = 0;
    QString m_refusal;
    QTimer m_polling;
    Query m_sweeping;
};

} // namespace sandtable::ui

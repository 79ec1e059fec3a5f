#include "widgets/sweep/sweep_panel.h"

#include "language/replace_file.h"
#include "widgets/document/paths.h"
#include "widgets/session/debugger.h"
#include "widgets/session/dialogs.h"
#include "widgets/sweep/sweep_form.h"
#include "widgets/sweep/sweep_histogram.h"
#include "widgets/sweep/sweep_plot.h"
#include "widgets/theme/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QProgressBar>
#include <QPushButton>

namespace sandtable::ui {
namespace {

constexpr int sweepFormWidth = 260;

/// Keeps the choice, if it is still there.
void offerChoices(QComboBox& box, const QStringList& choices)
{
    const QString chosen = box.currentText();
    box.clear();
    box.addItems(choices);
    box.setCurrentIndex(std::max(box.findText(chosen), 0));
}

} // namespace

SweepPanel::SweepPanel(Session& session)
    : Panel(session), m_form(new SweepForm), m_run(new QPushButton),
      m_debug(new QPushButton(theme::icon("step-into", Colour::Accent), tr("Debug first"))),
      m_errors(new QPushButton(theme::icon("error", Colour::Error), {})),
      m_export(new QPushButton(theme::icon("export", Colour::Accent), tr("Export CSV…"))),
      m_measure(new QComboBox), m_against(new QComboBox), m_bar(new QProgressBar), m_state(new Label),
      m_error(new Label({}, Colour::Error, Font::Secondary)), m_charts(new QWidget),
      m_histogram(new SweepHistogram), m_plot(new SweepPlot), m_sweeping(session)
{
    layOutControls();
    addCommands();
    m_polling.setInterval(std::chrono::milliseconds(100));
    m_sweeping.failed = [this](const QString& reason) {
        m_refusal = tr("The sweep could not be run: %1").arg(reason);
        present(nullptr);
    };
    connect(&m_polling, &QTimer::timeout, this, &SweepPanel::showState);
    connect(m_form, &SweepForm::accepted, this, &SweepPanel::start);
    connect(m_run, &QPushButton::clicked, this, [this] {
        if (isRunning())
            m_progress->isStopped = true;
        else
            start();
    });
    connect(m_debug, &QPushButton::clicked, this, &SweepPanel::debugFirstRun);
    connect(m_errors, &QPushButton::clicked, this, &SweepPanel::openNextError);
    connect(m_export, &QPushButton::clicked, this, &SweepPanel::exportTable);
    connect(m_measure, &QComboBox::activated, this, &SweepPanel::showCharts);
    connect(m_against, &QComboBox::activated, this, &SweepPanel::showCharts);
    connect(m_histogram, &SweepChart::runChosen, this, &SweepPanel::openRun);
    connect(m_plot, &SweepChart::runChosen, this, &SweepPanel::openRun);
    connect(m_plot, &SweepPlot::combinationChosen, this, &SweepPanel::showCombination);

    const Document& document = session.document();
    connect(&document, &Document::compiled, this, [this, &document] {
        m_form->showParams(*document.scenario());
        update();
    });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        m_refusal.clear();
        m_error->hide();
        m_plot->setOpened({});
        if (change.cause != Change::Cause::Opened)
            return showState();
        m_sweeping.cancel();
        m_form->forgetValues();
        present(nullptr);
    });
    present(nullptr);
}

void SweepPanel::layOutControls()
{
    m_debug->setToolTip(
        tr("Start the debugger's run with the first seed and the first of each param's values"));
    m_errors->setToolTip(tr("Open the next run that had an error, at that error"));
    m_measure->setAccessibleName(tr("Measure"));
    m_measure->setToolTip(tr("The measure to chart"));
    m_against->setAccessibleName(tr("Against"));
    m_against->setToolTip(tr("The param to plot it against"));
    for (QComboBox* box : {m_measure, m_against}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMaximumWidth(200);
    }
    m_bar->setAccessibleName(tr("Progress of the sweep"));
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(140, 8);
    m_state->setObjectName("sweepState");
    m_state->setElided(true);
    m_error->setObjectName("sweepError");
    m_error->setElided(true);
    m_error->setContentsMargins(0, 0, theme::padding, 4);
    m_histogram->setAccessibleName(tr("Histogram"));
    m_plot->setAccessibleName(tr("Plot"));
    m_form->setFixedWidth(sweepFormWidth);
    setFocusProxy(m_form);

    const auto row = [](std::initializer_list<QWidget*> controls, int leftMargin) {
        auto* layout = new QHBoxLayout;
        layout->setContentsMargins(leftMargin, 6, theme::padding, 6);
        layout->setSpacing(theme::gap);
        for (QWidget* control : controls)
            layout->addWidget(control);
        return layout;
    };
    QHBoxLayout* above = row({m_measure, m_against, m_bar, m_state, m_errors, m_export}, 0);
    above->setStretchFactor(m_state, 1);
    auto* charts = new QHBoxLayout(m_charts);
    charts->setContentsMargins({});
    charts->setSpacing(1);
    charts->addWidget(m_histogram, 2);
    charts->addWidget(m_plot, 3);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addLayout(row({m_run, m_debug}, theme::padding), 0, 0);
    grid->addWidget(m_form, 1, 0, 2, 1);
    grid->addLayout(above, 0, 1);
    grid->addWidget(m_error, 1, 1);
    grid->addWidget(m_charts, 2, 1);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(1, 1);
}

void SweepPanel::addCommands()
{
    auto* run = new QAction(theme::icon("chart"), tr("Run S&weep"), this);
    connect(run, &QAction::triggered, this, [this] {
        session().showPanel("sweep");
        start();
    });
    session().addMenuAction(Menu::Run, run);
    m_exportAction = new QAction(tr("Sweep as CSV…"), this);
    connect(m_exportAction, &QAction::triggered, this, &SweepPanel::exportTable);
    session().addMenuAction(Menu::Export, m_exportAction);
}

std::optional<trials::Sweep> SweepPanel::chosenSweep()
{
    const Document& document = session().document();
    m_refusal = !document.isCompiled()          ? tr("The text is still being checked.")
                : !document.scenario()->program ? tr("The text has errors, so it cannot be swept.")
                                                : QString();
    try {
        if (m_refusal.isEmpty() && document.isOpen())
            return m_form->sweepOf(document.scenario());
    } catch (const std::invalid_argument& refusal) {
        m_refusal = tr("It cannot be swept: %1.").arg(QString::fromUtf8(refusal.what()));
    }
    showState();
    return {};
}

void SweepPanel::start()
{
    const std::optional<trials::Sweep> sweep = chosenSweep();
    if (!sweep)
        return;
    if (sweep->runs().count() > mostRuns) {
        m_refusal = tr("That is %L1 runs, and the window keeps %L2 at most. Use sandtable-cli sweep.")
                        .arg(sweep->runs().count())
                        .arg(mostRuns);
        return showState();
    }
    m_progress = std::make_shared<Progress>(sweep->runs().count());
    m_sweeping.ask(
        [sweep = *sweep, progress = m_progress](const debug::Cancel& cancel) {
            std::vector<trials::SweepRun> runs;
            sweep.run(sweep.runs(),
                      {.cancel = [&] { return progress->isStopped || cancel(); },
                       .progress = [&](std::uint64_t ended) { progress->ended = ended; }},
                      [&](trials::SweepRun run) { runs.push_back(std::move(run)); });
            return std::optional(std::make_shared<const SweepResults>(sweep, std::move(runs)));
        },
        [this](std::shared_ptr<const SweepResults> results) { present(std::move(results)); });
    m_polling.start();
    showState();
}

void SweepPanel::present(std::shared_ptr<const SweepResults> results)
{
    m_progress.reset();
    m_polling.stop();
    m_results = std::move(results);
    m_errorsOpened = 0;
    m_error->hide();
    QStringList measures;
    QStringList params;
    if (m_results) {
        for (const MeasureSeries& series : m_results->series)
            measures << series.name;
        for (const trials::Variation& variation : m_results->sweep.variations())
            params << tr("against %1").arg(toQString(variation.name));
    }
    offerChoices(*m_measure, measures);
    offerChoices(*m_against, params);
    m_measure->setVisible(!measures.isEmpty());
    m_against->setVisible(!measures.isEmpty() && params.size() > 1);
    const int errors = m_results ? static_cast<int>(m_results->failed.size()) : 0;
    m_errors->setText(errors == 1 ? tr("1 run had an error") : tr("%Ln runs had errors", nullptr, errors));
    m_errors->setVisible(errors > 0);
    m_export->setEnabled(m_results != nullptr);
    m_exportAction->setEnabled(m_results != nullptr);
    m_plot->setOpened({});
    showCombination({});
    showCharts();
    showState();
}

void SweepPanel::showCharts()
{
    const MeasureSeries* series =
        m_measure->count() > 0 ? &m_results->series[static_cast<std::size_t>(m_measure->currentIndex())]
                               : nullptr;
    m_histogram->setSeries(m_results, series);
    m_plot->setSeries(nullptr, nullptr);
    m_plot->setVariation(static_cast<std::size_t>(std::max(m_against->currentIndex(), 0)));
    m_plot->setSeries(m_results, series);
    m_histogram->setVisible(series && series->range);
    m_plot->setVisible(series && series->range);
    update();
}

void SweepPanel::showCombination(std::optional<std::size_t> combination)
{
    m_histogram->setCombination(combination);
    m_plot->setCombination(combination);
}

void SweepPanel::paintEvent(QPaintEvent*)
{
    if (m_plot->isVisible())
        return;
    QPainter painter(this);
    const bool hasNumber = std::ranges::any_of(
        session().document().scenario()->definitions, [](const language::Definition& each) {
            return each.kind == language::DefinitionKind::Measure && each.valueKind == language::Kind::Number;
        });
    paint::emptyMessage(
        painter, m_charts->geometry(), "chart",
        m_measure->count() > 0 ? tr("No run has a value for this measure.")
        : hasNumber
            ? tr("Give seeds, and for any param some values with commas between them. Then run the sweep.")
            : tr("A sweep charts results that are numbers. Write one, such as (measure took (time)), and "
                 "perhaps a param to vary."));
}

void SweepPanel::showState()
{
    m_run->setText(isRunning() ? tr("Cancel") : tr("Run sweep"));
    m_run->setIcon(theme::icon(isRunning() ? "stop" : "play", isRunning() ? Colour::Error : Colour::Running));
    m_bar->setVisible(isRunning());
    if (isRunning()) {
        m_bar->setMaximum(static_cast<int>(m_progress->runs));
        m_bar->setValue(static_cast<int>(m_progress->ended));
    }
    const Badge now = state();
    m_state->setText(now.word);
    m_state->setColour(now.colour);
}

Badge SweepPanel::state() const
{
    if (!m_refusal.isEmpty())
        return {{}, m_refusal, Colour::Trigger};
    if (isRunning())
        return {{}, tr("%L1 of %L2 runs").arg(m_progress->ended.load()).arg(m_progress->runs)};
    if (!m_results)
        return {};
    const Document& document = session().document();
    if (!document.hasSameText(
            m_results->sweep.scenario().sources.withOverrides(document.sources().overrides())))
        return {{},
                tr("The text has changed since this sweep, so a run that you open may differ."),
                Colour::Current};
    const std::size_t count = m_results->runs.size();
    if (count < m_results->sweep.runs().count())
        return {{},
                tr("Cancelled after %L1 of %L2 runs.").arg(count).arg(m_results->sweep.runs().count()),
                Colour::Trigger};
    return {{},
            count == 1 ? tr("1 run.")
                       : tr("%Ln runs. Click one to debug it; rings are outliers.", nullptr,
                            static_cast<int>(count))};
}

void SweepPanel::debugFirstRun()
{
    if (const std::optional<trials::Sweep> sweep = chosenSweep()) {
        session().document().setOverrides(sweep->overridesOf(0));
        session().debugger().openRun({sweep->seedOf(0)});
        showState();
    }
}

void SweepPanel::openRun(std::size_t run)
{
    const trials::SweepRun& chosen = m_results->runs[run];
    session().document().setOverrides(m_results->sweep.overridesOf(run));
    session().debugger().openRun({m_results->sweep.seedOf(run), chosen.tick, chosen.entity});
    m_plot->setOpened(run);
    m_error->setText(errorOf(chosen));
    m_error->setVisible(!chosen.error.empty());
}

void SweepPanel::openNextError()
{
    openRun(m_results->failed[m_errorsOpened++ % m_results->failed.size()]);
}

void SweepPanel::exportTable()
{
    // Another sweep may end while the dialog is open.
    const std::shared_ptr<const SweepResults> exported = m_results;
    const Document& document = session().document();
    const QFileInfo scenario(document.path());
    const QString path = askWhereToSave(
        *this, tr("Export the Sweep"),
        (document.hasFile() ? scenario.dir() : QDir::home()).filePath(scenario.completeBaseName() + ".csv"),
        tr("Tables (*.csv)"));
    if (path.isEmpty())
        return;
    if (const std::error_code error = language::replaceFile(toPath(path), exported->csv()))
        return complainOfUnsaved(*this, path, QString::fromLocal8Bit(error.message()));
    session().showMessage(tr("Exported %1.").arg(QFileInfo(path).fileName()));
}

} // namespace sandtable::ui

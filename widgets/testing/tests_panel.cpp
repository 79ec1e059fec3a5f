#include "widgets/testing/tests_panel.h"

#include "trials/test_runner.h"
#include "widgets/session/debugger.h"
#include "widgets/testing/coverage_tint.h"
#include "widgets/theme/controls.h"

#include <QAction>
#include <QHeaderView>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>
#include <QTreeView>
#include <QVBoxLayout>

namespace sandtable::ui {

TestsPanel::TestsPanel(Session& session)
    : Panel(session), m_list(new ResultsView(m_results)), m_table(new QTreeView),
      m_tallies(new Label({}, Colour::Muted, Font::Secondary)), m_run(new QPushButton),
      m_seeds(new QLineEdit(QStringLiteral("1..100"))),
      m_gathering(new SegmentedControl({tr("Verdicts"), tr("Coverage"), tr("Profile")})),
      m_bar(new QProgressBar), m_summary(new Label), m_testing(session)
{
    addCommands();
    setUpTable();
    auto* sides = new QSplitter;
    sides->setChildrenCollapsible(false);
    sides->addWidget(m_list);
    sides->addWidget(m_table);
    sides->setSizes({1000, 1000});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeControls());
    column->addWidget(sides, 1);
    setFocusProxy(m_seeds);
    setEmptyMessage(
        m_list, "test",
        tr("Once the tests have run, each expectation's verdict appears here. One looks like this: "
           "(expect arrives (of truck) (eventually (in-area yard)))"));

    m_polling.setInterval(std::chrono::milliseconds(100));
    m_testing.failed = [this](const QString& reason) {
        present(nullptr);
        m_refusal = tr("The tests could not be run: %1").arg(reason);
        showState();
    };
    connect(&m_polling, &QTimer::timeout, this, &TestsPanel::showState);
    connect(m_list, &RowView::rowOpened, this, &TestsPanel::openRow);
    connect(&session.document(), &Document::compiled, this, [this] {
        if (m_isDeferred)
            start();
    });
    connect(&session.document(), &Document::changed, this, [this](const Change& change) {
        m_refusal.clear();
        if (change.cause != Change::Cause::Opened)
            return showState();
        m_isDeferred = false;
        m_testing.cancel();
        present(nullptr);
    });
    present(nullptr);
}

QLayout* TestsPanel::makeControls()
{
    m_run->setMinimumWidth(104);
    m_seeds->setAccessibleName(tr("Seeds"));
    m_seeds->setToolTip(tr("One seed, or a range such as 1..100"));
    m_seeds->setPlaceholderText(tr("Its own"));
    m_seeds->setFixedWidth(100);
    m_gathering->button(0)->setToolTip(tr("Only check the expectations, which is quickest"));
    m_gathering->button(1)->setToolTip(tr("Also count what runs, and tint the text and the diagrams"));
    m_gathering->button(2)->setToolTip(tr("Also measure where simulated and real time go"));
    m_bar->setAccessibleName(tr("Progress of the tests"));
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(140, 8);
    m_summary->setObjectName("testSummary");
    m_summary->setElided(true);
    connect(m_run, &QPushButton::clicked, this, &TestsPanel::startOrStop);
    connect(m_seeds, &QLineEdit::returnPressed, this, &TestsPanel::start);
    connect(m_gathering, &SegmentedControl::chosen, this, [this](int index) {
        if (m_results.report() && static_cast<trials::Gathering>(index) != trials::Gathering::Nothing)
            start();
    });

    auto* row = new QHBoxLayout;
    row->setContentsMargins(theme::padding, 6, theme::padding, 6);
    row->setSpacing(theme::gap);
    for (QWidget* control : std::initializer_list<QWidget*>{m_run, new Label(tr("Seeds"), Colour::Muted),
                                                            m_seeds, m_gathering, m_bar})
        row->addWidget(control);
    row->addWidget(m_summary, 2);
    m_tallies->setElided(true);
    row->addWidget(m_tallies, 3);
    return row;
}

void TestsPanel::setUpTable()
{
    m_table->setAccessibleName(tr("Coverage"));
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setModel(&m_coverage);
    m_table->setSortingEnabled(true);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setDefaultSectionSize(84);
    const auto open = [this](const QModelIndex& index) {
        goToTested(m_results.report()->scenario->sources.span(m_coverage.item(index.row()).site));
    };
    connect(m_table, &QTreeView::clicked, this, open);
    connect(m_table, &QTreeView::activated, this, open);
}

void TestsPanel::addCommands()
{
    auto* run = new QAction(theme::icon("test"), tr("Run T&ests"), this);
    run->setShortcut(tr("Ctrl+Shift+T"));
    connect(run, &QAction::triggered, this, [this] {
        session().showPanel("tests");
        start();
    });
    session().addMenuAction(Menu::Run, run);

    m_tint = new QAction(theme::icon("layers"), tr("Tint by Co&verage"), this);
    m_tint->setCheckable(true);
    m_tint->setChecked(true);
    connect(m_tint, &QAction::toggled, this, &TestsPanel::showTint);
    session().addMenuAction(Menu::View, m_tint);
    addHeaderAction(m_tint);
}

void TestsPanel::startOrStop()
{
    if (!isRunning())
        return start();
    m_progress->isStopped = true;
}

void TestsPanel::start()
{
    const Document& document = session().document();
    const QString typed = m_seeds->text().remove(u' ');
    const auto seeds = trials::SeedRange::parse(typed.toStdString());
    m_isDeferred = !document.isCompiled();
    m_refusal = !seeds && !typed.isEmpty()      ? tr("Give one seed, or a rising range such as 1..100.")
                : m_isDeferred                  ? tr("Checking the text…")
                : !document.scenario()->program ? tr("The text has errors, so it cannot be tested.")
                                                : QString();
    if (!m_refusal.isEmpty() || !document.isOpen())
        return showState();

    m_progress = std::make_shared<Progress>(seeds ? seeds->count() : 1);
    m_testing.ask(
        [scenario = document.scenario(), seeds,
         gathering = static_cast<trials::Gathering>(m_gathering->current()),
         progress = m_progress](const debug::Cancel& cancel) {
            return std::optional(trials::runTests(
                scenario, {.seeds = seeds,
                           .gathering = gathering,
                           .cancel = [&] { return progress->isStopped || cancel(); },
                           .progress = [&](std::uint64_t ended) { progress->ended = ended; }}));
        },
        [this](trials::TestReport report) {
            present(std::make_shared<trials::TestReport>(std::move(report)));
        });
    m_polling.start();
    showState();
}

void TestsPanel::present(std::shared_ptr<const trials::TestReport> report)
{
    m_progress.reset();
    m_polling.stop();
    const auto coverage = report && report->seedsRun > 0 ? report->coverage : nullptr;
    setCount(report ? static_cast<int>(report->failedCases()) : 0);
    m_list->placeCurrent(-1);
    m_results.show(std::move(report));
    m_list->scrollToTop();

    m_coverage.show(coverage);
    m_table->setVisible(coverage != nullptr);
    m_tallies->setVisible(coverage != nullptr);
    m_tint->setEnabled(coverage != nullptr);
    if (coverage) {
        m_tallies->setText(m_coverage.summary());
        m_table->header()->setSectionResizeMode(CoverageModel::Form, QHeaderView::Stretch);
        m_table->setColumnWidth(CoverageModel::Place, 120);
        if (coverage->isProfile)
            m_table->sortByColumn(CoverageModel::Real, Qt::DescendingOrder);
        else
            m_table->sortByColumn(CoverageModel::Runs, Qt::AscendingOrder);
    }
    showTint();
    showState();
}

void TestsPanel::showTint()
{
    session().debugger().coverage().show(
        m_tint->isChecked() && m_tint->isEnabled() ? m_results.report()->coverage : nullptr);
}

void TestsPanel::showState()
{
    constexpr int steps = 1000;
    m_run->setText(isRunning() ? tr("Cancel") : tr("Run tests"));
    m_run->setIcon(theme::icon(isRunning() ? "stop" : "play", isRunning() ? Colour::Error : Colour::Running));
    m_bar->setVisible(isRunning());
    m_bar->setMaximum(steps);
    m_bar->setValue(isRunning() ? static_cast<int>(m_progress->ended * steps / m_progress->seeds) : 0);
    const Badge state = summary();
    m_summary->setText(state.word);
    m_summary->setColour(state.colour);
}

Badge TestsPanel::summary() const
{
    const trials::TestReport* report = m_results.report().get();
    if (!m_refusal.isEmpty())
        return {{}, m_refusal, Colour::Trigger};
    if (isRunning())
        return {{}, tr("%L1 of %L2 seeds").arg(m_progress->ended.load()).arg(m_progress->seeds)};
    if (!report)
        return {};
    if (!session().document().hasSameText(report->scenario->sources))
        return {{}, tr("The text has changed since these tests."), Colour::Current};
    if (report->seedsRun < report->seeds.count())
        return {{},
                tr("Cancelled after %L1 of %L2 seeds.").arg(report->seedsRun).arg(report->seeds.count()),
                Colour::Trigger};
    if (!report->hasExpectations())
        return {{}, tr("Failed: the scenario expects nothing."), Colour::Error};
    QString verdict =
        report->passed()
            ? tr("All %L1 tests passed.").arg(report->cases.size())
            : tr("%L1 of %L2 tests failed.").arg(report->failedCases()).arg(report->cases.size());
    // Whoever types 100 may have meant a hundred seeds.
    if (report->seeds.count() == 1)
        verdict += u' ' + (report->seeds.first > 1 ? tr("Only seed %1 ran; 1..%1 is a range.")
                                                   : tr("Only seed %1 ran."))
                              .arg(report->seeds.first);
    QStringList values;
    for (const auto& [name, value] : report->scenario->sources.overrides())
        values << toQString(name) + " = " + toQString(value).simplified();
    return {{},
            values.isEmpty() ? verdict : tr("With %1: %2").arg(values.join(", "), verdict),
            report->passed() ? Colour::Running : Colour::Error};
}

void TestsPanel::openRow(int number)
{
    const ResultsModel::Row row = m_results.row(number);
    if (row.hidden > 0) {
        m_results.showAllOf(*row.testCase);
    } else if (row.failure) {
        goToTested(row.failure->span);
        session().debugger().openRun({row.failure->seed, row.failure->tick, row.failure->entity});
    } else if (const language::Definition* expectation = m_results.expectation(*row.testCase)) {
        goToTested(expectation->form.span());
    }
}

void TestsPanel::goToTested(language::Span span)
{
    if (const auto now = session().document().toCurrent(m_results.report()->scenario->sources, span))
        session().goToSource(*now);
    else
        session().showMessage(tr("That text has been deleted since the tests."));
}

} // namespace sandtable::ui

#include "widgets/why/why_panel.h"

#include "debug/label.h"
#include "debug/timeline.h"
#include "debug/tree_words.h"
#include "widgets/session/debugger.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/waits.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>

namespace sandtable::ui {
namespace {

/// How far back a message still counts as having just come.
constexpr Tick arrivalTicks = 20;
constexpr std::size_t mostArrivals = 4;

} // namespace

WhyPanel::WhyPanel(Session& session)
    : EntityPanel(session), m_mode(new SegmentedControl({tr("Why"), tr("Why not")})),
      m_began(new QPushButton), m_view(new ExplanationView(session, tr("Explanation"))),
      m_footer(new QWidget), m_footerText(new Label({}, Colour::Muted, Font::Secondary)),
      m_goThere(new QPushButton(theme::icon("step-back", Colour::Accent), tr("Go there"))),
      m_explaining(session), m_tracing(session), m_searching(session)
{
    m_began->setIcon(theme::icon("step-back", Colour::Accent));
    m_began->setToolTip(tr("Go back to the tick on which this began"));
    m_began->hide();
    auto* top = new QHBoxLayout;
    top->setContentsMargins(theme::padding, 4, theme::padding, 2);
    top->addStrut(m_began->sizeHint().height());
    top->addWidget(m_mode, 0, Qt::AlignVCenter);
    top->addStretch();
    top->addWidget(m_began);
    m_footerText->setObjectName("occurrence");
    m_footerText->setElided(true);
    auto* footer = new QHBoxLayout(m_footer);
    footer->setContentsMargins(theme::padding, 3, theme::padding, 3);
    footer->addStrut(m_goThere->sizeHint().height());
    footer->addWidget(m_footerText, 1);
    footer->addWidget(m_goThere);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_view, 1);
    column->addWidget(m_footer);
    m_footer->hide();
    m_mode->setCurrent(0);
    setFocusProxy(m_view);
    addCommands();

    connect(m_mode, &SegmentedControl::chosen, this, &WhyPanel::showRows);
    connect(m_goThere, &QPushButton::clicked, this, &WhyPanel::goThere);
    connect(m_began, &QPushButton::clicked, this, [this] { this->session().debugger().seek({m_since}); });
    connect(m_view, &RowView::rowChosen, this, [this](int number) {
        if (const WhyRow& row = m_view->rows()[static_cast<std::size_t>(number)]; !row.variable.empty())
            findWriter(row.variable, row.moment);
    });
    connect(&session, &Session::cursorChanged, this, [this] {
        // A row of this panel moves the cursor too, and must not change the question.
        if (isVisible() && asksWhyNot() && !m_view->isFollowingRow())
            showRows();
    });
    connect(&session, &Session::statusChanged, this, [this] {
        if (isVisible())
            present(nullptr);
    });
}

void WhyPanel::addCommands()
{
    Debugger& debugger = session().debugger();
    connect(&debugger, &Debugger::whyWanted, this, [this] { showMode(false); });
    connect(&debugger, &Debugger::writerWanted, this, [this](const QString& variable) {
        showMode(false);
        findWriter(variable.toStdString(), session().frame()->moment);
        m_keepsFooter = m_explaining.isBusy();
    });
    for (const bool whyNot : {false, true}) {
        auto* action =
            new QAction(theme::icon("why"), whyNot ? tr("Why &Not This Statement?") : tr("&Why?"), this);
        action->setShortcut(whyNot ? tr("Ctrl+Shift+J") : tr("Ctrl+J"));
        connect(action, &QAction::triggered, this, [this, whyNot] {
            session().pause();
            showMode(whyNot);
        });
        session().addMenuAction(Menu::Debug, action);
    }
}

bool WhyPanel::asksWhyNot() const
{
    return m_mode->current() == 1;
}

void WhyPanel::showMode(bool whyNot)
{
    m_mode->setCurrent(whyNot ? 1 : 0);
    session().showPanel("why");
    showRows();
    m_view->scrollToTop();
}

void WhyPanel::present(const debug::EntityView*)
{
    const auto& frame = session().frame();
    const EntityId entity = session().selectedEntity();
    const bool isRunning = session().status() == RunStatus::Running;
    std::optional<Subject> subject;
    if (frame && frame->history && frame->tick > 0 && frame->find(entity) && !isRunning)
        subject = Subject{frame->history->branch, frame->tick, entity};
    if (subject && subject == m_subject)
        return;
    m_subject = subject;
    m_keepsFooter = false;
    m_tracing.cancel();
    m_searching.cancel();
    if (!subject) {
        m_explaining.cancel();
        m_findings.reset();
        showRows();
        return explainEmpty(
            m_view, "why",
            isRunning ? tr("Pause (F5) to see why this entity does what it does.")
                      : tr("Run (F5) or step a tick (F8), and this says why the entity did what it did."));
    }
    setEmptyMessage(m_view, "why", tr("Working it out…"));
    m_explaining.ask(
        [history = frame->history, tick = frame->tick,
         entity](const debug::Cancel& cancel) -> std::optional<Findings> {
            auto now = debug::explain(*history, tick, entity, cancel);
            auto trees = debug::traceTrees(*history, tick, entity, cancel);
            if (!now || !trees)
                return {};
            const debug::Headline headline = now->headline;
            const bool firedEarlier = headline.cause == debug::Cause::Trigger && headline.since < tick;
            return Findings{std::move(*now),
                            firedEarlier ? debug::explain(*history, headline.since, entity, cancel)
                                         : std::nullopt,
                            std::move(*trees)};
        },
        [this](Findings findings) {
            m_findings = std::move(findings);
            m_arrivals.clear();
            showRows();
            findArrivals();
        });
}

void WhyPanel::findArrivals()
{
    if (!session().frame())
        return;
    const debug::Explanation& why = m_findings->explanation;
    std::vector<std::pair<Tick, Tick>> ranges{{std::max<Tick>(why.tick - arrivalTicks, 1), why.tick}};
    if (why.headline.cause == debug::Cause::Order && why.headline.since <= ranges[0].first)
        ranges.emplace_back(std::max<Tick>(why.headline.since - 1, 1),
                            std::min(why.headline.since, ranges[0].first - 1));
    m_tracing.ask(
        [frame = session().frame(), entity = why.entity.id, ranges](const debug::Cancel& cancel) {
            std::optional<std::vector<WhyRow>> rows(std::in_place);
            for (const auto& [first, last] : ranges) {
                const auto found = first <= last
                                       ? debug::buildTimeline(*frame->history, first, last, {entity}, cancel)
                                       : std::nullopt;
                if (!found)
                    continue;
                const std::size_t most = rows->size() + mostArrivals;
                const auto& marks = found->lanes[0].marks;
                for (auto mark = marks.rbegin(); mark != marks.rend() && rows->size() < most; ++mark) {
                    if (mark->sender == EntityId::None)
                        continue;
                    const debug::EntityMark* sender = frame->find(mark->sender);
                    const QString words = mark->kind == debug::MarkKind::Order    ? tr("Order %1 from %2")
                                          : mark->kind == debug::MarkKind::Signal ? tr("Signal %1 from %2")
                                                                                  : tr("Message %1 from %2");
                    rows->push_back({.kind = WhyRow::Kind::Link,
                                     .icon = mark->kind == debug::MarkKind::Signal ? "signal" : "message",
                                     .title = words.arg(toQString(found->labels[mark->label]),
                                                        sender ? toQString(frame->name(*sender))
                                                               : tr("one that has gone")),
                                     .note = tr("tick %1").arg(mark->tick),
                                     .moment = {mark->tick},
                                     .sender = mark->sender});
                }
            }
            return rows;
        },
        [this](std::vector<WhyRow> rows) {
            m_arrivals = std::move(rows);
            if (!m_arrivals.empty() && !asksWhyNot())
                showWhy();
        });
}

void WhyPanel::showRows()
{
    const bool keepsFooter = std::exchange(m_keepsFooter, false);
    if (!keepsFooter)
        clearFooter();
    m_began->hide();
    m_view->placeCurrent(-1);
    if (!m_findings || !session().frame())
        return m_view->setRows({}, nullptr);
    if (asksWhyNot())
        return showWhyNot();
    showWhy();
    const auto read =
        std::ranges::find_if(m_view->rows(), [](const WhyRow& row) { return !row.variable.empty(); });
    if (!keepsFooter && read != m_view->rows().end())
        findWriter(read->variable, read->moment);
}

void WhyPanel::showWhy()
{
    const debug::Explanation& why = m_findings->explanation;
    std::vector<WhyRow> rows{rowOf(WhyWords(why).why(m_findings->origin ? &*m_findings->origin : nullptr))};
    const auto& trees = m_findings->trees;
    m_since = why.headline.since;
    if (!trees.empty() && treeSaysMore(why, trees[0])) {
        const debug::TreeAnswer answer = whyInTree(trees[0]);
        rows = {rowOf(answer)};
        m_since = answer.since;
    }
    std::ranges::copy(m_arrivals, std::back_inserter(rows));
    for (const debug::TreeTrace& tree : trees)
        std::ranges::move(treeRows(tree), std::back_inserter(rows));
    std::ranges::move(decisionRows(why), std::back_inserter(rows));
    m_view->setRows(std::move(rows), why.scenario);
    m_began->setText(tr("Began on tick %1").arg(m_since));
    m_began->setVisible(m_since > 0 && m_since < why.tick);
}

void WhyPanel::showWhyNot()
{
    const debug::Explanation& why = m_findings->explanation;
    const language::Node written = statementAt(session().document(), session().cursor());
    const debug::Anchor anchor = debug::anchorOf(written);
    const language::Node running = written ? debug::resolve(why.scenario->sources, anchor) : language::Node();
    if (!running) {
        setEmptyMessage(
            m_view, "why",
            written ? tr("This statement is not in the text of this run.")
                    : tr("Put the cursor on a statement, a node or a connection, in the text or a diagram."));
        return m_view->setRows({}, nullptr);
    }
    const debug::WhyNot answer = debug::whyNot(why, running.span());
    std::vector<WhyRow> rows{
        rowOf(WhyWords(why).whyNot(answer, looks::describe(answer.wait, *session().frame())))};
    if (const auto inTree = whyNotInTree(m_findings->trees, answer))
        rows = {rowOf(*inTree)};
    else
        std::ranges::move(obstacleRows(why, answer), std::back_inserter(rows));
    m_view->setRows(std::move(rows), why.scenario);
    searchBack(
        [anchor, before = debug::Moment{why.tick}, entity = why.entity.id](const debug::History& history,
                                                                           const debug::Cancel& cancel) {
            return debug::lastRun(history, before, entity, anchor, cancel);
        },
        [name = toQString(why.entity.name),
         fires = debug::isTrigger(running)](const debug::Occurrence& last) {
            if (!last.found)
                return (fires ? tr("It has never fired for %1") : tr("It has never run for %1")).arg(name);
            return (fires ? tr("Last fired for %1 on tick %2") : tr("Last ran for %1 on tick %2"))
                .arg(name, QString::number(last.moment.tick));
        });
}

void WhyPanel::findWriter(const std::string& variable, debug::Moment before)
{
    const auto& frame = session().frame();
    const debug::EntityMark* self = frame ? frame->find(session().selectedEntity()) : nullptr;
    searchBack(
        [variable, before, entity = session().selectedEntity()](const debug::History& history,
                                                                const debug::Cancel& cancel) {
            return debug::lastWrite(history, before, entity, variable, cancel);
        },
        [name = toQString(variable), own = self ? frame->name(*self) : ""](const debug::Occurrence& write) {
            const QString tick = QString::number(write.moment.tick);
            if (!write.found)
                return tr("%1 still has its first value").arg(name);
            if (write.isIntervention)
                return tr("%1 was set by hand after tick %2").arg(name, tick);
            const QString code = toQString(looks::headline(*write.scenario, write.span)).simplified();
            return write.entityName == own ? tr("%1 was last written on tick %2 by %3").arg(name, tick, code)
                                           : tr("%1 was last written on tick %2 by %3 in %4")
                                                 .arg(name, tick, toQString(write.entityName), code);
        });
}

template <typename Search>
void WhyPanel::searchBack(Search search, std::function<QString(const debug::Occurrence&)> words)
{
    if (!session().frame())
        return;
    m_footerText->setText(tr("Searching back…"));
    m_goThere->hide();
    m_footer->show();
    m_searching.ask([history = session().frame()->history,
                     search](const debug::Cancel& cancel) { return search(*history, cancel); },
                    [this, words](debug::Occurrence occurrence) {
                        m_occurrence = std::move(occurrence);
                        m_footerText->setText(words(m_occurrence));
                        m_goThere->setVisible(m_occurrence.found);
                    });
}

void WhyPanel::clearFooter()
{
    m_searching.cancel();
    m_footer->hide();
}

void WhyPanel::goThere()
{
    session().debugger().explain(m_occurrence.moment.entity, m_occurrence.moment);
}

} // namespace sandtable::ui

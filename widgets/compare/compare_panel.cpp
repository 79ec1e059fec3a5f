#include "widgets/compare/compare_panel.h"

#include "widgets/session/debugger.h"
#include "widgets/theme/controls.h"
#include "widgets/why/explanation_view.h"

#include <QBoxLayout>
#include <QPushButton>

namespace sandtable::ui {

using debug::DifferenceKind;

namespace {

QString subjectOf(const debug::Difference& difference)
{
    const QString entity = toQString(difference.entity);
    const QString name = toQString(difference.name);
    switch (difference.kind) {
    case DifferenceKind::Existence: return ComparePanel::tr("whether %1 exists").arg(entity);
    case DifferenceKind::Task: return ComparePanel::tr("what %1 does").arg(entity);
    case DifferenceKind::Said: return ComparePanel::tr("what %1 says").arg(entity);
    case DifferenceKind::Position: return ComparePanel::tr("where %1 is").arg(entity);
    case DifferenceKind::Variable: break;
    }
    return entity.isEmpty() ? ComparePanel::tr("the global %1").arg(name)
                            : ComparePanel::tr("%1 of %2").arg(name, entity);
}

QString describeLapse(const debug::LapsedInput& lapse)
{
    const debug::Input& input = lapse.input;
    const QString what = input.kind == debug::InputKind::FireTrigger ? ComparePanel::tr("firing %1")
                         : input.kind == debug::InputKind::FailTask  ? ComparePanel::tr("failing %1")
                                                                     : QStringLiteral("%1");
    return ComparePanel::tr("No longer applies after tick %1: %2 (%3)")
        .arg(QString::number(input.tick),
             what.arg(toQString(input.text.empty() ? input.target.text : input.text)),
             describeRefusal(lapse.refusal));
}

void goToDifference(Session& session)
{
    const debug::Difference& difference = *session.debugger().comparison()->difference();
    const auto& ours = difference.explanations[1];
    session.debugger().explain(ours ? ours->entity.id : EntityId::None, {difference.tick});
}

} // namespace

QString describeDifference(const debug::Comparison& comparison, const debug::Difference* difference)
{
    if (!difference)
        return ComparePanel::tr("The runs agree up to tick %1.").arg(comparison.until);
    const debug::Difference& first = *comparison.first;
    const QString words = ComparePanel::tr("The runs first differ on tick %1, in %2.")
                              .arg(QString::number(first.tick), subjectOf(first));
    return first.tick == difference->tick && first.kind == difference->kind
               ? words
               : words + ' ' +
                     ComparePanel::tr("The first decision to differ is on tick %1, in %2.")
                         .arg(QString::number(difference->tick), subjectOf(*difference));
}

ComparePanel::ComparePanel(Session& session)
    : Panel(session), m_summary(new Label), m_lapsed(new Label({}, Colour::Trigger, Font::Secondary)),
      m_goThere(new QPushButton(theme::icon("step-back", Colour::Accent), tr("Go to that tick")))
{
    m_summary->setObjectName("difference");
    m_summary->setElided(true);
    m_lapsed->setObjectName("lapsed");
    m_lapsed->setWordWrap(true);
    m_lapsed->setContentsMargins(theme::padding, 0, theme::padding, 4);
    auto* choose = new QPushButton(theme::icon("compare", Colour::Accent), tr("Compare with…"));
    auto* top = new QHBoxLayout;
    top->setContentsMargins(theme::padding, 4, theme::padding, 4);
    top->setSpacing(theme::gap);
    top->addWidget(m_summary, 1);
    top->addWidget(m_goThere);
    top->addWidget(choose);
    auto* sides = new QHBoxLayout;
    sides->setSpacing(theme::gap);
    for (std::size_t side = 0; side < 2; ++side)
        sides->addWidget(m_sides[side] =
                             new ExplanationView(session, side == 0 ? tr("The other run") : tr("This run")),
                         1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_lapsed);
    column->addLayout(sides, 1);
    setFocusProxy(choose);

    connect(choose, &QPushButton::clicked, &session.debugger(), &Debugger::compareWanted);
    connect(m_goThere, &QPushButton::clicked, this, [&session] { goToDifference(session); });
    connect(&session.debugger(), &Debugger::comparisonChanged, this, &ComparePanel::showComparison);
    showComparison();
}

void ComparePanel::refresh()
{
    QStringList lines;
    if (const auto& frame = session().frame(); frame && frame->rerun)
        std::ranges::transform(frame->rerun->lapsed, std::back_inserter(lines), describeLapse);
    constexpr qsizetype mostLines = 4;
    m_lapsed->setText(
        lines.mid(0, mostLines).join(u'\n') +
        (lines.size() > mostLines ? tr("\nand %1 more").arg(lines.size() - mostLines) : QString()));
    m_lapsed->setToolTip(plainToolTip(lines.join(u'\n')));
    m_lapsed->setVisible(!lines.isEmpty());
}

void ComparePanel::showComparison()
{
    const RunComparison* comparison = session().debugger().comparison().get();
    const debug::Difference* difference = comparison ? comparison->difference() : nullptr;
    m_summary->setText(
        comparison
            ? describeDifference(comparison->result, difference)
            : tr("Compare this run with a recording or another scenario, or edit the text and continue."));
    m_goThere->setVisible(difference != nullptr);
    for (std::size_t side = 0; side < 2; ++side) {
        setEmptyMessage(m_sides[side], "compare",
                        side == 0 ? tr("Why the other run decided as it did")
                                  : tr("Why this run decided otherwise"));
        if (!difference) {
            m_sides[side]->setRows({}, nullptr);
            continue;
        }
        const QString value = toQString(difference->values[side]);
        const QString shown = difference->kind == DifferenceKind::Existence
                                  ? value.isEmpty() ? tr("it does not exist") : tr("it exists")
                              : value.isEmpty() ? tr("nothing")
                                                : value;
        std::vector<WhyRow> rows{{.kind = WhyRow::Kind::Remark,
                                  .colour = Colour::Text,
                                  .note = tr("%1: %2").arg(comparison->names[side], shown)}};
        const auto& why = difference->explanations[side];
        if (why) {
            rows.push_back(rowOf(WhyWords(*why).why(nullptr)));
            std::ranges::move(decisionRows(*why), std::back_inserter(rows));
        }
        m_sides[side]->setRows(std::move(rows), why ? why->scenario : nullptr);
    }
}

} // namespace sandtable::ui

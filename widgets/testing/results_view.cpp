#include "widgets/testing/results_view.h"

#include "debug/anchor.h"
#include "widgets/inspector/entity_panel.h"
#include "widgets/theme/words.h"
#include "widgets/why/why_words.h"

namespace sandtable::ui {

using trials::TestCase;
using trials::TestFailure;

void ResultsModel::show(std::shared_ptr<const trials::TestReport> report)
{
    const auto old = std::exchange(m_report, std::move(report));
    m_unfolded.clear();
    list();
}

void ResultsModel::showAllOf(const TestCase& testCase)
{
    m_unfolded.insert(&testCase);
    list();
}

void ResultsModel::list()
{
    constexpr std::size_t mostWhileFolded = 3;
    std::vector<Row> rows;
    for (const TestCase& testCase :
         m_report && m_report->seedsRun > 0 ? m_report->cases : std::span<const TestCase>()) {
        rows.push_back({&testCase});
        const std::size_t count = testCase.failures.size();
        const std::size_t shown =
            m_unfolded.contains(&testCase) || count <= mostWhileFolded + 1 ? count : mostWhileFolded;
        for (const TestFailure& failure : std::span(testCase.failures).first(shown))
            rows.push_back({&testCase, &failure});
        if (shown < count)
            rows.push_back({&testCase, nullptr, count - shown});
    }
    std::ranges::stable_partition(rows, [](const Row& each) { return each.testCase->failedSeeds > 0; });
    publish(rows.size(), [&] { m_rows = std::move(rows); });
}

const language::Definition* ResultsModel::expectation(const TestCase& testCase) const
{
    return testCase.expectation == language::DefinitionId::None
               ? nullptr
               : &m_report->scenario->definition(testCase.expectation);
}

QString ResultsModel::name(const TestCase& testCase) const
{
    return expectation(testCase) ? toQString(expectation(testCase)->name)
                                 : tr("No run-time error or deadlock");
}

Badge ResultsModel::verdict(const TestCase& testCase) const
{
    if (testCase.failedSeeds == 0)
        return {"check", tr("Passed"), Colour::Running};
    return {"error",
            m_report->seedsRun == 1
                ? tr("Failed")
                : tr("Failed with %L1 of %L2 seeds").arg(testCase.failedSeeds).arg(m_report->seedsRun),
            Colour::Error};
}

QStringList ResultsModel::place(const TestFailure& failure)
{
    return {tr("Seed %1").arg(failure.seed), tr("tick %1").arg(failure.tick), toQString(failure.entity)};
}

QString ResultsModel::reason(const TestFailure& failure) const
{
    using enum debug::TermKind;
    const language::SourceSet& sources = m_report->scenario->sources;
    QStringList values;
    for (const debug::Term& term : failure.values.terms) {
        if (term.value && (term.kind == Variable || term.kind == Global || term.kind == Sense ||
                           term.kind == BuiltIn || (term.kind == Operator && term.working.empty())))
            values << tr("%1 is %2")
                          .arg(toQString(debug::plainText(debug::formAt(sources, term.span))),
                               !term.truth   ? briefly(*term.value)
                               : *term.truth ? tr("true")
                                             : tr("false"));
    }
    values.removeDuplicates();
    const QString readings = values.join(QStringLiteral(", "));
    const auto with = [&](const QString& words) {
        return readings.isEmpty() ? words : tr("%1: %2").arg(words, readings);
    };
    switch (failure.cause) {
    case trials::TestCause::Broken: return readings.isEmpty() ? tr("It does not hold") : readings;
    case trials::TestCause::TooLate: return with(tr("The time is up"));
    case trials::TestCause::RunEnded: return with(tr("The run ended first"));
    case trials::TestCause::Destroyed: return with(tr("It was destroyed first"));
    case trials::TestCause::NoEntity: return tr("It matches no entity");
    case trials::TestCause::Error: break;
    }
    return tr("Error: %1").arg(translatedMessage(failure.values.problem));
}

QString ResultsModel::text(int number) const
{
    const Row& shown = row(number);
    if (shown.failure)
        return joined(place(*shown.failure) << reason(*shown.failure));
    if (shown.hidden > 0)
        return tr("Show %L1 more").arg(shown.hidden);
    return joined({name(*shown.testCase), verdict(*shown.testCase).word});
}

ResultsView::ResultsView(ResultsModel& model)
    : RowView(model, ResultsModel::tr("Test results")), m_model(model)
{
}

void ResultsView::paintRow(QPainter& painter, const QRect& box, int number) const
{
    const ResultsModel::Row& row = m_model.row(number);
    RowLine line(painter, box.adjusted(theme::padding, 0, -theme::padding, 0));
    if (!row.failure && row.hidden == 0) {
        const Badge verdict = m_model.verdict(*row.testCase);
        line.icon(verdict.icon, verdict.colour);
        line.text(verdict.word, verdict.colour, Font::Secondary, Qt::AlignRight);
        line.text(m_model.name(*row.testCase), Colour::Text, Font::Strong);
        if (const language::Definition* expectation = m_model.expectation(*row.testCase)) {
            const std::string_view claim = expectation->form.file().text(
                {{}, expectation->nameNode.span().end, expectation->form.span().end - 1});
            line.code(claim);
        }
        return;
    }
    line.take(theme::iconSize - 2);
    if (!row.failure)
        return line.text(m_model.text(number), Colour::Accent, Font::Secondary);
    const QStringList place = ResultsModel::place(*row.failure);
    for (const QString& part : place) {
        const qreal width = QFontMetricsF(theme::font(Font::Secondary)).horizontalAdvance(part);
        paint::text(painter, line.take(part.isEmpty() ? 0 : std::clamp(width + 2, 60.0, 200.0)), part,
                    Colour::Accent, Font::Secondary);
    }
    line.text(m_model.reason(*row.failure), Colour::Text, Font::Secondary);
}

} // namespace sandtable::ui

#include "widgets/sweep/sweep_results.h"

#include "language/lexer.h"
#include "trials/sweep/csv.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/words.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>
#include <span>

namespace sandtable::ui {
namespace {

struct SweepWords {
    Q_DECLARE_TR_FUNCTIONS(SweepWords)
};

MeasureSeries seriesOf(const SweepResults& results, std::size_t measure)
{
    MeasureSeries series{toQString(results.sweep.measures()[measure]->name)};
    auto scale = trials::Scale::YesOrNo;
    for (const trials::SweepRun& run : results.runs) {
        const std::string& text = run.measures[measure];
        const double value =
            series.values.emplace_back(text.empty() ? NAN : language::numberValue(text).value_or(NAN));
        if (std::isnan(value))
            continue;
        if (value != 0 && value != 1)
            scale = trials::Scale::Quantity;
        const trials::Interval before = series.range.value_or(trials::Interval{value, value});
        series.range = {std::min(before.low, value), std::max(before.high, value)};
    }
    const std::size_t seeds = results.sweep.seedCount();
    for (std::size_t first = 0; first < series.values.size(); first += seeds) {
        const auto group =
            std::span(series.values).subspan(first, std::min(seeds, series.values.size() - first));
        std::vector<double> taken;
        std::ranges::remove_copy_if(group, std::back_inserter(taken),
                                    [](double value) { return std::isnan(value); });
        const trials::Summary& summary = series.summaries.emplace_back(
            taken.empty() ? trials::Summary() : summarise(std::move(taken), scale));
        for (const double value : group)
            series.isOutlier.push_back(!std::isnan(value) && !summary.usual.holds(value));
    }
    return series;
}

} // namespace

SweepResults::SweepResults(trials::Sweep swept, std::vector<trials::SweepRun> done)
    : sweep(std::move(swept)), runs(std::move(done))
{
    for (std::size_t measure = 0; measure < sweep.measures().size(); ++measure) {
        if (sweep.measures()[measure]->valueKind == language::Kind::Number)
            series.push_back(seriesOf(*this, measure));
    }
    for (const trials::SweepRun& run : runs) {
        if (!run.error.empty())
            failed.push_back(run.index);
    }
}

QStringList SweepResults::valuesOf(std::size_t run, std::optional<std::size_t> without) const
{
    QStringList values;
    for (std::size_t index = 0; index < sweep.variations().size(); ++index) {
        const trials::Variation& variation = sweep.variations()[index];
        if (index != without)
            values << toQString(variation.name + ' ' + variation.values[sweep.choiceOf(run, index)]);
    }
    return values;
}

QString SweepResults::nameOf(std::size_t run) const
{
    return (QStringList{SweepWords::tr("seed %1").arg(runs[run].seed)} + valuesOf(run)).join(", ");
}

std::string SweepResults::csv() const
{
    trials::SweepCsv table(sweep);
    std::string text = table.header();
    for (const trials::SweepRun& run : runs)
        text += table.row(run);
    return text;
}

QString errorOf(const trials::SweepRun& run)
{
    const std::size_t placeEnd = run.error.find(": ");
    if (placeEnd == std::string::npos)
        return toQString(run.error);
    return toQString(run.error.substr(0, placeEnd + 2)) + translatedMessage(run.error.substr(placeEnd + 2));
}

QString shortNumber(double number)
{
    return QLocale().toString(number + 0.0, 'g', 6);
}

QString describeSummary(const trials::Summary& summary)
{
    if (!summary.confidence)
        return summary.count == 0 ? SweepWords::tr("no value")
                                  : SweepWords::tr("%1, in one run").arg(shortNumber(summary.mean));
    // Digits far within the interval mean nothing.
    const double unit =
        std::pow(10, std::floor(std::log10(summary.confidence->high - summary.confidence->low)) - 1);
    const auto rounded = [unit](double value) {
        return shortNumber(std::isnormal(unit) ? std::round(value / unit) * unit : value);
    };
    return SweepWords::tr("mean %1 (95%: %2 to %3), %Ln runs", nullptr, static_cast<int>(summary.count))
        .arg(rounded(summary.mean), rounded(summary.confidence->low), rounded(summary.confidence->high));
}

} // namespace sandtable::ui

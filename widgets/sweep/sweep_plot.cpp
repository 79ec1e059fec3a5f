#include "widgets/sweep/sweep_plot.h"

#include "language/lexer.h"
#include "language/params.h"

#include <cmath>

#include <ranges>

namespace sandtable::ui {
namespace {

constexpr double dotReach = 6;
constexpr double legendRowHeight = 14;

Colour colourOfLine(std::size_t line)
{
    constexpr std::array colours{Colour::Page, Colour::Held, Colour::Running, Colour::Accent,
                                 Colour::Current};
    return colours[line % colours.size()];
}

/// From 0 to 1 for each value. Numbers stand to scale, unless that would crowd some together.
std::vector<double> placesAlong(const trials::Variation& variation, bool areNumbers)
{
    const std::size_t count = variation.values.size();
    if (count == 1)
        return {0.5};
    std::vector<double> numbers;
    for (const std::string& value : variation.values)
        numbers.push_back(areNumbers ? *language::numberValue(value) : static_cast<double>(numbers.size()));
    std::vector<double> sorted = numbers;
    std::ranges::sort(sorted);
    const ChartAxis axis{{sorted.front(), sorted.back()}};
    const auto gaps = static_cast<double>(count - 1);
    const bool isCrowded = std::ranges::adjacent_find(sorted, [&](double one, double next) {
                               return axis.part(next) - axis.part(one) < 0.4 / gaps;
                           }) != sorted.end();
    for (double& number : numbers)
        number = isCrowded
                     ? static_cast<double>(std::ranges::lower_bound(sorted, number) - sorted.begin()) / gaps
                     : axis.part(number);
    return numbers;
}

} // namespace

void SweepPlot::setVariation(std::size_t variation)
{
    m_variation = variation;
    rebuild();
}

void SweepPlot::setCombination(std::optional<std::size_t> combination)
{
    m_combination = combination;
    update();
}

void SweepPlot::placeColumns()
{
    const trials::Sweep& sweep = results().sweep;
    const QRectF box = area();
    m_labels.clear();
    m_lines.clear();
    m_columns.clear();
    if (isAgainstSeed()) {
        m_columns = {{box.center().x()}};
        m_columnWidth = box.width();
        const std::uint64_t last = results().runs.size() - 1;
        const auto step = static_cast<std::uint64_t>(
            roundStepFrom(std::max(1.0, static_cast<double>(last) * 50 / box.width())));
        for (std::uint64_t run = (step - results().runs[0].seed % step) % step; run <= last; run += step)
            m_labels.emplace_back(placeOf(run).x(), QString::number(results().runs[run].seed));
        return;
    }
    const trials::Variation& variation = sweep.variations()[m_variation];
    const std::vector<double> places = placesAlong(
        variation, findParam(sweep.scenario(), variation.name)->valueKind == language::Kind::Number);
    QHash<QString, qsizetype> lines;
    std::vector<std::size_t> choices;
    for (std::size_t run = 0; run < results().runs.size(); run += sweep.seedCount()) {
        const QString name = results().valuesOf(run, m_variation).join(", ");
        if (!lines.contains(name)) {
            lines.insert(name, m_lines.size());
            m_lines << name;
        }
        choices.push_back(sweep.choiceOf(run, m_variation));
        m_columns.push_back({0, static_cast<std::size_t>(lines[name])});
    }

    const double across = box.width() - legendWidth();
    const double room = across / static_cast<double>(places.size());
    const auto xOf = [&](std::size_t choice) {
        return box.left() + room / 2 + places[choice] * (across - room);
    };
    for (std::size_t choice = 0; choice < places.size(); ++choice)
        m_labels.emplace_back(xOf(choice), toQString(variation.values[choice]));
    std::ranges::sort(m_labels);

    const auto lineCount = static_cast<double>(m_lines.size());
    m_columnWidth = std::min(room * 0.4 / lineCount, 60.0);
    for (std::size_t index = 0; index < m_columns.size(); ++index) {
        Column& column = m_columns[index];
        column.x =
            xOf(choices[index]) + (static_cast<double>(column.line) - (lineCount - 1) / 2) * m_columnWidth;
    }
}

double SweepPlot::legendWidth() const
{
    if (m_lines.size() < 2 || static_cast<double>(m_lines.size()) * legendRowHeight > area().height())
        return 0;
    const QFontMetricsF metrics(theme::font(Font::Caption));
    double widest = 0;
    for (const QString& line : m_lines)
        widest = std::max(widest, metrics.horizontalAdvance(line));
    return std::min(widest, area().width() / 3);
}

double SweepPlot::yOf(double value) const
{
    return area().bottom() - m_values.part(value) * area().height();
}

QPointF SweepPlot::placeOf(std::size_t run) const
{
    // The runs of a combination stand side by side in order of seed.
    const std::size_t seeds = std::min<std::size_t>(results().sweep.seedCount(), results().runs.size());
    const double across = (static_cast<double>(run % seeds) + 0.5) / static_cast<double>(seeds) - 0.5;
    return {m_columns[run / seeds].x + across * m_columnWidth * (isAgainstSeed() ? 1 : 0.8),
            yOf(series().values[run])};
}

std::vector<SweepChart::Target> SweepPlot::layOut()
{
    trials::Interval range = *series().range;
    for (const trials::Summary& summary : series().summaries) {
        if (summary.confidence)
            range = {std::min(range.low, summary.confidence->low),
                     std::max(range.high, summary.confidence->high)};
    }
    m_values = ChartAxis::around(range);
    placeColumns();

    // Of the runs that fall on one spot only the first is drawn, so the outliers go first.
    constexpr int spot = 3;
    const int spotsAcross = width() / spot + 1;
    std::vector<bool> isTaken(static_cast<std::size_t>(spotsAcross * (height() / spot + 1)));
    std::vector<Target> found;
    for (const bool outliers : {true, false}) {
        for (std::size_t run = 0; run < series().values.size(); ++run) {
            if (series().isOutlier[run] != outliers || std::isnan(series().values[run]))
                continue;
            const QPointF place = placeOf(run);
            const auto index = static_cast<std::size_t>(static_cast<int>(place.y()) / spot * spotsAcross +
                                                        static_cast<int>(place.x()) / spot);
            if (!isTaken[index])
                found.push_back(
                    {{place - QPointF(dotReach, dotReach), QSizeF(2 * dotReach, 2 * dotReach)}, run});
            isTaken[index] = true;
        }
    }
    return found;
}

QString SweepPlot::title() const
{
    return tr("%1 against %2: means with 95% confidence")
        .arg(series().name,
             isAgainstSeed() ? tr("seed") : toQString(results().sweep.variations()[m_variation].name));
}

void SweepPlot::paintChart(QPainter& painter) const
{
    if (m_combination && !isAgainstSeed())
        painter.fillRect(QRectF(m_columns[*m_combination].x - m_columnWidth / 2, area().top(), m_columnWidth,
                                area().height()),
                         theme::translucent(Colour::Accent, 0.15));
    paintValueMarks(painter, m_values);
    paintLabels(painter, m_labels);
    for (const auto& target : std::views::reverse(targets())) {
        const QPointF at = target.box.center();
        if (!results().runs[target.run].error.empty()) {
            painter.setPen(QPen(theme::colour(Colour::Error), 1.5));
            painter.drawLine(at + QPointF(-3, -3), at + QPointF(3, 3));
            painter.drawLine(at + QPointF(-3, 3), at + QPointF(3, -3));
        } else if (series().isOutlier[target.run]) {
            painter.setPen(QPen(theme::colour(Colour::Trigger), 1.5));
            painter.drawEllipse(at, 3, 3);
        } else {
            painter.fillRect(
                QRectF(at - QPointF(1.5, 1.5), QSizeF(3, 3)),
                theme::translucent(colourOfLine(m_columns[results().sweep.combinationOf(target.run)].line),
                                   0.5));
        }
    }
    paintMeans(painter);
    paintLegend(painter);
    if (opened() && !std::isnan(series().values[*opened()])) {
        painter.setPen(QPen(theme::colour(Colour::Current), 2));
        painter.drawEllipse(placeOf(*opened()), dotReach, dotReach);
    }
}

void SweepPlot::paintMeans(QPainter& painter) const
{
    std::map<std::size_t, QPolygonF> lines;
    QList<QLineF> whiskers;
    const double half = isAgainstSeed() ? m_columnWidth / 2 : std::min(m_columnWidth / 2, 6.0);
    for (std::size_t index = 0; index < m_columns.size(); ++index) {
        const trials::Summary& summary = series().summaries[index];
        const double x = m_columns[index].x;
        if (summary.count > 0 && isAgainstSeed())
            lines[0] << QPointF(x - half, yOf(summary.mean)) << QPointF(x + half, yOf(summary.mean));
        else if (summary.count > 0)
            lines[m_columns[index].line] << QPointF(x, yOf(summary.mean));
        if (!summary.confidence)
            continue;
        const QRectF box(QPointF(x - half, yOf(summary.confidence->high)),
                         QPointF(x + half, yOf(summary.confidence->low)));
        if (isAgainstSeed())
            painter.fillRect(box, theme::translucent(Colour::Page, 0.25));
        else
            whiskers << QLineF(box.topLeft(), box.topRight()) << QLineF(box.bottomLeft(), box.bottomRight())
                     << QLineF(x, box.top(), x, box.bottom());
    }
    for (auto& [line, means] : lines) {
        std::ranges::sort(means, {}, &QPointF::x);
        painter.setPen(QPen(theme::colour(colourOfLine(line)), 1.5));
        painter.drawPolyline(means);
    }
    painter.setPen(QPen(theme::colour(Colour::Text), 1.5));
    painter.drawLines(whiskers);
}

void SweepPlot::paintLegend(QPainter& painter) const
{
    if (legendWidth() <= 0)
        return;
    for (qsizetype line = 0; line < m_lines.size(); ++line)
        paint::text(painter,
                    {area().left(), area().top() + static_cast<double>(line) * legendRowHeight,
                     area().width(), legendRowHeight},
                    m_lines[line], colourOfLine(static_cast<std::size_t>(line)), Font::Caption,
                    Qt::AlignRight);
}

QString SweepPlot::describe(std::size_t target) const
{
    const std::size_t run = targets()[target].run;
    const QString error = errorOf(results().runs[run]);
    const QString text =
        tr("%1: %2 %3").arg(results().nameOf(run), series().name, shortNumber(series().values[run]));
    return !error.isEmpty()          ? tr("%1, after an error: %2").arg(text, error)
           : series().isOutlier[run] ? tr("%1, an outlier").arg(text)
                                     : text;
}

std::size_t SweepPlot::columnAt(QPointF place) const
{
    const auto nearest = std::ranges::min_element(
        m_columns, {}, [&](const Column& column) { return std::abs(column.x - place.x()); });
    return static_cast<std::size_t>(nearest - m_columns.begin());
}

QString SweepPlot::describeBackground(QPointF place) const
{
    const std::size_t column = columnAt(place);
    const QString summary = describeSummary(series().summaries[column]);
    return isAgainstSeed()
               ? summary
               : tr("%1: %2\nClick for the histogram of these runs alone.")
                     .arg(results().valuesOf(column * results().sweep.seedCount()).join(", "), summary);
}

void SweepPlot::clickBackground(QPointF place)
{
    const std::size_t column = columnAt(place);
    Q_EMIT combinationChosen(column == m_combination ? std::nullopt : std::optional(column));
}

} // namespace sandtable::ui

#include "widgets/testing/coverage_model.h"

#include "widgets/testing/coverage_tint.h"

#include <QLocale>

namespace sandtable::ui {

void CoverageModel::show(std::shared_ptr<const trials::Coverage> coverage)
{
    beginResetModel();
    m_coverage = std::move(coverage);
    m_rows.clear();
    for (const trials::CoverageItem& each :
         m_coverage ? m_coverage->items : std::span<const trials::CoverageItem>())
        m_rows.push_back(&each);
    endResetModel();
}

QString CoverageModel::summary() const
{
    using enum trials::Part;
    QStringList parts;
    for (const auto& [part, words] : {std::pair(Statement, tr("Statements %L1 of %L2")),
                                      {Trigger, tr("Triggers %L1 of %L2")},
                                      {Connection, tr("Connections %L1 of %L2")},
                                      {TreeNode, tr("Tree nodes %L1 of %L2")}}) {
        if (const trials::Tally tally = m_coverage->tally(part); tally.total > 0)
            parts << words.arg(tally.covered).arg(tally.total);
    }
    if (m_coverage->isProfile)
        parts << tr("%1 of %2 outside Decide")
                     .arg(briefDuration(m_coverage->realTimeElsewhere()),
                          briefDuration(m_coverage->realTime));
    return parts.join(QStringLiteral(" · "));
}

int CoverageModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int CoverageModel::columnCount(const QModelIndex&) const
{
    return 1 + (m_coverage && m_coverage->isProfile ? Real : Runs);
}

QString CoverageModel::cell(const trials::CoverageItem& shown, Column column) const
{
    const language::Node form = m_coverage->scenario->sources.node(shown.site);
    switch (column) {
    case Form: {
        const QString text = toQString(trials::summaryOf(form));
        return shown.part == trials::Part::Trigger ? tr("fires: %1").arg(text) : text;
    }
    case Place:
        return QStringLiteral("%1:%2").arg(QString::fromStdString(form.file().path().filename().string()),
                                           QString::number(form.file().lineColumn(form.span().begin).line));
    case Runs: return shown.runs == 0 ? tr("never") : QLocale().toString(qulonglong{shown.runs});
    case Simulated:
        return shown.ticks == 0
                   ? QString()
                   : briefDuration(std::chrono::duration<double>(static_cast<double>(shown.ticks) /
                                                                 m_coverage->scenario->settings.tickRate));
    case Real: break;
    }
    return shown.realTime.count() == 0 ? QString() : briefDuration(shown.realTime);
}

QVariant CoverageModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const trials::CoverageItem& shown = item(index.row());
    const auto column = static_cast<Column>(index.column());
    switch (role) {
    case Qt::DisplayRole: return cell(shown, column);
    case Qt::ToolTipRole: return column <= Place ? plainToolTip(cell(shown, column)) : QVariant();
    case Qt::FontRole: return theme::font(column == Form ? Font::Code : Font::Secondary);
    case Qt::TextAlignmentRole: return headerData(column, Qt::Horizontal, role);
    case Qt::ForegroundRole:
        return theme::colour(column == Place   ? Colour::Accent
                             : shown.runs == 0 ? Colour::Error
                                               : Colour::Text);
    default: return {};
    }
}

QVariant CoverageModel::headerData(int section, Qt::Orientation, int role) const
{
    if (role == Qt::DisplayRole)
        return QStringList{tr("Form"), tr("Place"), tr("Ran"), tr("Simulated"), tr("Real")}.value(section);
    if (role == Qt::InitialSortOrderRole)
        return section >= Simulated ? Qt::DescendingOrder : Qt::AscendingOrder;
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (section >= Runs ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    if (role == Qt::ToolTipRole && section >= Simulated)
        return section == Simulated ? tr("The time that entities spent in the task, over all seeds")
                                    : tr("The processor's time in Decide, over all seeds");
    return {};
}

void CoverageModel::sort(int column, Qt::SortOrder order)
{
    const auto key = [&](const trials::CoverageItem* each) {
        const std::uint64_t value = column == Runs        ? each->runs
                                    : column == Simulated ? each->ticks
                                    : column == Real      ? static_cast<std::uint64_t>(each->realTime.count())
                                                          : static_cast<std::uint64_t>(each->site);
        return std::pair(order == Qt::AscendingOrder ? value : ~value, each);
    };
    beginResetModel();
    std::ranges::sort(m_rows, {}, key);
    endResetModel();
}

} // namespace sandtable::ui

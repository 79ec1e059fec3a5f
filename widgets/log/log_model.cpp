#include "widgets/log/log_model.h"

#include "widgets/document/background.h"
#include "widgets/theme/painting.h"
#include "widgets/theme/words.h"

#include <QtConcurrentRun>

namespace sandtable::ui {

LogModel::LogModel(QObject* parent) : RowModel(parent)
{
    m_nextSlice.setSingleShot(true);
    m_nextSlice.setInterval(0);
    connect(&m_nextSlice, &QTimer::timeout, this, &LogModel::testSlice);
}

void LogModel::show(std::shared_ptr<const debug::Frame> frame, const Filter& filter)
{
    const std::size_t first = frame ? frame->log.first() : 0;
    const std::size_t end = frame ? frame->log.end() : 0;
    const auto rowsBefore = [this](std::size_t line) {
        return std::ranges::lower_bound(m_lines, line) - m_lines.begin();
    };
    const bool hasOlderLines = m_frame && first < m_frame->log.first();
    const bool startsAgain = std::exchange(m_isStale, false) || hasOlderLines || filter != m_filter;
    m_filter = filter;
    m_tested = startsAgain ? first : std::clamp(m_tested, first, end);

    const auto gone = startsAgain ? 0 : rowsBefore(first);
    removeFirst(static_cast<int>(gone), [&] { m_lines.erase(m_lines.begin(), m_lines.begin() + gone); });
    const auto kept = startsAgain ? 0 : static_cast<std::size_t>(rowsBefore(end));
    publish(kept, [&] {
        m_lines.resize(kept);
        m_frame = std::move(frame);
    });
    testSlice();
}

void LogModel::testSlice()
{
    if (isSearching()) {
        // Each takes a few milliseconds.
        const std::size_t slice = !m_filter.text.isEmpty() ? 16'384
                                  : m_filter != Filter()   ? 262'144
                                                           : debug::Log::capacity;
        const debug::Log& log = m_frame->log;
        for (const std::size_t end = std::min(log.end(), m_tested + slice); m_tested < end; ++m_tested) {
            if (passes(log[m_tested]))
                m_lines.push_back(m_tested);
        }
        publish(m_lines.size(), [] {});
    }
    if (isSearching())
        m_nextSlice.start();
    Q_EMIT searched();
}

bool LogModel::passes(const debug::LogLine& line) const
{
    if ((m_filter.entity && line.entity != m_filter.entity) ||
        (m_filter.problemsOnly && line.kind == debug::LogKind::Say))
        return false;
    return m_filter.text.isEmpty() ||
           toQString(line.entityName + ' ' + line.text).contains(m_filter.text, Qt::CaseInsensitive) ||
           (line.kind != debug::LogKind::Say &&
            translatedMessage(line.text).contains(m_filter.text, Qt::CaseInsensitive));
}

const debug::LogLine& LogModel::line(int row) const
{
    return m_frame->log[m_lines[static_cast<std::size_t>(row)]];
}

QString LogModel::text(int row) const
{
    const debug::LogLine& shown = line(row);
    if (shown.kind == debug::LogKind::Say)
        return format(shown);
    return (shown.kind == debug::LogKind::Warning ? tr("%1 %2 warning: %3") : tr("%1 %2 error: %3"))
        .arg(QString::number(shown.tick), toQString(shown.entityName), translatedMessage(shown.text));
}

QFuture<QString> LogModel::text(const std::vector<std::pair<int, int>>& ranges) const
{
    std::vector<std::size_t> lines;
    for (const auto& [first, last] : ranges)
        lines.insert(lines.end(), m_lines.begin() + first, m_lines.begin() + last + 1);
    return QtConcurrent::run(backgroundPool(), [frame = m_frame, lines = std::move(lines)] {
        QString all;
        for (const std::size_t line : lines)
            all.append(format(frame->log[line])).append('\n');
        return all;
    });
}

QString LogModel::format(const debug::LogLine& line)
{
    const QString text = toQString(line.text);
    return QString::number(line.tick) + ' ' + toQString(line.entityName) + ' ' +
           (line.kind == debug::LogKind::Say       ? text
            : line.kind == debug::LogKind::Warning ? "warning: " + text
                                                   : "error: " + text);
}

} // namespace sandtable::ui

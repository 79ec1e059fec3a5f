#pragma once

#include "debug/frame.h"
#include "widgets/inspector/row_model.h"

#include <QFuture>
#include <QTimer>

#include <deque>

namespace sandtable::ui {

/// The lines of a run's log that pass a filter. Each line is tested once, a slice at a time, so that a long
/// log never holds up the window.
class LogModel : public RowModel
{
    Q_OBJECT

public:
    struct Filter {
        /// Looked for in the entity's name and in the text, whatever the case.
        QString text;
        std::optional<EntityId> entity;
        bool problemsOnly = false;

        bool operator==(const Filter&) const = default;
    };

    explicit LogModel(QObject* parent = nullptr);

    /// The frame may be null, and its log may be shorter than the last one.
    void show(std::shared_ptr<const debug::Frame> frame, const Filter& filter);
    /// Says that the next log has no line in common with this one.
    void startAgain() { m_isStale = true; }
    /// Stops testing lines until the next show().
    void rest() { m_nextSlice.stop(); }
    bool isSearching() const { return m_frame && m_tested < m_frame->log.end(); }

    const debug::LogLine& line(int row) const;
    QString text(int row) const override;
    /// The text of the rows in some ranges, each from its first to its last, made on another thread.
    QFuture<QString> text(const std::vector<std::pair<int, int>>& ranges) const;

Q_SIGNALS:
    void searched();

private:
    /// "TICK ENTITY TEXT", as the command line prints it.
    static QString format(const debug::LogLine& line);
    void testSlice();
    bool passes(const debug::LogLine& line) const;

    std::shared_ptr<const debug::Frame> m_frame;
    Filter m_filter;
    /// The number of each row's line.
    std::deque<std::size_t> m_lines;
    std::size_t m_tested = 0;
    bool m_isStale = false;
    QTimer m_nextSlice;
};

} // namespace sandtable::ui

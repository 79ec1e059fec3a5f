#pragma once

#include "behaviour/handles.h"
#include "language/span.h"

#include <algorithm>
#include <memory>
#include <vector>

namespace sandtable::debug {

enum class LogKind : std::uint8_t { Say, Warning, Error };

struct LogLine {
    Tick tick = 0;
    EntityId entity = EntityId::None;
    LogKind kind = LogKind::Say;
    /// The statement that it came from.
    language::Span span;
    std::string entityName;
    std::string text;
};

/// A run's log. Lines are numbered from the start of the run, and the oldest are let go once there are
/// `capacity`. A copy is cheap, never changes, and may go to another thread while the original grows.
class Log
{
public:
    static constexpr std::size_t capacity = std::size_t{1} << 19;

    /// The number of the oldest line that is still held.
    std::size_t first() const { return m_first; }
    /// One more than the number of the newest line.
    std::size_t end() const { return m_end; }
    const LogLine& operator[](std::size_t line) const
    {
        return m_chunks[line / chunkLines - m_first / chunkLines].get()[line % chunkLines];
    }

    /// A copy without the lines that came after this tick.
    Log upTo(Tick tick) const
    {
        Log earlier = *this;
        for (std::size_t low = m_first; low < earlier.m_end;) {
            if (const std::size_t middle = (low + earlier.m_end) / 2; (*this)[middle].tick <= tick)
                low = middle + 1;
            else
                earlier.m_end = middle;
        }
        return earlier;
    }

    /// Lets go of the lines that came after this tick. Copies keep theirs.
    void dropAfter(Tick tick)
    {
        m_end = upTo(tick).m_end;
        m_chunks.resize((m_end - m_first + chunkLines - 1) / chunkLines);
        if (m_end % chunkLines == 0)
            return;
        auto own = std::make_shared<LogLine[]>(chunkLines);
        std::copy_n(m_chunks.back().get(), m_end % chunkLines, own.get());
        m_chunks.back() = std::move(own);
    }

    /// Only for the original, not for a copy: they share the newest chunk.
    void append(LogLine line)
    {
        if (m_end % chunkLines == 0)
            m_chunks.push_back(std::make_shared<LogLine[]>(chunkLines));
        m_chunks.back().get()[m_end++ % chunkLines] = std::move(line);
        if (m_end - m_first > capacity) {
            m_chunks.erase(m_chunks.begin());
            m_first += chunkLines;
        }
    }

private:
    static constexpr std::size_t chunkLines = 1024;

    std::vector<std::shared_ptr<LogLine[]>> m_chunks;
    std::size_t m_first = 0;
    std::size_t m_end = 0;
};

} // namespace sandtable::debug

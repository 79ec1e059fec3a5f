#pragma once

#include <chrono>
#include <cstdint>

namespace sandtable::cli {

/// One line on standard error that says how far a sweep has come. It shows nothing unless that is a terminal.
class ProgressBar
{
public:
    /// `before` of the runs were done earlier, and say nothing of the pace.
    ProgressBar(std::uint64_t before, std::uint64_t total, bool isWanted = true);
    ~ProgressBar();

    bool isShown() const { return m_isShown; }
    void show(std::uint64_t done);

private:
    using Clock = std::chrono::steady_clock;

    std::uint64_t m_before;
    std::uint64_t m_total;
    bool m_isShown;
    Clock::time_point m_start = Clock::now();
    Clock::time_point m_lastDrawn;
};

} // namespace sandtable::cli

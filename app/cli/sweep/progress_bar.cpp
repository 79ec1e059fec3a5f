#include "app/cli/sweep/progress_bar.h"

#include <fmt/core.h>

#include <sys/ioctl.h>
#include <unistd.h>

namespace sandtable::cli {

ProgressBar::ProgressBar(std::uint64_t before, std::uint64_t total, bool isWanted)
    : m_before(before), m_total(total), m_isShown(isWanted && before < total && isatty(STDERR_FILENO))
{
    show(before);
}

ProgressBar::~ProgressBar()
{
    if (m_isShown)
        std::fputs("\r\x1b[K", stderr);
}

void ProgressBar::show(std::uint64_t done)
{
    constexpr std::chrono::milliseconds betweenDraws{100};
    constexpr std::uint64_t barWidth = 30;
    if (!m_isShown || Clock::now() - m_lastDrawn < betweenDraws)
        return;
    m_lastDrawn = Clock::now();
    std::string line = fmt::format("{:3}% [{:<{}}] {} of {} runs", 100 * done / m_total,
                                   std::string(barWidth * done / m_total, '#'), barWidth, done, m_total);
    if (done > m_before) {
        const auto left = 1 + static_cast<std::uint64_t>(
                                  std::chrono::duration<double>(m_lastDrawn - m_start).count() *
                                  static_cast<double>(m_total - done) / static_cast<double>(done - m_before));
        line += fmt::format(", {}:{:02}:{:02} left", left / 3600, left / 60 % 60, left % 60);
    }
    // A line that wrapped would leave its start behind each time.
    if (winsize size{}; ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
        line.resize(std::min<std::size_t>(line.size(), size.ws_col - 1U));
    fmt::print(stderr, "\r{}\x1b[K", line);
}

} // namespace sandtable::cli

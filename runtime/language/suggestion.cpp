#include "language/suggestion.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace sandtable::language {
namespace {

constexpr std::size_t longestCompared = 63;

char folded(char letter)
{
    if (letter >= 'A' && letter <= 'Z')
        return static_cast<char>(letter - 'A' + 'a');
    return letter == '_' ? '-' : letter;
}

/// Insertions, deletions, substitutions and swaps of neighbours. Case, and _ for -, cost nothing.
std::size_t editDistance(std::string_view from, std::string_view to)
{
    std::array<std::array<std::size_t, longestCompared + 1>, 3> rows{};
    std::iota(rows[0].begin(), rows[0].end(), 0);
    for (std::size_t i = 1; i <= from.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& above = rows[(i - 1) % 3];
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            row[j] = std::min(
                {above[j] + 1, row[j - 1] + 1, above[j - 1] + (folded(from[i - 1]) != folded(to[j - 1]))});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                row[j] = std::min(row[j], rows[(i - 2) % 3][j - 2] + 1);
        }
    }
    return rows[from.size() % 3][to.size()];
}

} // namespace

Suggestion::Suggestion(std::string_view written)
    : m_written(written), m_distance(std::min<std::size_t>((written.size() + 1) / 3, 3) + 1)
{
}

void Suggestion::consider(std::string_view candidate)
{
    const std::size_t longer = std::max(candidate.size(), m_written.size());
    if (candidate == m_written || longer > longestCompared ||
        longer - std::min(candidate.size(), m_written.size()) > m_distance)
        return;
    const std::size_t distance = editDistance(m_written, candidate);
    if (distance < m_distance || (distance == m_distance && !m_best.empty() && candidate < m_best)) {
        m_distance = distance;
        m_best = candidate;
    }
}

} // namespace sandtable::language

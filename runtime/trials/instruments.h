#pragma once

#include "language/program.h"
#include "trials/coverage.h"

#include <unordered_map>

namespace sandtable::trials {

/// A copy of a program with traps wherever something is to be counted or timed, so that the program itself
/// pays nothing. Immutable, so all runs share one.
class Instruments
{
public:
    /// A place in Coverage::items.
    using Item = std::uint32_t;
    static constexpr Item noItem = ~0U;

    Instruments(const language::Scenario& scenario, bool isProfile);

    const std::shared_ptr<const language::Scenario>& trapped() const { return m_trapped; }
    /// Every item, at zero.
    const Coverage& blank() const { return m_blank; }

    /// Each time that the instruction is reached, the item has run.
    const std::vector<std::pair<language::Address, Item>>& counted() const { return m_counted; }
    /// Whose time it is from that instruction to the next trap, in a profile.
    Item timedAt(language::Address address) const { return m_timed[address]; }
    /// The statement or tree node there, if any.
    Item itemAt(language::Site site) const
    {
        const auto found = m_bySite.find(site);
        return found == m_bySite.end() ? noItem : found->second;
    }

private:
    std::shared_ptr<const language::Scenario> m_trapped;
    Coverage m_blank;
    std::vector<std::pair<language::Address, Item>> m_counted;
    std::vector<Item> m_timed;
    std::unordered_map<language::Site, Item> m_bySite;
};

} // namespace sandtable::trials

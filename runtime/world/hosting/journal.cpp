#include "world/hosting/journal.h"

#include <algorithm>
#include <mutex>

namespace sandtable::world {
namespace {

void dropAfter(std::vector<Journal::Stretch>& stretches, Tick tick)
{
    while (!stretches.empty() && stretches.back().first > tick)
        stretches.pop_back();
    if (!stretches.empty())
        stretches.back().last = std::min(stretches.back().last, tick);
}

} // namespace

Tick Journal::end() const
{
    const std::shared_lock lock(m_mutex);
    return m_end;
}

void Journal::extendTo(Tick tick)
{
    const std::lock_guard lock(m_mutex);
    m_end = tick;
}

void Journal::add(const std::string& question, Stretch stretch)
{
    const std::lock_guard lock(m_mutex);
    std::vector<Stretch>& stretches = m_stretches[question];
    dropAfter(stretches, stretch.first - 1);
    if (!stretches.empty() && stretches.back().last + 1 == stretch.first &&
        stretches.back().answer == stretch.answer)
        stretches.back().last = stretch.last;
    else
        stretches.push_back(std::move(stretch));
}

const Journal::Stretch* Journal::lastBegun(const std::string& question, Tick tick) const
{
    const auto found = m_stretches.find(question);
    if (found == m_stretches.end())
        return nullptr;
    const auto later = std::ranges::upper_bound(found->second, tick, {}, &Stretch::first);
    return later == found->second.begin() ? nullptr : &*(later - 1);
}

std::optional<Answer> Journal::on(const std::string& question, Tick tick) const
{
    const std::shared_lock lock(m_mutex);
    const Stretch* stretch = lastBegun(question, tick);
    return stretch && stretch->last >= tick ? std::optional(stretch->answer) : std::nullopt;
}

std::optional<Answer> Journal::latest(const std::string& question, Tick tick) const
{
    const std::shared_lock lock(m_mutex);
    const Stretch* stretch = lastBegun(question, tick);
    return stretch ? std::optional(stretch->answer) : std::nullopt;
}

std::shared_ptr<Journal> Journal::upTo(Tick tick) const
{
    auto copy = std::make_shared<Journal>();
    {
        const std::shared_lock lock(m_mutex);
        copy->m_stretches = m_stretches;
    }
    copy->m_end = tick;
    for (auto& [question, stretches] : copy->m_stretches)
        dropAfter(stretches, tick);
    std::erase_if(copy->m_stretches, [](const auto& entry) { return entry.second.empty(); });
    return copy;
}

std::map<std::string, std::vector<Journal::Stretch>> Journal::contents() const
{
    const std::shared_lock lock(m_mutex);
    return {m_stretches.begin(), m_stretches.end()};
}

} // namespace sandtable::world

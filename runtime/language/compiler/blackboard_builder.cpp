#include "language/compiler/blackboard_builder.h"

#include "language/limit.h"
#include "language/suggestion.h"
#include "language/translation.h"

#include <set>

namespace sandtable::language::compiler {

EntryId BlackboardBuilder::add(std::string name, script::EntryKind kind, const script::Value& start)
{
    m_usages.push_back({.isStored = stores && kind != script::EntryKind::Fixed});
    return EntryId{
        append(m_layout->entries, {.name = std::move(name), .kind = kind, .start = script::encode(start)})};
}

EntryId BlackboardBuilder::key(const KeyScope& scope, std::string_view name)
{
    const KeyScope* owner = &scope;
    for (; owner->parent && !name.starts_with('@'); owner = owner->parent) {
        const auto found = owner->remapped.find(name);
        if (found == owner->remapped.end() ? !owner->sharesKeys || name.starts_with('_')
                                           : found->second.empty())
            break;
        name = found == owner->remapped.end() ? name : found->second;
    }
    return named(name.starts_with('@') ? std::string(name.substr(1)) : owner->prefix + std::string(name));
}

EntryId BlackboardBuilder::named(std::string name)
{
    if (const auto found = m_keys.find(name); found != m_keys.end()) {
        usage(found->second).isStored |= stores;
        usage(found->second).isNamedTwice = true;
        return found->second;
    }
    if (m_isSealed)
        return EntryId::None;
    const EntryId id = add(name, script::EntryKind::Key, {});
    return m_keys[std::move(name)] = id;
}

EntryId BlackboardBuilder::memory(std::string name, const script::Value& start)
{
    return add(std::move(name), script::EntryKind::Memory, start);
}

EntryId BlackboardBuilder::fixed(const script::Value& value)
{
    return add({}, script::EntryKind::Fixed, value);
}

script::Value BlackboardBuilder::text(std::string_view text)
{
    return script::Value::of(text,
                             static_cast<std::uint32_t>(m_compilation.valueOf(m_compilation.text(text))));
}

void BlackboardBuilder::noteRead(EntryId id, Span at)
{
    if (entry(id).kind == script::EntryKind::Key && !usage(id).firstRead)
        usage(id).firstRead = at;
}

void BlackboardBuilder::noteWrite(EntryId id)
{
    usage(id).isWritten = true;
}

void BlackboardBuilder::noteWatched(EntryId id)
{
    usage(id).isWatched = true;
}

void BlackboardBuilder::noteText(EntryId to, EntryId from)
{
    if (from == EntryId::None)
        usage(to).takesText = true;
    else
        usage(from).copiedTo.push_back(to);
}

std::string BlackboardBuilder::advice(EntryId id, bool (*fits)(const Usage&), std::string otherwise)
{
    Suggestion suggestion(entry(id).name);
    for (std::size_t other = 0; other < std::min(m_usages.size(), limits::diagnostics); ++other) {
        if (fits(m_usages[other]))
            suggestion.consider(m_layout->entries[other].name);
    }
    return suggestion.best().empty() ? std::move(otherwise) : tr("did you mean {}?", suggestion.best());
}

void BlackboardBuilder::warnOfLoneKeys()
{
    // A subtree that is used twice would have each warning twice.
    std::set<Span> warned;
    const auto warn = [&](Span at, auto message, std::optional<std::string> unwritten = {}) {
        if (warned.size() <= limits::diagnostics && warned.insert(at).second)
            m_compilation.report({Severity::Warning, at, message(), {}, std::move(unwritten)});
    };
    for (std::uint32_t index = 0; index < m_usages.size(); ++index) {
        if (const EntryId id{index}; usage(id).firstRead && !usage(id).isWritten)
            warn(
                *usage(id).firstRead,
                [&] {
                    return tr("{} is read but never written; {}", entry(id).name,
                              advice(
                                  id, [](const Usage& other) { return other.isWritten; },
                                  tr("expected the host to write it, or to have it as a constant")));
                },
                entry(id).name);
    }
    for (const auto& given : m_given) {
        if (const EntryId id = given.first; !usage(id).isNamedTwice)
            warn(given.second, [&] {
                return tr("no tree has an entry named {}; {}", entry(id).name,
                          advice(
                              id, [](const Usage& other) { return other.firstRead.has_value(); },
                              tr("expected a key that a port or a script names")));
            });
    }
}

void BlackboardBuilder::seal(bool hasTrees)
{
    m_isSealed = true;
    if (!hasTrees)
        return;
    warnOfLoneKeys();

    std::vector<EntryId> reached;
    for (std::uint32_t index = 0; index < m_usages.size(); ++index) {
        if (m_usages[index].takesText)
            reached.push_back(EntryId{index});
    }
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const EntryId to : usage(reached[next]).copiedTo) {
            if (!std::exchange(usage(to).takesText, true))
                reached.push_back(to);
        }
    }

    std::uint32_t& cells = m_compilation.program.variableCells;
    const auto take = [&](bool isWanted, std::size_t count) {
        return isWanted ? std::exchange(cells, static_cast<std::uint32_t>(cells + count))
                        : script::Entry::noCell;
    };
    for (std::size_t index = 0; index < m_usages.size(); ++index) {
        const Usage& used = m_usages[index];
        script::Entry& laid = m_layout->entries[index];
        laid.cell = take(used.isStored, 2);
        laid.countCell = take(used.isStored && used.isWatched, 1);
        laid.textCell = take(used.isStored && used.takesText, limits::computedTextBytes / sizeof(Cell));
    }
    m_compilation.program.blackboard = m_layout;
}

} // namespace sandtable::language::compiler

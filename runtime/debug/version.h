#pragma once

#include "debug/input.h"
#include "world/rules.h"

#include <mutex>
#include <variant>

namespace sandtable::debug {

/// A program with expressions that the user has typed.
struct Extended {
    std::shared_ptr<const language::Scenario> scenario;
    /// For each expression: why it is left out, or else its code.
    std::vector<std::string> problems;
    std::vector<std::vector<language::SnippetCode>> codes;
};

/// The program of a run between two inputs. Any thread may use it.
class Version
{
public:
    /// `compiled` is `written` with the extras. The terrain of `earlier` is shared, if it is the same.
    Version(std::shared_ptr<const language::Scenario> written, language::Extras extras,
            std::shared_ptr<const language::Scenario> compiled, const Version* earlier = nullptr);
    static std::shared_ptr<const Version> first(const std::shared_ptr<const language::Scenario>& scenario,
                                                const Version* earlier = nullptr);

    /// The text as it was given, without statements that were typed.
    const std::shared_ptr<const language::Scenario>& written() const { return m_written; }
    const std::shared_ptr<const world::Rules>& rules() const { return m_rules; }

    // A world of this version can go on under each of these.

    const std::shared_ptr<const world::Rules>& probed() const;
    Extended with(std::vector<language::Snippet> expressions) const;
    std::shared_ptr<const world::Rules> rulesFor(std::shared_ptr<const language::Scenario> extended) const;

    /// The version that holds after the input.
    static std::variant<std::shared_ptr<const Version>, Refusal>
    after(const std::shared_ptr<const Version>& before, const Input& input);

private:
    std::shared_ptr<const language::Scenario> m_written;
    language::Extras m_extras;
    std::shared_ptr<const world::Rules> m_rules;
    mutable std::once_flag m_probing;
    mutable std::shared_ptr<const world::Rules> m_probed;
};

/// The message of its first error.
std::string firstError(const language::Scenario& scenario);

} // namespace sandtable::debug

#pragma once

#include <string>
#include <string_view>

namespace sandtable::language {

/// Finds the known name that a misspelt one most likely means.
class Suggestion
{
public:
    explicit Suggestion(std::string_view written);

    void consider(std::string_view candidate);
    /// Empty if nothing came close.
    const std::string& best() const { return m_best; }

private:
    std::string_view m_written;
    std::string m_best;
    std::size_t m_distance;
};

} // namespace sandtable::language

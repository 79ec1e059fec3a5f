#include "language/unwritten_entry.h"

#include "language/translation.h"

namespace sandtable::language {

std::string describeUnwritten(std::string_view entry, std::string_view advice)
{
    return tr("{} is read but never written; {}", entry, advice);
}

std::optional<std::string_view> unwrittenEntryOf(const Diagnostic& problem)
{
    // A translation may have words before the name too.
    const std::string sample = describeUnwritten("\n", "\n");
    const std::size_t begin = sample.find('\n');
    const std::string_view message = problem.message;
    const std::size_t end = message.find(sample.substr(begin + 1, sample.rfind('\n') - begin - 1), begin);
    if (problem.severity != Severity::Warning || end == std::string_view::npos)
        return {};
    return message.substr(begin, end - begin);
}

} // namespace sandtable::language

#include "trials/shell.h"

#include <boost/algorithm/string/replace.hpp>

namespace sandtable::trials {

std::string shellCommand(const std::vector<std::string>& words)
{
    constexpr const char* plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:@%";
    std::string line;
    for (const std::string& word : words) {
        line += line.empty() ? "" : " ";
        // zsh expands a word that starts with "=".
        const bool isPlain =
            !word.empty() && word[0] != '=' && word.find_first_not_of(plain) == std::string::npos;
        line += isPlain ? word : '\'' + boost::replace_all_copy(word, "'", "'\\''") + '\'';
    }
    return line;
}

} // namespace sandtable::trials

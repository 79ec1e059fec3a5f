#include "trials/shell.h"

namespace sandtable::trials {

std::string shellCommand(const std::vector<std::string>& words)
{
    constexpr const char* plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:@%";
    std::string line;
    for (const std::string& word : words) {
        line += line.empty() ? "" : " ";
        // zsh expands a word that starts with "=".
        if (!word.empty() && word[0] != '=' && word.find_first_not_of(plain) == std::string::npos) {
            line += word;
            continue;
        }
        line += '\'';
        for (const char byte : word)
            line += byte == '\'' ? std::string("'\\''") : std::string(1, byte);
        line += '\'';
    }
    return line;
}

} // namespace sandtable::trials

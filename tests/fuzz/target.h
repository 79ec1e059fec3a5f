#pragma once

#include "tests/fuzz/mutation.h"

#include <map>
#include <source_location>
#include <string>
#include <string_view>
#include <vector>

namespace sandtable::test::fuzz {

/// One reader of outside input, for libFuzzer and for the suite that tries its findings again. One thread.
struct Target {
    /// Throws std::logic_error if an invariant does not hold. It opens no file outside a folder of its own.
    void (*tryInput)(std::string_view input);
    /// Sound inputs, made from the project's cases and examples.
    std::vector<std::string> (*seeds)();
    /// For the fuzzer's dictionary.
    std::vector<std::string> (*words)();
    /// A change that keeps the input's structure. The fuzzer makes these by turns with its own to bytes.
    std::string (*mutate)(const std::string& input, Dice& dice);
};

/// By name.
std::map<std::string, Target>& targets();

/// Always true, so that it can initialise a static.
bool addTarget(const std::string& name, Target target);

/// The inputs in tests/fuzz/cases/NAME, by file name. Each once showed a fault.
std::map<std::string, std::string> findings(const std::string& name);

/// The bytes of the files in a folder of the checkout whose names match, by name.
std::map<std::string, std::string> filesIn(const std::string& folder, const char* pattern);

void require(bool holds, std::string_view invariant,
             std::source_location place = std::source_location::current());

} // namespace sandtable::test::fuzz

#pragma once

#include "language/scenario.h"

namespace sandtable::test::fuzz {

/// Stands between the two texts of an input that has two.
inline constexpr char nextFile = '\f';
std::pair<std::string_view, std::string_view> splitInput(std::string_view input);

/// Compiles the files, of which the first is the scenario's own, and checks what is said of them.
std::shared_ptr<const language::Scenario>
compileChecked(const std::vector<std::pair<std::string, std::string_view>>& files);

/// Asks for completions and help at one place.
void checkEditorHelp(const language::SourceFile& file, const language::Scenario& scenario);

/// Whether a tick of it is likely to be quick, so that the fuzzer does not spend its time on crowds.
bool isSmall(const language::Scenario& scenario);

/// Runs a few ticks of a small scenario that has a program.
void runBriefly(const std::shared_ptr<const language::Scenario>& scenario);

/// The names and keywords of the language.
std::vector<std::string> scenarioWords();

} // namespace sandtable::test::fuzz

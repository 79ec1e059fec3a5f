#pragma once

#include "debug/compare.h"
#include "debug/recording.h"
#include "debug/tree_words.h"

/// The debugger's answers in English, for the command line. Each ends without a newline, unless it has
/// several lines.
namespace sandtable::debug {

std::string inWords(const Explanation& explanation, std::span<const TreeTrace> trees = {});
std::string inWords(const Explanation& explanation, const TreeAnswer& answer);
std::string inWords(const Explanation& explanation, const WhyNot& answer);
/// `names` are those of the two runs.
std::string inWords(const Difference& difference, const std::array<std::string, 2>& names);
/// A line for each part, indented.
std::string inWords(const Evaluation& evaluation, std::shared_ptr<const language::Scenario> scenario);
std::string inWords(const Divergence& divergence);
std::string inWords(const RecordingError& error);

} // namespace sandtable::debug

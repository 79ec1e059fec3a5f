#pragma once

#include "trials/test_report.h"

/// Reports in English, for the command line. `options` are the arguments, such as --set, that the window
/// needs to repeat a run.
namespace sandtable::trials {

inline constexpr const char* nothingExpected =
    "the scenario expects nothing; expected a form such as (expect NAME (of ENTITY) (always CONDITION))";

/// The file that was asked for.
std::string mainPathOf(const TestReport& report);
std::string nameOf(const TestReport& report, const TestCase& testCase);
/// One line: the seed, the tick, the entity and what went wrong.
std::string headlineOf(const TestReport& report, const TestFailure& failure);
/// For a case that failed: its first failure in full, the command that opens that, and the other seeds.
std::string accountOf(const TestReport& report, const TestCase& testCase,
                      const std::vector<std::string>& options);
std::string inWords(const TestReport& report, const std::vector<std::string>& options);

/// The items that took most real time, and those that took most simulated time: so many of each.
std::string profileTable(const Coverage& profile, std::size_t rows);

/// A suite for each report, and a case for each test. It holds no times, so equal runs give equal files.
std::string toJUnit(std::span<const TestReport> reports, const std::vector<std::string>& options);

} // namespace sandtable::trials

#pragma once

#include "trials/sweep/sweep.h"

namespace sandtable::trials {

/// A sweep's table as CSV: the seed, each param, each measure and the error. A row is always one line, and no
/// name or text can become a formula in a spreadsheet. It belongs to one thread at a time.
class SweepCsv
{
public:
    /// The sweep must outlive this.
    explicit SweepCsv(const Sweep& sweep) : m_sweep(sweep) {}

    /// Both end in a newline.
    std::string header() const;
    std::string row(const SweepRun& run);

    /// Whether the row of that run could start so.
    bool couldStart(std::uint64_t run, std::string_view text);
    /// Whether a line, without its newline, could be the whole row of that run.
    bool couldBe(std::uint64_t run, std::string_view line);
    /// For such a line.
    static bool hasError(std::string_view line) { return !line.ends_with(','); }

private:
    /// Each between commas.
    const std::string& paramsOf(std::uint64_t run);

    const Sweep& m_sweep;
    std::optional<std::uint64_t> m_combination;
    std::string m_params;
};

} // namespace sandtable::trials

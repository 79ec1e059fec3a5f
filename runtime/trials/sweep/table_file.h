#pragma once

#include "trials/sweep/csv.h"
#include "trials/sweep/provenance.h"

#include <chrono>

namespace sandtable::trials {

/// Why a table cannot be used or written, in words for the user.
struct TableError : std::runtime_error {
    TableError(std::filesystem::path file, const std::string& message)
        : runtime_error(message), path(std::move(file))
    {
    }

    std::filesystem::path path;
};

/// Where the rows of some of a sweep's runs go, in order. Whenever the writing stops, a file holds the start
/// of the table, and PATH.resume says what that is of, so the writing can go on later. A file is locked while
/// this lives. It belongs to one thread at a time. Whatever fails throws TableError.
class TableFile
{
public:
    enum class IfLocked : std::uint8_t { Refuse, Wait };

    /// Begins the table, or takes up the one that is there. Any other file is refused, and left as it is.
    /// An empty path is standard output; there, as in a pipe or a device, a table is always begun.
    TableFile(std::filesystem::path path, const Sweep& sweep, RunRange range, const Provenance& provenance,
              IfLocked ifLocked = IfLocked::Refuse);

    static std::filesystem::path provenancePath(std::filesystem::path table) { return table += ".resume"; }

    /// The runs whose rows are still to come.
    RunRange missing() const { return m_missing; }
    /// Of the rows so far.
    std::uint64_t errorCount() const { return m_errorCount; }

    void add(const SweepRun& run) { addLine(m_csv.row(run)); }
    /// Adds the rows that this lacks from a complete part, which must leave no gap.
    void addFrom(const TableFile& part);
    /// Until this is called, the last few rows may not have been written.
    void flush();
    /// For whenever a run has ended.
    void flushIfDue();

private:
    struct Descriptor {
        int number = -1;

        ~Descriptor();
    };

    void open(IfLocked ifLocked);
    void takeUp();
    void addLine(std::string_view line);
    [[noreturn]] void failWith(const char* action) const;

    std::filesystem::path m_path;
    SweepCsv m_csv;
    RunRange m_range;
    RunRange m_missing;
    std::uint64_t m_errorCount = 0;
    Descriptor m_file;
    std::string m_unwritten;
    std::chrono::steady_clock::time_point m_lastWritten;
};

} // namespace sandtable::trials

#include "trials/sweep/table_file.h"

#include "language/replace_file.h"
#include "language/streams.h"

#include <fmt/core.h>

#include <cstring>
#include <fcntl.h>
#include <fstream>
#include <sys/file.h>
#include <unistd.h>

namespace sandtable::trials {
namespace {

constexpr const char* tableIsKept = "the file is kept; remove it, or give another --out";

} // namespace

TableFile::Descriptor::~Descriptor()
{
    if (number >= 0)
        close(number);
}

TableFile::TableFile(std::filesystem::path path, const Sweep& sweep, RunRange range,
                     const Provenance& provenance, IfLocked ifLocked)
    : m_path(std::move(path)), m_csv(sweep), m_range(range), m_missing(range), m_unwritten(m_csv.header())
{
    if (m_path.empty() || language::isStream(m_path)) {
        m_file.number = language::openStream(m_path.empty() ? "/dev/stdout" : m_path);
        if (m_file.number < 0)
            failWith("open");
        flush();
        return;
    }

    std::error_code error;
    const std::filesystem::path beside = provenancePath(m_path);
    if (std::filesystem::exists(beside, error) &&
        !Provenance::isSuchText(language::readFromDisk(beside).bytes))
        throw TableError(beside,
                         "no sweep wrote this file, whose name the table needs; " + std::string(tableIsKept));
    open(ifLocked);
    const std::string ours = provenance.text(range);
    if (lseek(m_file.number, 0, SEEK_END) == 0) {
        if ((error = language::replaceFile(beside, ours)))
            throw TableError(beside, "cannot write this: " + error.message());
    } else if (const language::FileContent theirs = language::readFromDisk(beside); theirs.error) {
        throw TableError(
            m_path, fmt::format("this exists, and there is no {} to say that it is this sweep's table; {}",
                                beside.filename().string(), tableIsKept));
    } else if (const std::string changed = Provenance::differences(ours, theirs.bytes); !changed.empty()) {
        throw TableError(
            m_path, fmt::format("cannot resume, since these have changed: {}; {}", changed, tableIsKept));
    } else {
        takeUp();
    }
    flush();
}

void TableFile::open(IfLocked ifLocked)
{
    m_file.number = ::open(m_path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (m_file.number < 0)
        failWith("open");
    // Some clusters' file systems have no locks, and must still be usable.
    if (flock(m_file.number, ifLocked == IfLocked::Wait ? LOCK_EX : LOCK_EX | LOCK_NB) != 0 &&
        (errno == EWOULDBLOCK || errno == EINTR))
        throw TableError(m_path, "another sweep is writing this");
}

void TableFile::takeUp()
{
    std::ifstream file(m_path, std::ios::binary);
    off_t soundBytes = 0;
    std::uint64_t number = 1;
    for (std::string line; std::getline(file, line); ++number) {
        const bool isTorn = file.eof();
        // After a power cut, what had not reached the disk may read as zeros.
        if (isTorn)
            line.erase(line.find_last_not_of('\0') + 1);
        const bool fits = number == 1
                              ? m_unwritten.starts_with(isTorn ? line : line + '\n')
                              : m_missing.count() > 0 && (isTorn ? m_csv.couldStart(m_missing.first, line)
                                                                 : m_csv.couldBe(m_missing.first, line));
        if (!fits)
            throw TableError(m_path,
                             fmt::format("cannot resume, since line {} is not what this sweep writes; {}",
                                         number, tableIsKept));
        if (isTorn)
            break;
        soundBytes += static_cast<off_t>(line.size()) + 1;
        if (number == 1) {
            m_unwritten.clear();
        } else {
            ++m_missing.first;
            m_errorCount += SweepCsv::hasError(line);
        }
    }
    if (!file.eof())
        failWith("read");
    if (soundBytes < lseek(m_file.number, 0, SEEK_END) && ftruncate(m_file.number, soundBytes) != 0)
        failWith("write");
}

void TableFile::addLine(std::string_view line)
{
    constexpr std::size_t mostUnwritten = 1 << 16;
    ++m_missing.first;
    m_errorCount += SweepCsv::hasError(line.substr(0, line.size() - 1));
    m_unwritten += line;
    if (m_unwritten.size() > mostUnwritten)
        flush();
}

void TableFile::addFrom(const TableFile& part)
{
    std::ifstream file(part.m_path, std::ios::binary);
    std::string line;
    std::getline(file, line);
    for (std::uint64_t run = part.m_range.first; run < part.m_range.end; ++run) {
        if (!std::getline(file, line))
            part.failWith("read");
        if (run == m_missing.first)
            addLine(line += '\n');
    }
    flush();
    // The caller may now remove the part.
    if (fsync(m_file.number) != 0 && errno != EINVAL)
        failWith("write");
}

void TableFile::flushIfDue()
{
    // Often enough that a killed sweep loses little, and seldom enough that short runs do not pay for it.
    constexpr std::chrono::milliseconds betweenWrites{20};
    if (std::chrono::steady_clock::now() - m_lastWritten > betweenWrites)
        flush();
}

void TableFile::flush()
{
    while (!m_unwritten.empty()) {
        const ssize_t written = write(m_file.number, m_unwritten.data(), m_unwritten.size());
        if (written < 0)
            failWith("write");
        m_unwritten.erase(0, static_cast<std::size_t>(written));
    }
    m_lastWritten = std::chrono::steady_clock::now();
}

void TableFile::failWith(const char* action) const
{
    const std::string reason = std::strerror(errno);
    throw TableError(m_path.empty() ? "standard output" : m_path,
                     fmt::format("cannot {} the table: {}", action, reason));
}

} // namespace sandtable::trials

#include "app/cli/sweep/slurm.h"

#include "app/cli/interruption.h"
#include "app/cli/messages.h"
#include "app/cli/sweep/progress_bar.h"
#include "language/replace_file.h"

#include <fmt/core.h>

#include <csignal>
#include <fcntl.h>
#include <fstream>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace sandtable::cli {
namespace {

namespace fs = std::filesystem;
using trials::TableError;
using trials::TableFile;

/// Every name and value is an argument, so none can be read as shell or as a directive.
constexpr std::string_view jobScript = R"(#!/bin/sh
# One shard of a Sandtable sweep. Arguments: the number of shards, their folder, the folder to work in, the command.
shard=$SLURM_ARRAY_TASK_ID shards=$1 tables=$2
exec >>"$tables/$shard-of-$shards.log" 2>&1
cd "$3" || exit
shift 3
exec "$@" --shard "$shard/$shards" --threads "${SLURM_CPUS_PER_TASK:-1}" --out "$tables/$shard-of-$shards.csv"
)";

/// One of Slurm's commands. Its errors go to ours.
class SlurmCommand
{
public:
    explicit SlurmCommand(std::vector<std::string> words)
    {
        std::vector<char*> arguments;
        for (std::string& word : words)
            arguments.push_back(word.data());
        arguments.push_back(nullptr);
        int ends[2];
        if (pipe2(ends, O_CLOEXEC) != 0)
            throw std::system_error(errno, std::generic_category());
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
        const int error =
            posix_spawnp(&m_process, arguments[0], &actions, nullptr, arguments.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        close(ends[1]);
        m_output = ends[0];
        if (error != 0)
            throw std::system_error(error, std::generic_category(), "cannot run Slurm's " + words[0]);
    }
    SlurmCommand(const SlurmCommand&) = delete;

    ~SlurmCommand()
    {
        close(m_output);
        kill(m_process, SIGTERM);
        waitpid(m_process, nullptr, 0);
    }

    /// Waits a little for more output. False once the command has ended.
    bool listen()
    {
        constexpr int milliseconds = 1000;
        if (pollfd wanted{m_output, POLLIN}; poll(&wanted, 1, milliseconds) <= 0)
            return true;
        char bytes[256];
        const ssize_t size = read(m_output, bytes, sizeof bytes);
        said.append(bytes, static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
        return size > 0;
    }

    std::string said;

private:
    pid_t m_process = 0;
    int m_output = -1;
};

class ShardedSweep
{
public:
    ShardedSweep(const SlurmJob& job, const trials::Sweep& sweep, const trials::Provenance& provenance,
                 TableFile& table)
        : m_job(job), m_sweep(sweep), m_provenance(provenance), m_table(table),
          m_folder(fs::path(job.out) += ".shards"), m_count(std::min(job.shards, sweep.runs().count()))
    {
    }

    void run()
    {
        prepareFolder();
        // Opening a shard's table pins what it is made from, so a job that finds other sources refuses.
        std::string array;
        for (std::uint64_t shard = 1; shard <= m_count; ++shard) {
            if (isWanted(shard) && open(shard).missing().count() > 0)
                array += fmt::format("{}{}", array.empty() ? "" : ",", shard);
        }
        if (!array.empty() && !submitAndWait(array))
            return;
        merge();
    }

private:
    trials::RunRange runsOf(std::uint64_t shard) const { return m_sweep.runs().part(shard - 1, m_count); }
    bool isWanted(std::uint64_t shard) const { return runsOf(shard).end > m_table.missing().first; }
    fs::path pathOf(std::uint64_t shard, std::string_view ending) const
    {
        return m_folder / fmt::format("{}-of-{}{}", shard, m_count, ending);
    }
    TableFile open(std::uint64_t shard) const
    {
        return {pathOf(shard, ".csv"), m_sweep, runsOf(shard), m_provenance};
    }

    void prepareFolder() const
    {
        std::error_code error;
        fs::create_directory(m_folder, error);
        if (!error && !fs::is_empty(m_folder) &&
            language::readFromDisk(m_folder / "job.sh").bytes != jobScript)
            throw TableError(
                m_folder,
                "no sweep made this folder, whose name the shards need; remove it, or give another --out");
        if (error || (error = language::replaceFile(m_folder / "job.sh", jobScript)))
            throw TableError(m_folder, "cannot write here: " + error.message());
    }

    /// So that Slurm's own words, as on a time limit, are in a shard's log too.
    std::string logPattern(const fs::path& folder) const
    {
        std::string pattern;
        for (const char byte : folder.native())
            pattern.append(byte == '%' ? 2 : 1, byte);
        // A pattern cannot hold a backslash.
        return pattern.find('\\') != std::string::npos ? "/dev/null"
                                                       : fmt::format("{}/%a-of-{}.log", pattern, m_count);
    }

    /// False if it was interrupted.
    bool submitAndWait(const std::string& array)
    {
        const fs::path folder = fs::absolute(m_folder);
        std::vector<std::string> words{"sbatch", "--job-name=sandtable-sweep"};
        if (m_job.threads > 0)
            words.push_back(fmt::format("--cpus-per-task={}", m_job.threads));
        words.insert(words.end(), m_job.sbatchOptions.begin(), m_job.sbatchOptions.end());
        words.insert(words.end(), {"--parsable", "--wait", "--array=" + array, "--chdir=" + folder.string(),
                                   "--open-mode=append", "--output=" + logPattern(folder), folder / "job.sh",
                                   std::to_string(m_count), folder, fs::current_path(),
                                   fs::read_symlink("/proc/self/exe")});
        words.insert(words.end(), m_job.arguments.begin(), m_job.arguments.end());

        SlurmCommand sbatch(std::move(words));
        const auto jobId = [&] { return sbatch.said.substr(0, sbatch.said.find_first_not_of("0123456789")); };
        bool isWaiting = true;
        while (isWaiting && sbatch.said.find('\n') == std::string::npos)
            isWaiting = sbatch.listen();
        if (!jobId().empty())
            printNote(m_job.out.string(), fmt::format("waiting for Slurm job {}", jobId()));
        else if (!interruption::isPending())
            throw std::runtime_error("sbatch did not submit the job");

        for (ProgressBar bar(rowsWritten(), m_sweep.runs().count());
             !interruption::isPending() && sbatch.listen();) {
            if (bar.isShown())
                bar.show(rowsWritten());
        }
        if (interruption::isPending() && !jobId().empty()) {
            for (SlurmCommand scancel({"scancel", jobId()}); scancel.listen();) {
            }
        }
        return !interruption::isPending();
    }

    /// For the progress bar. It reads only what the shards have added since it was last asked.
    std::uint64_t rowsWritten()
    {
        std::uint64_t rows = 0;
        for (std::uint64_t shard = 1; shard <= m_count; ++shard) {
            auto& [bytes, lines] = m_seen[shard];
            if (isWanted(shard) && lines <= runsOf(shard).count()) {
                std::ifstream file(pathOf(shard, ".csv"), std::ios::binary);
                file.seekg(bytes);
                for (std::string line; std::getline(file, line) && !file.eof(); ++lines)
                    bytes += static_cast<std::streamoff>(line.size()) + 1;
            }
            rows += isWanted(shard) ? std::clamp<std::uint64_t>(lines, 1, runsOf(shard).count() + 1) - 1
                                    : runsOf(shard).count();
        }
        return rows;
    }

    void merge()
    {
        std::error_code ignored;
        for (std::uint64_t shard = 1; shard <= m_count; ++shard) {
            const trials::RunRange runs = runsOf(shard);
            if (isWanted(shard)) {
                const TableFile part = open(shard);
                if (part.missing().count() > 0)
                    printError(m_job.out.string(),
                               fmt::format("shard {} of {} ended after {} of its {} runs; see {}", shard,
                                           m_count, part.missing().first - runs.first, runs.count(),
                                           pathOf(shard, ".log").string()));
                else if (runs.first <= m_table.missing().first)
                    m_table.addFrom(part);
            }
            if (!isWanted(shard)) {
                for (const fs::path& path :
                     {pathOf(shard, ".csv"), TableFile::provenancePath(pathOf(shard, ".csv")),
                      pathOf(shard, ".log")})
                    fs::remove(path, ignored);
            }
        }
        if (std::distance(fs::directory_iterator(m_folder), {}) == 1 &&
            fs::remove(m_folder / "job.sh", ignored))
            fs::remove(m_folder, ignored);
    }

    const SlurmJob& m_job;
    const trials::Sweep& m_sweep;
    const trials::Provenance& m_provenance;
    TableFile& m_table;
    fs::path m_folder;
    std::uint64_t m_count;
    /// For each shard, the bytes and the lines that have been counted.
    std::map<std::uint64_t, std::pair<std::streamoff, std::uint64_t>> m_seen;
};

} // namespace

void sweepOnSlurm(const SlurmJob& job, const trials::Sweep& sweep, const trials::Provenance& provenance,
                  TableFile& table)
{
    ShardedSweep(job, sweep, provenance, table).run();
}

} // namespace sandtable::cli

#pragma once

#include "trials/sweep/table_file.h"

namespace sandtable::cli {

/// How a sweep is to be run as a job array.
struct SlurmJob {
    /// The merged table. The shards' tables and logs are in a folder beside it.
    std::filesystem::path out;
    std::uint64_t shards = 32;
    /// For each shard. 0 leaves it to Slurm.
    std::uint32_t threads = 0;
    std::vector<std::string> sbatchOptions;
    /// Those that give sandtable-cli the same sweep.
    std::vector<std::string> arguments;
};

/// Submits the shards that are not yet complete, waits for them, and merges them into the table as far as
/// they leave no gap. Names each that failed. Throws trials::TableError.
void sweepOnSlurm(const SlurmJob& job, const trials::Sweep& sweep, const trials::Provenance& provenance,
                  trials::TableFile& table);

} // namespace sandtable::cli

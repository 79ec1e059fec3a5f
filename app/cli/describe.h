#pragma once

#include <CLI/CLI.hpp>

namespace sandtable::cli {

/// Adds the command that prints the manual page or the bash completion, both made from `app` itself.
void addDescribeCommand(CLI::App& app);

} // namespace sandtable::cli

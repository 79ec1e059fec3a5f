#pragma once

#include "app/cli/commands.h"

namespace CLI {
class App;
}

namespace sandtable::cli {

/// Adds `test` and `profile`.
void addTestingCommands(CLI::App& app, ExitStatus& status);

} // namespace sandtable::cli

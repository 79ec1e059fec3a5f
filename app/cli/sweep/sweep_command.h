#pragma once

#include "app/cli/commands.h"

namespace CLI {
class App;
}

namespace sandtable::cli {

void addSweepCommand(CLI::App& app, ExitStatus& status);

} // namespace sandtable::cli

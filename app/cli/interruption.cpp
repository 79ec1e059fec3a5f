#include "app/cli/interruption.h"

#include <atomic>
#include <csignal>

namespace sandtable::cli::interruption {
namespace {

std::atomic<int> pendingSignal = 0;

} // namespace

void defer()
{
    struct sigaction action{};
    action.sa_handler = [](int number) { pendingSignal = number; };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
}

bool isPending()
{
    return pendingSignal != 0;
}

void allow()
{
    if (isPending())
        std::raise(pendingSignal);
}

} // namespace sandtable::cli::interruption

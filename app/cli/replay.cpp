#include "app/cli/debugging.h"

#include "app/cli/log_printer.h"
#include "app/cli/subject.h"
#include "debug/checkpoints.h"
#include "debug/wording.h"
#include "world/snapshot.h"

#include <fmt/core.h>

namespace sandtable::cli {

ExitStatus replay(const ReplayRequest& request)
{
    auto subject = openSubject(request.file, request.options, true, request.threads);
    if (!subject || subject->refuses(request.options) || !subject->reaches(request.tick.value_or(0)))
        return ExitStatus::InvalidInput;

    // Nothing is printed until it is known to be what was recorded.
    const Tick wanted = request.tick.value_or(subject->end());
    const auto divergence = subject->verifyUpTo(wanted);
    if (divergence && !divergence->lastAgreed)
        return complain(request.file, inWords(*divergence), ExitStatus::Failure);
    const Tick last = divergence ? *divergence->lastAgreed : wanted;

    class Printer final : public debug::Replay
    {
    public:
        using Replay::Replay;
        using Replay::start;
        LogPrinter log;

    private:
        void recorded(const std::vector<world::Message>& messages) override
        {
            log.print(rules(), world(), messages);
        }
    };
    debug::History history = debug::historyBefore(*subject->recording);
    history.threads = request.threads;
    subject->run.reset();
    Printer printer(std::move(history));
    printer.start();
    printer.takeInputs();
    if (!printer.runTo(last, [] { return std::ferror(stdout) != 0; }))
        return ExitStatus::InvalidInput;
    printer.log.printCounts(printer.simulation());
    if (divergence)
        return complain(request.file, inWords(*divergence), ExitStatus::Failure);
    if (request.hash)
        fmt::print("hash {:016x}\n", hashOf(printer.rules(), printer.world()));
    return printer.world().errorCount == 0 ? ExitStatus::Success : ExitStatus::Failure;
}

} // namespace sandtable::cli

#include "tests/monkey/journal.h"

#include <csignal>
#include <cstdio>
#include <mutex>

namespace sandtable::test {
namespace {

constexpr qsizetype actionsKept = 40;
constexpr std::array fatalSignals{SIGABRT, SIGSEGV, SIGFPE};

const Journal* liveJournal = nullptr;
std::array<struct sigaction, fatalSignals.size()> formerActions;
QtMessageHandler formerHandler = nullptr;
std::mutex warningsMutex;
QStringList warnings;

void restoreSignals()
{
    for (std::size_t index = 0; index < fatalSignals.size(); ++index)
        sigaction(fatalSignals[index], &formerActions[index], nullptr);
}

/// On its return the fault happens again, and reaches the sanitizer or Qt Test.
void printJournal(int)
{
    restoreSignals();
    std::fprintf(stderr, "%s\n", qPrintable(liveJournal->text()));
}

void keepWarning(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    if (type != QtWarningMsg && type != QtCriticalMsg)
        return formerHandler(type, context, message);
    // The offscreen platform says so when it is asked to raise a window, or to grab the keyboard.
    if (message.startsWith("This plugin does not support"))
        return;
    const std::scoped_lock lock(warningsMutex);
    warnings << message;
}

} // namespace

Journal::Journal(QString heading) : m_heading(std::move(heading))
{
    liveJournal = this;
    formerHandler = qInstallMessageHandler(keepWarning);
    struct sigaction action{};
    action.sa_handler = printJournal;
    for (std::size_t index = 0; index < fatalSignals.size(); ++index)
        sigaction(fatalSignals[index], &action, &formerActions[index]);
}

Journal::~Journal()
{
    restoreSignals();
    qInstallMessageHandler(formerHandler);
}

void Journal::note(const QString& action)
{
    m_actions << action;
    if (m_actions.size() > actionsKept)
        m_actions.removeFirst();
}

QStringList Journal::takeWarnings()
{
    const std::scoped_lock lock(warningsMutex);
    return std::exchange(warnings, {});
}

QString Journal::text() const
{
    return m_heading + ". Its last actions:\n  " + m_actions.join("\n  ");
}

} // namespace sandtable::test

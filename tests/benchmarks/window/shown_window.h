#pragma once

#include "app/desktop/main_window.h"
#include "widgets/session/debugger.h"

#include <QEventLoop>
#include <QSettings>
#include <QTest>
#include <QTimer>

#include <ctime>

namespace sandtable::bench {

/// Unlike QTest::qWait, this neither polls nor sleeps through events.
inline void spin(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The main window as it first comes up, shown and with the keyboard.
class ShownWindow
{
    struct CleanStart {
        CleanStart()
        {
            ui::setUpApplication();
            QSettings().clear();
        }
    } m_start;

public:
    ShownWindow()
    {
        window.resize(1600, 1000);
        window.show();
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            throw std::runtime_error("the window did not open");
    }

    /// Until the text has been compiled, and the worker has done what it was asked.
    void settle() const
    {
        while (!session.document().isCompiled() || !window.runController().isSettled())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents();
    }

    /// After a pause the timeline runs the past again for its lanes, once.
    void catchUp() const
    {
        do
            spin(std::chrono::milliseconds(100));
        while (session.debugger().isBusy());
    }

    ui::MainWindow window;
    ui::Session& session = window.session();
};

/// Processor time, which other work on the machine hardly changes.
inline std::chrono::nanoseconds used(clockid_t by)
{
    timespec time{};
    clock_gettime(by, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

} // namespace sandtable::bench

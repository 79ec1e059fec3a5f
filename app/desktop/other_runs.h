#pragma once

#include "app/desktop/file_commands.h"
#include "app/desktop/run_controller.h"
#include "widgets/session/query.h"

#include <future>

namespace sandtable::ui {

/// Saves and opens recordings, and compares the window's run with another. Window thread only.
class OtherRuns : public QObject
{
    Q_OBJECT

public:
    OtherRuns(Session& session, RunController& controller, FileCommands& files, QWidget& window);

    /// The caller places these.
    QList<Notice*> notices() const { return {m_busy, m_diverged}; }
    /// Asks where.
    void save(const std::shared_ptr<const debug::History>& history);

Q_SIGNALS:
    void recordingOpened();

private:
    struct Loaded;

    /// On any thread. A scenario's run stands at tick 0, and a recording's at its end.
    static std::optional<Loaded> load(const QString& path, const debug::Cancel& cancel);
    void open(const QString& path);
    void showTexts(const debug::History& history);
    void compare();
    /// Null, with a message, if there is no run.
    std::shared_ptr<const debug::History> history() const;

    Session& m_session;
    RunController& m_controller;
    FileCommands& m_files;
    QWidget& m_window;
    Notice* m_busy;
    Notice* m_diverged;
    Query m_reading;
    /// Ready once every recording that has been asked for is written.
    std::shared_future<void> m_saved;
};

} // namespace sandtable::ui

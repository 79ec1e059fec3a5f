#pragma once

#include "debug/moment.h"

#include <QFutureWatcher>

#include <atomic>
#include <memory>

namespace sandtable::ui {

class Session;

/// One question at a time about a run's history, answered off the window's thread. A new question cancels the
/// last, whose answer is then dropped, so no backlog builds up. Window thread only.
class Query : public QObject
{
public:
    explicit Query(Session& session);
    ~Query() override;

    /// `work` takes a Cancel, runs on another thread, and so must own all that it uses. If what it gives is
    /// neither empty nor null, `done` gets its content on this thread.
    template <class Work, class Done>
    void ask(Work work, Done done)
    {
        start([work = std::move(work), done = std::move(done)](const debug::Cancel& cancel) -> Delivery {
            auto answer = std::make_shared<decltype(work(cancel))>(work(cancel));
            return [answer, done] {
                if (*answer)
                    done(std::move(**answer));
            };
        });
    }

    void cancel();
    /// Whether an answer is still to come.
    bool isBusy() const { return m_next || (m_isCancelled && !*m_isCancelled); }
    /// Called in place of `done` if the work throws. Otherwise the session shows the reason.
    std::function<void(const QString& reason)> failed;

private:
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery(const debug::Cancel&)>;

    void start(Job job);
    void finish();

    Job m_next;
    /// That of the job that is running, if one is.
    std::shared_ptr<std::atomic<bool>> m_isCancelled;
    QFutureWatcher<Delivery> m_watcher;
    int& m_running;
};

} // namespace sandtable::ui

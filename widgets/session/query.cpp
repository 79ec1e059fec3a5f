#include "widgets/session/query.h"

#include "widgets/document/background.h"
#include "widgets/session/debugger.h"

#include <QtConcurrentRun>

namespace sandtable::ui {

Query::Query(Session& session)
    : failed([&session](const QString& reason) { session.showMessage(reason); }),
      m_running(session.debugger().m_runningQueries)
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Query::finish);
}

Query::~Query()
{
    cancel();
    m_running -= m_isCancelled ? 1 : 0;
}

void Query::cancel()
{
    m_next = {};
    if (m_isCancelled)
        *m_isCancelled = true;
}

void Query::start(Job job)
{
    cancel();
    if (m_isCancelled) {
        m_next = std::move(job);
        return;
    }
    ++m_running;
    m_isCancelled = std::make_shared<std::atomic<bool>>(false);
    m_watcher.setFuture(
        QtConcurrent::run(backgroundPool(), [this, job = std::move(job), flag = m_isCancelled]() -> Delivery {
            try {
                return job([flag] { return flag->load(std::memory_order_relaxed); });
            } catch (const std::exception& error) {
                return [this, reason = QString::fromUtf8(error.what())] { failed(reason); };
            }
        }));
}

void Query::finish()
{
    const Delivery deliver = m_watcher.future().takeResult();
    const bool isLate = *std::exchange(m_isCancelled, {});
    --m_running;
    if (m_next)
        start(std::exchange(m_next, {}));
    else if (!isLate)
        deliver();
}

} // namespace sandtable::ui

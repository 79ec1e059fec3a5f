#include "widgets/session/session.h"

#include "widgets/session/debugger.h"

namespace sandtable::ui {

using language::Span;

Session::Session(QObject* parent) : QObject(parent), m_debugger(std::make_unique<Debugger>(*this))
{
    connect(&m_document, &Document::changed, this, &Session::followEdit);
}

Session::~Session() = default;

std::optional<Span> Session::toCurrent(Span running) const
{
    return m_frame ? m_document.toCurrent(m_frame->scenario->sources, running) : std::nullopt;
}

void Session::selectEntity(EntityId entity)
{
    if (std::exchange(m_subscription.entity, entity) == entity)
        return;
    Q_EMIT subscriptionChanged();
    Q_EMIT selectionChanged();
}

const debug::EntityView* Session::selectedView() const
{
    return m_frame && m_frame->selected && m_frame->selected->id == selectedEntity() ? &*m_frame->selected
                                                                                     : nullptr;
}

void Session::setCursor(Span span, const QObject* origin)
{
    if (std::exchange(m_cursor, span) != span)
        Q_EMIT cursorChanged(origin);
}

void Session::goToSource(Span span, Focus focus)
{
    Q_EMIT sourceRequested(span, focus);
    setCursor(span);
}

void Session::goToRunningSource(Span running)
{
    if (const auto span = toCurrent(running))
        goToSource(*span);
    else
        showMessage(tr("That text has been deleted since the run began."));
}

void Session::setSpeed(double speed)
{
    if (std::exchange(m_speed, speed) != speed)
        Q_EMIT speedChanged();
}

void Session::want(const QObject* client, Details details)
{
    if (details)
        m_wanted.insert(client, details);
    else
        m_wanted.remove(client);
    Details all;
    for (const Details wanted : std::as_const(m_wanted))
        all |= wanted;
    const debug::Subscription before = m_subscription;
    m_subscription.handlers = all.testFlag(Detail::Handlers);
    m_subscription.tickGraph = all.testFlag(Detail::TickGraph);
    m_subscription.terrain = all.testFlag(Detail::Terrain);
    if (m_subscription != before)
        Q_EMIT subscriptionChanged();
}

void Session::pickPosition(const QString& prompt, QObject* context,
                           std::function<void(language::Coordinates)> picked)
{
    m_pickContext = context;
    m_picked = std::move(picked);
    showPanel("map");
    showMessage(prompt);
    Q_EMIT pickingChanged();
}

void Session::finishPicking(std::optional<language::Coordinates> position)
{
    const auto picked = std::exchange(m_picked, {});
    if (!picked)
        return;
    showMessage({});
    Q_EMIT pickingChanged();
    if (position && m_pickContext)
        picked(*position);
}

void Session::setFrame(std::shared_ptr<const debug::Frame> frame, bool isNewRun)
{
    // Panels may point into the old frame until they have heard of the new one.
    const auto old = std::exchange(m_frame, std::move(frame));
    if (isNewRun || !m_frame)
        Q_EMIT runReplaced();
    Q_EMIT frameChanged();
}

void Session::setStatus(RunStatus status)
{
    if (std::exchange(m_status, status) != status)
        Q_EMIT statusChanged();
}

void Session::followEdit(const Change& change)
{
    if (change.cause == Change::Cause::Opened) {
        m_cursor = {};
        finishPicking({});
        return;
    }
    // Silently, since the other views have not heard of the edit yet.
    if (const auto moved = m_document.toCurrent(change.before, m_cursor)) {
        m_cursor = *moved;
        return;
    }
    const auto file = m_document.findFile(change.before.file(m_cursor.file).path());
    std::uint32_t offset = 0;
    if (file) {
        const auto cut = std::ranges::find_if(
            change.splices, [&](const auto& splice) { return splice.span.contains(m_cursor); });
        offset = std::min(cut == change.splices.end() ? m_cursor.begin : cut->span.begin,
                          static_cast<std::uint32_t>(m_document.file(*file).text().size()));
    }
    m_cursor = {file.value_or(language::FileId::Main), offset, offset};
}

} // namespace sandtable::ui

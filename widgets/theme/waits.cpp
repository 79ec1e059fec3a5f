#include "widgets/theme/waits.h"

#include "debug/label.h"
#include "language/form.h"
#include "language/xml/element.h"
#include "widgets/theme/painting.h"

#include <QCoreApplication>

namespace sandtable::ui {
namespace {

class WaitWords
{
    Q_DECLARE_TR_FUNCTIONS(WaitWords)

public:
    WaitWords(const debug::Wait& wait, const debug::Frame& frame) : m_wait(wait), m_frame(frame) {}

    QString text() const
    {
        using enum debug::WaitKind;
        const QString name = toQString(m_wait.name);
        switch (m_wait.kind) {
        case Nothing: return {};
        case Time: return tr("Waits until tick %1.").arg(m_wait.until);
        case Condition:
            return tr("Waits for %1 to hold%2.")
                .arg(m_wait.cause.empty() ? tr("its condition") : cause(), soFar());
        case Page:
            return tr("Waits for terrain page %1, %2, which arrives on tick %3.")
                .arg(m_wait.page.column)
                .arg(m_wait.page.row)
                .arg(m_wait.until);
        case Budget: return tr("Waits for the budget of %1%2. %3").arg(name, soFar(), placeInQueue());
        case Turn: return tr("Waits for its turn on %1%2. %3").arg(name, soFar(), placeInQueue());
        case Signal: return tr("Waits for the signal %1%2.").arg(name, soFar());
        case Lock:
            if (m_wait.holder.empty())
                return tr("Waits for the lock %1%2. %3").arg(name, soFar(), placeInQueue());
            return tr("Waits for the lock %1%2. %3 holds it. %4")
                .arg(name, soFar(), toQString(m_wait.holder), placeInQueue());
        case Message: return tr("Waits for the message %1%2.").arg(name, soFar());
        case Item: return tr("Waits for an item from the store %1%2.").arg(name, soFar());
        case Resource:
            return m_wait.cause.empty() ? tr("Waits for the resource %1.").arg(name)
                                        : tr("Waits for the resource %1, which %2 has.").arg(name, cause());
        case Trigger: return tr("Interrupted by %1. Carries on when that block ends.").arg(cause());
        case Steps:
            return m_wait.holder.empty()
                       ? tr("Waits for these steps to end: %1.").arg(name)
                       : tr("Waits for %1 to finish the step %2.").arg(toQString(m_wait.holder), name);
        }
        Q_UNREACHABLE();
    }

    static QString ticks(Tick count)
    {
        return count == 1 ? tr("1 tick") : tr("%n ticks", nullptr, static_cast<int>(count));
    }

private:
    QString cause() const { return toQString(looks::headline(*m_frame.scenario, m_wait.cause)).simplified(); }

    QString soFar() const
    {
        const Tick waited = looks::ticksWaited(m_wait, m_frame);
        return waited > 0 ? tr(", for %1 so far").arg(ticks(waited)) : QString();
    }

    QString placeInQueue() const
    {
        return m_wait.ahead == 0   ? tr("It is next.")
               : m_wait.ahead == 1 ? tr("1 is ahead of it.")
                                   : tr("%n are ahead of it.", nullptr, static_cast<int>(m_wait.ahead));
    }

    const debug::Wait& m_wait;
    const debug::Frame& m_frame;
};

} // namespace

QString looks::describe(const debug::Wait& wait, const debug::Frame& frame)
{
    return WaitWords(wait, frame).text();
}

Tick looks::ticksWaited(const debug::Wait& wait, const debug::Frame& frame)
{
    // A task in a queue has already lost its turn on the first tick.
    const bool isQueued = wait.kind == debug::WaitKind::Budget || wait.kind == debug::WaitKind::Turn;
    return frame.tick - wait.since + (isQueued ? 1 : 0);
}

QString looks::ticks(Tick count)
{
    return WaitWords::ticks(count);
}

std::string looks::headline(const language::Scenario& scenario, language::Span span)
{
    if (span.empty())
        return {};
    const language::Node node = scenario.sources.file(span.file).nodeAt(span.begin);
    if (language::xml::isXml(node) && node.span() == span && node.isList())
        return debug::labelOf(node);
    const language::Form form(node, *scenario.vocabulary);
    if (node.span() != span || !form.body())
        return debug::decodedText(scenario.sources.file(span.file), span);
    std::string words;
    for (const language::Node child : node.children()) {
        if (child != node.first() && language::Form(child, *scenario.vocabulary).isItem())
            return '(' + words + " …)";
        words.append(words.empty() ? "" : " ").append(child.text());
    }
    return '(' + words + ')';
}

} // namespace sandtable::ui

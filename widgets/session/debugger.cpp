#include "widgets/session/debugger.h"

#include "widgets/testing/coverage_tint.h"
#include "widgets/theme/words.h"

namespace sandtable::ui {

const debug::Difference* RunComparison::difference() const
{
    const auto& found = result.firstDecision ? result.firstDecision : result.first;
    return found ? &*found : nullptr;
}

Debugger::Debugger(Session& session)
    : m_session(session), m_breakpoints(session), m_coverage(new CoverageTint(session.document(), this))
{
}

void Debugger::explain(EntityId entity, debug::Moment moment)
{
    if (entity != EntityId::None)
        m_session.selectEntity(entity);
    seek(moment);
    Q_EMIT whyWanted();
}

void Debugger::setComparison(std::shared_ptr<const RunComparison> comparison)
{
    if (const auto old = std::exchange(m_comparison, std::move(comparison)); old != m_comparison)
        Q_EMIT comparisonChanged();
}

QStringList variableNames(const language::Scenario& scenario)
{
    using enum language::DefinitionKind;
    QStringList names;
    for (const language::Definition& definition : scenario.definitions) {
        if (definition.kind == Variable || definition.kind == Global)
            names.append(toQString(definition.name));
    }
    return names;
}

QString describeRefusal(const debug::Refusal& refusal)
{
    switch (refusal.kind) {
    case debug::RefusalKind::NoEntity: return Debugger::tr("that entity is not alive");
    case debug::RefusalKind::NotArmed: return Debugger::tr("that trigger is not armed");
    case debug::RefusalKind::NoTask: return Debugger::tr("that task is not running");
    case debug::RefusalKind::BadText:
    case debug::RefusalKind::NeedsRerun: break;
    }
    return translatedMessage(refusal.message);
}

QString menuText(QString words)
{
    return words.replace(u'&', QStringLiteral("&&")).simplified();
}

} // namespace sandtable::ui

#include "app/desktop/overrides_notice.h"

#include "language/params.h"
#include "widgets/session/debugger.h"

#include <QPushButton>

namespace sandtable::ui {

OverridesNotice::OverridesNotice(Session& session)
    : Notice("overrides", "settings", Colour::Held), m_session(session)
{
    addButton(tr("Clear"), [&session] {
        session.document().setOverrides({});
        session.debugger().openRun({});
    })->setToolTip(tr("Start again with the seed and the defaults that are in the text"));
    connect(&session, &Session::runReplaced, this, &OverridesNotice::showOverrides);
    connect(&session.document(), &Document::compiled, this, &OverridesNotice::showOverrides);
}

void OverridesNotice::showOverrides()
{
    QStringList parts;
    if (const auto& frame = m_session.frame(); frame && frame->seed != frame->scenario->settings.seed)
        parts << tr("seed %1").arg(frame->seed);
    const language::Scenario& scenario = *m_session.document().scenario();
    for (const auto& [name, value] : scenario.sources.overrides())
        parts << (findParam(scenario, name) ? tr("%1 = %2") : tr("%1 = %2 (no such param)"))
                     .arg(toQString(name), toQString(value).simplified());
    setText(parts.isEmpty() ? QString() : tr("In place of the text's own: %1").arg(parts.join(", ")));
}

} // namespace sandtable::ui

#include "app/desktop/durations_notice.h"

#include "widgets/mocks/durations.h"
#include "widgets/mocks/mocks_panel.h"

#include <QPushButton>

namespace sandtable::ui {

DurationsNotice::DurationsNotice(Session& session, MocksPanel& mocks)
    : Notice("durations", "robot", Colour::Accent)
{
    addButton(tr("Give actions %1 s and run").arg(offeredSeconds), [&session, &mocks] {
        mocks.giveDurations();
        session.showPanel("mocks");
        session.run();
    })->setToolTip(tr("The Mocks panel then has each duration, and you can change it there"));
    const auto follow = [this, &session, &mocks] {
        const auto& frame = session.frame();
        const bool wasBrief = frame && session.status() == RunStatus::Ended &&
                              static_cast<double>(frame->tick) < frame->scenario->settings.tickRate &&
                              session.document().hasSameText(frame->scenario->sources);
        setText(wasBrief && mocks.lacksDurations()
                    ? tr("It ended on tick %1: every mock answers at once.").arg(frame->tick)
                    : QString());
    };
    connect(&session, &Session::statusChanged, this, follow);
    connect(&session.document(), &Document::compiled, this, follow);
}

} // namespace sandtable::ui

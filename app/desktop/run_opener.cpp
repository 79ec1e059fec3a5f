#include "app/desktop/run_opener.h"

#include "app/desktop/notice.h"
#include "debug/run.h"
#include "trials/seed_range.h"
#include "widgets/session/actions.h"

#include <QInputDialog>

namespace sandtable::ui {
namespace {

/// Leaves the run where the entity can be selected: a tick early, if that tick destroys it.
std::unique_ptr<debug::Run> runUpTo(const std::shared_ptr<const language::Scenario>& scenario,
                                    const RunPlace& place, const debug::Cancel& cancel)
{
    auto run = std::make_unique<debug::Run>(scenario, debug::RunOptions{place.seed});
    if (!run->seek({place.tick}, cancel))
        return nullptr;
    if (const Tick reached = run->tick();
        !place.entity.empty() && reached > 0 && !run->frame({})->find(place.entity)) {
        run->seek({reached - 1});
        if (!run->frame({})->find(place.entity))
            run->seek({reached});
    }
    return run;
}

QString describeArrival(const debug::Frame& frame, const RunPlace& place)
{
    const QString entity = toQString(place.entity);
    if (!entity.isEmpty() && !frame.find(place.entity))
        return RunOpener::tr("There is no %1 on this tick.").arg(entity);
    if (place.tick > frame.lastTick)
        return RunOpener::tr("The run ends before tick %1.").arg(place.tick);
    if (frame.tick < place.tick)
        return RunOpener::tr("%1 is destroyed on the next tick.").arg(entity);
    return RunOpener::tr("This is the run with seed %1.").arg(frame.seed);
}

} // namespace

RunOpener::RunOpener(Session& session, RunController& controller, QWidget& window)
    : m_session(session), m_controller(controller),
      m_busy(new Notice("opening", "hourglass", Colour::Accent)), m_making(session)
{
    m_busy->addButton(tr("Cancel"), [this] { giveUp(); });
    m_making.failed = [this](const QString& reason) {
        giveUp();
        m_session.showMessage(tr("That run could not be made: %1").arg(reason));
    };
    addMenuCommand(session, Menu::Run, *this, tr("Restart With See&d…"), {},
                   [this, &window] { askForSeed(window); });

    connect(&session.debugger(), &Debugger::runWanted, this, &RunOpener::open);
    connect(&session.document(), &Document::compiled, this, [this] {
        if (const auto place = std::exchange(m_deferred, {}))
            open(*place);
    });
    connect(&session.document(), &Document::changed, this, [this](const Change& change) {
        if (change.cause == Change::Cause::Opened)
            giveUp();
    });
    connect(&session, &Session::commanded, this, [this](RunCommand command) {
        if (command != RunCommand::Pause)
            giveUp();
    });
}

void RunOpener::open(const RunPlace& place)
{
    giveUp();
    const Document& document = m_session.document();
    if (!document.isOpen())
        return;
    if (document.isCompiled() && !document.scenario()->program) {
        m_session.showMessage(tr("The text has errors, so that run cannot be opened."));
        return m_session.showPanel("problems");
    }
    m_session.pause();
    m_busy->setText(tr("Running up to tick %1…").arg(place.tick));
    if (!document.isCompiled()) {
        m_deferred = place;
        return;
    }
    using Made = std::pair<std::unique_ptr<debug::Run>, QString>;
    m_making.ask(
        [scenario = document.scenario(), place](const debug::Cancel& cancel) -> std::optional<Made> {
            auto run = runUpTo(scenario, place, cancel);
            if (!run)
                return {};
            const QString message = describeArrival(*run->frame({}), place);
            return Made(std::move(run), message);
        },
        [this, place](Made made) {
            m_busy->setText({});
            m_controller.adopt(std::move(made.first), place.seed, place.entity);
            m_session.showMessage(made.second);
        });
}

void RunOpener::giveUp()
{
    m_deferred.reset();
    m_making.cancel();
    m_busy->setText({});
}

void RunOpener::askForSeed(QWidget& window)
{
    bool isAccepted = false;
    const QString text =
        QInputDialog::getText(&window, tr("Restart With Seed"),
                              tr("Seed, or nothing for the scenario's own:"), QLineEdit::Normal,
                              m_session.frame() ? QString::number(m_session.frame()->seed) : QString(),
                              &isAccepted)
            .trimmed();
    const auto seeds = trials::SeedRange::parse(text.toStdString());
    if (isAccepted && text.isEmpty())
        open({});
    else if (isAccepted && seeds && seeds->count() == 1)
        open({seeds->first});
    else if (isAccepted)
        m_session.showMessage(tr("%1 is not a seed. A seed is a whole number from 0.").arg(text));
}

} // namespace sandtable::ui

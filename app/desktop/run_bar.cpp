#include "app/desktop/run_bar.h"

#include "app/desktop/stepping.h"
#include "widgets/session/actions.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/words.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QHBoxLayout>

#include <algorithm>

namespace sandtable::ui {

/// The tick and the simulated time. Its width changes only with the number of digits, so its neighbours keep
/// still.
class ClockLabel : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(ClockLabel)

public:
    ClockLabel() { setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed); }

    void setTime(Tick tick, double seconds)
    {
        const qint64 tenths = qRound64(seconds * 10);
        const auto twoDigits = [](qint64 number) { return QString::number(number).rightJustified(2, '0'); };
        QString time = twoDigits(tenths / 600 % 60) + ':' + twoDigits(tenths / 10 % 60) +
                       locale().decimalPoint() + QString::number(tenths % 10);
        if (tenths >= 36000)
            time.prepend(QString::number(tenths / 36000) + ':');
        const QSize before = sizeHint();
        m_values = {QString::number(tick), time};
        setAccessibleName(tr("Tick %1, time %2").arg(m_values[0], m_values[1]));
        if (sizeHint() != before)
            updateGeometry();
        update();
    }

    QSize sizeHint() const override { return {partWidth(0) + partWidth(1), 28}; }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paint::rounded(painter, rect(), theme::controlRadius, theme::colour(Colour::Canvas),
                       theme::colour(Colour::Border));
        painter.fillRect(partWidth(0), 7, 1, height() - 14, theme::colour(Colour::Border));
        for (std::size_t part = 0; part < 2; ++part) {
            QRectF box(theme::padding + (part == 0 ? 0 : partWidth(0)), 0, partWidth(part), height());
            box.setLeft(box.left() + theme::gap +
                        paint::text(painter, box, m_names[part], Colour::Muted, Font::Secondary));
            // Each digit has a cell of its own, since the font's are not of one width.
            for (const QChar sign : m_values[part]) {
                paint::text(painter, {box.left() - 2, 0, cell(sign) + 4.0, box.height()}, sign, Colour::Text,
                            Font::Title, Qt::AlignHCenter);
                box.setLeft(box.left() + cell(sign));
            }
        }
    }

private:
    static int cell(QChar sign) { return sign.isDigit() ? 10 : 5; }

    int partWidth(std::size_t part) const
    {
        int value = 0;
        for (const QChar sign : m_values[part])
            value += cell(sign);
        return QFontMetrics(theme::font(Font::Secondary)).horizontalAdvance(m_names[part]) + theme::gap +
               std::max(value, 4 * cell('0')) + 2 * theme::padding;
    }

    std::array<QString, 2> m_names{tr("Tick"), tr("Time")};
    std::array<QString, 2> m_values;
};

namespace {

constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0, 100.0, Session::flatOut};

/// Run or Pause, in a colour and at a width that does not change.
class RunButton : public QToolButton
{
public:
    explicit RunButton(const Session& session) : m_session(session) {}

    QSize sizeHint() const override
    {
        const QFontMetrics metrics(theme::font(Font::Strong));
        return {std::max(metrics.horizontalAdvance(RunBar::tr("Run")),
                         metrics.horizontalAdvance(RunBar::tr("Pause"))) +
                    44,
                28};
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const bool isRunning = m_session.status() == RunStatus::Running;
        const Colour colour = isRunning ? Colour::Current : Colour::Running;
        QPainter painter(this);
        paint::rounded(painter, rect(), theme::controlRadius,
                       theme::tint(colour,
                                   isDown()       ? 0.32
                                   : underMouse() ? 0.25
                                                  : 0.17,
                                   Colour::Window),
                       theme::translucent(colour, hasFocus() ? 1 : 0));
        paint::icon(painter, QRectF(9, 0, theme::iconSize, height()), isRunning ? "pause" : "play", colour);
        paint::text(painter, rect().adjusted(31, 0, 0, 0), defaultAction()->iconText(), colour, Font::Strong);
    }

private:
    const Session& m_session;
};

} // namespace

RunBar::RunBar(Session& session)
    : QToolBar(tr("Run")), m_session(session), m_speeds(new QComboBox), m_clock(new ClockLabel),
      m_state(new BadgeLabel), m_message(new Label({}, Colour::Muted))
{
    setMovable(false);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    m_run = addCommand(tr("&Run"), "play", Qt::Key_F5, [this] {
        m_session.status() == RunStatus::Running ? m_session.pause() : m_session.run();
    });
    m_run->setToolTip(tr("Run or pause (F5)"));
    auto* runButton = new RunButton(session);
    runButton->setDefaultAction(m_run);
    addWidget(runButton);
    QAction* step = addCommand(tr("Step &Tick"), "step-tick", Qt::Key_F8, [this] { m_session.stepTick(); });
    step->setIconText(tr("Step tick"));
    step->setToolTip(tr("Run one tick (F8)"));
    const SteppingActions stepping = addSteppingActions(session, *this);
    addActions({stepping.back, step, stepping.statement});
    QAction* restart = addCommand(tr("Re&start"), "restart", tr("Shift+F5"), [this] { m_session.restart(); });
    restart->setToolTip(tr("Go back to tick 0, with the text as it is now (Shift+F5)"));
    addAction(restart);
    addSeparator();
    addSpeeds();
    addSeparator();

    auto* readout = new QWidget;
    readout->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(readout);
    row->setContentsMargins({});
    row->setSpacing(theme::gap + 2);
    row->addWidget(m_clock);
    row->addWidget(m_state);
    row->addWidget(m_message, 1);
    m_message->setObjectName("message");
    m_message->setElided(true);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(readout);

    connect(&session, &Session::statusChanged, this, &RunBar::showStatus);
    connect(&session, &Session::frameChanged, this, &RunBar::showFrame);
    connect(&session.document(), &Document::changed, this, [this] {
        m_said.clear();
        showFrame();
    });
    connect(&session, &Session::messageShown, this, [this](const QString& text) {
        m_said = text;
        showFrame();
    });
    showStatus();
}

void RunBar::resizeEvent(QResizeEvent* event)
{
    // In a narrow window, the reason for stopping matters more than the names of the buttons.
    constexpr int roomyWidth = 1500;
    setToolButtonStyle(width() < roomyWidth ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    QToolBar::resizeEvent(event);
}

QAction* RunBar::addCommand(const QString& title, const QString& icon, const QKeySequence& keys,
                            const std::function<void()>& command)
{
    QAction* action = addMenuCommand(m_session, Menu::Run, *this, title, keys, command);
    if (!icon.isEmpty())
        action->setIcon(theme::icon(icon, Colour::Accent));
    return action;
}

void RunBar::addSpeeds()
{
    for (const double speed : speeds)
        m_speeds->addItem(speed == Session::flatOut ? tr("Flat out") : tr("%L1×").arg(speed));
    m_speeds->setAccessibleName(tr("Speed"));
    m_speeds->setToolTip(tr("Simulated seconds in a real one. The result is the same at any speed."));
    m_speeds->setFocusPolicy(Qt::TabFocus);
    auto* name = new Label(tr("Speed"), Colour::Muted);
    name->setContentsMargins(0, 0, 4, 0);
    addWidget(name);
    addWidget(m_speeds);

    const auto choose = [this](int index) {
        m_session.setSpeed(speeds[static_cast<std::size_t>(std::clamp(index, 0, m_speeds->count() - 1))]);
    };
    const auto showSpeed = [this] {
        m_speeds->setCurrentIndex(
            static_cast<int>(std::ranges::lower_bound(speeds, m_session.speed()) - speeds.begin()));
    };
    connect(m_speeds, &QComboBox::activated, this, choose);
    connect(&m_session, &Session::speedChanged, this, showSpeed);
    showSpeed();
    addCommand(tr("&Faster"), {}, Qt::Key_F7, [this, choose] { choose(m_speeds->currentIndex() + 1); });
    addCommand(tr("S&lower"), {}, Qt::Key_F6, [this, choose] { choose(m_speeds->currentIndex() - 1); });
}

void RunBar::showStatus()
{
    const bool isRunning = m_session.status() == RunStatus::Running;
    m_run->setText(isRunning ? tr("&Pause") : tr("&Run"));
    m_run->setIcon(isRunning ? theme::icon("pause", Colour::Current) : theme::icon("play", Colour::Running));
    switch (m_session.status()) {
    case RunStatus::NoWorld: m_state->setBadge({"not-armed", tr("Not started"), Colour::Muted}); break;
    case RunStatus::Ready: m_state->setBadge({"check", tr("Ready"), Colour::Accent}); break;
    case RunStatus::Running: m_state->setBadge({"play", tr("Running"), Colour::Running}); break;
    case RunStatus::Paused: m_state->setBadge({"pause", tr("Paused"), Colour::Current}); break;
    case RunStatus::Ended: m_state->setBadge({"stop", tr("Ended"), Colour::Muted}); break;
    }
    showFrame();
}

void RunBar::showFrame()
{
    const auto& frame = m_session.frame();
    m_clock->setTime(frame ? frame->tick : 0, frame ? frame->seconds : 0);
    const QString text = m_said.isEmpty() ? explanation() : m_said;
    if (text == m_message->text())
        return;
    m_message->setText(text);
    m_message->setColour(m_said.isEmpty() ? Colour::Muted : Colour::Text);
}

QString RunBar::explanation() const
{
    const auto& frame = m_session.frame();
    const Document& document = m_session.document();
    const RunStatus status = m_session.status();
    if (status == RunStatus::NoWorld || status == RunStatus::Ready) {
        if (!document.isCompiled())
            return tr("Checking the text…");
        if (!document.scenario()->program)
            return tr("The text has errors. Problems lists them.");
        return frame ? tr("Press F5 to run.") : tr("Creating the world…");
    }
    if (!frame)
        return tr("Creating the world…");
    if (!frame->nextNode.empty())
        return tr("Inside tick %1, before %2.").arg(frame->tick + 1).arg(translated(frame->nextNode));
    if (const QString reason = describeStop(m_session); !reason.isEmpty() && status != RunStatus::Running)
        return reason;
    if (status == RunStatus::Ended) {
        const auto failed =
            std::ranges::find(frame->entities, debug::Activity::Failed, &debug::EntityMark::activity);
        if (frame->tick >= frame->lastTick)
            return tr("The duration is over: Insert > Settings changes it. F5 runs it again.");
        return failed == frame->entities.end()
                   ? tr("Nothing more can happen. F5 runs it again.")
                   : tr("An error stopped %1. See the Log.").arg(toQString(frame->name(*failed)));
    }
    return frame->waitedForTerrain && status == RunStatus::Running
               ? tr("The clock is waiting for terrain to be read.")
               : QString();
}

} // namespace sandtable::ui

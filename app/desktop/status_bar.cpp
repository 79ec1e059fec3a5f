#include "app/desktop/status_bar.h"

#include "widgets/problems/problem_model.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/looks.h"

namespace sandtable::ui {

using language::Severity;

StatusBar::StatusBar(Session& session) : m_session(session), m_problems(new QToolButton)
{
    setSizeGripEnabled(false);
    m_problems->setObjectName("problemCount");
    m_problems->setAutoRaise(true);
    m_problems->setFocusPolicy(Qt::TabFocus);
    m_problems->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_problems->setFont(theme::font(Font::Secondary));
    m_problems->setFixedHeight(20);
    m_problems->setToolTip(tr("Show Problems"));
    addWidget(m_problems);
    for (Label** label : {&m_cursor, &m_entities, &m_seed, &m_rate, &m_history}) {
        *label = new Label({}, Colour::Muted, Font::Secondary);
        (*label)->setContentsMargins(theme::padding, 0, theme::gap, 0);
        addPermanentWidget(*label);
    }

    connect(m_problems, &QToolButton::clicked, this, [this] { m_session.showPanel("problems"); });
    connect(&session.document(), &Document::compiled, this, &StatusBar::showProblems);
    connect(&session.document(), &Document::changed, this, &StatusBar::showCursor);
    connect(&session, &Session::cursorChanged, this, &StatusBar::showCursor);
    connect(&session, &Session::frameChanged, this, &StatusBar::showRun);
    showProblems();
    showCursor();
    showRun();
}

void StatusBar::paintEvent(QPaintEvent* event)
{
    QStatusBar::paintEvent(event);
    QPainter painter(this);
    for (const Label* label : {m_entities, m_seed, m_rate, m_history}) {
        if (label->isVisible())
            painter.fillRect(label->x() - 1, height() / 2 - 6, 1, 14, theme::colour(Colour::Border));
    }
}

void StatusBar::showProblems()
{
    const int errors = countProblems(*m_session.document().scenario(), Severity::Error);
    const int warnings = countProblems(*m_session.document().scenario(), Severity::Warning);
    QStringList parts;
    if (errors > 0)
        parts.append(errors == 1 ? tr("1 error") : tr("%Ln errors", nullptr, errors));
    if (warnings > 0)
        parts.append(warnings == 1 ? tr("1 warning") : tr("%Ln warnings", nullptr, warnings));
    const Badge look = parts.isEmpty() ? Badge{"check", {}, Colour::Running}
                                       : looks::of(errors > 0 ? Severity::Error : Severity::Warning);
    m_problems->setIcon(theme::icon(look.icon, look.colour));
    m_problems->setText(parts.isEmpty() ? tr("No problems") : parts.join(", "));
}

void StatusBar::showCursor()
{
    const language::Span cursor = m_session.cursor();
    const language::LineColumn place = m_session.document().file(cursor.file).lineColumn(cursor.begin);
    m_cursor->setText(tr("Line %1, column %2").arg(place.line).arg(place.column));
}

void StatusBar::showRun()
{
    const auto& frame = m_session.frame();
    for (Label* label : {m_entities, m_seed, m_rate, m_history})
        label->setVisible(frame != nullptr);
    if (!frame)
        return;
    const auto entities = static_cast<int>(frame->entities.size());
    const double rate = frame->scenario->settings.tickRate;
    m_entities->setText(entities == 1 ? tr("1 entity") : tr("%Ln entities", nullptr, entities));
    m_seed->setText(tr("Seed %1").arg(frame->seed));
    m_rate->setText(rate == 1 ? tr("1 tick a second") : tr("%L1 ticks a second").arg(rate));
    if (const auto& history = frame->history) {
        constexpr std::size_t megabyte = 1 << 20;
        m_history->setText(tr("History %L1 of %L2 MB")
                               .arg((history->bytes + megabyte - 1) / megabyte)
                               .arg(history->byteLimit / megabyte));
    }
}

} // namespace sandtable::ui

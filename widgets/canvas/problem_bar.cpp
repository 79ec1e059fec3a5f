#include "widgets/canvas/problem_bar.h"

#include "widgets/plan/offered_fix.h"
#include "widgets/session/actions.h"
#include "widgets/session/debugger.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/looks.h"

#include <QHBoxLayout>

namespace sandtable::ui {

ProblemBar::ProblemBar(Session& session)
    : m_session(session), m_severity(new BadgeLabel(BadgeStyle::Bare)),
      m_message(new Label({}, Colour::Text, Font::Secondary)),
      m_fix(new QAction(theme::icon("fix", Colour::Accent), {}, this)), m_fixButton(toolButton(m_fix))
{
    const auto goToProblem = [this](Session::Focus focus) {
        const Document& document = m_session.document();
        if (const auto span = document.toCurrent(document.scenario()->sources, m_problem.span))
            m_session.goToSource(*span, focus);
    };
    QAction* reveal =
        makeAction(*this, "file", tr("Show in the Text"), [=] { goToProblem(Session::Focus::MovesToText); });
    // The Mocks panel comes forward for whoever goes to that warning.
    m_mockButton = toolButton(
        makeAction(*this, "robot", tr("Give it a value"), [=] { goToProblem(Session::Focus::Stays); }));
    m_mockButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_fixButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_message->setWordWrap(true);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(theme::padding, 4, 4, 4);
    row->addWidget(m_severity);
    row->addWidget(m_message, 1);
    row->addWidget(m_fixButton);
    row->addWidget(m_mockButton);
    row->addWidget(toolButton(reveal));
    present(nullptr);

    connect(m_fix, &QAction::triggered, this, [this, &session] {
        if (const auto fix = m_offered; fix && session.document().isCompiled())
            session.document().apply(fix->splices, toQString(fix->title));
    });
    connect(&session, &Session::selectionChanged, this, &ProblemBar::offerFix);
    connect(&session, &Session::runReplaced, this, &ProblemBar::offerFix);
}

void ProblemBar::present(const language::Diagnostic* problem)
{
    m_problem = problem ? *problem : language::Diagnostic();
    m_severity->setBadge(looks::of(m_problem.severity));
    m_message->setText(toQString(m_problem.message).left(240));
    m_mockButton->setVisible(m_problem.unwrittenEntry.has_value());
    offerFix();
    setVisible(problem);
}

void ProblemBar::offerFix()
{
    m_offered = offeredFix(m_session, m_problem);
    const QString title = m_offered ? toQString(m_offered->title) : QString();
    m_fix->setToolTip(plainToolTip(title));
    m_fix->setIconText(fontMetrics().elidedText(title, Qt::ElideRight, 200));
    m_fix->setText(menuText(title));
    m_fix->setVisible(m_offered.has_value());
    m_fixButton->setVisible(m_offered.has_value());
}

void ProblemBar::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::tint(m_severity->badge().colour, 0.09));
    painter.fillRect(0, 0, width(), 1, theme::colour(Colour::Border));
}

} // namespace sandtable::ui

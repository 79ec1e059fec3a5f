#include "widgets/log/log_panel.h"

#include "widgets/theme/controls.h"

#include <QAction>
#include <QLineEdit>
#include <QVBoxLayout>

namespace sandtable::ui {

LogPanel::LogPanel(Session& session)
    : Panel(session), m_model(new LogModel(this)), m_view(new LogView(session, *m_model)),
      m_search(new QLineEdit)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_view);
    setFocusProxy(m_view);

    m_search->setPlaceholderText(tr("Filter"));
    m_search->setAccessibleName(tr("Filter the log"));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(theme::icon("search", Colour::Faint), QLineEdit::LeadingPosition);
    m_search->setMaximumWidth(220);
    addHeaderWidget(m_search);
    m_selectedOnly = addToggle("entity", tr("Selected Entity Only"));
    m_problemsOnly = addToggle("warning", tr("Warnings and Errors Only"));
    QAction* follow = addToggle("arrow-down", tr("Follow the Newest Line"));
    follow->setChecked(true);
    auto* copy = new QAction(theme::icon("copy"), tr("Copy the Selected Lines, or All"), this);
    addHeaderAction(copy);

    connect(m_search, &QLineEdit::textChanged, this, &LogPanel::refresh);
    connect(m_selectedOnly, &QAction::toggled, this, &LogPanel::refresh);
    connect(m_problemsOnly, &QAction::toggled, this, &LogPanel::refresh);
    connect(follow, &QAction::triggered, m_view, &LogView::setFollowing);
    connect(m_view, &LogView::followingChanged, follow, &QAction::setChecked);
    connect(copy, &QAction::triggered, m_view, &LogView::copy);
    connect(m_model, &LogModel::searched, this, &LogPanel::explainRows);
    connect(&session, &Session::runReplaced, m_model, &LogModel::startAgain);
}

QAction* LogPanel::addToggle(const QString& icon, const QString& text)
{
    auto* action = new QAction(theme::icon(icon), text, this);
    action->setCheckable(true);
    addHeaderAction(action);
    return action;
}

LogModel::Filter LogPanel::filter() const
{
    return {.text = m_search->text(),
            .entity = m_selectedOnly->isChecked() ? std::optional(session().selectedEntity()) : std::nullopt,
            .problemsOnly = m_problemsOnly->isChecked()};
}

void LogPanel::refresh()
{
    m_model->show(session().frame(), filter());
}

void LogPanel::explainRows()
{
    const debug::Frame* frame = session().frame().get();
    const auto held = static_cast<qlonglong>(frame ? frame->log.end() - frame->log.first() : 0);
    setEmptyMessage(m_view, "log",
                    held == 0 ? tr("Each (say …), warning and error of the run will show here.")
                    : m_model->isSearching() ? tr("Searching…")
                                             : tr("No line passes the filter."));
    if (held > 0 && filter() != LogModel::Filter())
        setSubtitle(tr("%L1 of %L2").arg(m_model->rowCount()).arg(held));
    else
        setSubtitle(frame && frame->log.first() > 0 ? tr("The oldest lines have been let go") : QString());
}

} // namespace sandtable::ui

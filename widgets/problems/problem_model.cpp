#include "widgets/problems/problem_model.h"

#include "widgets/document/paths.h"
#include "widgets/theme/painting.h"

namespace sandtable::ui {

using language::Diagnostic;

ProblemModel::ProblemModel(const Document& document, QObject* parent)
    : QAbstractListModel(parent), m_document(document)
{
    const auto follow = [this] {
        if (m_scenario != m_document.scenario())
            reload();
    };
    connect(&document, &Document::changed, this, follow);
    connect(&document, &Document::compiled, this, follow);
    reload();
}

void ProblemModel::setFilter(std::optional<language::Severity> severity)
{
    m_filter = severity;
    reload();
}

void ProblemModel::reload()
{
    beginResetModel();
    m_scenario = m_document.scenario();
    m_rows.clear();
    for (const Diagnostic& problem : m_scenario->diagnostics) {
        if (!m_filter || problem.severity == m_filter)
            m_rows.push_back(&problem);
    }
    std::ranges::stable_sort(m_rows, {}, &Diagnostic::severity);
    endResetModel();
}

const Diagnostic& ProblemModel::problem(const QModelIndex& index) const
{
    return *m_rows[static_cast<std::size_t>(index.row())];
}

QString ProblemModel::location(const QModelIndex& index) const
{
    const language::Span span = problem(index).span;
    const language::SourceFile& file = m_scenario->sources.file(span.file);
    const language::LineColumn place = file.lineColumn(span.begin);
    return fromPath(file.path().filename()) + QStringLiteral(":%1:%2").arg(place.line).arg(place.column);
}

int ProblemModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant ProblemModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const QString message = toQString(problem(index).message);
    switch (role) {
    case Qt::DisplayRole: return message;
    case Qt::ToolTipRole: return plainToolTip(message);
    case Qt::AccessibleDescriptionRole: return location(index);
    default: return {};
    }
}

int countProblems(const language::Scenario& scenario, language::Severity severity)
{
    return static_cast<int>(std::ranges::count(scenario.diagnostics, severity, &Diagnostic::severity));
}

} // namespace sandtable::ui

#pragma once

#include "widgets/document/document.h"

#include <QAbstractListModel>

namespace sandtable::ui {

/// The diagnostics of a document's latest scenario, errors first. A row's text is its message.
class ProblemModel : public QAbstractListModel
{
    Q_OBJECT

public:
    explicit ProblemModel(const Document& document, QObject* parent = nullptr);

    /// Empty shows all.
    void setFilter(std::optional<language::Severity> severity);
    const language::Scenario& scenario() const { return *m_scenario; }
    const language::Diagnostic& problem(const QModelIndex& index) const;
    /// "convoy.sand:21:3"
    QString location(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void reload();

    const Document& m_document;
    std::shared_ptr<const language::Scenario> m_scenario;
    std::optional<language::Severity> m_filter;
    std::vector<const language::Diagnostic*> m_rows;
};

int countProblems(const language::Scenario& scenario, language::Severity severity);

} // namespace sandtable::ui

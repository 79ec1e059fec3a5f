#pragma once

#include "widgets/session/panel.h"

class QTreeWidget;

namespace sandtable::ui {

/// Lists where one definition is used, and keeps the list true as the text changes.
class UsesPanel : public Panel
{
    Q_OBJECT

public:
    explicit UsesPanel(Session& session, QWidget* parent = nullptr);

    /// The id is of the document's current scenario.
    void list(language::DefinitionId id);

private:
    void follow();

    QTreeWidget* m_rows;
    /// What the spans point into. The first is the definition's own name.
    std::shared_ptr<const language::Scenario> m_scenario;
    std::vector<language::Span> m_spans;
    DefinitionKey m_key;
};

} // namespace sandtable::ui

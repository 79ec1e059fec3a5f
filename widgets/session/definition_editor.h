#pragma once

#include "widgets/session/session.h"

#include <QWidget>

namespace sandtable::ui {

/// The visual half of a definition's tab. Give it a constructor that takes the Session and the key, and a
/// line in app/desktop/panels.cpp. It follows its definition through edits, moves and changes of name.
class DefinitionEditor : public QWidget
{
    Q_OBJECT

public:
    DefinitionEditor(Session& session, DefinitionKey key, QWidget* parent = nullptr);

    Session& session() const { return m_session; }
    const DefinitionKey& key() const { return m_key; }
    /// The definition in the document's current sources; for a .sde file, its outer list. Null while the text
    /// has no such definition.
    language::Node form() const { return m_form; }

Q_SIGNALS:
    /// Follows every change of the document. Nodes from before it are no longer valid.
    void formChanged();

private:
    void followEdit(const Change& change);

    Session& m_session;
    DefinitionKey m_key;
    language::Node m_form;
    std::optional<language::Span> m_opening;
    /// The file that m_form points into.
    language::SourceSet m_sources;
};

/// The plan, Shady tree, behaviour tree or graph that a top-level form defines, if it is one of those.
std::optional<DefinitionKey> behaviourKey(language::Node form);

/// The form that defines such a behaviour, or a null node.
language::Node findBehaviour(const language::SourceSet& sources, const DefinitionKey& key);

} // namespace sandtable::ui

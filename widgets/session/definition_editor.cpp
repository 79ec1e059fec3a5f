#include "widgets/session/definition_editor.h"

#include "language/xml/model.h"

namespace sandtable::ui {

using language::DefinitionKind;
using language::Node;

std::optional<DefinitionKey> behaviourKey(Node form)
{
    if (!form.isList())
        return {};
    if (language::xml::isTree(form))
        return DefinitionKey{DefinitionKind::Tree, language::xml::treeName(form)};
    if (language::isShadyFile(form.file().path()))
        return DefinitionKey{DefinitionKind::Shady, form.file().path().stem().string()};
    constexpr std::pair<std::string_view, DefinitionKind> kinds[] = {{"plan", DefinitionKind::Plan},
                                                                     {"world-plan", DefinitionKind::Plan},
                                                                     {"shady", DefinitionKind::Shady},
                                                                     {"tree", DefinitionKind::Tree},
                                                                     {"graph", DefinitionKind::Graph}};
    for (const auto& [head, kind] : kinds) {
        if (form.head() == head && form.child(1).isName())
            return DefinitionKey{kind, std::string(form.child(1).name())};
    }
    return {};
}

Node findBehaviour(const language::SourceSet& sources, const DefinitionKey& key)
{
    const auto found = std::ranges::find(sources.forms(), std::optional(key), behaviourKey);
    return found == sources.forms().end() ? Node() : *found;
}

DefinitionEditor::DefinitionEditor(Session& session, DefinitionKey key, QWidget* parent)
    : QWidget(parent), m_session(session), m_key(std::move(key)), m_sources(session.document().sources())
{
    m_form = findBehaviour(m_sources, m_key);
    connect(&session.document(), &Document::changed, this, &DefinitionEditor::followEdit);
}

void DefinitionEditor::followEdit(const Change& change)
{
    const Document& document = m_session.document();
    const language::SourceSet old = std::exchange(m_sources, document.sources());
    // The opening parenthesis tells the form, whatever becomes of its name.
    if (m_opening)
        m_opening = document.toCurrent(change.before, *m_opening);
    else if (m_form)
        m_opening = document.toCurrent(change.before,
                                       {m_form.span().file, m_form.span().begin, m_form.span().begin + 1});

    const Node inPlace = m_opening ? document.file(m_opening->file).nodeAt(m_opening->begin) : Node();
    const auto key = inPlace.parent().is(language::NodeKind::File) ? behaviourKey(inPlace) : std::nullopt;
    const Node named = key == m_key ? inPlace : findBehaviour(m_sources, m_key);
    if (!named && key && key->kind == m_key.kind) {
        m_key = *key;
        m_form = inPlace;
    } else {
        m_form = named;
    }
    // It is kept only while there is no form, as when the name has been deleted to type another.
    if (m_form)
        m_opening.reset();
    Q_EMIT formChanged();
}

} // namespace sandtable::ui

#include "widgets/properties/editing.h"

#include "language/comments.h"
#include "language/refactor.h"
#include "language/xml/node_model.h"
#include "widgets/session/definition_editor.h"
#include "widgets/theme/looks.h"
#include "widgets/theme/words.h"

#include <QApplication>

namespace sandtable::ui {

using namespace language;

bool applyEdit(Session& session, const Edit& edit, const QString& label)
{
    if (!edit) {
        session.showMessage(toQString(edit.refusal));
        return false;
    }
    if (!edit.splices.empty())
        session.document().apply(edit.splices, label);
    if (!edit.result.empty())
        session.setCursor(edit.result);
    return true;
}

Edit renameAt(const Document& document, Node name, const std::string& text)
{
    if (!document.isCompiled())
        return Edit::refuse(
            QCoreApplication::translate("Fields", "The text is still being checked. Try again in a moment.")
                .toStdString());
    // One that the checker has not taken, such as a second of its name, has no uses.
    const Scenario& scenario = *document.scenario();
    const DefinitionId id = definitionAt(scenario, name.span());
    if (id == DefinitionId::None || scenario.definition(id).nameNode.span() != name.span())
        return replace(name, text);
    Edit edit = rename(scenario, id, SourceFile(text).root().first().name());
    // The cursor stays where the author is working.
    edit.result = {};
    return edit;
}

Node definitionAtCursor(const Session& session)
{
    const Span cursor = session.cursor();
    const SourceFile& file = session.document().file(cursor.file);
    Node node = file.nodeAt(cursor.begin);
    if (!node.parent() && cursor.begin > 0)
        node = file.nodeAt(cursor.begin - 1);
    while (node.parent().isList())
        node = node.parent();
    return node.isList() ? node : Node();
}

DefinitionEditor* shownEditor(const Session& session)
{
    for (QWidget* widget : QApplication::allWidgets()) {
        auto* editor = widget->isVisible() ? qobject_cast<DefinitionEditor*>(widget) : nullptr;
        if (editor && &editor->session() == &session)
            return editor;
    }
    return nullptr;
}

Node openBehaviour(const Session& session)
{
    if (const DefinitionEditor* editor = shownEditor(session))
        return editor->form();
    const Node form = definitionAtCursor(session);
    return behaviourKey(form) ? form : Node();
}

bool namesSense(const Scenario& scenario, Node form)
{
    const std::vector<Choice> senses = choicesFor(scenario, Kind::Condition);
    return std::ranges::find(senses, form.head(), &Choice::name) != senses.end() &&
           !unknownStatement(scenario, form.text()).empty();
}

Badge lookOf(const Choice& choice)
{
    if (choice.node)
        return looks::of(*choice.node);
    Badge look = choice.signature    ? looks::of(*choice.signature)
                 : choice.definition ? looks::of(choice.definition->kind)
                                     : Badge{};
    // A connection is written without a word of its own.
    look.word =
        choice.signature && choice.name == "connection" ? translated(choice.name) : toQString(choice.name);
    return look;
}

QString helpOf(const Choice& choice)
{
    if (choice.signature)
        return translated(choice.signature->help);
    if (choice.node)
        return translated(choice.node->help);
    if (!choice.definition)
        return {};
    const QString comment = toQString(commentText(choice.definition->form)).simplified();
    return comment.isEmpty() ? looks::of(choice.definition->kind).word : comment;
}

int fuzzyScore(const QString& name, const QString& query)
{
    if (name.compare(query, Qt::CaseInsensitive) == 0)
        return 1000;
    int score = name.startsWith(query, Qt::CaseInsensitive) ? 800 : 500;
    qsizetype from = 0;
    for (const QChar letter : query) {
        const qsizetype found = name.indexOf(letter, from, Qt::CaseInsensitive);
        if (found < 0)
            return 0;
        // Skipping to the start of a word is what people do.
        if (found > from)
            score -= name[found - 1] == u'-' || name[found - 1] == u'_' || name[found].isUpper() ? 10 : 60;
        from = found + 1;
    }
    return std::max(2, score - static_cast<int>(name.size()));
}

std::vector<Choice> search(std::vector<Choice> choices, const QString& query)
{
    if (query.isEmpty())
        return choices;
    const QString dashed = QString(query).replace(u' ', u'-');
    std::vector<std::pair<int, std::size_t>> ranked;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const Choice& choice = choices[index];
        int score = fuzzyScore(toQString(choice.name), dashed);
        if (score == 0 && query.size() > 3 && (choice.signature || choice.node))
            score = helpOf(choice).contains(query, Qt::CaseInsensitive);
        if (score > 0)
            ranked.emplace_back(-score, index);
    }
    std::ranges::sort(ranked);
    std::vector<Choice> found;
    for (const auto& [score, index] : ranked)
        found.push_back(std::move(choices[index]));
    return found;
}

} // namespace sandtable::ui

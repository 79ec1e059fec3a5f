#include "debug/anchor.h"

#include "language/xml/model.h"

namespace sandtable::debug {
namespace {

using language::Node;

void appendPlainText(std::string& text, Node form)
{
    if (!form.isList()) {
        text += form.text();
        return;
    }
    text += '(';
    for (const Node child : form.children()) {
        appendPlainText(text, child);
        if (child.next())
            text += ' ';
    }
    text += ')';
}

std::string nameOfTopLevel(Node form)
{
    if (language::xml::isTree(form))
        return "tree " + language::xml::treeName(form);
    if (language::isShadyFile(form.file().path()))
        return "shady " + form.file().path().stem().string();
    return std::string(form.head()) + ' ' + std::string(form.child(form.head() == "stand-in" ? 2 : 1).name());
}

/// A connection starts with no word, which makes the connections of a tree a family too.
std::vector<Node> familyIn(Node definition, std::string_view head)
{
    std::vector<Node> family;
    for (std::uint32_t offset = 0; offset < definition.weight(); ++offset) {
        const Node node(&definition.file(), definition.index() + offset);
        if (node.isList() && node.head() == head)
            family.push_back(node);
    }
    return family;
}

} // namespace

Node topLevelOf(Node node)
{
    while (node && node.parent().parent())
        node = node.parent();
    return node;
}

Node formAt(const language::SourceSet& sources, language::Span span)
{
    if (static_cast<std::size_t>(span.file) >= sources.files().size())
        return {};
    Node node = sources.file(span.file).nodeAt(span.begin);
    while (node && !(node.isList() && node.span().contains(span)))
        node = node.parent();
    return node;
}

std::string plainText(Node form)
{
    std::string text;
    appendPlainText(text, form);
    return text;
}

Anchor anchorOf(Node form)
{
    if (!form)
        return {};
    const std::vector<Node> family = familyIn(topLevelOf(form), form.head());
    return {nameOfTopLevel(topLevelOf(form)), plainText(form),
            static_cast<std::uint32_t>(std::ranges::find(family, form) - family.begin())};
}

Node resolve(const language::SourceSet& sources, const Anchor& anchor)
{
    const language::SourceFile written(anchor.text);
    std::vector<Node> definitions = sources.forms();
    for (const auto& file : sources.files()) {
        if (sources.isSnippet(file->id()) && file->root().first())
            definitions.push_back(file->root().first());
    }
    const auto definition = std::ranges::find(definitions, anchor.definition, nameOfTopLevel);
    if (definition == definitions.end())
        return {};

    const std::vector<Node> family = familyIn(*definition, written.root().first().head());
    const std::size_t start = std::min<std::size_t>(anchor.ordinal, family.size());
    for (std::size_t distance = 0; distance <= family.size(); ++distance) {
        for (const std::size_t place : {start + distance, start - distance}) {
            if (place < family.size() && plainText(family[place]) == anchor.text)
                return family[place];
        }
    }
    return anchor.ordinal < family.size() ? family[anchor.ordinal] : Node();
}

Node followEdit(const language::SourceSet& from, language::Span span, const language::SourceSet& to)
{
    const Node form = formAt(from, span);
    return form ? resolve(to, anchorOf(form)) : Node();
}

} // namespace sandtable::debug

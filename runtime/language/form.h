#pragma once

#include "language/syntax.h"
#include "language/vocabulary.h"

namespace sandtable::language {

/// What a list is, by where it stands.
enum class Category : std::uint8_t { Definition, Option, Statement, TreeNode, Connection, Value };

/// The nodes that fill one parameter: one, or two for `X Y` and `:priority N`.
struct Argument {
    /// Null for one too many, and in a form that has no signature.
    const Parameter* parameter = nullptr;
    Node first;
    Node last;

    explicit operator bool() const { return static_cast<bool>(first); }
    Span span() const { return {first.span().file, first.span().begin, last.span().end}; }
    std::string_view text() const { return first ? first.file().text(span()) : std::string_view(); }
};

/// A node seen through the vocabulary, as editors need it: it asks nothing of the checker, so it works on
/// unfinished text. Valid while the node's file and the vocabulary live.
class Form
{
public:
    Form() = default;
    /// Finds the category from the node's ancestors.
    Form(Node node, const Vocabulary& vocabulary);
    /// For a node whose place is known. `owner` names the form that takes an option.
    Form(Node node, Category category, const Vocabulary& vocabulary, std::string_view owner = {});

    Node node() const { return m_node; }
    Category category() const { return m_category; }
    /// Null for an atom, and for a call to what the scenario defines. A Shady connection and the outer list
    /// of a .sde file have one, though they start with no name.
    const Signature* signature() const { return m_signature; }
    /// Whether it is one of a block: a statement, tree node, connection, Shady node or step.
    bool isItem() const;
    /// The parameter that takes its items: the repeated one, or else the first. Null if it holds none.
    const Parameter* body() const;

    std::vector<Argument> arguments() const;
    /// The first argument for that parameter, or a null one.
    Argument argument(const Parameter& parameter) const;
    /// The argument that a child of this form belongs to.
    Argument argumentAt(Node child) const;
    Form child(const Argument& argument) const;

private:
    class Binder;

    Node m_node;
    Category m_category = Category::Value;
    const Signature* m_signature = nullptr;
    const Vocabulary* m_vocabulary = nullptr;
};

Category categoryOf(Kind kind);

/// The forms of the language itself, which are all that hold blocks.
const Vocabulary& coreVocabulary();

/// Whether a list lacks its closing parenthesis, so that what it holds is a guess and cannot be edited.
bool isUnclosed(Node node);

/// Whether this is `(do)`, which stands where a statement is required and there is none yet.
bool isPlaceholder(Node node);

} // namespace sandtable::language

#pragma once

#include "language/compiler/compilation.h"

namespace sandtable::language::compiler {

/// Takes the arguments of one form in turn, and reports those that are missing or left over.
class FormReader
{
public:
    FormReader(Compilation& compilation, Node form, const Signature& signature)
        : m_compilation(compilation), m_form(form), m_signature(signature), m_next(form.first().next())
    {
    }

    Node node() const { return m_form; }
    const Signature& signature() const { return m_signature; }
    /// The parameter that take() last served.
    const Parameter& parameter() const { return m_signature.parameters[m_parameter - 1]; }
    Node peek() const { return m_next; }

    /// The argument for the next parameter. Null if it is missing, which is an error unless it is optional.
    Node take();
    /// The next argument, whatever it is for.
    Node skip() { return std::exchange(m_next, m_next.next()); }
    /// All that is left.
    NodeRange rest() { return std::exchange(m_next, {}).onwards(); }
    /// Like take(), for a name. Null, with an error, if it is something else.
    Node takeName();
    /// Like take(), for a number, or arithmetic on numbers and params, that lies in the parameter's range.
    std::optional<double> takeLiteral(bool whole = false);
    /// Reports an argument that is left over.
    void finish();

    /// Whether the number is in the range of the last parameter. If not, says so with this severity.
    bool checkRange(Node at, double number, Severity severity) const;

private:
    Compilation& m_compilation;
    Node m_form;
    const Signature& m_signature;
    Node m_next;
    std::size_t m_parameter = 0;
    bool m_lacking = false;
};

/// Reports that something else was expected here, unless the reader has already complained of it.
void reportExpected(Compilation& compilation, Node found, std::string_view expected);

/// The signature of an option of `owner`, or of a definition if that is empty. Null, with an error, if none.
const Signature* findOption(Compilation& compilation, std::string_view owner, Node form);

/// Reports an option that was already given. `seen` gathers them.
bool isRepeated(Compilation& compilation, std::vector<const Signature*>& seen, const Signature& option,
                Node form);

/// `((hungry))` is `(hungry)`.
inline Node withoutRedundantParentheses(Node node)
{
    while (node.isList() && node.first().isList() && !node.first().next())
        node = node.first();
    return node;
}

/// Whether any node inside this one, itself included, satisfies the predicate.
template <class Predicate>
bool anyNode(Node root, Predicate predicate)
{
    for (std::uint32_t offset = 0; offset < root.weight(); ++offset) {
        if (predicate(Node(&root.file(), root.index() + offset)))
            return true;
    }
    return false;
}

} // namespace sandtable::language::compiler

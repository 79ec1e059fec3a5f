#include "language/form.h"

#include "language/completion.h"
#include "language/core_forms.h"
#include "language/lexer.h"
#include "language/translation.h"

#include <span>

namespace sandtable::language {
namespace {

const Signature& connectionSignature()
{
    using namespace parameters;
    static const Signature signature{
        trLater("connection"),
        Role::Option,
        {number("PRIORITY", Unit::None, "1"), one("TRIGGER", Kind::Condition, "1"),
         one("CALL", Kind::Statement, "(do)")},
        "Of the connections whose trigger holds, the one with the highest priority is taken.",
        Kind::Number,
        "node"};
    return signature;
}

const Signature& shadyFileSignature()
{
    static const Signature signature{"shady",
                                     Role::Definition,
                                     {parameters::many("NODE", Kind::Option)},
                                     "A Shady tree that takes the name of its file."};
    return signature;
}

bool takesItems(const Signature& signature, const Parameter& parameter)
{
    if (parameter.kind == Kind::Option)
        return signature.name == "shady" || signature.name == "graph";
    return categoryOf(parameter.kind) != Category::Value;
}

} // namespace

/// Hands out a form's arguments in written order.
class Form::Binder
{
public:
    explicit Binder(const Form& form) : m_form(form), m_node(form.m_node.first())
    {
        if (form.m_signature != &connectionSignature() && form.m_signature != &shadyFileSignature())
            m_node = m_node.next();
        if (form.m_signature)
            m_left = form.m_signature->parameters;
    }

    /// Whether all the lists that are left belong to the closing block, so that one may be skipped to.
    bool inBlock() const
    {
        return !m_left.empty() && m_left[0].presence == Presence::Repeated &&
               m_left.back().kind != Kind::Position;
    }

    void skipTo(Node node) { m_node = node; }

    Argument next()
    {
        if (!m_node)
            return {};
        Argument argument{m_node.is(NodeKind::Keyword) ? keyword() : positional(), m_node, m_node};
        if (argument.parameter && takesTwo(*argument.parameter))
            argument.last = m_node.next();
        m_node = argument.last.next();
        return argument;
    }

private:
    const Parameter* keyword() const
    {
        if (!m_form.m_signature)
            return nullptr;
        const auto& all = m_form.m_signature->parameters;
        const auto found = std::ranges::find(all, m_node.text(), &Parameter::name);
        return found == all.end() ? nullptr : &*found;
    }

    const Parameter* positional()
    {
        const auto lacksDescription = [&] {
            return m_left.size() == 2 && m_left[1].kind == Kind::Connection && m_node.isList();
        };
        while (!m_left.empty() && (m_left[0].isKeyword() || lacksDescription()))
            m_left = m_left.subspan(1);
        if (m_left.empty())
            return nullptr;
        const Parameter* parameter = m_left.data();
        if (parameter->presence != Presence::Repeated)
            m_left = m_left.subspan(1);
        else if (parameter->kind == Kind::Option && m_left.size() > 1 &&
                 !m_form.m_vocabulary->option(m_form.m_signature->name, m_node.head()))
            ++parameter;
        return parameter;
    }

    bool takesTwo(const Parameter& parameter) const
    {
        const Node second = m_node.next();
        if (!second || second.is(NodeKind::Keyword))
            return false;
        if (parameter.isKeyword())
            return parameter.kind != Kind::Flag;
        if (parameter.kind != Kind::Position || m_node.isName())
            return false;
        if (m_node.is(NodeKind::Number))
            return true;
        const Signature* expression = m_form.m_vocabulary->expression(m_node.head());
        if (expression && (expression->result == Kind::Position || expression->result == Kind::Entity))
            return false;
        Node spare = second;
        for (const Parameter& later : m_left)
            spare = later.presence == Presence::Required ? spare.next() : spare;
        return spare && !spare.is(NodeKind::Keyword);
    }

    const Form& m_form;
    Node m_node;
    std::span<const Parameter> m_left;
};

Form::Form(Node node, const Vocabulary& vocabulary)
{
    const Node parent = node.parent();
    if (parent.isList()) {
        const Form outer(parent, vocabulary);
        *this = outer.child({outer.argumentAt(node).parameter, node, node});
    } else {
        *this = Form(node, node.isList() ? Category::Definition : Category::Value, vocabulary);
    }
}

Form::Form(Node node, Category category, const Vocabulary& vocabulary, std::string_view owner)
    : m_node(node), m_category(category), m_vocabulary(&vocabulary)
{
    if (!node.isList())
        return;
    const std::string_view head = node.head();
    switch (category) {
    case Category::Definition:
        m_signature = head.empty() ? &shadyFileSignature() : vocabulary.definition(head);
        if (head == "stand-in" && node.child(1).name() == "sense")
            m_signature = &standInSenseForm();
        break;
    case Category::Option: m_signature = vocabulary.option(owner, head); break;
    case Category::TreeNode: m_signature = vocabulary.composite(head); [[fallthrough]];
    case Category::Statement: m_signature = m_signature ? m_signature : vocabulary.statement(head); break;
    case Category::Connection: m_signature = &connectionSignature(); break;
    case Category::Value: m_signature = vocabulary.expression(head); break;
    }
}

bool Form::isItem() const
{
    if (m_category == Category::Option)
        return body() != nullptr;
    return m_node.isList() && m_category != Category::Value && m_category != Category::Definition;
}

const Parameter* Form::body() const
{
    const Parameter* found = nullptr;
    if (!m_signature)
        return found;
    for (const Parameter& parameter : m_signature->parameters) {
        if (takesItems(*m_signature, parameter) && (!found || parameter.presence == Presence::Repeated))
            found = &parameter;
    }
    return found;
}

std::vector<Argument> Form::arguments() const
{
    std::vector<Argument> all;
    Binder binder(*this);
    while (const Argument argument = binder.next())
        all.push_back(argument);
    return all;
}

Argument Form::argument(const Parameter& parameter) const
{
    Binder binder(*this);
    Argument argument = binder.next();
    while (argument && argument.parameter != &parameter)
        argument = binder.next();
    return argument;
}

Argument Form::argumentAt(Node child) const
{
    Binder binder(*this);
    for (;;) {
        const Argument argument = binder.next();
        if (!argument || argument.first == child || argument.last == child)
            return argument;
        const bool pastHeader = argument.parameter && argument.parameter->presence == Presence::Repeated;
        if (pastHeader && child.isList() && binder.inBlock())
            binder.skipTo(child);
    }
}

Form Form::child(const Argument& argument) const
{
    const Category category = argument.parameter ? categoryOf(argument.parameter->kind) : Category::Value;
    return {argument.first, category, *m_vocabulary, m_signature ? m_signature->name : std::string_view()};
}

Category categoryOf(Kind kind)
{
    switch (kind) {
    case Kind::Statement: return Category::Statement;
    case Kind::TreeNode: return Category::TreeNode;
    case Kind::Option: return Category::Option;
    case Kind::Connection: return Category::Connection;
    default: return Category::Value;
    }
}

const Vocabulary& coreVocabulary()
{
    static const Vocabulary vocabulary;
    return vocabulary;
}

bool isUnclosed(Node node)
{
    return node.isList() && !isClosed(node);
}

bool isPlaceholder(Node node)
{
    return node.weight() == 2 && node.head() == "do" && std::ranges::none_of(node.text(), isLineEnd);
}

} // namespace sandtable::language

#include "language/vocabulary.h"

#include "language/core_forms.h"
#include "language/translation.h"

#include <algorithm>
#include <array>

namespace sandtable::language {

std::string Signature::usage() const
{
    std::string text = "(" + name;
    for (const Parameter& parameter : parameters) {
        const std::string word =
            parameter.name + (parameter.isKeyword() && parameter.kind != Kind::Flag ? " N" : "");
        switch (parameter.presence) {
        case Presence::Required: text += " " + word; break;
        case Presence::Optional: text += " [" + word + "]"; break;
        case Presence::Repeated: text += " " + word + "..."; break;
        }
    }
    return text + ")";
}

Vocabulary::Vocabulary()
{
    addCoreForms(*this);
}

const Signature& Vocabulary::add(Signature signature)
{
    const Signature& added = m_signatures.emplace_back(std::move(signature));
    m_byName.emplace(added.name, &added);
    return added;
}

template <class Matches>
const Signature* Vocabulary::find(std::string_view name, Matches matches) const
{
    const auto [first, last] = m_byName.equal_range(name);
    const auto found = std::find_if(first, last, [&](const auto& entry) { return matches(*entry.second); });
    return found == last ? nullptr : found->second;
}

const Signature* Vocabulary::definition(std::string_view name) const
{
    return find(name, [](const Signature& form) { return form.role == Role::Definition; });
}

const Signature* Vocabulary::option(std::string_view owner, std::string_view name) const
{
    const std::string_view wanted = owner == "create" ? "entity" : owner;
    return find(name,
                [&](const Signature& form) { return form.role == Role::Option && form.owner == wanted; });
}

const Signature* Vocabulary::statement(std::string_view name) const
{
    return find(name, [](const Signature& form) { return form.isStatement(); });
}

const Signature* Vocabulary::expression(std::string_view name) const
{
    return find(name, [](const Signature& form) { return form.isExpression(); });
}

const Signature* Vocabulary::composite(std::string_view name) const
{
    return find(name, [](const Signature& form) { return form.role == Role::Composite; });
}

const Signature* Vocabulary::internal(std::string_view name) const
{
    const auto found = std::ranges::find(m_internal, name, &Signature::name);
    return found == m_internal.end() ? nullptr : &*found;
}

bool isReserved(std::string_view name)
{
    static constexpr std::array reserved = std::to_array<std::string_view>(
        {"+",      "-",     "*",    "/",        "<",    "<=",      "=<",    "=",       "!=", ">=",
         ">",      "and",   "or",   "not",      "none", "set",     "add",   "do",      "if", "while",
         "repeat", "until", "when", "whenever", "try",  "finally", "using", "holding", "on"});
    return std::ranges::find(reserved, name) != reserved.end();
}

std::string_view describe(Kind kind)
{
    switch (kind) {
    case Kind::Number: return tr("a number");
    case Kind::Text: return tr("a text");
    case Kind::Position: return tr("a position");
    case Kind::Entity: return tr("an entity");
    case Kind::Route: return tr("a route");
    case Kind::Area: return tr("an area");
    case Kind::Group: return tr("a group");
    case Kind::Any: return tr("a value");
    case Kind::Condition: return tr("a condition");
    case Kind::Who: return tr("an entity, side, kind or group");
    case Kind::Statement: return tr("a statement");
    case Kind::TreeNode: return tr("a tree node");
    case Kind::Option: return tr("an option");
    case Kind::Connection: return tr("a connection");
    case Kind::Variable: return tr("a variable");
    case Kind::Behaviour: return tr("a plan, tree or graph");
    case Kind::Handler: return tr("an engine or pool");
    case Kind::Step: return tr("a step");
    case Kind::NewName:
    case Kind::Label: return tr("a name");
    case Kind::Store: return tr("a store");
    case Kind::Flag: return tr("a keyword");
    case Kind::Path: return tr("a file name");
    }
    return {};
}

std::string_view symbol(Unit unit)
{
    switch (unit) {
    case Unit::Metres: return "m";
    case Unit::Seconds: return "s";
    case Unit::Degrees: return "°";
    case Unit::MetresPerSecond: return "m/s";
    case Unit::Milliseconds: return "ms";
    case Unit::Ticks: return trLater("ticks");
    case Unit::Pages: return trLater("pages");
    case Unit::None: break;
    }
    return "";
}

} // namespace sandtable::language

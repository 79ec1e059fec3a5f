#pragma once

#include "widgets/properties/value_field.h"

namespace sandtable::ui {

/// One row of a form, made from the vocabulary. Valid until the document changes.
struct Field {
    enum class Type : std::uint8_t { Value, Switch, Condition };

    Type type = Type::Value;
    /// Empty for the later rows of a list.
    QString label;
    QString help;
    std::vector<language::Parameter> parameters;
    /// What is written now, in shorthand. For a switch, not empty means on.
    QString value;
    QString placeholder;
    /// Whether writing nothing removes it.
    bool isOptional = false;
    /// Whether it is one of a list, and so has a button that removes it.
    bool isListed = false;
    language::Node condition;
    Writer write;
    /// For XML: the attribute that it stands for, and how that is typed.
    std::string attribute;
    std::optional<PlainEntry> plain;

    bool takesPosition() const;
};

/// The form whose properties the cursor asks for: the innermost statement, connection, node or definition.
language::Form formAtCursor(const Session& session);

std::vector<Field> fieldsOf(const Session& session, const language::Form& form);

} // namespace sandtable::ui

#pragma once

#include "language/vocabulary.h"

namespace sandtable::language {

/// Adds the forms that the compiler itself knows. Everything else is a primitive.
void addCoreForms(Vocabulary& vocabulary);

/// `(stand-in sense NAME EXPRESSION)`. The vocabulary has the form for a task, which takes options.
const Signature& standInSenseForm();

/// Short ways to write a parameter in a table of signatures.
namespace parameters {

inline Parameter one(std::string name, Kind kind, std::string initial = {})
{
    return {std::move(name), kind, Unit::None, Presence::Required, std::move(initial)};
}

inline Parameter number(std::string name, Unit unit, std::string initial,
                        double minimum = -std::numeric_limits<double>::infinity(),
                        double maximum = std::numeric_limits<double>::infinity())
{
    return {std::move(name), Kind::Number, unit, Presence::Required, std::move(initial), minimum, maximum};
}

inline Parameter optional(Parameter parameter)
{
    parameter.presence = Presence::Optional;
    return parameter;
}

inline Parameter many(std::string name, Kind kind)
{
    return {std::move(name), kind, Unit::None, Presence::Repeated};
}

inline Parameter flag(std::string keyword)
{
    return optional(one(std::move(keyword), Kind::Flag));
}

} // namespace parameters
} // namespace sandtable::language

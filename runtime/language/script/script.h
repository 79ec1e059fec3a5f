#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

/// The scripting language of BehaviorTree.CPP, and the blackboard that it works on.
namespace sandtable::language::script {

enum class Operation : std::uint8_t {
    // These push a value.
    Whole,
    Real,
    Text, ///< The text `index`.
    Name, ///< The name `index`.
    // These replace the value on top.
    Negate,
    Complement,
    Not,
    // These replace two by one.
    Add,
    Subtract,
    Multiply,
    Divide,
    Join,
    BitAnd,
    BitOr,
    BitXor,
    And,
    Or,
    // These too. But in a chain such as `a < b < c`, `index` is where the chain ends: a comparison that holds
    // then leaves its right operand, and one that does not goes there.
    Equal,
    Unequal,
    Less,
    Greater,
    AtMost,
    AtLeast,
    // These write the value on top to the name `index`, and leave what that then holds.
    Create,
    Assign,
    AddTo,
    SubtractFrom,
    MultiplyBy,
    DivideBy,
    Jump,       ///< To the step `index`.
    JumpUnless, ///< Takes a value.
    Discard,
};

inline bool isComparison(Operation operation)
{
    return operation >= Operation::Equal && operation <= Operation::AtLeast;
}

inline bool isAssignment(Operation operation)
{
    return operation >= Operation::Create && operation <= Operation::DivideBy;
}

/// As it is written, for an operator.
std::string_view signOf(Operation operation);

struct Step {
    Operation operation = Operation::Discard;
    std::uint32_t index = 0;
    double number = 0;
    /// The bytes of its literal, name or sign. For an assignment, those of the name.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

/// A script as steps of a stack machine, which leave the value of its last statement. It views the text that
/// it was parsed from. Immutable.
struct Script {
    std::vector<Step> steps;
    /// Each once.
    std::vector<std::string_view> names;
    std::vector<std::string_view> texts;
};

struct SyntaxError {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::string message;
};

/// Takes any bytes, in time that is proportional to their number.
std::variant<Script, SyntaxError> parse(std::string_view text);

} // namespace sandtable::language::script

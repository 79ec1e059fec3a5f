#pragma once

#include "language/instruction.h"

#include <cmath>
#include <optional>
#include <string_view>
#include <utility>

namespace sandtable::language {

inline std::optional<Opcode> arithmeticOpcode(std::string_view name)
{
    using enum Opcode;
    static constexpr std::pair<std::string_view, Opcode> operators[] = {
        {"+", Add},      {"-", Subtract},  {"*", Multiply}, {"/", Divide},
        {"mod", Modulo}, {"min", Minimum}, {"max", Maximum}};
    for (const auto& [word, opcode] : operators) {
        if (word == name)
            return opcode;
    }
    return {};
}

/// The remainder, with the sign of the divisor. Not finite if that is zero.
inline Cell modulo(Cell dividend, Cell divisor)
{
    // Whole numbers are the usual case, and the processor divides those much faster than fmod does.
    constexpr Cell largest = 4294967295.0;
    if (dividend >= 0 && dividend <= largest && divisor >= 1 && divisor <= largest) {
        const auto wholeDividend = static_cast<std::uint32_t>(dividend);
        const auto wholeDivisor = static_cast<std::uint32_t>(divisor);
        if (wholeDividend == dividend && wholeDivisor == divisor)
            return wholeDividend % wholeDivisor;
    }
    const Cell remainder = std::fmod(dividend, divisor);
    return remainder != 0 && (remainder < 0) != (divisor < 0) ? remainder + divisor : remainder;
}

/// For the compiler's constants and for the interpreter, so that they cannot disagree.
inline Cell calculate(Opcode opcode, Cell a, Cell b)
{
    switch (opcode) {
    case Opcode::Add: return a + b;
    case Opcode::Subtract: return a - b;
    case Opcode::Multiply: return a * b;
    case Opcode::Divide: return a / b;
    case Opcode::Modulo: return modulo(a, b);
    case Opcode::Minimum: return b < a ? b : a;
    default: return a < b ? b : a;
    }
}

/// Why calculate() gave no finite number.
[[gnu::cold]] inline const char* arithmeticProblem(Opcode opcode, Cell b)
{
    return (opcode == Opcode::Divide || opcode == Opcode::Modulo) && b == 0
               ? "division by zero"
               : "the result is not a finite number";
}

} // namespace sandtable::language

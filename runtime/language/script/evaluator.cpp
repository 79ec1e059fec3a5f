#include "language/script/evaluator.h"

#include "language/lexer.h"
#include "language/limit.h"

#include <fmt/core.h>

#include <cmath>

namespace sandtable::language::script {
namespace {

bool fitsInteger(double number)
{
    return std::abs(number) < 0x1p63;
}

bool isInteger(double number)
{
    return fitsInteger(number) && number == std::trunc(number);
}

/// A real number has six decimals, as in BehaviorTree.CPP.
std::string joinable(const Value& value)
{
    if (value.isText())
        return std::string(value.text);
    return value.type != Type::Real && isInteger(value.number) ? spellNumber(value.number)
                                                               : fmt::format("{:f}", value.number);
}

/// `order` is negative if the left is the lesser. Numbers that are nearly equal still have an order.
bool satisfies(Operation operation, bool equal, double order)
{
    switch (operation) {
    case Operation::Equal: return equal;
    case Operation::Unequal: return !equal;
    case Operation::Less: return order < 0;
    case Operation::Greater: return order > 0;
    case Operation::AtMost: return order <= 0;
    default: return order >= 0;
    }
}

} // namespace

std::string lacksValue(const Layout& layout, EntryId id)
{
    const std::string& name = layout[id].name;
    if (layout.isSetUpByOptions)
        return fmt::format("{} has no value; expected a node to write it first, or a value from outside: "
                           "--entry or --constant, or (blackboard {} VALUE) in a scenario",
                           name, spellName(name));
    return fmt::format("{} has no value; expected a node to write it first, or a first value: give one in "
                       "the Mocks panel, or write (blackboard {} VALUE)",
                       name, spellName(name));
}

const Value* Evaluator::run(const BoundScript& script, Blackboard& board)
{
    using enum Operation;
    m_stack.clear();
    m_texts.clear();
    for (std::size_t next = 0; next < script.steps.size();) {
        const Step& step = script.steps[next++];
        const Operation operation = step.operation;
        bool isSound = true;
        bool holds = false;
        if (operation == Name) {
            isSound = load(board, EntryId{step.index});
        } else if (operation <= Real) {
            m_stack.push_back(Value::of(step.number, operation == Whole ? Type::Whole : Type::Real));
        } else if (operation == Text) {
            m_stack.push_back(board.text(step.index));
        } else if (operation <= Not) {
            isSound = transform(operation, m_stack.back());
        } else if (operation <= Or) {
            const Value right = pop();
            isSound = combine(operation, m_stack.back(), right);
        } else if (isComparison(operation)) {
            const Value right = pop();
            isSound = compare(board, operation, m_stack.back(), right, holds);
            m_stack.back() = holds && step.index != 0 ? right : Value::of(holds ? 1.0 : 0.0);
            next = holds || step.index == 0 ? next : step.index;
        } else if (isAssignment(operation)) {
            isSound = assign(board, operation, EntryId{step.index}, m_stack.back());
        } else if (operation == Discard) {
            m_stack.pop_back();
        } else {
            double condition = 0;
            isSound = operation == Jump || asNumber(board, pop(), condition);
            next = condition == 0 ? step.index : next;
        }
        if (!isSound) [[unlikely]]
            return nullptr;
    }
    return &m_stack.back();
}

std::optional<bool> Evaluator::test(const BoundScript& script, Blackboard& board)
{
    const Value* value = run(script, board);
    bool truth = false;
    return value && asTruth(*value, truth) ? std::optional(truth) : std::nullopt;
}

[[gnu::cold]] bool Evaluator::fail(std::string problem)
{
    m_problem = std::move(problem);
    return false;
}

Value Evaluator::pop()
{
    const Value value = m_stack.back();
    m_stack.pop_back();
    return value;
}

bool Evaluator::load(const Blackboard& board, EntryId id)
{
    Value& value = m_stack.emplace_back(board.get(id));
    if (value.isText() && value.place == Value::computed)
        value.text = m_texts.emplace_front(value.text); // The script may yet write that entry.
    return !value.isMissing() || fail(lacksValue(board.layout(), id));
}

bool Evaluator::asNumber(const Blackboard& board, const Value& value, double& number)
{
    const std::optional<double> found = value.isNumber() ? value.number : board.numberOf(value);
    number = found.value_or(0);
    return found ||
           fail(fmt::format("{} is a text; expected a number, or the name of a constant", spell(value)));
}

bool Evaluator::asTruth(const Value& value, bool& truth)
{
    truth = value.number != 0;
    return (value.isNumber() && value.number >= 0) ||
           fail(fmt::format(
               "{} is neither true nor false; expected a comparison, or a number that is not negative",
               spell(value)));
}

bool Evaluator::transform(Operation operation, Value& value)
{
    if (!value.isNumber() || (operation == Operation::Complement && !fitsInteger(value.number)))
        return fail(fmt::format("{} cannot take {}; expected {}", signOf(operation), spell(value),
                                value.isNumber() ? "a smaller number" : "a number"));
    if (operation == Operation::Complement)
        value = Value::of(static_cast<double>(~static_cast<std::int64_t>(value.number)));
    else
        value = Value::of(operation == Operation::Negate ? -value.number : value.number == 0);
    return true;
}

bool Evaluator::join(Value& left, const Value& right)
{
    left = Value::of(m_texts.emplace_front(joinable(left) + joinable(right)));
    return left.text.size() <= limits::computedTextBytes ||
           fail(fmt::format("this makes a text past the limit of {} bytes", limits::computedTextBytes));
}

bool Evaluator::combine(Operation operation, Value& left, const Value& right)
{
    using enum Operation;
    const bool areNumbers = left.isNumber() && right.isNumber();
    if (operation == Join ? !areNumbers : operation == Add && left.isText() && right.isText())
        return join(left, right);
    const bool isBitwise = operation >= BitAnd && operation <= BitXor;
    if (!areNumbers || operation == Join ||
        (isBitwise && !(isInteger(left.number) && isInteger(right.number))))
        return fail(fmt::format("{} cannot take {} and {}; expected {}", signOf(operation), spell(left),
                                spell(right),
                                operation == Join  ? "a text on one side"
                                : operation == Add ? "two numbers or two texts"
                                : isBitwise        ? "two whole numbers"
                                                   : "two numbers"));
    double result = 0;
    if (isBitwise) {
        const auto a = static_cast<std::int64_t>(left.number);
        const auto b = static_cast<std::int64_t>(right.number);
        result = static_cast<double>(operation == BitAnd ? a & b : operation == BitOr ? a | b : a ^ b);
    } else if (operation == And || operation == Or) {
        bool a = false;
        bool b = false;
        if (!asTruth(left, a) || !asTruth(right, b))
            return false;
        result = operation == And ? a && b : a || b;
    } else {
        result = operation == Add        ? left.number + right.number
                 : operation == Subtract ? left.number - right.number
                 : operation == Multiply ? left.number * right.number
                                         : left.number / right.number;
    }
    left = Value::of(result);
    return std::isfinite(result) ||
           fail(operation == Divide && right.number == 0 ? "division by zero"
                                                         : "the result is not a finite number");
}

bool Evaluator::compare(const Blackboard& board, Operation operation, const Value& left, const Value& right,
                        bool& holds)
{
    if (left.isText() && right.isText()) {
        const int order = left.text.compare(right.text);
        holds = satisfies(operation, order == 0, order);
        return true;
    }
    double a = 0;
    double b = 0;
    if (!asNumber(board, left, a) || !asNumber(board, right, b))
        return false;
    holds = satisfies(operation, areEqual(a, b), a - b);
    return true;
}

/// An entry keeps the type of its first value.
bool Evaluator::assign(Blackboard& board, Operation operation, EntryId id, Value& value)
{
    using enum Operation;
    const Entry& entry = board.layout()[id];
    const Value old = board.get(id);
    if (old.isMissing() && operation != Create && (operation != Assign || !entry.isDeclared))
        return fail(operation == Assign
                        ? fmt::format("{}; := makes a new entry", lacksValue(board.layout(), id))
                        : lacksValue(board.layout(), id));
    if (operation > Assign) {
        const Value right = std::exchange(value, old);
        const Operation plain = operation == AddTo          ? Add
                                : operation == SubtractFrom ? Subtract
                                : operation == MultiplyBy   ? Multiply
                                                            : Divide;
        if (!combine(plain, value, right))
            return false;
    }
    if (old.isNumber()) {
        double number = 0;
        if (!asNumber(board, value, number))
            return false;
        if (old.type == Type::Whole && !isInteger(number))
            return fail(
                fmt::format("{} was made with a whole number, so it cannot take {}; expected it to start as "
                            "one with a point, such as 0.0",
                            entry.name, spellNumber(number)));
        value = Value::of(number, old.type);
    } else if (old.isText() && !value.isText()) {
        return fail(
            fmt::format("{} holds a text, so it cannot take {}; expected a text", entry.name, spell(value)));
    }
    return board.set(id, value) || fail(fmt::format("{} has no room for this text", entry.name));
}

} // namespace sandtable::language::script

#pragma once

#include "language/script/blackboard.h"
#include "language/script/script.h"

#include <forward_list>

namespace sandtable::language::script {

/// A script at one place of a tree, with its names looked up. Immutable.
struct BoundScript {
    /// As the Script's, but an `index` is the EntryId of a name, or the place of a text in Program::texts.
    std::vector<Step> steps;
    /// The value of the attribute that holds it.
    Site site = Site::None;

    explicit operator bool() const { return !steps.empty(); }
};

/// Runs scripts on a blackboard. It keeps nothing from one to the next, and each thread has its own.
class Evaluator
{
public:
    /// The value of the last statement, which lasts until the next call. Null after a mistake.
    const Value* run(const BoundScript& script, Blackboard& board);
    /// Runs a condition. Nothing after a mistake.
    std::optional<bool> test(const BoundScript& script, Blackboard& board);
    /// What the last mistake was.
    const std::string& problem() const { return m_problem; }

private:
    // Each returns false after a mistake.
    bool fail(std::string problem);
    bool load(const Blackboard& board, EntryId id);
    bool transform(Operation operation, Value& value);
    bool combine(Operation operation, Value& left, const Value& right);
    bool join(Value& left, const Value& right);
    bool compare(const Blackboard& board, Operation operation, const Value& left, const Value& right,
                 bool& holds);
    bool assign(Blackboard& board, Operation operation, EntryId id, Value& value);
    bool asNumber(const Blackboard& board, const Value& value, double& number);
    bool asTruth(const Value& value, bool& truth);
    Value pop();

    std::vector<Value> m_stack;
    std::forward_list<std::string> m_texts;
    std::string m_problem;
};

/// The run-time error for reading an entry that holds nothing.
std::string lacksValue(const Layout& layout, EntryId id);

} // namespace sandtable::language::script

#pragma once

#include "debug/tree_trace.h"
#include "debug/why.h"

#include <fmt/core.h>

/// Why the nodes of a behaviour tree run, or do not, in words that the window and the command line share.
namespace sandtable::debug {

/// A sentence whose pattern can be translated. Its values are the user's words.
struct Sentence {
    /// In English, with %1 to %9 for the values.
    const char* pattern = "";
    std::vector<std::string> values;

    template <class... Values>
    Sentence with(const Values&... given) const
    {
        return {pattern, {fmt::format("{}", given)...}};
    }

    /// `translated` takes the place of the pattern.
    std::string text(std::string_view translated) const;
    std::string text() const { return text(pattern); }
};

/// An answer, and what supports it.
struct TreeAnswer {
    language::Span span;
    NodeState state = NodeState::Waiting;
    /// When what it tells of began. 0 if that is not known.
    Tick since = 0;
    Sentence title;
    std::vector<Sentence> grounds;
};

/// One node in a list of them.
struct TreeLine {
    language::Span span;
    std::string label;
    std::uint32_t depth = 0;
    NodeState state = NodeState::Running;
    std::vector<Sentence> remarks;
};

/// Why its foremost leaf is running, or why the tree has ended.
TreeAnswer whyInTree(const TreeTrace& trace);
/// Whether that says more than the explanation's own headline, which knows of triggers, orders and errors.
bool treeSaysMore(const Explanation& explanation, const TreeTrace& trace);
/// The same for the node that whyNot() was asked about. Nothing if that is no node of these trees, or if the
/// plain answer knows more, such as the values in a `check` or a trigger that has stopped the tree.
std::optional<TreeAnswer> whyNotInTree(std::span<const TreeTrace> traces, const WhyNot& plain);

/// The running nodes from the root down, each with why its parent has given it the turn.
std::vector<TreeLine> runningLines(const TreeTrace& trace);
/// The nodes that ended on this tick by themselves, and not for a child, in order.
std::vector<TreeLine> endedLines(const TreeTrace& trace);

} // namespace sandtable::debug

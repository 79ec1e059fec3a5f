#pragma once

#include "debug/tree_words.h"
#include "language/xml_mocks.h"

namespace sandtable::debug {

using Sentences = std::vector<Sentence>;

inline void operator+=(Sentences& all, const Sentences& more)
{
    all.insert(all.end(), more.begin(), more.end());
}

/// Tells how the nodes of a trace, which must outlive it, came to end. Any thread may use it.
class EndingWords
{
public:
    explicit EndingWords(const TreeTrace& trace) : m_trace(trace), m_nodes(trace.nodes) {}

    std::string label(std::uint32_t node) const;
    /// Why a node ended as it did, apart from its children.
    Sentences reason(const TreeEnding& ending) const;
    Sentence outcome(const TreeEnding& ending) const;
    static Sentence outcome(const TreeEnding& ending, const std::string& name);
    /// From the node where it began, up to this one.
    Sentences story(const TreeEnding& ending, bool namesOutcome = true) const;

protected:
    /// So named that `./dev translate` finds the patterns.
    static Sentence tr(const char* pattern) { return {pattern}; }

    const TreeTrace& m_trace;
    const std::vector<TracedNode>& m_nodes;

private:
    static Sentence mockWords(const language::LeafMock& mock);
};

} // namespace sandtable::debug

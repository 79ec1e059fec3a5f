#pragma once

#include "language/compiler/writer.h"

/// Code for the debugger. It comes after all of the scenario's own, so no address or table entry moves.
namespace sandtable::language::compiler {

/// Lives while an expression is compiled. If probes are wanted, it notes where an outermost one starts.
class ExpressionScope
{
public:
    ExpressionScope(Writer& writer, Node node, Kind wanted);
    ~ExpressionScope() { --m_compilation.expressionDepth; }

private:
    Compilation& m_compilation;
};

/// Inside a probe: tells the tracer that a sub-expression begins, or has given this value.
void noteTerm(Writer& writer, Node node, std::optional<Value> value = {});

/// Gives labels and texts the numbers that they had in that program.
void keepNumbers(Compilation& compilation, const Program& earlier);

/// `file` holds its text.
void compileSnippet(Compilation& compilation, const Snippet& snippet, std::uint32_t number,
                    const SourceFile& file);

void compileProbes(Compilation& compilation);

} // namespace sandtable::language::compiler

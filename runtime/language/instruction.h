#pragma once

#include <cstdint>

namespace sandtable::language {

/// Every value is one cell, but a position is two. A text, entity, route, area or group is its number.
using Cell = double;

/// The value `none`.
inline constexpr Cell noEntity = -1;

enum class Space : std::uint8_t {
    Constant,
    Variable,  ///< The entity's own.
    Temporary, ///< Lost at the end of a statement.
    Local,     ///< The arguments of the running plan or leaf.
    Global,
};

/// A cell, as its space and its byte offset there.
struct Operand {
    std::uint32_t bits = 0;

    static Operand at(Space space, std::uint32_t cell)
    {
        return {cell << 3 | static_cast<std::uint32_t>(space)};
    }
    Space space() const { return static_cast<Space>(bits & 7); }
    std::uint32_t cell() const { return bits >> 3; }
    Operand operator+(std::uint32_t cells) const { return {bits + (cells << 3)}; }
    bool operator==(const Operand&) const = default;
};

// Each opcode, with what it takes from the fields a, b, c and n of its instruction. A jump is relative.
// clang-format off
#define SANDTABLE_OPCODES(X)                                                                                 \
    X(Trap)             /* only as `dispatch`: tells the debugger, and then runs the opcode */               \
    X(Move)             /* c = a */                                                                          \
    X(Add) X(Subtract) X(Multiply) X(Divide) X(Modulo) X(Minimum) X(Maximum) /* c = a op b */                \
    X(Jump)             /* by n */                                                                           \
    X(JumpIfLess) X(JumpIfAtMost) X(JumpIfEqual) X(JumpIfUnequal)            /* by n, if a op b */           \
    X(JumpIfVariableLess) X(JumpIfVariableAtMost) X(JumpIfVariableEqual)     /* only as `dispatch`: */       \
    X(JumpIfVariableUnequal) X(JumpIfVariableGreater) X(JumpIfVariableAtLeast) /* the same, with a constant */ \
    X(Primitive)        /* c = the call n, on the arguments at a */                                          \
    X(CallSense)        /* jumps by n, with temporaries from a */                                            \
    X(Return)                                                                                                \
    X(ExitTrue) X(ExitFalse)                                                                                 \
    X(PositionOf)       /* c = where the entity a is */                                                      \
    X(Named)            /* c = the entity numbered a in the group n */                                       \
    X(Become)           /* evaluates on the entity a; c keeps who it was before */                           \
    X(BecomeAgain)      /* evaluates on a, as Become kept it */                                              \
    X(NextMember)       /* c = the next of the group a, counting in b; else jumps by n */                    \
    X(SetGlobal) X(AddGlobal)                                                /* c = a; c += a */             \
    X(Statement)        /* counts against the limit for a tick */                                            \
    X(StartTask)        /* the call n, on the arguments at a */                                              \
    X(CallPlan)         /* the call n, on the arguments at a */                                              \
    X(EndPlan)                                                                                               \
    X(PushRepeat)       /* a times */                                                                        \
    X(Repeat)           /* jumps by n when the count is used up */                                           \
    X(PushUntil)        /* while the routine b is false, then jumps by n */                                  \
    X(PushTry)          /* a failure jumps by n */                                                           \
    X(PushFinally)      /* the routine n */                                                                  \
    X(PushUsing) X(PushOn) X(PushHolding)                                    /* the resource, handler or lock n */ \
    X(Pop)                                                                                                   \
    X(Arm)              /* the trigger n */                                                                  \
    X(Disarm)           /* the plan with the DefinitionId n */                                               \
    X(Abandon) X(Restart)                                                                                    \
    X(WaitUntil)        /* the condition was false: tests again from the jump n */                           \
    X(Passed)           /* the condition was true */                                                         \
    X(Await)            /* the signal n */                                                                   \
    X(Receive)          /* c = the value of the message n in two cells, then its sender */                   \
    X(Take)             /* c = an item of the store n, in two cells */                                       \
    X(Order)            /* gives the call n (if not -1), on the arguments at a, to b */                      \
    X(BeginCreate)      /* c = the next index of the a entities of the species b; else jumps by n */         \
    X(Setup)            /* the Setting n of a new entity is a; b is its variable or call */                  \
    X(EndCreate)                                                                                             \
    X(StartShady) X(StartTree) X(StartGraph)                                 /* number n */                  \
    X(Rank)             /* orders the connections of the Shady node n by priority, into c */                 \
    X(NextRanked)       /* takes the jump for the next connection in c, of the n that follow, or the next */ \
    X(Descend)          /* jumps by n, with temporaries from a; adds b to the path */                        \
    X(Ascend)                                                                                                \
    X(SkipIfHeld)       /* jumps by n if another behaviour has one of the resources b */                     \
    X(ChooseInline)     /* the leaf that follows takes no time; adds b to the path */                        \
    X(ChooseLeaf)       /* the call n, on the arguments at a; adds b to the path */
// clang-format on

enum class Opcode : std::uint8_t {
#define SANDTABLE_ENUMERATOR(name) name,
    SANDTABLE_OPCODES(SANDTABLE_ENUMERATOR)
#undef SANDTABLE_ENUMERATOR
};

struct Instruction {
    Opcode opcode = Opcode::Jump;
    /// Whether the operand of Order or NextMember is one entity, and not a group.
    bool single = false;
    /// Whether Program::notes has something to tell a tracer here.
    bool noted = false;
    /// Where the interpreter goes: the opcode or a faster form of it, unless a debugger has put a Trap here.
    Opcode dispatch = Opcode::Jump;
    std::int32_t n = 0;
    Operand a;
    Operand b;
    Operand c;
};

/// What an option of `entity` or `create` sets.
enum class Setting : std::uint8_t { At, In, Speed, Heading, Footprint, MaxSlope, Flies, Variable, Run };

} // namespace sandtable::language

#pragma once

#include "language/program.h"

#include <map>
#include <span>

namespace sandtable::language::script {

enum class Type : std::uint8_t {
    Missing,
    Text,
    Whole,
    Real,
    /// A number from the scenario, which stands in for a host that may have meant either.
    Given,
};

/// What an entry holds, or a script computes. Its text is a view, which lasts until that entry is written.
struct Value {
    static constexpr std::uint32_t computed = ~0U;

    Type type = Type::Missing;
    /// A text's place in Program::texts, if it has one.
    std::uint32_t place = computed;
    double number = 0;
    std::string_view text;

    static Value of(double number, Type type = Type::Real) { return {type, computed, number}; }
    static Value of(std::string_view text, std::uint32_t place = computed)
    {
        return {Type::Text, place, 0, text};
    }

    bool isMissing() const { return type == Type::Missing; }
    bool isText() const { return type == Type::Text; }
    bool isNumber() const { return type >= Type::Whole; }
};

/// Numbers that are no further apart than this are equal.
inline constexpr double tolerance = std::numeric_limits<float>::epsilon();

inline bool areEqual(double left, double right)
{
    return left >= right - tolerance && left <= right + tolerance;
}

/// As a script would write it: `3`, `0.5` or `'text'`. Empty if it is missing.
std::string spell(const Value& value);

/// The number that is the whole of a text, if it is one.
std::optional<double> numberIn(std::string_view text);

/// A place in Layout::entries.
enum class EntryId : std::uint32_t { None = ~0U };

enum class EntryKind : std::uint8_t {
    Key,    ///< Of the main tree's blackboard, named as it is, or of a subtree's, named "SUBTREE/key".
    Memory, ///< What one node remembers, such as a mock's place in its cycle.
    Fixed,  ///< A constant or the plain value of a port. It takes no room in the world.
};

struct Entry {
    static constexpr std::uint32_t noCell = ~0U;
    using Cells = std::array<Cell, 2>;

    std::string name;
    EntryKind kind = EntryKind::Key;
    /// Whether a port names it, so that `=` may give it its first value.
    bool isDeclared = false;
    /// Its two cells among an entity's variables. The first is its number, or NaN if it holds none.
    std::uint32_t cell = noCell;
    /// Counts its writes, if a node watches for those.
    std::uint32_t countCell = noCell;
    /// Room for a text that a script has computed, if one may come here.
    std::uint32_t textCell = noCell;
    /// What it holds at first: a fixed value, or the plain value of a subtree's port.
    Cells start{};
};

/// Where an entity's blackboard lies among its variables. All its XML trees share the one. Immutable.
struct Layout {
    /// A `blackboard` form.
    struct Initial {
        EntryId entry = EntryId::None;
        RoutineId routine = RoutineId::None;
    };

    std::vector<Entry> entries;
    /// In written order.
    std::vector<Initial> initials;
    std::map<std::string, double, std::less<>> constants;
    /// Holds the text "idle", "running", "success", "failure" or "skipped".
    EntryId status = EntryId::None;
    /// The places of those five in Program::texts.
    std::array<std::uint32_t, 5> statusTexts{};
    /// For an error, which says how to give an entry its first value.
    bool isSetUpByOptions = false;

    const Entry& operator[](EntryId id) const { return entries[static_cast<std::size_t>(id)]; }
    /// Of a text that is a number, or is `true`, `false` or the name of a constant.
    std::optional<double> numberOf(std::string_view text) const;
    /// Calls `visit(EntryId, const Entry&)` for each that has cells.
    template <class Visit>
    void forEachStored(Visit visit) const
    {
        for (std::uint32_t index = 0; index < entries.size(); ++index) {
            if (entries[index].cell != Entry::noCell)
                visit(EntryId{index}, entries[index]);
        }
    }
};

/// A value as an entry keeps it, apart from the bytes of a computed text.
Entry::Cells encode(const Value& value);

/// Reads one entity's blackboard, which is plain data in the world. The program must have a layout.
class BlackboardView
{
public:
    BlackboardView(const Program& program, const Cell* variables)
        : m_layout(*program.blackboard), m_texts(program.texts), m_variables(variables)
    {
    }

    const Layout& layout() const { return m_layout; }
    Value text(std::uint32_t place) const { return Value::of(m_texts[place], place); }

    /// Missing for EntryId::None.
    Value get(EntryId id) const;
    /// How often a watched entry has been written since it was made.
    double writes(EntryId id) const { return m_variables[m_layout[id].countCell]; }
    std::optional<double> numberOf(const Value& value) const
    {
        return value.isText()     ? m_layout.numberOf(value.text)
               : value.isNumber() ? std::optional(value.number)
                                  : std::nullopt;
    }
    /// Whether two values are the same as texts, or else as numbers.
    bool matches(const Value& left, const Value& right) const;

protected:
    Value decode(const Entry& entry, const Cell* cells) const;

private:
    const Layout& m_layout;
    std::span<const std::string> m_texts;
    const Cell* m_variables;
};

/// Also writes it, on the thread that decides for the entity.
class Blackboard : public BlackboardView
{
public:
    Blackboard(const Program& program, Cell* variables)
        : BlackboardView(program, variables), m_cells(variables)
    {
    }

    /// A missing value removes the entry. Does nothing to one without cells. False, with no change, if a
    /// computed text has no room.
    bool set(EntryId id, const Value& value);
    /// Gives each entry its Entry::start.
    void reset();
    /// Takes over an entry of another program's blackboard. The two must number their texts alike.
    void carry(EntryId id, const BlackboardView& old, EntryId oldId);
    /// The number of a Memory entry that starts as one.
    Cell& memory(EntryId id) { return m_cells[layout()[id].cell]; }

private:
    Cell* m_cells;
};

} // namespace sandtable::language::script

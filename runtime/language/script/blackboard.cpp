#include "language/script/blackboard.h"

#include "language/lexer.h"
#include "language/limit.h"
#include "language/parse_number.h"

#include <cstring>

namespace sandtable::language::script {
namespace {

// An entry's second cell is a whole number: its Type, a flag, and above those a text's place or size.
constexpr std::int64_t typeMask = 7;
constexpr std::int64_t computedFlag = 8;
constexpr int detailShift = 4;

} // namespace

std::string spell(const Value& value)
{
    return value.isNumber() ? spellNumber(value.number)
           : value.isText() ? '\'' + std::string(value.text) + '\''
                            : "";
}

std::optional<double> numberIn(std::string_view text)
{
    return parseNumber<double>(text);
}

Entry::Cells encode(const Value& value)
{
    auto tag = static_cast<std::int64_t>(value.type);
    if (value.isText() && value.place == Value::computed)
        tag |= computedFlag | static_cast<std::int64_t>(value.text.size()) << detailShift;
    else if (value.isText())
        tag |= std::int64_t{value.place} << detailShift;
    return {value.isNumber() ? value.number : std::numeric_limits<Cell>::quiet_NaN(), static_cast<Cell>(tag)};
}

Value BlackboardView::get(EntryId id) const
{
    if (id == EntryId::None)
        return {};
    const Entry& entry = m_layout[id];
    return decode(entry, entry.cell == Entry::noCell ? entry.start.data() : m_variables + entry.cell);
}

Value BlackboardView::decode(const Entry& entry, const Cell* cells) const
{
    const auto tag = static_cast<std::int64_t>(cells[1]);
    const auto type = static_cast<Type>(tag & typeMask);
    if (type != Type::Text)
        return Value::of(cells[0], type);
    const auto detail = static_cast<std::uint32_t>(tag >> detailShift);
    if (tag & computedFlag)
        return Value::of(
            std::string_view(reinterpret_cast<const char*>(m_variables + entry.textCell), detail));
    return text(detail);
}

std::optional<double> Layout::numberOf(std::string_view text) const
{
    if (text == "true" || text == "false")
        return text == "true";
    const auto constant = constants.find(text);
    return constant == constants.end() ? numberIn(text) : constant->second;
}

bool BlackboardView::matches(const Value& left, const Value& right) const
{
    if (left.isText() && right.isText() && left.text == right.text)
        return true;
    const std::optional<double> a = numberOf(left);
    const std::optional<double> b = a ? numberOf(right) : std::nullopt;
    return b && areEqual(*a, *b);
}

bool Blackboard::set(EntryId id, const Value& value)
{
    if (id == EntryId::None || layout()[id].cell == Entry::noCell)
        return true;
    const Entry& entry = layout()[id];
    if (value.isText() && value.place == Value::computed) {
        if (entry.textCell == Entry::noCell || value.text.size() > limits::computedTextBytes)
            return false;
        if (!value.text.empty())
            std::memmove(m_cells + entry.textCell, value.text.data(), value.text.size());
    }
    std::ranges::copy(encode(value), m_cells + entry.cell);
    if (entry.countCell != Entry::noCell)
        m_cells[entry.countCell] = value.isMissing() ? 0 : m_cells[entry.countCell] + 1;
    return true;
}

void Blackboard::reset()
{
    layout().forEachStored(
        [&](EntryId id, const Entry& entry) { set(id, decode(entry, entry.start.data())); });
}

void Blackboard::carry(EntryId id, const BlackboardView& old, EntryId oldId)
{
    set(id, old.get(oldId));
    if (layout()[id].countCell != Entry::noCell && old.layout()[oldId].countCell != Entry::noCell)
        m_cells[layout()[id].countCell] = old.writes(oldId);
}

} // namespace sandtable::language::script

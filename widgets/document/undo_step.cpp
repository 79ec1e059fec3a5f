#include "widgets/document/undo_step.h"

#include "language/lexer.h"

#include <algorithm>
#include <ranges>

namespace sandtable::ui {

Document::Command::Command(Document& document, std::vector<Edit> edits, const QString& label,
                           Change::Cause cause)
    : QUndoCommand(label), m_document(document), m_edits(std::move(edits)), m_cause(cause),
      m_isTyping(cause == Change::Cause::Typing)
{
}

bool Document::Command::goesBefore(Edit& later, std::vector<Edit>& step)
{
    const std::uint32_t begin = later.begin;
    std::uint32_t growth = 0;
    for (Edit& edit : step) {
        if (edit.buffer != later.buffer)
            continue;
        if (edit.begin + growth + sizeOf(edit.inserted) <= begin)
            growth += sizeOf(edit.inserted) - sizeOf(edit.removed);
        else if (edit.begin + growth >= begin + sizeOf(later.removed))
            edit.begin += sizeOf(later.inserted) - sizeOf(later.removed);
        else
            return false;
    }
    later.begin -= growth;
    return true;
}

void Document::Command::backdate(const QUndoStack& stack)
{
    const auto editsOf = [&](int index) -> std::vector<Edit>& {
        return static_cast<Command*>(const_cast<QUndoCommand*>(stack.command(index)))->m_edits;
    };
    std::vector<std::vector<Edit>> steps;
    for (int index = stack.index(); index-- > 0;)
        steps.push_back(editsOf(index));
    for (Edit edit : std::views::reverse(m_edits)) {
        if (!std::ranges::all_of(steps, [&](std::vector<Edit>& step) { return goesBefore(edit, step); }))
            return;
    }
    for (int index = stack.index(); std::vector<Edit> & step : steps)
        editsOf(--index) = std::move(step);
    m_isBackdated = true;
}

void Document::Command::redo()
{
    m_document.perform(m_edits, std::exchange(m_cause, Change::Cause::UndoOrRedo));
    setObsolete(m_isBackdated);
}

void Document::Command::undo()
{
    std::vector<Edit> inverse;
    std::uint32_t growth = 0;
    for (const Edit& edit : m_edits) {
        if (!inverse.empty() && inverse.back().buffer != edit.buffer)
            growth = 0;
        inverse.push_back({edit.buffer, edit.begin + growth, edit.inserted, edit.removed});
        growth += sizeOf(edit.inserted) - sizeOf(edit.removed);
    }
    m_document.perform(inverse, Change::Cause::UndoOrRedo);
}

bool Document::Command::mergeWith(const QUndoCommand* other)
{
    Edit& last = m_edits.front();
    const Edit& next = static_cast<const Command*>(other)->m_edits.front();
    if (next.buffer != last.buffer || std::ranges::any_of(next.inserted, language::isLineEnd))
        return false;
    const std::uint32_t nextEnd = next.begin + sizeOf(next.removed);
    const bool onlyDeletes = last.inserted.empty() && next.inserted.empty();
    if (!last.inserted.empty() && last.begin <= next.begin && nextEnd <= last.begin + sizeOf(last.inserted) &&
        (next.removed.size() < last.inserted.size() || !next.inserted.empty())) {
        last.inserted.replace(next.begin - last.begin, next.removed.size(), next.inserted);
    } else if (onlyDeletes && nextEnd == last.begin) {
        last.removed.insert(0, next.removed);
        last.begin = next.begin;
    } else if (onlyDeletes && next.begin == last.begin) {
        last.removed += next.removed;
    } else {
        return false;
    }
    return true;
}

} // namespace sandtable::ui

#pragma once

#include "widgets/document/document.h"

#include <QUndoStack>

namespace sandtable::ui {

inline std::uint32_t sizeOf(std::string_view text)
{
    return static_cast<std::uint32_t>(text.size());
}

/// Names its buffer, since a FileId changes when includes do.
struct Document::Edit {
    std::size_t buffer = 0;
    std::uint32_t begin = 0;
    std::string removed;
    std::string inserted;
};

/// One undo step. Its edits are in order, and their offsets are from before any of them.
class Document::Command : public QUndoCommand
{
public:
    Command(Document& document, std::vector<Edit> edits, const QString& label, Change::Cause cause);

    /// Makes the stack's steps fit a text that has always had this command's edits, if none of them is in the
    /// way. The command is then done when it is pushed, but not kept.
    void backdate(const QUndoStack& stack);

    void redo() override;
    void undo() override;
    int id() const override { return m_isTyping ? 1 : -1; }
    bool mergeWith(const QUndoCommand* other) override;

private:
    /// Takes an edit of the text after a step back to the text before it, and moves the step's own edits as
    /// if that had come first. False if the two touch the same bytes.
    static bool goesBefore(Edit& later, std::vector<Edit>& step);

    Document& m_document;
    std::vector<Edit> m_edits;
    Change::Cause m_cause;
    bool m_isTyping;
    bool m_isBackdated = false;
};

} // namespace sandtable::ui

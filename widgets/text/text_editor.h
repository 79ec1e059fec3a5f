#pragma once

#include "widgets/text/line_marks.h"
#include "widgets/text/scintilla.h"

namespace sandtable::ui {

class CompletionList;

/// Edits one buffer of the document, which must be among its sources. Scintilla holds a copy of the bytes,
/// without the byte-order mark, and has no undo history: what an input event did to the copy becomes one
/// splice, and every other splice is repeated on the copy.
class TextEditor : public Scintilla
{
    Q_OBJECT

public:
    TextEditor(Session& session, std::size_t buffer, QWidget* parent = nullptr);

    const language::SourceFile& file() const;
    int toPosition(std::uint32_t offset) const;
    std::uint32_t toOffset(int position) const { return static_cast<std::uint32_t>(position + m_hidden); }
    language::Span selection() const;
    /// Selects, unfolds and scrolls, and moves the session's cursor.
    void select(language::Span span);
    /// Puts the caret at the span and tints it. If it is out of sight, scrolls to `context`, or else to it.
    void reveal(language::Span span, std::optional<language::Span> context = {});
    void publishCursor();

    /// Runs one of Scintilla's own commands, as one undo step.
    void runCommand(unsigned int message, const QString& label);
    void toggleComment();
    void jumpToParenthesis();
    void complete();

    const std::vector<LineMark>& marks() const { return m_marks; }
    CompletionList& completions() const { return *m_completions; }

Q_SIGNALS:
    void contextMenuWanted(const QPoint& globalPosition);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// The bytes at each end of the copy that are still as the document has them.
    struct Untouched {
        int head = 0;
        int tail = 0;
    };

    void load();
    void noteModification(int position, int type, int size);
    /// Hands the document what has changed in the copy. Without a label it counts as typing.
    void flush(const QString& label = {});
    void followEdit(const Change& change);
    bool typeSpecially(const QKeyEvent& key);
    void type(const language::Splice& splice, std::size_t caretInText);
    void offerCompletions(bool isAsked);
    void showHelp(const QPoint& point);
    void markProblems();
    void markParentheses();
    void updateMarks();

    Session& m_session;
    std::size_t m_buffer;
    /// The size of the byte-order mark.
    int m_hidden = 0;
    std::optional<Untouched> m_untouched;
    bool m_isSyncing = false;
    std::vector<LineMark> m_marks;
    CompletionList* m_completions;
};

} // namespace sandtable::ui

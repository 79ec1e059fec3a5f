#pragma once

#include "widgets/text/text_editor.h"

#include <map>

class QMenu;
class QStackedWidget;

namespace sandtable::ui {

class FindBar;

/// The text half of the editor area: one file's editor at a time, the find bar, and the commands for text.
class TextPane : public QWidget
{
    Q_OBJECT

public:
    explicit TextPane(Session& session, QWidget* parent = nullptr);

    /// A buffer's editor is made when it is first shown, and keeps its caret, scroll and folds.
    void showBuffer(std::size_t buffer);
    std::size_t buffer() const { return m_buffer; }
    TextEditor& editor() const { return *m_editors.at(m_buffer); }

Q_SIGNALS:
    /// A command has to show the text.
    void needed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addActions();
    void dropEditors(const Change& change);
    void goToLine();
    void format();

    Session& m_session;
    std::map<std::size_t, TextEditor*> m_editors;
    std::size_t m_buffer = 0;
    QStackedWidget* m_stack;
    FindBar* m_findBar;
    QMenu* m_contextMenu;
};

} // namespace sandtable::ui

#pragma once

#include "widgets/text/text_editor.h"

#include <QPointer>

class QLineEdit;

namespace sandtable::ui {

class Label;

/// Finds and replaces in one editor's text, as the user types.
class FindBar : public QWidget
{
    Q_OBJECT

public:
    explicit FindBar(Session& session, QWidget* parent = nullptr);

    void setEditor(TextEditor* editor);
    /// Takes the focus, and the selection if that is on one line.
    void open(bool withReplacing);
    /// Selects the match after or before the selection, going round the ends.
    void step(bool forwards);
    void dismiss();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<language::Span> matches() const;
    void markMatches();
    void selectFrom(std::uint32_t offset, bool forwards);
    void replaceOne();
    void replaceAll();

    Session& m_session;
    QPointer<TextEditor> m_editor;
    QLineEdit* m_wanted;
    QLineEdit* m_replacement;
    Label* m_count;
    QAction* m_matchCase;
    QAction* m_wholeNames;
    QWidget* m_replacing;
};

} // namespace sandtable::ui

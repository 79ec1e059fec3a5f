#pragma once

#include "language/completion.h"

#include <QListWidget>

namespace sandtable::ui {

class Label;

/// The choices under the word that is being typed. It never takes the focus: the editor passes it keys.
class CompletionList : public QListWidget
{
    Q_OBJECT

public:
    explicit CompletionList(QWidget* editor);

    /// Shows beside `word`, a box in the editor; or hides, if there is nothing to add.
    void offer(language::Completions completions, const language::SourceFile& file, const QRect& word,
               bool isAsked);
    /// Whether it has used the key.
    bool handleKey(const QKeyEvent& key);
    const language::Completion& choice(int row) const
    {
        return m_offer.choices[static_cast<std::size_t>(row)];
    }

Q_SIGNALS:
    /// `caret` is an offset in the splice's text.
    void chosen(const sandtable::language::Splice& splice, std::size_t caret);

private:
    void choose();

    Label* m_help;
    language::Completions m_offer;
    /// Return takes a choice only if it would change the word, or the user has asked or moved.
    bool m_takesReturn = false;
};

} // namespace sandtable::ui

#pragma once

#include "widgets/properties/commit_field.h"
#include "widgets/session/session.h"

#include <QPlainTextEdit>

namespace sandtable::ui {

/// Edits the comment of a form. Return and leaving it make the edit; Shift+Return starts a line.
class CommentField : public QPlainTextEdit, public CursorField
{
    Q_OBJECT

public:
    explicit CommentField(Session& session, QWidget* parent = nullptr);
    /// An editor over `box` of a view, which goes away when it is done or the document changes.
    static CommentField* open(Session& session, QWidget& view, QRect box, language::Node node);

    /// The node is of the current text. A null one stops it writing.
    void bind(language::Node node);
    bool isHalfTyped() const override { return m_node && document()->isModified(); }

Q_SIGNALS:
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void commit();

    Session& m_session;
    language::Node m_node;
};

} // namespace sandtable::ui

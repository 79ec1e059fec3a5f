#include "widgets/properties/comment_field.h"

#include "language/comments.h"
#include "widgets/properties/editing.h"
#include "widgets/properties/overlay.h"

#include <QKeyEvent>

namespace sandtable::ui {

using language::Node;

CommentField::CommentField(Session& session, QWidget* parent) : QPlainTextEdit(parent), m_session(session)
{
    setAccessibleName(tr("Comment"));
    setPlaceholderText(tr("Say why"));
    setTabChangesFocus(true);
    setFont(theme::font(Font::Secondary));
    setFrameShape(NoFrame);
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(6);
}

CommentField* CommentField::open(Session& session, QWidget& view, QRect box, Node node)
{
    auto* field = new CommentField(session, &view);
    field->bind(node);
    field->selectAll();
    connect(&session.document(), &Document::changed, field, [field] { field->m_node = {}; });
    overlay(field, &CommentField::finished, session, view, box);
    return field;
}

void CommentField::bind(Node node)
{
    m_node = node;
    if (const QString comment = node ? toQString(commentText(node)) : QString(); comment != toPlainText())
        setPlainText(comment);
    document()->setModified(false);
}

void CommentField::commit()
{
    if (isHalfTyped()) {
        document()->setModified(false);
        applyEdit(m_session, setComment(m_node, toPlainText().toStdString()), tr("Change Comment"));
    }
    Q_EMIT finished();
}

void CommentField::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    paint::rounded(painter, viewport()->rect(), theme::controlRadius, palette().base().color(),
                   theme::colour(hasFocus() ? Colour::Accent : Colour::Border));
    painter.end();
    QPlainTextEdit::paintEvent(event);
}

void CommentField::keyPressEvent(QKeyEvent* event)
{
    const bool isReturn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        bind(m_node);
    if (event->key() == Qt::Key_Escape || (isReturn && !(event->modifiers() & Qt::ShiftModifier)))
        commit();
    else
        QPlainTextEdit::keyPressEvent(event);
    event->accept();
}

void CommentField::focusOutEvent(QFocusEvent* event)
{
    QPlainTextEdit::focusOutEvent(event);
    if (!isPassingFocus(*event))
        commit();
}

} // namespace sandtable::ui

#pragma once

#include "widgets/session/session.h"
#include "widgets/theme/theme.h"

#include <QFocusEvent>
#include <QWidget>

namespace sandtable::ui {

/// Whether an editor has lost the focus only for a while, to a menu or another window.
inline bool isPassingFocus(const QFocusEvent& event)
{
    return event.reason() == Qt::ActiveWindowFocusReason || event.reason() == Qt::PopupFocusReason;
}

/// Shows an editor over a view until `done` or a change of the document.
template <class Editor, class Signal>
void overlay(Editor* editor, Signal done, Session& session, QWidget& view, QRect box)
{
    const auto close = [editor, &view] {
        if (editor->hasFocus())
            view.setFocus();
        editor->hide();
        editor->deleteLater();
    };
    QObject::connect(editor, done, editor, close);
    QObject::connect(&session.document(), &Document::changed, editor, close);
    box.setWidth(std::min(box.width(), view.width() - theme::gap));
    box.moveRight(std::min(box.right(), view.width() - theme::gap));
    editor->setGeometry(box);
    editor->show();
    editor->setFocus();
}

} // namespace sandtable::ui

#include "widgets/properties/commit_field.h"

#include "widgets/properties/comment_field.h"

#include <QApplication>
#include <QLineEdit>
#include <QPointer>

namespace sandtable::ui {

void commitField()
{
    const QPointer field = QApplication::focusWidget();
    if (!qobject_cast<QLineEdit*>(field) && !qobject_cast<CommentField*>(field))
        return;
    const QPointer view = field->parentWidget();
    field->clearFocus();
    // One that lay over a view has now gone.
    if (QWidget* heir = field && field->isVisible() ? field : view; heir && heir->isVisible())
        heir->setFocus();
}

bool isFieldHalfTyped()
{
    // A field keeps its typing while another program has the focus.
    return std::ranges::any_of(QApplication::topLevelWidgets(), [](const QWidget* window) {
        const QWidget* widget = window->focusWidget();
        const auto* field = dynamic_cast<const CursorField*>(widget);
        return field && widget->isVisible() && field->isHalfTyped();
    });
}

} // namespace sandtable::ui

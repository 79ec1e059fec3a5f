#pragma once

#include <QString>

class QWidget;

/// The dialogs that every save and export shares. They block.
namespace sandtable::ui {

/// A name that is typed without an ending gets that of `suggested`. Empty if the user cancelled.
QString askWhereToSave(QWidget& owner, const QString& title, const QString& suggested, const QString& filter);

/// Says, as plain text, what has failed and why.
void complain(QWidget& owner, const QString& what, const QString& why);
void complainOfUnsaved(QWidget& owner, const QString& path, const QString& why);

} // namespace sandtable::ui

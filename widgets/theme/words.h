#pragma once

#include <QString>

#include <string_view>

namespace sandtable::ui {

/// English from the runtime's tables, such as a help line, in the window's language. Text that has no
/// translation, such as a plugin's, stays as it is.
QString translated(std::string_view english);

/// An error or a warning of a run, which is kept in English, in the window's language.
QString translatedMessage(std::string_view english);

/// A word of the scenario language, as a label. In English "move-to" reads as "Move to". Among the words of
/// another language it stays as it is typed.
QString asLabel(std::string_view word);

QString capitalised(const QString& text);

/// A number or a position as `say` prints it, without the noise of arithmetic: 9.600000000000001 is 9.6. Any
/// other value stays as it is.
QString rounded(std::string_view value);

} // namespace sandtable::ui

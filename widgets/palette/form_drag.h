#pragma once

#include <QString>

#include <optional>
#include <string>

class QMimeData;

namespace sandtable::ui {

/// What the palette drags. The payload is scenario text in UTF-8, complete with default values: a statement,
/// tree node, connection, Shady node, step or sense. The same text goes as text/plain.
inline constexpr char formMimeType[] = "application/x-sandtable-form";

/// For a drag or the clipboard, which takes ownership.
QMimeData* formMimeData(const std::string& text);

/// The scenario text that a drag or the clipboard holds, in either type.
std::optional<std::string> formText(const QMimeData* data);

} // namespace sandtable::ui

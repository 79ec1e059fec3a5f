#pragma once

namespace sandtable::ui {

/// Has the field with the focus, if any, hand over what has been typed into it. A field does that by itself
/// only if it loses the focus while it is visible, so call this before saving, or hiding an editor.
void commitField();

} // namespace sandtable::ui

#pragma once

namespace sandtable::ui {

/// Has the field with the focus, if any, hand over what has been typed into it. A field does that by itself
/// only if it loses the focus while it is visible, so call this before saving, or hiding an editor.
void commitField();

/// A field that edits what the cursor is in, and so loses its text if the cursor goes elsewhere.
class CursorField
{
public:
    /// Whether it holds typing that it has not handed over.
    virtual bool isHalfTyped() const = 0;

protected:
    ~CursorField() = default;
};

/// Whether the user is in the middle of typing into such a field.
bool isFieldHalfTyped();

} // namespace sandtable::ui

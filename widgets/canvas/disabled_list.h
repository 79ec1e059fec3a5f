#pragma once

#include "widgets/session/definition_editor.h"

#include <QPushButton>

namespace sandtable::ui {

/// Counts the disabled forms of a definition, which a diagram does not draw. Its menu enables them. It is
/// hidden while there are none.
class DisabledList : public QPushButton
{
    Q_OBJECT

public:
    explicit DisabledList(DefinitionEditor& editor);

private:
    void follow();
    void fillMenu();

    DefinitionEditor& m_editor;
};

} // namespace sandtable::ui

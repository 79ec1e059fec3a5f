#pragma once

#include "widgets/session/definition_editor.h"

class QPushButton;

namespace sandtable::ui {

/// "Live for [truck-17]": names the selected entity, and offers those that run an editor's behaviour.
class EntityChooser : public QWidget
{
    Q_OBJECT

public:
    explicit EntityChooser(DefinitionEditor& editor);

private:
    void follow();
    void fillMenu();

    DefinitionEditor& m_editor;
    QPushButton* m_button;
};

} // namespace sandtable::ui

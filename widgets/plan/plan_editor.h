#pragma once

#include "widgets/session/definition_editor.h"
#include "widgets/session/picture.h"

namespace sandtable::ui {

class PlanView;

/// A plan as nested cards that read as sentences, which also show how the selected entity is running it.
class PlanEditor : public DefinitionEditor, public Picture
{
    Q_OBJECT

public:
    PlanEditor(Session& session, DefinitionKey key, QWidget* parent = nullptr);

    PlanView& view() const { return *m_view; }
    QSize pictureSize() const override;
    void paintPicture(QPainter& painter) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintTitle(QPainter& painter, QRect box) const;

    PlanView* m_view;
    QWidget* m_chooser;
};

} // namespace sandtable::ui

#pragma once

#include "widgets/session/panel.h"
#include "widgets/session/picture.h"

namespace sandtable::ui {

class MapView;

/// The map, with its editing tools, its layers and its export.
class MapPanel : public Panel, public Picture
{
    Q_OBJECT

public:
    explicit MapPanel(Session& session);

    MapView& view() const { return *m_view; }

    QSize pictureSize() const override;
    void paintPicture(QPainter& painter) const override;

protected:
    void refresh() override;

private:
    MapView* m_view;
};

} // namespace sandtable::ui

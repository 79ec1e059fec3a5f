#pragma once

#include "widgets/inspector/row_view.h"
#include "widgets/terrain/terrain_model.h"

namespace sandtable::ui {

/// Shows the pages and queues of a TerrainModel.
class TerrainList : public RowView
{
    Q_OBJECT

public:
    explicit TerrainList(TerrainModel& model);

protected:
    void paintRow(QPainter& painter, const QRect& box, int row) const override;

private:
    const TerrainModel& m_model;
};

} // namespace sandtable::ui

#pragma once

#include "widgets/engines/lanes_model.h"

namespace sandtable::ui {

/// The columns of a lane, or of the captions above the lanes.
struct LaneColumns {
    QRect handler;
    QRect usage;
    QRect tasks;
    QRect depth;

    explicit LaneColumns(const QRect& row);
};

namespace paint {

void handlerName(QPainter& painter, const QRect& box, const debug::HandlerView& lane);
/// The share of the budget that is used, with a mark at the budget; or of a pool's places.
void handlerUsage(QPainter& painter, const QRect& box, const debug::HandlerView& lane);
void handlerDepth(QPainter& painter, const QRect& box, const debug::HandlerView& lane);
void taskChip(QPainter& painter, const QRect& box, const debug::TaskView& task, const QString& summary,
              bool isSelected);

} // namespace paint
} // namespace sandtable::ui

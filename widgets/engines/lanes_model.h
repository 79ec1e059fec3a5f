#pragma once

#include "debug/frame.h"
#include "widgets/inspector/row_model.h"
#include "widgets/theme/painting.h"

namespace sandtable::ui {

/// A row for each engine and pool queue of a frame.
class LanesModel : public RowModel
{
    Q_OBJECT

public:
    using RowModel::RowModel;

    /// May be null.
    void show(std::shared_ptr<const debug::Frame> frame);
    /// Only while there are rows.
    const debug::Frame& frame() const { return *m_frame; }
    const debug::HandlerView& lane(int row) const { return m_frame->handlers[static_cast<std::size_t>(row)]; }
    QString text(int row) const override;

    /// "engine", "pool, 2 threads"
    static QString kind(const debug::HandlerView& lane);
    /// "4.5 of 4 ms, spent", "4 of 16 places"
    static QString usage(const debug::HandlerView& lane);
    static Badge look(const debug::TaskView& task);
    /// A few words on what a task does, or on why it does not: "work 1.5 ms", "put off, 3 ticks".
    QString summary(const debug::TaskView& task) const;

private:
    std::shared_ptr<const debug::Frame> m_frame;
};

} // namespace sandtable::ui

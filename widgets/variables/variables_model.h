#pragma once

#include "debug/frame.h"
#include "widgets/inspector/row_model.h"

namespace sandtable::ui {

/// An entity's variables, the globals and the entity's body, under three headings.
class VariablesModel : public RowModel
{
    Q_OBJECT

public:
    struct Row {
        bool isHeading = false;
        QString name;
        /// For a heading, a note.
        QString value;
        QString unit;
        /// What it was on the tick that was shown before, if that differs.
        std::optional<QString> before;
        /// The declaration, in the frame's sources.
        language::Span span;
    };

    using RowModel::RowModel;

    /// Either may be null. Without an entity there are still the globals.
    void show(const debug::Frame* frame, const debug::EntityView* entity);
    /// Makes the next values count as unchanged.
    void forgetPast() { m_tick.reset(); }

    const Row& row(int number) const { return m_rows[static_cast<std::size_t>(number)]; }
    QString text(int row) const override;

private:
    static std::vector<Row> rowsFor(const debug::Frame& frame, const debug::EntityView* entity);

    std::vector<Row> m_rows;
    std::optional<Tick> m_tick;
    EntityId m_entity = EntityId::None;
};

} // namespace sandtable::ui

#pragma once

#include "debug/entry_history.h"
#include "debug/frame.h"
#include "widgets/inspector/row_model.h"

namespace sandtable::ui {

/// An entity's blackboard and variables, the globals and the entity's body, each under a heading.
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
        bool isEntry = false;
        /// For an entry, its last change. A row that has this and is no entry is one of the open entry's.
        std::optional<debug::EntryChange> change;
    };

    using RowModel::RowModel;

    /// Either may be null. Without an entity there are still the globals.
    void show(const debug::Frame* frame, const debug::EntityView* entity, const debug::EntryHistory& entries);
    /// Lists an entry's changes under it from the next show(), or stops doing so.
    void toggleEntry(const QString& name) { m_openEntry = m_openEntry == name ? QString() : name; }
    /// "FollowPath, tick 12"
    static QString originOf(const debug::EntryChange& change);
    /// Makes the next values count as unchanged.
    void forgetPast() { m_tick.reset(); }

    const Row& row(int number) const { return m_rows[static_cast<std::size_t>(number)]; }
    /// Of a row that is no heading.
    const QString& longestName() const { return m_longestName; }
    QString text(int row) const override;

private:
    static std::vector<Row> rowsFor(const debug::Frame& frame, const debug::EntityView* entity);

    std::vector<Row> entryRows(const debug::Frame& frame, const debug::EntryHistory& entries) const;

    std::vector<Row> m_rows;
    QString m_longestName;
    QString m_openEntry;
    std::optional<Tick> m_tick;
    EntityId m_entity = EntityId::None;
};

} // namespace sandtable::ui

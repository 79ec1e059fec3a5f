#pragma once

#include "widgets/inspector/row_model.h"
#include "widgets/outline/entity_groups.h"
#include "widgets/theme/painting.h"

#include <map>

namespace sandtable::ui {

/// The living entities and then the scenario's definitions, as the rows of a tree that are not folded away.
class OutlineModel : public RowModel
{
    Q_OBJECT

public:
    /// Names a row in a way that outlasts frames and edits.
    struct Key {
        /// For an entity, that of its group.
        std::string path;
        EntityId entity = EntityId::None;

        bool operator==(const Key&) const = default;
    };

    /// How a row looks.
    struct Item {
        int depth = 0;
        /// Empty if it holds nothing.
        std::optional<bool> isOpen;
        bool isSection = false;
        QString icon;
        Colour colour = Colour::Muted;
        QString name;
        /// Whether the selected entity is this, or is running it.
        bool isLive = false;
        QString note;
        std::vector<Badge> marks;
    };

    struct Content {
        /// The latest text. Never null.
        std::shared_ptr<const language::Scenario> scenario;
        std::shared_ptr<const debug::Frame> frame;
        EntityId selected = EntityId::None;
        /// Opens every fold, and leaves only what matches.
        QString filter;
    };

    using RowModel::RowModel;

    void show(Content content);
    const Content& content() const { return m_content; }
    /// These take effect at the next show().
    void setOpen(const std::string& path, bool open);
    void forgetFolds();

    Item item(int row) const;
    QString text(int row) const override;
    Key key(int row) const;
    /// -1 if there is no such row. With `orNext`, an entity that has gone gives the row that took its place.
    int find(const Key& key, bool orNext = false) const;
    /// The row that holds this one, or -1.
    int holder(int row) const;
    /// Null unless the row is a living entity.
    const debug::EntityMark* entity(int row) const;
    /// Null for a section. For an entity or a group, its declaration if the text still has one.
    const language::Definition* definition(int row) const;

private:
    enum class Kind : std::uint8_t { Section, Group, Entity, Definition };

    struct Row {
        Kind kind = Kind::Section;
        std::uint8_t depth = 0;
        bool holds = false;
        bool isOpen = false;
        /// The section, group or definition.
        std::uint32_t index = 0;
        /// An entity's place in the frame, or how many a section has.
        std::uint32_t value = 0;
    };

    struct Rows {
        EntityGroups groups;
        std::vector<Row> entities;
    };

    const Row& row(int number) const;
    std::string path(const Row& row, const Content& content, const Rows& rows) const;
    bool isOpen(const Row& row, const Content& content, const Rows& rows, bool byDefault) const;
    void listEntities(const Content& content, Rows& rows);
    std::vector<Row> listDefinitions(const Content& content) const;
    void describeEntity(const Row& row, Item& item) const;
    void describeDefinition(const Row& row, Item& item) const;
    static QString sectionTitle(std::uint32_t section);

    Content m_content;
    Rows m_rows;
    /// The rows of the frame before, kept for their memory.
    Rows m_spare;
    std::vector<Row> m_definitions;
    bool m_foldsChanged = false;
    std::map<std::string, bool> m_folds;
    /// The member of each group that was selected last, which stays in view when the group is folded.
    std::map<std::string, EntityId> m_lastSelected;
};

} // namespace sandtable::ui

#pragma once

#include "widgets/inspector/row_model.h"
#include "widgets/session/session.h"
#include "widgets/theme/painting.h"

namespace sandtable::ui {

/// The pages and queues of a session's frame, as one list under headings. Rows are put into words only when
/// they are looked at.
class TerrainModel : public RowModel
{
    Q_OBJECT

public:
    enum class Section : std::uint8_t { Held, Loading, Creations, SetLocations, Resident, Evicted };
    enum class RowKind : std::uint8_t { Heading, Item, Cancellation, More };

    /// What a row is about, which outlasts its place in the list.
    struct Key {
        Section section = Section::Held;
        RowKind kind = RowKind::Heading;
        EntityId entity = EntityId::None;
        std::optional<debug::PageIndex> page;
        /// The statement that asked, in the frame's text.
        language::Span span;

        bool operator==(const Key&) const = default;
    };

    struct Wording {
        QString name;
        QString detail;
        Badge state;
        bool detailIsCode = false;
        bool cancelled = false;
    };

    TerrainModel(const Session& session, QObject* parent) : RowModel(parent), m_session(session) {}

    void refresh();

    const Key& key(int row) const { return m_rows[static_cast<std::size_t>(row)].key; }
    Wording wording(int row) const;
    QString text(int row) const override;
    /// -1 if there is no such row any more.
    int find(const Key& key) const;

private:
    struct Row {
        Key key;
        const debug::PageView* page = nullptr;
        const debug::PageWaiter* waiter = nullptr;
        /// For a heading, and for the row that says how many more there are.
        int count = 0;
    };

    static std::vector<Row> rowsOf(const debug::TerrainView& terrain);
    static Wording heading(const Row& row);
    Wording ofPage(const debug::PageView& page) const;
    Wording ofWaiter(const debug::PageWaiter& waiter) const;
    QString whoAsked(const debug::PageView& page) const;

    const Session& m_session;
    std::shared_ptr<const debug::Frame> m_frame;
    std::vector<Row> m_rows;
};

} // namespace sandtable::ui

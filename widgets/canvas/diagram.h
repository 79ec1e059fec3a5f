#pragma once

#include "widgets/theme/painting.h"

#include <optional>
#include <vector>

namespace sandtable::ui {

/// An item's place in its Diagram.
using ItemIndex = std::size_t;

/// How much of an item is worth drawing at the present zoom.
enum class Fidelity : std::uint8_t { Blocks, Titles, Full };

struct LinkLook {
    Colour colour = Colour::Faint;
    bool strong = false;
    bool dashed = false;
};

/// What a Canvas shows: boxes and arrows that have been laid out. The geometry is fixed once it is shown;
/// looks are asked for at each painting, and only of what is in sight. Window thread only.
class Diagram
{
public:
    enum class Shape : std::uint8_t {
        Card,
        Group, ///< A header, and other items under it.
        Row,   ///< A line of a group.
        Arrow, ///< Stands for a link that can be selected.
    };

    struct Item {
        Shape shape = Shape::Card;
        QRectF box;
        /// It stands earlier in the list.
        std::optional<ItemIndex> holder;
        /// The height of a group's header.
        qreal header = 0;
        /// Where a new link can be pulled out.
        std::optional<QPointF> port;

        /// The part that stands for the item itself.
        QRectF face() const
        {
            return shape == Shape::Group ? QRectF(box.topLeft(), QSizeF(box.width(), header)) : box;
        }
        /// Where its first mark goes.
        QRectF pin() const
        {
            return {box.left() - 8,
                    box.top() - 8 + (shape == Shape::Row ? std::min(box.height() / 2, 12.0) : 0), 16, 16};
        }
        bool hasPortAt(QPointF point) const { return port && QLineF(*port, point).length() <= 8; }
    };

    struct Link {
        ItemIndex from = 0;
        ItemIndex to = 0;
        QPolygonF route;
        std::optional<ItemIndex> arrow;

        /// In a layered diagram, whether it closes a cycle.
        bool runsBack() const { return route.back().x() <= route.front().x(); }
    };

    virtual ~Diagram() = default;

    const std::vector<Item>& items() const { return m_items; }
    const std::vector<Link>& links() const { return m_links; }
    QRectF bounds() const { return {{}, m_size}; }

    /// The innermost.
    std::optional<ItemIndex> itemAt(QPointF point) const;
    /// Where an arrow key leads: along a link if one runs that way, and else to the nearest item.
    std::optional<ItemIndex> neighbour(ItemIndex item, QPointF direction) const;
    /// The fewest items that links lead through from one to another, both included; or none. A link from a
    /// row counts as its group's.
    std::vector<ItemIndex> path(ItemIndex from, ItemIndex to) const;
    /// The group of a row, or else the item itself.
    ItemIndex owner(ItemIndex item) const
    {
        return m_items[item].shape == Shape::Row ? *m_items[item].holder : item;
    }

    /// Draws what lies in `area`, at the painter's scale.
    void paint(QPainter& painter, const QRectF& area, Fidelity fidelity) const;

    /// All that the item shows, on one line: for searching, screen readers and tests.
    virtual QString text(ItemIndex item) const = 0;
    /// Plain text.
    virtual QString toolTip(ItemIndex item) const { return text(item); }
    /// What the item is reduced to from far away. Border is plain.
    virtual Colour colour(ItemIndex item) const = 0;
    /// Icons pinned to the item's top left corner, which no item draws on: problems and the like.
    virtual std::vector<Badge> marks(ItemIndex) const { return {}; }
    /// Paints over the item, at any fidelity.
    virtual void paintTint(QPainter&, ItemIndex) const {}
    virtual LinkLook look(const Link&) const { return {}; }

protected:
    /// The fidelity is Titles or Full.
    virtual void paintItem(QPainter& painter, ItemIndex item, Fidelity fidelity) const = 0;

    std::vector<Item> m_items;
    std::vector<Link> m_links;
    QSizeF m_size{0, 0};

private:
    void paintBlocks(QPainter& painter, const QRectF& area) const;
    /// Ports and marks.
    void paintPins(QPainter& painter, const std::vector<ItemIndex>& items) const;
    void paintLinks(QPainter& painter, const QRectF& area) const;
};

/// An arrow with rounded corners.
void paintRoute(QPainter& painter, const QPolygonF& route, LinkLook look);

} // namespace sandtable::ui

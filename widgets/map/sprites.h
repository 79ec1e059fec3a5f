#pragma once

#include "widgets/theme/theme.h"

#include <QPainter>

#include <functional>

namespace sandtable::ui {

/// Draws an entity's symbol, named as its icon is, with a rim that sets it off from any ground. Vehicles turn
/// to their heading. Figures stay upright, and get a pointer if `pointed`.
void paintGlyph(QPainter& painter, QPointF centre, const QString& name, Colour colour, double heading,
                bool pointed);

/// An icon on a small disc, for an entity's state.
void paintStateDisc(QPainter& painter, QPointF centre, const QString& icon, Colour colour);

/// Labels that never overlap each other or leave the view. Those that are added first get the room.
class MapLabels
{
public:
    explicit MapLabels(const QRectF& view) : m_view(view) {}

    /// Keeps labels out of a rectangle.
    void reserve(const QRectF& box) { m_taken.append(box); }
    /// Tries each side of `anchor`, `distance` pixels away, and returns whether there was room. With no
    /// distance it tries the anchor itself first.
    bool add(const QString& text, QPointF anchor, double distance, Colour colour = Colour::Text);
    /// Says where a point is. Do so for all of them before addToPoint().
    void notePoint(QPointF point);
    /// Like add(), but only on a side where no other point is nearer to the label.
    void addToPoint(const QString& text, QPointF point, double distance);
    bool isFull() const { return m_attempts >= 150; }
    void paint(QPainter& painter) const;

    static QSizeF sizeOf(const QString& text);
    /// One label, with its halo.
    static void paintOne(QPainter& painter, QPointF topLeft, const QString& text,
                         Colour colour = Colour::Text);

private:
    struct Entry {
        QString text;
        QPointF topLeft;
        Colour colour;
    };

    bool place(const QString& text, QPointF anchor, double distance, Colour colour,
               const std::function<bool(const QRectF&)>& suits);

    QRectF m_view;
    QList<QPointF> m_points;
    QList<QRectF> m_taken;
    QList<Entry> m_entries;
    int m_attempts = 0;
};

} // namespace sandtable::ui

#pragma once

#include "widgets/theme/theme.h"

#include <QPainter>

#include <string_view>

namespace sandtable::ui {

/// A state, shown so that colour is never the only signal. The icon or the word may be empty.
struct Badge {
    QString icon;
    QString word;
    Colour colour = Colour::Muted;

    bool operator==(const Badge&) const = default;
};

enum class BadgeStyle : std::uint8_t { Tinted, Outlined, Bare };

struct CardStyle {
    /// Tints the card and colours its outline. Border gives a plain card.
    Colour colour = Colour::Border;
    /// A 2 px outline, for what is running or selected.
    bool strong = false;
    bool dashed = false;
};

/// The parts that panels paint with. Each leaves the painter as it found it.
namespace paint {

/// A filled box with a sharp outline just inside it.
void rounded(QPainter& painter, const QRectF& box, qreal radius, const QColor& fill,
             const QColor& outline = Qt::transparent, qreal width = 1, Qt::PenStyle line = Qt::SolidLine);

/// Centred in `box`.
void icon(QPainter& painter, const QRectF& box, const QString& name, Colour colour,
          int size = theme::iconSize);

/// One line, centred vertically and elided to fit. Returns the width that it took.
qreal text(QPainter& painter, const QRectF& box, const QString& text, Colour colour = Colour::Text,
           Font font = Font::Body, Qt::Alignment side = Qt::AlignLeft);

QSizeF badgeSize(const Badge& badge, BadgeStyle style = BadgeStyle::Tinted);
/// At one side of `box`, centred vertically. Returns where it went.
QRectF badge(QPainter& painter, const QRectF& box, const Badge& badge, BadgeStyle style = BadgeStyle::Tinted,
             Qt::Alignment side = Qt::AlignRight);

void card(QPainter& painter, const QRectF& box, CardStyle style = {});

/// A 6 px bar across the middle of `box`. Stripes mean that it is suspended.
void progress(QPainter& painter, const QRectF& box, double fraction, Colour colour = Colour::Running,
              bool striped = false);

/// Scenario text on one line, coloured as in the editor, without its comments and elided to fit.
/// Returns the width that it took.
qreal code(QPainter& painter, const QRectF& box, std::string_view source, Font font = Font::Code);
qreal codeWidth(std::string_view source, Font font = Font::Code);

/// What an empty panel shows: what would fill it.
void emptyMessage(QPainter& painter, const QRectF& box, const QString& iconName, const QString& message);

} // namespace paint

/// A tooltip that shows `text` as it is, wrapped, whatever markup it seems to hold.
QString plainToolTip(const QString& text);

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

} // namespace sandtable::ui

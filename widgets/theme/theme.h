#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>
#include <QObject>

#include <array>

namespace sandtable::ui {

/// The named colours. Their values are in resources/themes.
enum class Colour : std::uint8_t {
    Window,  ///< Menu, tool and status bars.
    Panel,   ///< Docks.
    Canvas,  ///< Editors and plots.
    Card,    ///< Cards and buttons.
    Border,  ///< Outlines.
    Text,    ///< Content.
    Muted,   ///< Explanations.
    Faint,   ///< Hints, comments and parentheses.
    Accent,  ///< Selection, links and entities; tasks in code.
    Running, ///< Running, done, chosen, true; strings in code.
    Trigger, ///< Triggers, warnings, put off, loading; numbers in code.
    Held,    ///< Suspended, deferred, outranked, evicted; keywords in code.
    Current, ///< Paused, the current line, the critical path.
    Page,    ///< Resident pages and plots; variables and senses in code.
    Error,   ///< Errors and cancellations.
    Lowland, ///< The map's ground, from here up to Summit.
    Upland,
    Highland,
    Summit,
    Water,
};

enum class Font : std::uint8_t {
    Body,      ///< 13 px
    Strong,    ///< 13 px, semibold
    Secondary, ///< 12 px
    Caption,   ///< 11 px, medium
    Title,     ///< 15 px, semibold
    Code,      ///< 12 px, fixed width
    SmallCode, ///< 11 px, fixed width
};

/// The application's look. Window thread only. A change repaints every widget, so only those that keep
/// colours need the signal.
class Theme : public QObject
{
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { Dark, Light };

    static Theme& instance();
    /// Gives the application its style, font and icon. Call it before making widgets.
    static void install();

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    QColor colour(Colour name) const { return m_colours[static_cast<std::size_t>(name)]; }

Q_SIGNALS:
    void changed();

private:
    Theme();

    Mode m_mode = Mode::Dark;
    std::array<QColor, static_cast<std::size_t>(Colour::Water) + 1> m_colours;
};

namespace theme {

inline constexpr int gap = 8;
inline constexpr int padding = 12;
inline constexpr int rowHeight = 24;
inline constexpr int headerHeight = 32;
inline constexpr int iconSize = 16;
inline constexpr int cardRadius = 6;
inline constexpr int controlRadius = 4;

QColor colour(Colour name);
/// An opaque mix: so much of a colour over a surface.
QColor tint(Colour name, double amount = 0.14, Colour surface = Colour::Panel);
/// The colour, with an opacity from 0 to 1.
QColor translucent(Colour name, double opacity);
QFont font(Font role);

/// resources/icons/NAME.svg in one colour. It follows the theme, and is sharp at any scale.
QIcon icon(const QString& name, Colour colour = Colour::Muted);
/// The same as a cached square image, `size` logical pixels wide.
QPixmap pixmap(const QString& name, const QColor& colour, int size, qreal pixelRatio);

} // namespace theme
} // namespace sandtable::ui

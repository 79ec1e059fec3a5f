#include "widgets/theme/theme.h"

#include "widgets/theme/style.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QJsonDocument>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>
#include <QToolTip>

/// A static library's resources are linked only if something names them.
static void linkResources()
{
    Q_INIT_RESOURCE(resources);
}

namespace sandtable::ui {
namespace {

constexpr std::array colourNames{"window", "panel",   "canvas",  "card",     "border", "text",    "muted",
                                 "faint",  "accent",  "running", "trigger",  "held",   "current", "page",
                                 "error",  "lowland", "upland",  "highland", "summit", "water"};

QByteArray readResource(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qWarning("There is no resource %s", qPrintable(path));
    return file.readAll();
}

QColor mix(const QColor& top, const QColor& surface, double amount)
{
    const auto channel = [&](int over, int under) { return qRound(under + (over - under) * amount); };
    return {channel(top.red(), surface.red()), channel(top.green(), surface.green()),
            channel(top.blue(), surface.blue())};
}

QPalette makePalette(const Theme& theme)
{
    QPalette palette(theme.colour(Colour::Card), theme.colour(Colour::Panel));
    const auto set = [&](Colour colour, std::initializer_list<QPalette::ColorRole> roles) {
        for (const auto role : roles)
            palette.setColor(role, theme.colour(colour));
    };
    set(Colour::Panel, {QPalette::Window, QPalette::Base});
    set(Colour::Canvas, {QPalette::AlternateBase});
    set(Colour::Card, {QPalette::Button, QPalette::ToolTipBase, QPalette::Light});
    set(Colour::Border, {QPalette::Mid, QPalette::Midlight, QPalette::Dark, QPalette::Shadow});
    set(Colour::Text, {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                       QPalette::HighlightedText, QPalette::BrightText});
    set(Colour::Faint, {QPalette::PlaceholderText});
    set(Colour::Accent, {QPalette::Link, QPalette::LinkVisited});
    palette.setColor(QPalette::Highlight,
                     mix(theme.colour(Colour::Accent), theme.colour(Colour::Panel), 0.3));
    const QColor disabled = mix(theme.colour(Colour::Faint), theme.colour(Colour::Panel), 0.7);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, disabled);
    return palette;
}

QFont makeFont(const char* family, QFont::StyleHint fallback, int pixels, QFont::Weight weight)
{
    QFont font(QString::fromLatin1(family));
    font.setStyleHint(fallback);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    // Ligatures would show <= and != as signs that cannot be typed.
    if (fallback == QFont::Monospace)
        font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

/// Looks its colour up each time that it is painted.
class ThemedIcon : public QIconEngine
{
public:
    ThemedIcon(QString name, Colour colour) : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine* clone() const override { return new ThemedIcon(m_name, m_colour); }

    void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State) override
    {
        const int size = std::min(box.width(), box.height());
        painter->drawPixmap(box.topLeft() + QPoint(box.width() - size, box.height() - size) / 2,
                            theme::pixmap(m_name, ink(mode), size, painter->device()->devicePixelRatioF()));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        return theme::pixmap(m_name, ink(mode), std::min(size.width(), size.height()), 1);
    }

private:
    QColor ink(QIcon::Mode mode) const
    {
        return mode == QIcon::Disabled ? theme::tint(Colour::Faint, 0.55) : theme::colour(m_colour);
    }

    QString m_name;
    Colour m_colour;
};

} // namespace

Theme& Theme::instance()
{
    static Theme theme;
    return theme;
}

Theme::Theme()
{
    linkResources();
    setMode(m_mode);
}

void Theme::setMode(Mode mode)
{
    m_mode = mode;
    const auto values = QJsonDocument::fromJson(
        readResource(mode == Mode::Dark ? ":/themes/dark.json" : ":/themes/light.json"));
    std::ranges::transform(colourNames, m_colours.begin(),
                           [&](const char* name) { return QColor(values[QLatin1String(name)].toString()); });
    QApplication::setPalette(makePalette(*this));
    QToolTip::setPalette(QApplication::palette());
    Q_EMIT changed();
    for (QWidget* widget : QApplication::allWidgets())
        widget->update();
}

void Theme::install()
{
    instance();
    if (qobject_cast<Style*>(QApplication::style()))
        return;
    QApplication::setStyle(new Style);
    QApplication::setFont(theme::font(Font::Body));
    QToolTip::setFont(theme::font(Font::Secondary));
    QApplication::setWindowIcon(theme::icon("sandtable"));
}

QColor theme::colour(Colour name)
{
    return Theme::instance().colour(name);
}

QColor theme::tint(Colour name, double amount, Colour surface)
{
    return mix(colour(name), colour(surface), amount);
}

QColor theme::translucent(Colour name, double opacity)
{
    QColor result = colour(name);
    result.setAlphaF(static_cast<float>(opacity));
    return result;
}

QFont theme::font(Font role)
{
    static const std::array fonts{makeFont("Inter", QFont::SansSerif, 13, QFont::Normal),
                                  makeFont("Inter", QFont::SansSerif, 13, QFont::DemiBold),
                                  makeFont("Inter", QFont::SansSerif, 12, QFont::Normal),
                                  makeFont("Inter", QFont::SansSerif, 11, QFont::Medium),
                                  makeFont("Inter", QFont::SansSerif, 15, QFont::DemiBold),
                                  makeFont("JetBrains Mono", QFont::Monospace, 12, QFont::Normal),
                                  makeFont("JetBrains Mono", QFont::Monospace, 11, QFont::Normal)};
    return fonts[static_cast<std::size_t>(role)];
}

QIcon theme::icon(const QString& name, Colour colour)
{
    return QIcon(new ThemedIcon(name, colour));
}

QPixmap theme::pixmap(const QString& name, const QColor& colour, int size, qreal pixelRatio)
{
    const QString key =
        QStringLiteral("icon %1 %2 %3 %4").arg(name).arg(colour.rgba()).arg(size).arg(pixelRatio);
    QPixmap image;
    if (size <= 0 || QPixmapCache::find(key, &image))
        return image;
    image = QPixmap(QSize(size, size) * pixelRatio);
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        painter.setOpacity(colour.alphaF());
        QSvgRenderer(
            readResource(":/icons/" + name + ".svg").replace("currentColor", colour.name().toLatin1()))
            .render(&painter);
    }
    image.setDevicePixelRatio(pixelRatio);
    QPixmapCache::insert(key, image);
    return image;
}

} // namespace sandtable::ui

#include "widgets/theme/painting.h"

#include "widgets/theme/looks.h"

#include <QPainterPath>

namespace sandtable::ui {
namespace {

constexpr qreal badgeHeight = 18;
constexpr int badgeIcon = 12;

qreal badgePadding(BadgeStyle style)
{
    return style == BadgeStyle::Bare ? 0 : 6;
}

struct CodeRun {
    QString text;
    Colour colour;
};

/// The tokens with one space between them, up to about `characters`.
std::vector<CodeRun> codeRuns(std::string_view source, qsizetype characters)
{
    using language::TokenKind;
    std::vector<CodeRun> runs;
    TokenKind previous = TokenKind::End;
    for (auto token = language::nextToken(source, 0); token.kind != TokenKind::End && characters >= 0;
         token = language::nextToken(source, token.end)) {
        if (token.kind == TokenKind::Comment)
            continue;
        const std::string_view text = source.substr(token.begin, token.end - token.begin);
        const bool spaced = !runs.empty() && previous != TokenKind::Open && token.kind != TokenKind::Close;
        runs.push_back({(spaced ? " " : "") + toQString(text).left(characters + 1),
                        looks::ofToken(token.kind, text, previous == TokenKind::Open)});
        characters -= runs.back().text.size();
        previous = token.kind;
    }
    return runs;
}

} // namespace

void paint::rounded(QPainter& painter, const QRectF& box, qreal radius, const QColor& fill,
                    const QColor& outline, qreal width, Qt::PenStyle line)
{
    const qreal inset = outline.alpha() > 0 ? width / 2 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(inset > 0 ? QPen(outline, width, line) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void paint::icon(QPainter& painter, const QRectF& box, const QString& name, Colour colour, int size)
{
    if (name.isEmpty())
        return;
    // Rounded up, so that zooming a diagram makes few images.
    const qreal zoom = std::clamp(std::ceil(std::abs(painter.worldTransform().m11())), 1.0, 8.0);
    const QPixmap image =
        theme::pixmap(name, theme::colour(colour), size, painter.device()->devicePixelRatioF() * zoom);
    const QPoint corner = (box.center() - QPointF(size, size) / 2).toPoint();
    const bool wasSmooth = painter.testRenderHint(QPainter::SmoothPixmapTransform);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawPixmap(QRect(corner, QSize(size, size)), image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, wasSmooth);
}

qreal paint::text(QPainter& painter, const QRectF& box, const QString& text, Colour colour, Font font,
                  Qt::Alignment side)
{
    if (box.width() <= 0 || text.isEmpty())
        return 0;
    const QFontMetricsF metrics(theme::font(font));
    // No character is narrower than a pixel, so this bounds the cost of a huge text.
    QString shown = text.left(static_cast<qsizetype>(box.width()) + 1);
    qreal width = metrics.horizontalAdvance(shown);
    if (width > box.width() + 0.5) {
        shown = metrics.elidedText(shown, Qt::ElideRight, box.width());
        width = metrics.horizontalAdvance(shown);
    }
    painter.save();
    painter.setFont(theme::font(font));
    painter.setPen(theme::colour(colour));
    painter.drawText(box, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     shown);
    painter.restore();
    return width;
}

QSizeF paint::badgeSize(const Badge& badge, BadgeStyle style)
{
    const qreal word = QFontMetricsF(theme::font(Font::Caption)).horizontalAdvance(badge.word);
    const qreal picture = badge.icon.isEmpty() ? 0 : badgeIcon + (badge.word.isEmpty() ? 0 : 4);
    return {std::ceil(word + picture + 2 * badgePadding(style)), badgeHeight};
}

QRectF paint::badge(QPainter& painter, const QRectF& box, const Badge& badge, BadgeStyle style,
                    Qt::Alignment side)
{
    const QSizeF size = badgeSize(badge, style).boundedTo({std::max(box.width(), 0.0), badgeHeight});
    const qreal slack = box.width() - size.width();
    const qreal left = box.left() + (side & Qt::AlignRight ? slack : side & Qt::AlignHCenter ? slack / 2 : 0);
    const QRectF place({std::round(left), std::round(box.center().y() - badgeHeight / 2)}, size);
    if (style == BadgeStyle::Tinted)
        rounded(painter, place, theme::controlRadius, theme::translucent(badge.colour, 0.16));
    else if (style == BadgeStyle::Outlined)
        rounded(painter, place, theme::controlRadius, Qt::transparent, theme::translucent(badge.colour, 0.4));

    QRectF inside = place.adjusted(badgePadding(style), 0, -badgePadding(style), 0);
    if (!badge.icon.isEmpty()) {
        icon(painter, {inside.topLeft(), QSizeF(badgeIcon, badgeHeight)}, badge.icon, badge.colour,
             badgeIcon);
        inside.setLeft(inside.left() + badgeIcon + 4);
    }
    text(painter, inside, badge.word, badge.colour, Font::Caption);
    return place;
}

void paint::card(QPainter& painter, const QRectF& box, CardStyle style)
{
    const bool plain = style.colour == Colour::Border;
    rounded(painter, box, theme::cardRadius, theme::tint(style.colour, plain ? 0 : 0.09, Colour::Card),
            theme::tint(style.colour, plain || style.strong || style.dashed ? 1 : 0.6, Colour::Card),
            style.strong ? 2 : 1, style.dashed ? Qt::DashLine : Qt::SolidLine);
}

void paint::progress(QPainter& painter, const QRectF& box, double fraction, Colour colour, bool striped)
{
    constexpr qreal height = 6;
    const QRectF track(box.left(), std::round(box.center().y() - height / 2), box.width(), height);
    rounded(painter, track, height / 2, theme::translucent(Colour::Faint, 0.25));
    if (!(fraction > 0))
        return;
    const QRectF done(track.topLeft(),
                      QSizeF(std::max(track.width() * std::min(fraction, 1.0), 4.0), height));
    rounded(painter, done, height / 2, theme::colour(colour));
    if (!striped)
        return;
    painter.save();
    painter.setClipRect(done, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::translucent(Colour::Card, 0.55), 2));
    for (int x = 0; x < done.width(); x += 7)
        painter.drawLine(done.bottomLeft() + QPointF(x, 0), done.topLeft() + QPointF(x + height, 0));
    painter.restore();
}

qreal paint::code(QPainter& painter, const QRectF& box, std::string_view source, Font font)
{
    const QFontMetricsF metrics(theme::font(font));
    const qreal cell = metrics.horizontalAdvance(' ');
    const auto runs = codeRuns(source, static_cast<qsizetype>(box.width() / cell) + 1);
    qreal total = 0;
    for (const CodeRun& run : runs)
        total += metrics.horizontalAdvance(run.text);
    const bool elided = total > box.width() + 0.5;
    const qreal right = box.right() + 0.5 - (elided ? cell : 0);

    painter.save();
    painter.setFont(theme::font(font));
    QPointF at(box.left(), std::round(box.center().y() + (metrics.ascent() - metrics.descent()) / 2));
    for (const CodeRun& run : runs) {
        QString shown = run.text;
        while (!shown.isEmpty() && at.x() + metrics.horizontalAdvance(shown) > right)
            shown.chop(1);
        painter.setPen(theme::colour(run.colour));
        painter.drawText(at, shown);
        at.rx() += metrics.horizontalAdvance(shown);
        if (shown.size() < run.text.size())
            break;
    }
    if (elided && box.width() >= cell) {
        painter.setPen(theme::colour(Colour::Faint));
        painter.drawText(at, QStringLiteral("…"));
        at.rx() += cell;
    }
    painter.restore();
    return at.x() - box.left();
}

qreal paint::codeWidth(std::string_view source, Font font)
{
    constexpr qsizetype widerThanAnyScreen = 2000;
    const QFontMetricsF metrics(theme::font(font));
    qreal width = 0;
    for (const CodeRun& run : codeRuns(source, widerThanAnyScreen))
        width += metrics.horizontalAdvance(run.text);
    return std::ceil(width);
}

void paint::emptyMessage(QPainter& painter, const QRectF& box, const QString& iconName,
                         const QString& message)
{
    constexpr int flags = Qt::AlignHCenter | static_cast<int>(Qt::TextWordWrap);
    const qreal width = std::min(box.width() - 2 * theme::padding, 380.0);
    const QFont font = theme::font(Font::Secondary);
    const qreal height = QFontMetricsF(font).boundingRect({0, 0, width, 0}, flags, message).height();
    const qreal picture = box.height() > height + 56 && !iconName.isEmpty() ? 32 : 0;
    const QPointF corner = box.center() - QPointF(width, height + picture) / 2;
    if (picture > 0)
        icon(painter, {corner, QSizeF(width, 24)}, iconName, Colour::Faint, 24);
    painter.save();
    painter.setFont(font);
    painter.setPen(theme::colour(Colour::Faint));
    painter.drawText(QRectF(corner + QPointF(0, picture), QSizeF(width, height)), flags, message);
    painter.restore();
}

QString plainToolTip(const QString& text)
{
    constexpr qsizetype longest = 2000;
    if (text.isEmpty())
        return {};
    const QString shown = text.size() > longest ? text.left(longest) + QStringLiteral("…") : text;
    return QStringLiteral("<p style='white-space:%1'>%2</p>")
        .arg(shown.size() > 70 ? "pre-wrap" : "pre", shown.toHtmlEscaped());
}

} // namespace sandtable::ui

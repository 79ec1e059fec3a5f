#include "widgets/welcome/cards.h"

#include "language/comments.h"
#include "language/program.h"
#include "widgets/document/paths.h"
#include "widgets/theme/looks.h"
#include "widgets/theme/words.h"
#include "widgets/welcome/welcome_page.h"
#include "world/builtins.h"

#include <QDir>
#include <QKeyEvent>

namespace sandtable::ui {

using language::Definition;
using language::DefinitionKind;

namespace {

/// The first paragraph of comment.
QString description(const language::SourceFile& file)
{
    QStringList lines;
    std::optional<language::Span> previous;
    for (const language::Span comment : file.comments()) {
        const QString line = toQString(file.text(comment)).mid(1).trimmed();
        if (line.isEmpty() || (previous && !language::continuesComment(file, *previous, comment)))
            break;
        lines.append(line);
        previous = comment;
    }
    return translated(lines.join(' ').toStdString());
}

QPolygonF cornersOf(const Definition& definition)
{
    QPolygonF corners;
    for (const language::Coordinates point : definition.points)
        corners.append({point.x, -point.y});
    return corners;
}

std::string_view optionOf(const Definition& entity, std::string_view name)
{
    const auto options = entity.form.arguments();
    const auto found = std::ranges::find(options, name, &language::Node::head);
    return (*found).child(1).name();
}

void paintPlace(QPainter& painter, DefinitionKind kind, const QPolygonF& corners)
{
    if (kind == DefinitionKind::Area) {
        painter.setPen(QPen(theme::colour(Colour::Running), 1, Qt::DashLine));
        painter.setBrush(theme::translucent(Colour::Running, 0.12));
        painter.drawPolygon(corners);
    } else if (kind == DefinitionKind::Route) {
        painter.setPen(QPen(theme::colour(Colour::Current), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(corners);
    } else if (kind == DefinitionKind::Point) {
        painter.setPen(QPen(theme::colour(Colour::Muted), 6, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoints(corners);
    }
}

/// A dot for each node, from the root at the top.
void paintTreeSketch(QPainter& painter, const QRectF& box, const language::TreeCode& tree)
{
    QPolygonF places;
    for (const language::TreeNodeCode& node : tree.nodes)
        places.append({static_cast<qreal>(places.size()), node.parent ? places[*node.parent].y() + 1 : 0});
    const QSizeF size = places.boundingRect().size().expandedTo({1, 1});
    places = QTransform::fromScale(box.width() / size.width(), box.height() / size.height())
                 .map(places)
                 .translated(box.topLeft());
    painter.setPen(QPen(theme::colour(Colour::Faint), 1.5));
    for (std::uint32_t index = 1; index < tree.nodes.size(); ++index)
        painter.drawLine(places[*tree.nodes[index].parent], places[index]);
    painter.setPen(QPen(theme::colour(Colour::Running), 9, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(places);
}

} // namespace

WelcomeButton::WelcomeButton()
{
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void WelcomeButton::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

ExampleCard::ExampleCard(const QString& path)
    : m_scenario(language::compile(language::SourceSet(toPath(path), readFile), world::builtInVocabulary()))
{
    setText(exampleTitle(path));
    setAccessibleDescription(description(m_scenario->sources.file(language::FileId::Main)));
    setToolTip(plainToolTip(accessibleDescription()));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void ExampleCard::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paint::card(painter, rect(), {hasFocus() || underMouse() ? Colour::Accent : Colour::Border});
    const QRectF picture(6, 6, width() - 12, 116);
    paint::rounded(painter, picture, theme::controlRadius, theme::colour(Colour::Canvas));
    paintSketch(painter, picture.adjusted(24, 18, -24, -18));

    QRectF line(theme::padding, picture.bottom() + 6, width() - 2 * theme::padding, theme::rowHeight);
    line.setLeft(line.left() + theme::gap + paint::text(painter, line, text(), Colour::Text, Font::Title));
    for (const auto kind : {DefinitionKind::Engine, DefinitionKind::Graph, DefinitionKind::Tree,
                            DefinitionKind::Shady, DefinitionKind::Plan}) {
        const bool isUsed = std::ranges::find(m_scenario->definitions, kind, &Definition::kind) !=
                            m_scenario->definitions.end();
        if (isUsed && paint::badgeSize(looks::of(kind)).width() <= line.width())
            line.setRight(paint::badge(painter, line, looks::of(kind)).left() - 4);
    }

    // As many words as fit.
    const QRect words(QPoint(theme::padding, qRound(line.bottom()) + 4),
                      rect().bottomRight() - QPoint(theme::padding, theme::gap));
    painter.setFont(theme::font(Font::Secondary));
    QString shown = accessibleDescription();
    while (painter.boundingRect(words, Qt::TextWordWrap, shown).height() > words.height() &&
           shown.contains(' '))
        shown = shown.section(' ', 0, -2) + QStringLiteral("…");
    painter.setPen(theme::colour(Colour::Muted));
    painter.drawText(words, Qt::TextWordWrap, shown);
}

void ExampleCard::paintSketch(QPainter& painter, const QRectF& box) const
{
    QPolygonF all;
    for (const Definition& definition : m_scenario->definitions)
        all += cornersOf(definition);
    const QRectF bounds = all.boundingRect();
    // Each axis is stretched by itself, since this is only a sketch.
    const QTransform toBox = QTransform::fromTranslate(-bounds.center().x(), -bounds.center().y()) *
                             QTransform::fromScale(box.width() / std::max(bounds.width(), 1.0),
                                                   box.height() / std::max(bounds.height(), 1.0)) *
                             QTransform::fromTranslate(box.center().x(), box.center().y());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Definition& definition : m_scenario->definitions)
        paintPlace(painter, definition.kind, toBox.map(cornersOf(definition)));
    const bool isOnlyTree = all.size() < 2 && m_scenario->program && !m_scenario->program->trees.empty();
    if (isOnlyTree)
        paintTreeSketch(painter, box, m_scenario->program->trees.front());
    painter.restore();
    if (isOnlyTree)
        return;

    QRegion taken;
    int unplaced = 0;
    for (const Definition& entity : m_scenario->definitions) {
        if (entity.kind != DefinitionKind::Entity)
            continue;
        const auto home =
            std::ranges::find(m_scenario->definitions, optionOf(entity, "in"), &Definition::name);
        const QPolygonF corners = cornersOf(home == m_scenario->definitions.end() ? entity : *home);
        // Those whose start is worked out at run time stand at either side.
        const QPointF centre = corners.isEmpty()
                                   ? QPointF(unplaced++ % 2 == 0 ? box.left() : box.right(), box.center().y())
                                   : toBox.map(corners.boundingRect().center());
        const QRect disc(centre.toPoint() - QPoint(12, 12), QSize(24, 24));
        if (taken.intersects(disc))
            continue;
        taken += disc;
        paint::rounded(painter, disc, 12, theme::tint(Colour::Accent, 0.2, Colour::Canvas),
                       theme::colour(Colour::Accent));
        paint::icon(painter, disc, looks::entityIcon(optionOf(entity, "kind"), entity.name), Colour::Accent,
                    14);
    }
}

RecentRow::RecentRow(const QString& path) : m_path(path)
{
    setAccessibleName(path);
    setToolTip(plainToolTip(path));
}

void RecentRow::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paint::rounded(painter, rect(), theme::controlRadius,
                   theme::translucent(Colour::Text, underMouse() ? 0.06 : 0),
                   theme::translucent(Colour::Accent, hasFocus() ? 1 : 0));
    paint::icon(painter, QRectF(6, 0, theme::iconSize, height()), "file", Colour::Muted);
    const QFileInfo file(m_path);
    const QRectF name(32, 4, width() - 36, 19);
    paint::text(painter, name, file.fileName(), Colour::Accent);
    const QString folder =
        QFontMetricsF(theme::font(Font::Secondary)).elidedText(file.path(), Qt::ElideMiddle, name.width());
    paint::text(painter, name.translated(0, 17), folder, Colour::Faint, Font::Secondary);
}

} // namespace sandtable::ui

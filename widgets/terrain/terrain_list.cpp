#include "widgets/terrain/terrain_list.h"

#include "widgets/theme/controls.h"

namespace sandtable::ui {

TerrainList::TerrainList(TerrainModel& model) : RowView(model, tr("Pages and queues")), m_model(model)
{
    setEmptyMessage(this, QStringLiteral("page"), tr("Pages are listed here once an entity needs one."));
}

void TerrainList::paintRow(QPainter& painter, const QRect& box, int row) const
{
    const TerrainModel::Wording words = m_model.wording(row);
    if (m_model.key(row).kind == TerrainModel::RowKind::Heading)
        return paintHeading(painter, box, words.name, words.detail);

    RowLine line(painter, box.adjusted(theme::padding, 0, -theme::padding, 0));
    paint::text(painter, line.take(std::clamp(box.width() / 6, 76, 160)), words.name,
                words.cancelled ? Colour::Faint : Colour::Text, Font::Secondary);
    line.badge(words.state, words.cancelled ? BadgeStyle::Tinted : BadgeStyle::Bare);
    if (words.cancelled) {
        const QRectF rest = line.rest();
        const double width = paint::text(painter, rest, words.detail.simplified(), Colour::Faint, Font::Code);
        painter.fillRect(QRectF(rest.left(), rest.center().y(), width, 1), theme::colour(Colour::Faint));
    } else if (words.detailIsCode) {
        line.code(words.detail.toStdString());
    } else {
        line.text(words.detail, Colour::Muted, Font::Secondary);
    }
}

} // namespace sandtable::ui

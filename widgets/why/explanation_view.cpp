#include "widgets/why/explanation_view.h"

#include "widgets/inspector/entity_panel.h"
#include "widgets/session/debugger.h"

#include <QScopedValueRollback>
#include <QScrollBar>

namespace sandtable::ui {
namespace {

constexpr int wrapped = Qt::AlignTop | static_cast<int>(Qt::TextWordWrap);
constexpr int termIndent = 22;
constexpr int termHeight = 22;

int wrappedHeight(const QString& text, Font font, int width)
{
    return text.isEmpty()
               ? 0
               : QFontMetrics(theme::font(font)).boundingRect(0, 0, width, 0, wrapped, text).height();
}

void paintWrapped(QPainter& painter, const QRect& box, const QString& text, Colour colour, Font font)
{
    painter.setFont(theme::font(font));
    painter.setPen(theme::colour(colour));
    painter.drawText(box, wrapped, text);
}

/// Where the words of an answer or a remark go.
QRect wordsIn(const QRect& box, const WhyRow& row)
{
    return row.kind == WhyRow::Kind::Answer
               ? box.adjusted(theme::padding + 30, 9, -theme::padding - theme::gap, -13)
               : box.adjusted(theme::padding + termIndent, 3, -theme::padding, -2);
}

void paintAnswer(QPainter& painter, const QRect& box, const WhyRow& row)
{
    paint::card(painter, box.adjusted(theme::padding, 2, -theme::padding, -6), {row.colour});
    const QRect words = wordsIn(box, row);
    paint::icon(painter, QRect(words.left() - 23, words.top(), theme::iconSize, theme::iconSize), row.icon,
                row.colour);
    paintWrapped(painter, words, row.title, Colour::Text, Font::Strong);
    paintWrapped(painter, words.adjusted(0, wrappedHeight(row.title, Font::Strong, words.width()) + 2, 0, 0),
                 row.note, Colour::Muted, Font::Secondary);
}

void paintTerm(QPainter& painter, const QRect& box, const WhyRow& row)
{
    constexpr int deepest = 8;
    const int left = theme::padding + termIndent + 12 * std::min(row.depth, deepest);
    if (row.depth > 0) {
        painter.fillRect(box.left() + left - 9, box.top() + 3, 1, box.height() / 2 - 3,
                         theme::colour(Colour::Faint));
        painter.fillRect(box.left() + left - 9, box.top() + box.height() / 2, 6, 1,
                         theme::colour(Colour::Faint));
    }
    RowLine line(painter, box.adjusted(left, 0, -theme::padding, 0));
    const auto widthOf = [](const QString& text) {
        return QFontMetricsF(theme::font(Font::Code)).horizontalAdvance(text) + 2;
    };
    const QRectF value = line.take(
        std::clamp(widthOf(row.state.word), 52.0, std::max(box.width() * 0.4, 52.0)), Qt::AlignRight);
    if (row.state.icon.isEmpty())
        paint::text(painter, value, row.state.word, row.state.colour, Font::Code, Qt::AlignRight);
    else
        paint::badge(painter, value, row.state, BadgeStyle::Bare);
    if (!row.note.isEmpty())
        paint::text(painter,
                    line.take(std::min(widthOf(row.note), line.rest().width() * 0.5), Qt::AlignRight),
                    row.note, Colour::Muted, Font::SmallCode, Qt::AlignRight);
    line.code(row.code);
}

} // namespace

class ExplanationView::Model : public RowModel
{
public:
    std::vector<WhyRow> rows;

    void setRows(std::vector<WhyRow> next)
    {
        publish(next.size(), [&] { rows = std::move(next); });
    }

    QString text(int number) const override
    {
        const WhyRow& row = rows[static_cast<std::size_t>(number)];
        return row.kind == WhyRow::Kind::Answer
                   ? (row.title + ' ' + row.note).trimmed()
                   : joined({row.title, toQString(row.code).simplified(), row.note, row.state.word});
    }
};

ExplanationView::ExplanationView(Session& session, const QString& accessibleName)
    : ExplanationView(session, accessibleName, new Model)
{
}

ExplanationView::ExplanationView(Session& session, const QString& accessibleName, Model* model)
    : RowView(*model, accessibleName), m_model(model)
{
    model->setParent(this);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(theme::rowHeight);
    connect(this, &RowView::rowOpened, this, [this, &session](int number) {
        const WhyRow& row = rows()[static_cast<std::size_t>(number)];
        const QScopedValueRollback following(m_isFollowingRow, true);
        if (row.kind == WhyRow::Kind::Link)
            session.debugger().explain(row.sender, row.moment);
        else if (const auto now = row.span.empty()
                                      ? std::nullopt
                                      : session.document().toCurrent(m_scenario->sources, row.span))
            session.goToSource(*now);
    });
}

const std::vector<WhyRow>& ExplanationView::rows() const
{
    return m_model->rows;
}

void ExplanationView::setRows(std::vector<WhyRow> rows, std::shared_ptr<const language::Scenario> scenario)
{
    m_scenario = std::move(scenario);
    m_model->setRows(std::move(rows));
    fitRows();
}

void ExplanationView::resizeEvent(QResizeEvent* event)
{
    RowView::resizeEvent(event);
    fitRows();
}

void ExplanationView::fitRows()
{
    const QRect any(0, 0, viewport()->width(), 100);
    for (int number = 0; const WhyRow& row : rows()) {
        int height = row.kind == WhyRow::Kind::Term ? termHeight : theme::rowHeight;
        if (row.kind == WhyRow::Kind::Answer || row.kind == WhyRow::Kind::Remark) {
            const QRect words = wordsIn(any, row);
            height = any.height() - words.height() + wrappedHeight(row.title, Font::Strong, words.width()) +
                     2 + wrappedHeight(row.note, Font::Secondary, words.width());
        }
        setRowHeight(number++, height);
    }
}

void ExplanationView::paintRow(QPainter& painter, const QRect& box, int number) const
{
    const WhyRow& row = rows()[static_cast<std::size_t>(number)];
    painter.save();
    switch (row.kind) {
    case WhyRow::Kind::Answer: paintAnswer(painter, box, row); break;
    case WhyRow::Kind::Heading: paintHeading(painter, box, row.title, row.note); break;
    case WhyRow::Kind::Form: paintForm(painter, box, row); break;
    case WhyRow::Kind::Term: paintTerm(painter, box, row); break;
    case WhyRow::Kind::Remark:
        paintWrapped(painter, wordsIn(box, row), row.note, row.colour, Font::Secondary);
        break;
    case WhyRow::Kind::Link: {
        RowLine line(painter, box.adjusted(theme::padding, 0, -theme::padding, 0));
        line.icon(row.icon, Colour::Accent);
        line.text(row.note, Colour::Faint, Font::Caption, Qt::AlignRight);
        line.text(row.title, Colour::Accent, Font::Secondary);
    }
    }
    painter.restore();
}

void ExplanationView::paintForm(QPainter& painter, const QRect& box, const WhyRow& row) const
{
    painter.fillRect(box, theme::translucent(Colour::Text, 0.04));
    RowLine line(painter, box.adjusted(theme::padding, 0, -theme::padding, 0));
    line.badge(row.state, row.colour == Colour::Muted || row.colour == Colour::Faint ? BadgeStyle::Outlined
                                                                                     : BadgeStyle::Tinted);
    line.icon(row.icon, row.colour);
    line.text(row.title, Colour::Text, Font::Strong);
    line.code(row.code);
    const QString place =
        tr("line %1").arg(m_scenario->sources.file(row.span.file).lineColumn(row.span.begin).line);
    for (const auto& [words, colour] :
         {std::pair(row.note, Colour::Faint), std::pair(place, Colour::Accent)}) {
        if (QFontMetricsF(theme::font(Font::Caption)).horizontalAdvance(words) < line.rest().width())
            line.text(words, colour, Font::Caption);
    }
}

} // namespace sandtable::ui

#include "widgets/theme/controls.h"

#include <QAbstractItemView>
#include <QButtonGroup>
#include <QEvent>
#include <QHBoxLayout>
#include <QHelpEvent>
#include <QMenu>
#include <QTextLayout>
#include <QToolTip>

namespace sandtable::ui {
namespace {

/// Two of them fit beside a button.
constexpr int smallLineHeight = 13;

class Segment : public QAbstractButton
{
public:
    explicit Segment(const QString& title)
    {
        setText(title);
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
    }

    QSize sizeHint() const override
    {
        return {QFontMetrics(theme::font(Font::Secondary)).horizontalAdvance(text()) + 22, theme::rowHeight};
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setOpacity(isEnabled() ? 1 : 0.45);
        paint::rounded(painter, rect().adjusted(1, 1, -1, -1), theme::controlRadius - 1,
                       theme::translucent(Colour::Accent, isChecked() ? 0.2 : 0),
                       theme::translucent(Colour::Accent, hasFocus() ? 1 : 0));
        const Colour ink = isChecked()                   ? Colour::Accent
                           : underMouse() && isEnabled() ? Colour::Text
                                                         : Colour::Muted;
        paint::text(painter, rect(), text(), ink, Font::Secondary, Qt::AlignHCenter);
    }
};

/// Paints a view's viewport in its place while it has no rows.
class EmptyMessage : public QObject
{
public:
    explicit EmptyMessage(QAbstractItemView* view) : QObject(view), m_view(view)
    {
        view->viewport()->installEventFilter(this);
    }

    QString icon;
    QString message;

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() != QEvent::Paint ||
            (m_view->model() && m_view->model()->rowCount(m_view->rootIndex()) > 0))
            return false;
        QPainter painter(m_view->viewport());
        paint::emptyMessage(painter, m_view->viewport()->rect(), icon, message);
        return true;
    }

private:
    QAbstractItemView* m_view;
};

} // namespace

Label::Label(const QString& text, Colour colour, Font font, QWidget* parent)
    : QLabel(parent), m_colour(colour)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setFont(theme::font(font));
    setColour(colour);
    connect(&Theme::instance(), &Theme::changed, this, [this] { setColour(m_colour); });
}

void Label::setColour(Colour colour)
{
    m_colour = colour;
    QPalette colours;
    colours.setColor(foregroundRole(), theme::colour(colour));
    setPalette(colours);
}

void Label::setElided(bool elided)
{
    m_elided = elided;
    updateGeometry();
}

QSize Label::minimumSizeHint() const
{
    return {m_elided ? 0 : QLabel::minimumSizeHint().width(), QLabel::minimumSizeHint().height()};
}

void Label::paintEvent(QPaintEvent* event)
{
    if (!m_elided)
        return QLabel::paintEvent(event);
    QPainter painter(this);
    painter.setPen(theme::colour(m_colour));
    const int width = contentsRect().width() + 1;
    const int across = static_cast<int>(alignment() & Qt::AlignHorizontal_Mask) | Qt::TextSingleLine;
    if (fontMetrics().horizontalAdvance(text()) <= width || contentsRect().height() < 2 * smallLineHeight)
        return painter.drawText(contentsRect(), across | static_cast<int>(alignment()),
                                fontMetrics().elidedText(text(), Qt::ElideRight, width));

    painter.setFont(theme::font(Font::Caption));
    QTextLayout layout(text(), painter.font());
    layout.beginLayout();
    QTextLine first = layout.createLine();
    first.setLineWidth(width);
    const int split = first.textLength();
    layout.endLayout();
    const QString rest = text().mid(split);
    QRect line = contentsRect();
    line.setTop(line.top() + (line.height() - (rest.isEmpty() ? 1 : 2) * smallLineHeight) / 2);
    line.setHeight(smallLineHeight);
    for (const QString& part : {text().left(split).trimmed(), rest}) {
        painter.drawText(line, across | Qt::AlignVCenter | Qt::TextDontClip,
                         painter.fontMetrics().elidedText(part, Qt::ElideRight, width));
        line.translate(0, smallLineHeight);
    }
}

bool Label::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_elided || !toolTip().isEmpty() ||
        sizeHint().width() <= width())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

BadgeLabel::BadgeLabel(BadgeStyle style, QWidget* parent) : QWidget(parent), m_style(style)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void BadgeLabel::setBadge(const Badge& badge)
{
    if (std::exchange(m_badge, badge) == badge)
        return;
    setAccessibleName(badge.word);
    updateGeometry();
    update();
}

QSize BadgeLabel::sizeHint() const
{
    return paint::badgeSize(m_badge, m_style).toSize();
}

void BadgeLabel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (m_badge != Badge())
        paint::badge(painter, rect(), m_badge, m_style);
}

SegmentedControl::SegmentedControl(const QStringList& choices, QWidget* parent)
    : QWidget(parent), m_buttons(new QButtonGroup(this))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (const QString& choice : choices) {
        auto* segment = new Segment(choice);
        m_buttons->addButton(segment, row->count());
        row->addWidget(segment);
    }
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setCurrent(0);
    connect(m_buttons, &QButtonGroup::idClicked, this, &SegmentedControl::chosen);
}

int SegmentedControl::current() const
{
    return m_buttons->checkedId();
}

void SegmentedControl::setCurrent(int index)
{
    button(index)->setChecked(true);
}

QAbstractButton* SegmentedControl::button(int index) const
{
    return m_buttons->button(index);
}

void SegmentedControl::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paint::rounded(painter, rect(), theme::controlRadius, Qt::transparent, theme::colour(Colour::Border));
}

QToolButton* toolButton(QAction* action, QWidget* parent)
{
    auto* button = new QToolButton(parent);
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    if (action->menu())
        button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

void setEmptyMessage(QAbstractItemView* view, const QString& iconName, const QString& message)
{
    const QString name = QStringLiteral("emptyMessage");
    auto* filter = static_cast<EmptyMessage*>(view->findChild<QObject*>(name, Qt::FindDirectChildrenOnly));
    if (!filter) {
        filter = new EmptyMessage(view);
        filter->setObjectName(name);
    }
    if (filter->icon == iconName && filter->message == message)
        return;
    filter->icon = iconName;
    filter->message = message;
    view->viewport()->update();
}

} // namespace sandtable::ui

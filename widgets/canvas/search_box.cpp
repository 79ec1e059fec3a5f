#include "widgets/canvas/search_box.h"

#include "widgets/canvas/canvas.h"
#include "widgets/theme/controls.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace sandtable::ui {

SearchBox::SearchBox(Canvas& canvas)
    : QWidget(&canvas), m_canvas(canvas), m_field(new QLineEdit),
      m_count(new Label({}, Colour::Muted, Font::Caption))
{
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    m_field->setPlaceholderText(tr("Find in diagram"));
    m_field->setAccessibleName(m_field->placeholderText());
    auto* close = new QAction(theme::icon("close"), tr("Close"), this);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 4, 4, 4);
    row->addWidget(m_field, 1);
    row->addWidget(m_count);
    row->addWidget(toolButton(close));
    resize(280, theme::rowHeight + 10);
    hide();

    connect(close, &QAction::triggered, this, [this] {
        m_canvas.setFocus();
        m_canvas.setMatches({});
        hide();
    });
    connect(m_field, &QLineEdit::textChanged, this, [this] {
        search();
        go(0);
    });
    connect(&canvas, &Canvas::diagramChanged, this, &SearchBox::search);
    connect(&canvas, &Canvas::viewChanged, this,
            [this] { move(std::max(0, m_canvas.width() - width() - theme::gap), theme::gap); });
}

void SearchBox::open()
{
    show();
    raise();
    m_field->setFocus();
    m_field->selectAll();
    search();
}

void SearchBox::search()
{
    m_matches.clear();
    const Diagram* diagram = m_canvas.diagram();
    const QString wanted = m_field->text();
    for (ItemIndex item = 0; !isHidden() && diagram && !wanted.isEmpty() && item < diagram->items().size();
         ++item) {
        if (diagram->items()[item].shape != Diagram::Shape::Arrow &&
            diagram->text(item).contains(wanted, Qt::CaseInsensitive))
            m_matches.push_back(item);
    }
    m_canvas.setMatches(m_matches);
    showCount();
}

void SearchBox::go(int by)
{
    if (m_matches.empty())
        return;
    const ItemIndex from = m_canvas.current().value_or(0) + (by > 0 && m_canvas.current());
    const auto count = std::ssize(m_matches);
    const auto place = std::ranges::lower_bound(m_matches, from) - m_matches.begin() + std::min(by, 0);
    m_canvas.choose({m_matches[static_cast<std::size_t>((place + count) % count)]});
    showCount();
}

void SearchBox::showCount()
{
    const auto place =
        std::ranges::lower_bound(m_matches, m_canvas.current().value_or(0)) - m_matches.begin();
    m_count->setText(m_field->text().isEmpty() ? QString()
                     : m_matches.empty()
                         ? tr("No match")
                         : tr("%1 of %2").arg(place % std::ssize(m_matches) + 1).arg(m_matches.size()));
}

bool SearchBox::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
        event->accept();
    return QWidget::event(event);
}

void SearchBox::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        findChild<QAction*>({}, Qt::FindDirectChildrenOnly)->trigger();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        go(event->modifiers() & Qt::ShiftModifier ? -1 : 1);
}

void SearchBox::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paint::card(painter, rect());
}

} // namespace sandtable::ui

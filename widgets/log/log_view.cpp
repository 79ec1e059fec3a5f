#include "widgets/log/log_view.h"

#include "widgets/inspector/entity_panel.h"
#include "widgets/theme/looks.h"
#include "widgets/theme/words.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

namespace sandtable::ui {

LogView::LogView(Session& session, LogModel& model)
    : RowView(model, tr("Log lines")), m_session(session), m_log(model)
{
    setSelectionMode(ExtendedSelection);
    verticalHeader()->setDefaultSectionSize(22);
    QScrollBar* bar = verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        if (m_isFollowing)
            bar->setValue(bar->maximum());
    });
    // Unlike valueChanged, this comes only from the user.
    connect(bar, &QScrollBar::actionTriggered, this,
            [this, bar] { setFollowing(bar->sliderPosition() == bar->maximum()); });
    connect(&model, &LogModel::rowsRemoved, this,
            [this](const QModelIndex&, int first, int last) { keepPlace(first, last); });
    connect(this, &RowView::rowChosen, this, [this](int row) {
        setFollowing(row == m_log.rowCount() - 1 && QGuiApplication::mouseButtons() == Qt::NoButton);
        if (const EntityId entity = m_log.line(row).entity; entity != EntityId::None)
            m_session.selectEntity(entity);
    });
    connect(this, &RowView::rowOpened, this, [this](int row) {
        if (const language::Span span = m_log.line(row).span; !span.empty())
            m_session.goToRunningSource(span);
    });
}

void LogView::setFollowing(bool following)
{
    if (following)
        scrollToBottom();
    if (std::exchange(m_isFollowing, following) != following)
        Q_EMIT followingChanged(following);
}

void LogView::keepPlace(int firstRemoved, int lastRemoved)
{
    if (m_log.rowCount() == 0)
        setFollowing(true);
    else if (firstRemoved == 0 && !m_isFollowing)
        verticalScrollBar()->setValue(verticalScrollBar()->value() - lastRemoved - 1);
}

void LogView::copy()
{
    std::vector<std::pair<int, int>> ranges;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        ranges.emplace_back(range.top(), range.bottom());
    if (ranges.empty())
        ranges.emplace_back(0, m_log.rowCount() - 1);
    std::ranges::sort(ranges);
    m_log.text(ranges).then(this, [](const QString& text) { QGuiApplication::clipboard()->setText(text); });
}

void LogView::paintRow(QPainter& painter, const QRect& box, int row) const
{
    const debug::LogLine& shown = m_log.line(row);
    const Badge kind = shown.kind == debug::LogKind::Say
                           ? Badge{"say", {}, Colour::Faint}
                           : looks::of(shown.kind == debug::LogKind::Error ? language::Severity::Error
                                                                           : language::Severity::Warning);
    const bool isProblem = shown.kind != debug::LogKind::Say;
    if (isProblem)
        painter.fillRect(box, theme::translucent(kind.colour, 0.07));
    RowLine line(painter, box.adjusted(4, 0, -theme::padding, 0));
    paint::text(painter, line.take(52), QString::number(shown.tick), Colour::Faint, Font::Code,
                Qt::AlignRight);
    line.take(1);
    paint::text(painter, line.take(112), toQString(shown.entityName), Colour::Accent,
                shown.entity == m_session.selectedEntity() ? Font::Strong : Font::Body);
    line.icon(kind.icon, kind.colour);
    line.text(kind.word, kind.colour, Font::Strong);
    const std::string_view text = std::string_view(shown.text).substr(0, 4096);
    line.text(isProblem ? translatedMessage(text) : toQString(text), Colour::Text, Font::Body);
    line.aside(placeInText(m_session, shown.span), Colour::Faint, Font::Secondary);
}

bool LogView::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Copy) || key->matches(QKeySequence::SelectAll)) {
            event->accept();
            return true;
        }
    }
    return RowView::event(event);
}

void LogView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        return copy();
    RowView::keyPressEvent(event);
    if (event->key() == Qt::Key_End)
        setFollowing(true);
}

void LogView::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Go to Source"), this,
                    [this] {
                        if (currentRow() >= 0)
                            Q_EMIT rowOpened(currentRow());
                    })
        ->setEnabled(currentRow() >= 0);
    menu->addAction(theme::icon("copy"), tr("&Copy"), this, &LogView::copy);
    menu->addAction(tr("Select &All"), this, &LogView::selectAll);
    menu->popup(event->globalPos());
}

} // namespace sandtable::ui

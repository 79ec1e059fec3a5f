#include "widgets/manual/page_view.h"

#include "widgets/manual/pages.h"
#include "widgets/manual/typesetting.h"
#include "widgets/theme/painting.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QMouseEvent>
#include <QScrollBar>
#include <QTextTable>

namespace sandtable::ui {
namespace {

/// "move-to", if the block starts a row of a table with "(move-to POSITION)".
QString entryOf(const QTextBlock& block)
{
    const QTextCursor cursor(block);
    const QTextTable* table = cursor.currentTable();
    return table && table->cellAt(cursor).column() == 0
               ? block.text().section(u' ', 0, 0).remove(u'(').remove(u')')
               : QString();
}

QTextEdit::ExtraSelection markRow(const QTextBlock& block)
{
    QTextEdit::ExtraSelection mark{QTextCursor(block)};
    const int others = mark.cursor.currentTable()->columns() - 1;
    mark.cursor.movePosition(QTextCursor::NextCell, QTextCursor::KeepAnchor, others);
    mark.format.setBackground(theme::tint(Colour::Current, 0.2));
    return mark;
}

} // namespace

PageView::PageView(QWidget* parent) : QTextBrowser(parent)
{
    setAccessibleName(tr("Page"));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    // Otherwise the bar and the width of the pictures would depend on each other.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(this, &QTextBrowser::anchorClicked, this, &PageView::follow);
    connect(&Theme::instance(), &Theme::changed, this, [this] {
        document()->setObjectName(QString());
        revisit(m_current);
    });
}

bool PageView::open(const Topic& topic, const QStringList& words)
{
    notePlace();
    if (topic != this->topic()) {
        m_visits.resize(++m_current);
        m_visits.append({topic});
    }
    m_visits[m_current].words = words;
    return present();
}

void PageView::follow(const QUrl& link)
{
    if (link.isRelative())
        open({link.path().isEmpty() ? topic().page : link.path(), link.fragment()});
    else
        QDesktopServices::openUrl(link);
}

void PageView::notePlace()
{
    if (m_current >= 0)
        m_visits[m_current].top = cursorForPosition({0, theme::padding}).position();
}

void PageView::revisit(qsizetype index)
{
    if (index < 0 || index >= m_visits.size())
        return;
    notePlace();
    m_current = index;
    present();
    scrollTo(document()->findBlock(m_visits[index].top), theme::padding);
}

void PageView::load(const QString& name)
{
    // A document that is on show would be laid out again for each word that is added to it.
    auto* page = new QTextDocument(this);
    page->setObjectName(name);
    manual::typeset(*page, manual::markdownOf(name));
    setExtraSelections({});
    setDocument(page);
    delete std::exchange(m_page, page);
    fitPictures();
}

bool PageView::present()
{
    const Visit visit = m_visits[m_current];
    if (document()->objectName() != visit.topic.page)
        load(visit.topic.page);

    const QTextBlock target = find(visit.topic);
    const bool isAtEntry = target.isValid() && !visit.topic.entry.isEmpty();
    setTextCursor(QTextCursor(target.isValid() ? target : document()->begin()));
    scrollTo(textCursor().block(), isAtEntry ? height() / 3 : theme::padding);

    QTextCharFormat marked;
    marked.setBackground(theme::tint(Colour::Current, 0.3));
    QList<ExtraSelection> marks;
    if (isAtEntry)
        marks.append(markRow(target));
    for (const QString& word : visit.words) {
        for (QTextCursor at = document()->find(word); !at.isNull(); at = document()->find(word, at))
            marks.append({at, marked});
    }
    setExtraSelections(marks);
    if (const QTextCursor first = document()->find(visit.words.value(0), textCursor());
        !first.isNull() && cursorRect(first).bottom() > height())
        scrollTo(first.block(), height() / 3);

    Q_EMIT backwardAvailable(m_current > 0);
    Q_EMIT forwardAvailable(m_current + 1 < m_visits.size());
    Q_EMIT topicChanged();
    return !document()->isEmpty() && target.isValid();
}

void PageView::fitPictures()
{
    const int room = viewport()->width() - 2 * qCeil(document()->documentMargin());
    const bool isAlone = topic().page.endsWith(".png");
    manual::fitPictures(*document(), isAlone ? QWIDGETSIZE_MAX : std::max(room, 1), devicePixelRatioF());
}

QTextBlock PageView::find(const Topic& topic) const
{
    const auto isHeading = [](const QTextBlock& block) { return block.blockFormat().headingLevel() > 0; };
    QTextBlock block = document()->begin();
    while (!topic.anchor.isEmpty() && block.isValid() &&
           !(isHeading(block) && manual::anchorOf(block.text()) == topic.anchor))
        block = block.next();
    if (topic.entry.isEmpty())
        return block;
    for (block = block.next(); block.isValid() && !isHeading(block); block = block.next()) {
        if (entryOf(block) == topic.entry)
            return block;
    }
    return {};
}

void PageView::scrollTo(const QTextBlock& block, int margin)
{
    // The bar's range follows a long document's layout only later.
    verticalScrollBar()->setMaximum(qCeil(document()->size().height()) - viewport()->height());
    const qreal top = document()->documentLayout()->blockBoundingRect(block).top();
    verticalScrollBar()->setValue(block == document()->begin() ? 0 : qRound(top) - margin);
}

void PageView::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    painter.translate(-horizontalScrollBar()->value(), -verticalScrollBar()->value());
    const qreal margin = document()->documentMargin();
    QRectF box;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (!manual::isCode(block))
            continue;
        box |= document()->documentLayout()->blockBoundingRect(block);
        if (manual::isCode(block.next()))
            continue;
        paint::rounded(painter,
                       QRectF(margin, box.top() - manual::codePadding, viewport()->width() - 2 * margin,
                              box.height() + 2 * manual::codePadding),
                       theme::cardRadius, theme::colour(Colour::Canvas), theme::colour(Colour::Border));
        box = {};
    }
    painter.end();
    QTextBrowser::paintEvent(event);
}

void PageView::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitPictures();
}

void PageView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::BackButton)
        backward();
    else if (event->button() == Qt::ForwardButton)
        forward();
    else
        QTextBrowser::mouseReleaseEvent(event);
}

} // namespace sandtable::ui

#include "widgets/manual/manual_window.h"

#include "widgets/manual/page_view.h"
#include "widgets/manual/pages.h"
#include "widgets/theme/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QScreen>
#include <QSettings>
#include <QShortcut>
#include <QSplitter>
#include <QTreeWidget>

namespace sandtable::ui {
namespace {

constexpr const char* manualGeometrySetting = "manual/geometry";

QTreeWidgetItem* itemFor(const manual::Link& link)
{
    auto* item = new QTreeWidgetItem({link.title});
    item->setData(0, Qt::UserRole, QVariant::fromValue(link.topic));
    item->setToolTip(0, plainToolTip(link.title));
    return item;
}

Topic topicOfItem(const QTreeWidgetItem& item)
{
    return item.data(0, Qt::UserRole).value<Topic>();
}

} // namespace

ManualWindow::ManualWindow() : m_search(new QLineEdit), m_list(new QTreeWidget), m_view(new PageView)
{
    setWindowTitle(tr("Sandtable Manual"));
    setAttribute(Qt::WA_QuitOnClose, false);
    m_search->setPlaceholderText(tr("Search the manual"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_search->addAction(theme::icon("search", Colour::Faint), QLineEdit::LeadingPosition);
    m_list->setAccessibleName(tr("Contents"));
    m_list->setHeaderHidden(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setRootIsDecorated(false);
    m_list->setItemsExpandable(false);
    m_list->setIndentation(theme::padding);
    setEmptyMessage(m_list, "search", tr("No section has all these words."));

    auto* splitter = new QSplitter;
    splitter->setContentsMargins(theme::gap, 0, 0, 0);
    splitter->addWidget(m_list);
    splitter->addWidget(m_view);
    splitter->setStretchFactor(1, 1);
    splitter->setCollapsible(1, false);
    splitter->setSizes({260, 840});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeToolBar());
    column->addWidget(splitter, 1);

    const auto openItem = [this](const QTreeWidgetItem* item) {
        if (item && item->childCount() == 0)
            m_view->open(topicOfItem(*item), words());
    };
    connect(m_list, &QTreeWidget::itemSelectionChanged, this,
            [this, openItem] { openItem(m_list->selectedItems().value(0)); });
    connect(m_list, &QTreeWidget::itemClicked, this, openItem);
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::fillList);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (!words().isEmpty())
            m_list->setCurrentItem(m_list->topLevelItem(0));
        m_list->setFocus();
    });
    connect(m_view, &PageView::topicChanged, this, &ManualWindow::markCurrentPage);
    new QShortcut(QKeySequence::Find, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    new QShortcut(Qt::Key_Escape, this, [this] { close(); });
    new QShortcut(Qt::CTRL | Qt::Key_W, this, [this] { close(); });
    fillList();

    if (!restoreGeometry(QSettings().value(manualGeometrySetting).toByteArray()))
        resize(QSize(1100, 820).boundedTo(screen()->availableSize() - QSize(0, 32)));
}

QLayout* ManualWindow::makeToolBar()
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins(theme::gap, theme::gap, theme::gap, theme::gap);
    row->setSpacing(theme::gap / 2);
    const auto add = [&](const QString& icon, const QString& title, const QKeySequence& keys, auto slot) {
        QAction* action = addAction(theme::icon(icon), title, keys, m_view, slot);
        row->addWidget(toolButton(action));
        return action;
    };
    connect(m_view, &PageView::backwardAvailable,
            add("chevron-left", tr("Back"), Qt::ALT | Qt::Key_Left, &PageView::backward),
            &QAction::setEnabled);
    connect(m_view, &PageView::forwardAvailable,
            add("chevron-right", tr("Forward"), Qt::ALT | Qt::Key_Right, &PageView::forward),
            &QAction::setEnabled);
    add("log", tr("Contents"), Qt::ALT | Qt::Key_Home, [this] { open(Topic::at(manual::indexPage)); });
    row->addWidget(m_search, 1);
    return row;
}

void ManualWindow::open(const Topic& topic)
{
    m_search->clear();
    // A page can be scrolled to a place only once it has its width.
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    m_view->open(topic);
    m_view->setFocus();
    activateWindow();
}

void ManualWindow::hideEvent(QHideEvent*)
{
    QSettings().setValue(manualGeometrySetting, saveGeometry());
}

QStringList ManualWindow::words() const
{
    return m_search->text().simplified().split(u' ', Qt::SkipEmptyParts);
}

void ManualWindow::fillList()
{
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    if (!words().isEmpty()) {
        for (const manual::Link& found : manual::search(words()))
            m_list->addTopLevelItem(itemFor(found));
        return;
    }
    for (const manual::Chapter& chapter : manual::contents()) {
        auto* heading = new QTreeWidgetItem(m_list, {chapter.title});
        heading->setFont(0, theme::font(Font::Strong));
        heading->setFlags(Qt::ItemIsEnabled);
        for (const manual::Link& page : chapter.pages)
            heading->addChild(itemFor(page));
    }
    m_list->expandAll();
    markCurrentPage();
}

void ManualWindow::markCurrentPage()
{
    if (!words().isEmpty())
        return;
    const QSignalBlocker quiet(m_list);
    m_list->clearSelection();
    for (QTreeWidgetItemIterator item(m_list, QTreeWidgetItemIterator::NoChildren); *item; ++item) {
        if (topicOfItem(**item).page == m_view->topic().page)
            m_list->setCurrentItem(*item);
    }
}

} // namespace sandtable::ui

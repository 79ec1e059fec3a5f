#include "app/desktop/locator.h"

#include "widgets/theme/looks.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCompleter>
#include <QKeyEvent>
#include <QMenuBar>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace sandtable::ui {
namespace {

constexpr int mostFound = 200;
constexpr int listWidth = 400;
enum LocatorRole { NoteRole = Qt::UserRole, TargetRole, RankRole };

class FoundDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {1, 26}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QApplication::style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter);
        QRectF box = option.rect.adjusted(theme::gap, 0, -theme::gap, 0);
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, theme::gap, option.rect.center().y() - 7, theme::iconSize, theme::iconSize);
        box.setLeft(box.left() + theme::iconSize + theme::gap);
        box.setRight(box.right() - theme::gap -
                     paint::text(*painter, box, index.data(NoteRole).toString(), Colour::Faint,
                                 Font::Secondary, Qt::AlignRight));
        paint::text(*painter, box, index.data().toString());
    }
};

} // namespace

Locator::Locator(Session& session, const QMenuBar& menus)
    : m_session(session), m_menus(menus), m_activate(new QAction(tr("&Go to Anything…"), this)),
      m_found(new QStandardItemModel(this)), m_popup(new QCompleter(m_found, this))
{
    setPlaceholderText(tr("Go to anything"));
    setAccessibleName(placeholderText());
    setFocusPolicy(Qt::ClickFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    addAction(theme::icon("search", Colour::Faint), LeadingPosition);
    m_found->setSortRole(RankRole);
    m_popup->setWidget(this);
    m_popup->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_popup->setMaxVisibleItems(14);
    m_popup->popup()->setItemDelegate(new FoundDelegate(this));

    m_activate->setShortcut(tr("Ctrl+K"));
    session.addMenuAction(Menu::Edit, m_activate);
    connect(m_activate, &QAction::triggered, this, [this] {
        if (!hasFocus())
            m_lastFocus = window()->focusWidget();
        setFocus();
    });
    connect(this, &QLineEdit::textEdited, this, &Locator::search);
    connect(m_popup, qOverload<const QModelIndex&>(&QCompleter::activated), this,
            [this](const QModelIndex& index) {
                // The second half of a double click comes after the first has left.
                if (!index.isValid() || m_targets.empty())
                    return;
                const auto go = m_targets[index.data(TargetRole).toULongLong()];
                leave();
                go();
            });
}

void Locator::search(const QString& query)
{
    m_found->clear();
    m_targets.clear();
    if (query.trimmed().isEmpty())
        return m_popup->popup()->hide();
    offerDefinitions();
    const Document& document = m_session.document();
    for (const auto& file : document.sources().files()) {
        offer(theme::icon("file"), document.fileName(file->id()), tr("File"), [this, path = file->path()] {
            if (const auto id = m_session.document().findFile(path))
                m_session.goToSource({*id, 0, 0}, Session::Focus::Moves);
        });
    }
    for (const QAction* title : m_menus.actions())
        offerCommands(*title->menu());
    m_found->sort(0);
    offerLines();
    if (m_found->rowCount() == 0) {
        m_found->appendRow(new QStandardItem(tr("Nothing has this in its name or text.")));
        m_targets.emplace_back([] {});
    }
    m_popup->complete({width() - listWidth, 0, listWidth, height() + 4});
    m_popup->popup()->setCurrentIndex(m_popup->completionModel()->index(0, 0));
}

void Locator::offer(const QIcon& icon, const QString& name, const QString& note, std::function<void()> go)
{
    const qsizetype at = name.indexOf(text().trimmed(), 0, Qt::CaseInsensitive);
    const bool isExact = at == 0 && name.size() == text().trimmed().size();
    if (at < 0 || (m_found->rowCount() >= mostFound && !isExact))
        return;
    auto* item = new QStandardItem(icon, name);
    item->setData(note, NoteRole);
    item->setData(qulonglong{m_targets.size()}, TargetRole);
    item->setData(isExact ? 0 : at == 0 ? 1 : 2, RankRole);
    m_targets.push_back(std::move(go));
    m_found->appendRow(item);
}

void Locator::offerDefinitions()
{
    const auto scenario = m_session.document().scenario();
    for (const language::Definition& definition : scenario->definitions) {
        const Badge look = looks::of(definition.kind);
        const language::Span span = (definition.nameNode ? definition.nameNode : definition.form).span();
        offer(theme::icon(look.icon, look.colour), toQString(definition.name), look.word,
              [this, scenario, span, key = DefinitionKey{definition.kind, definition.name}] {
                  if (key.kind >= language::DefinitionKind::Plan &&
                      key.kind <= language::DefinitionKind::Graph &&
                      key.kind != language::DefinitionKind::Task)
                      m_session.openDefinition(key);
                  else if (const auto now = m_session.document().toCurrent(scenario->sources, span))
                      m_session.goToSource(*now, Session::Focus::Moves);
              });
    }
}

void Locator::offerLines()
{
    constexpr qsizetype around = 24;
    const QByteArray wanted = text().trimmed().toUtf8();
    const Document& document = m_session.document();
    for (const auto& file : document.sources().files()) {
        const QLatin1StringView all(file->text().data(), std::ssize(file->text()));
        for (qsizetype at = 0, end = 0;
             m_found->rowCount() < mostFound &&
             (at = all.indexOf(QLatin1StringView(wanted), end, Qt::CaseInsensitive)) >= 0;) {
            const QLatin1StringView after = all.mid(at, wanted.size() + 2 * around);
            end = at + std::max(wanted.size(), after.contains(u'\n') ? after.indexOf(u'\n') : after.size());
            const QLatin1StringView before = all.first(at).right(around);
            const qsizetype begin = at - before.size() + before.lastIndexOf(u'\n') + 1;
            const auto offset = static_cast<std::uint32_t>(at);
            offer(theme::icon("search", Colour::Faint),
                  QString::fromUtf8(all.data() + begin, end - begin).trimmed(),
                  tr("line %1").arg(file->lineColumn(offset).line),
                  [this, version = document.sources(), span = language::Span{file->id(), offset, offset}] {
                      if (const auto now = m_session.document().toCurrent(version, span))
                          m_session.goToSource(*now, Session::Focus::Moves);
                  });
        }
    }
}

void Locator::offerCommands(const QMenu& menu)
{
    for (QAction* action : menu.actions()) {
        if (action->menu())
            offerCommands(*action->menu());
        else if (action->isEnabled() && action != m_activate)
            offer(action->icon(), action->iconText().section('\t', 0, 0),
                  action->shortcut().isEmpty() ? menu.menuAction()->iconText()
                                               : action->shortcut().toString(QKeySequence::NativeText),
                  [held = QPointer(action)] {
                      if (held)
                          held->trigger();
                  });
    }
}

void Locator::leave()
{
    clear();
    m_targets.clear();
    m_popup->popup()->hide();
    m_lastFocus ? m_lastFocus->setFocus() : clearFocus();
}

void Locator::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        leave();
    else
        QLineEdit::keyPressEvent(event);
}

void Locator::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    if (text().isEmpty())
        paint::text(painter, rect().adjusted(0, 0, -theme::gap, 0),
                    m_activate->shortcut().toString(QKeySequence::NativeText), Colour::Faint, Font::Caption,
                    Qt::AlignRight);
}

} // namespace sandtable::ui

#include "widgets/text/completion_list.h"

#include "widgets/theme/controls.h"
#include "widgets/theme/looks.h"

#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace sandtable::ui {
namespace {

constexpr int visibleChoices = 8;
constexpr int helpHeight = 42;

class ChoiceDelegate : public QStyledItemDelegate
{
public:
    explicit ChoiceDelegate(CompletionList* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        return {1, theme::rowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const language::Completion& choice = m_list->choice(index.row());
        const Badge look = choice.signature ? looks::of(*choice.signature)
                           : choice.kind    ? looks::of(*choice.kind)
                                            : Badge{"properties"};
        m_list->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, m_list);
        QRectF box = option.rect.adjusted(theme::gap, 0, -theme::gap, 0);
        paint::icon(*painter, {box.topLeft(), QSizeF(theme::iconSize, box.height())}, look.icon, look.colour,
                    14);
        box.setLeft(box.left() + theme::iconSize + 6);
        box.setLeft(box.left() + theme::gap +
                    paint::text(*painter, box, toQString(choice.name), Colour::Text, Font::Code));
        paint::text(*painter, box, choice.kind ? look.word : toQString(choice.help.usage), Colour::Faint,
                    choice.kind ? Font::Caption : Font::SmallCode, Qt::AlignRight);
    }

private:
    CompletionList* m_list;
};

} // namespace

CompletionList::CompletionList(QWidget* editor)
    : QListWidget(editor), m_help(new Label({}, Colour::Muted, Font::Secondary, this))
{
    setAccessibleName(tr("Completions"));
    setFocusPolicy(Qt::NoFocus);
    setFocusProxy(editor);
    setCursor(Qt::ArrowCursor);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new ChoiceDelegate(this));
    setViewportMargins(0, 0, 0, helpHeight);
    m_help->setWordWrap(true);
    m_help->setContentsMargins(theme::gap, 0, theme::gap, 0);
    m_help->setAutoFillBackground(true);
    m_help->setBackgroundRole(QPalette::Button);
    m_help->setForegroundRole(QPalette::WindowText);
    hide();
    connect(this, &QListWidget::clicked, this, &CompletionList::choose);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            m_help->setText(
                toQString(choice(row).help.text.empty() ? choice(row).help.usage : choice(row).help.text));
    });
}

void CompletionList::offer(language::Completions completions, const language::SourceFile& file,
                           const QRect& word, bool isAsked)
{
    clear();
    m_offer = std::move(completions);
    const bool isTyped = !m_offer.choices.empty() && choice(0).name == file.text(m_offer.replaced);
    if (m_offer.choices.empty() || (isTyped && m_offer.choices.size() == 1 && !isAsked))
        return hide();
    m_takesReturn = isAsked || (!isTyped && choice(0).name.starts_with(file.text(m_offer.replaced)));
    for (const language::Completion& choice : m_offer.choices)
        addItem(toQString(choice.name));
    setCurrentRow(0);

    const QRect room = parentWidget()->rect().adjusted(4, 4, -12, -4);
    const int below = room.bottom() - word.bottom();
    const int above = word.top() - room.top();
    const auto heightOf = [&](int rows) { return rows * theme::rowHeight + helpHeight + 2 * frameWidth(); };
    const int wanted = std::min(count(), visibleChoices);
    const bool goesBelow = below >= heightOf(wanted) || below >= above;
    const QSize size(
        std::min(room.width(), 420),
        heightOf(std::clamp(((goesBelow ? below : above) - heightOf(0)) / theme::rowHeight, 1, wanted)));
    setGeometry({{std::max(std::min(word.left() - 31, room.right() - size.width()), room.left()),
                  goesBelow ? word.bottom() + 1 : word.top() - size.height()},
                 size});
    m_help->setGeometry(frameWidth(), size.height() - helpHeight - frameWidth(),
                        size.width() - 2 * frameWidth(), helpHeight);
    show();
    raise();
}

bool CompletionList::handleKey(const QKeyEvent& key)
{
    if (!isVisible())
        return false;
    switch (key.key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
        setCurrentRow((currentRow() + count() + (key.key() == Qt::Key_Down ? 1 : -1)) % count());
        m_takesReturn = true;
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!m_takesReturn)
            return false;
        [[fallthrough]];
    case Qt::Key_Tab: choose(); return true;
    case Qt::Key_Escape: hide(); return true;
    default: return false;
    }
}

void CompletionList::choose()
{
    hide();
    const language::Completion taken = choice(currentRow());
    Q_EMIT chosen({m_offer.replaced, taken.text}, taken.caret);
}

} // namespace sandtable::ui

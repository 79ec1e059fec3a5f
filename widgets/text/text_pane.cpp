#include "widgets/text/text_pane.h"

#include "language/formatter.h"
#include "language/xml/element.h"
#include "widgets/session/actions.h"
#include "widgets/text/find_bar.h"

#include <QApplication>
#include <QInputDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace sandtable::ui {

TextPane::TextPane(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_stack(new QStackedWidget), m_findBar(new FindBar(session)),
      m_contextMenu(new QMenu(this))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_stack, 1);
    column->addWidget(m_findBar);
    // Before any editor is connected, so that none hears of a change that has taken its file away.
    connect(&session.document(), &Document::changed, this, &TextPane::dropEditors);
    addActions();
    showBuffer(0);
}

void TextPane::addActions()
{
    QObject* section = nullptr;
    const auto addForText = [&](const QString& title, const QKeySequence& keys,
                                const std::function<void()>& slot) {
        return addMenuCommand(m_session, Menu::Edit, *section, title, keys, [this, slot] {
            Q_EMIT needed();
            slot();
        });
    };

    // Every widget has these keys for itself, so the menu only presses them.
    section = new QObject(this);
    for (const auto& [title, key] :
         {std::pair(tr("Cu&t"), QKeySequence::Cut), std::pair(tr("&Copy"), QKeySequence::Copy),
          std::pair(tr("&Paste"), QKeySequence::Paste),
          std::pair(tr("Select &All"), QKeySequence::SelectAll)}) {
        const QKeySequence keys(key);
        QAction* action =
            addMenuCommand(m_session, Menu::Edit, *section,
                           title + '\t' + keys.toString(QKeySequence::NativeText), {}, [this, keys] {
                               QKeyEvent press(QEvent::KeyPress, keys[0].key(), keys[0].keyboardModifiers());
                               if (QWidget* target = QApplication::focusWidget())
                                   QApplication::sendEvent(target, &press);
                           });
        m_contextMenu->addAction(action);
    }
    m_contextMenu->addSeparator();

    section = new QObject(this);
    addForText(tr("&Find…"), QKeySequence::Find, [this] { m_findBar->open(false); });
    addForText(tr("Find &Next"), Qt::Key_F3, [this] { m_findBar->step(true); });
    addForText(tr("Find Pre&vious"), tr("Shift+F3"), [this] { m_findBar->step(false); });
    addForText(tr("R&eplace…"), tr("Ctrl+H"), [this] { m_findBar->open(true); });
    addForText(tr("Go to &Line…"), tr("Ctrl+L"), [this] { goToLine(); });
    addForText(tr("Go to &Matching Parenthesis"), tr("Ctrl+M"), [this] { editor().jumpToParenthesis(); });

    section = new QObject(this);
    addForText(tr("C&omplete"), tr("Ctrl+Space"), [this] { editor().complete(); });
    m_contextMenu->addAction(
        addForText(tr("Toggle Comme&nt"), tr("Ctrl+/"), [this] { editor().toggleComment(); }));
    m_contextMenu->addAction(addMenuCommand(m_session, Menu::Edit, *section, tr("Format F&ile"),
                                            tr("Ctrl+Shift+I"), [this] { format(); }));

    section = new QObject(this);
    addMenuCommand(m_session, Menu::View, *section, tr("&Larger Text"), {}, [this] {
        editor().zoom(1);
    })->setShortcuts({tr("Ctrl++"), tr("Ctrl+=")});
    addMenuCommand(m_session, Menu::View, *section, tr("&Smaller Text"), tr("Ctrl+-"),
                   [this] { editor().zoom(-1); });
    addMenuCommand(m_session, Menu::View, *section, tr("&Fold or Unfold"), tr("Ctrl+."),
                   [this] { editor().send(Scintilla::SCI_TOGGLEFOLD, editor().lineOf(editor().caret())); });
    addMenuCommand(m_session, Menu::View, *section, tr("Fold or Unfold &All"), tr("Ctrl+Shift+."),
                   [this] { editor().send(Scintilla::SCI_FOLDALL, Scintilla::SC_FOLDACTION_TOGGLE); });
}

void TextPane::showBuffer(std::size_t buffer)
{
    TextEditor*& shown = m_editors[m_buffer = buffer];
    if (!shown) {
        shown = new TextEditor(m_session, buffer);
        m_stack->addWidget(shown);
        connect(shown, &TextEditor::contextMenuWanted, this,
                [this](const QPoint& point) { m_contextMenu->popup(point); });
    }
    m_stack->setCurrentWidget(shown);
    setFocusProxy(shown);
    m_findBar->setEditor(shown);
}

void TextPane::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(event->key() == Qt::Key_Escape && m_findBar->isVisible());
    if (event->isAccepted())
        m_findBar->dismiss();
}

void TextPane::dropEditors(const Change& change)
{
    if (!change.filesChanged)
        return;
    std::vector<TextEditor*> dropped;
    std::erase_if(m_editors, [&](const auto& entry) {
        const bool isGone =
            change.cause == Change::Cause::Opened || !m_session.document().fileOf(entry.first);
        if (isGone)
            dropped.push_back(entry.second);
        return isGone;
    });
    // First, or the stack would fall back on one that has no file.
    if (!m_editors.contains(m_buffer))
        showBuffer(0);
    qDeleteAll(dropped);
}

void TextPane::goToLine()
{
    const int lines = editor().send(Scintilla::SCI_GETLINECOUNT);
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Go to Line"));
    dialog->setLabelText(tr("Line, from 1 to %L1:").arg(lines));
    dialog->setIntRange(1, lines);
    dialog->setIntValue(editor().lineOf(editor().caret()) + 1);
    connect(dialog, &QInputDialog::intValueSelected, this, [this](int line) {
        const std::uint32_t offset =
            editor().toOffset(editor().send(Scintilla::SCI_GETLINEINDENTPOSITION, line - 1));
        editor().select({editor().file().id(), offset, offset});
        editor().setFocus();
    });
    dialog->open();
}

void TextPane::format()
{
    if (language::xml::isXmlFile(editor().file().path()))
        m_session.showMessage(tr("XML files keep their own layout."));
    else if (editor().file().root().isBroken())
        m_session.showMessage(tr("A file with a syntax error cannot be formatted."));
    else
        m_session.document().apply(language::formattingSplices(editor().file()), tr("Format File"));
}

} // namespace sandtable::ui

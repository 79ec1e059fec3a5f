#include "tests/monkey/monkey.h"

#include "tests/support/crowd.h"
#include "widgets/document/paths.h"
#include "widgets/text/text_editor.h"

#include <QApplication>
#include <QDialog>
#include <QScopedValueRollback>
#include <QSettings>
#include <QThread>

namespace sandtable::test {
namespace {

/// Painting is most of what an action would cost.
constexpr int actionsPerPaint = 12;

std::vector<std::string> textsOf(const ui::Document& document)
{
    std::vector<std::string> texts;
    for (const ui::Document::Buffer& buffer : document.buffers())
        texts.push_back(buffer.bytes);
    return texts;
}

} // namespace

Monkey::Monkey(std::uint32_t seed) : m_dice(seed), m_journal(QString("The monkey's seed was %1").arg(seed))
{
    QGuiApplication::setQuitOnLastWindowClosed(false);
    qApp->installEventFilter(this);
}

QString Monkey::play(qint64 actions)
{
    m_lastAction = actions;
    m_busyLevel = QThread::currentThread()->loopLevel();
    m_baseLevel = m_busyLevel + 1;
    QTimer::singleShot(0, this, &Monkey::takeTurn);
    m_loop.exec();
    m_window.reset();
    for (const QString& warning : m_journal.takeWarnings())
        fail("Qt warned: " + warning);
    return m_fault;
}

/// Runs from the event loop, and so also from that of a dialog or menu in which an earlier turn is waiting.
void Monkey::takeTurn()
{
    const int level = QThread::currentThread()->loopLevel();
    const bool isOver = m_hands.areFree() && (m_tally.actions >= m_lastAction || !m_fault.isEmpty());
    if (isOver && level == m_baseLevel && level > m_busyLevel)
        return m_loop.quit();
    QTimer::singleShot(0, this, &Monkey::takeTurn);
    if (level <= m_busyLevel)
        return;
    const QScopedValueRollback busy(m_busyLevel, level);
    QWidget* front = QApplication::activePopupWidget();
    front = front ? front : QApplication::activeModalWidget();
    if (!m_hands.areFree())
        m_hands.doNext();
    else if (!isOver)
        beginAction();
    else if (front)
        front->close();
}

void Monkey::beginAction()
{
    for (const QString& warning : m_journal.takeWarnings())
        return fail("Qt warned: " + warning);
    if (m_window)
        checkDocument();
    if (!m_fault.isEmpty())
        return;
    if (m_tally.actions >= m_nextReport) {
        std::fprintf(stderr, "%lld of %lld actions\n", m_tally.actions, m_lastAction);
        m_nextReport += actionsPerReport;
    }
    if (oneIn(actionsPerPaint))
        repaint();

    if (QWidget* popup = QApplication::activePopupWidget())
        return actInPopup(*popup);
    if (QWidget* dialog = QApplication::activeModalWidget())
        return actInDialog(*dialog);
    if (m_busyLevel > m_baseLevel)
        return; // A dialog has closed, and its loop is about to end.
    if (!m_window || !m_window->isVisible())
        return openWindow();
    // There is no window manager to give the focus back.
    if (!QApplication::activeWindow() || !QApplication::activeWindow()->isVisible())
        m_window->activateWindow();

    const auto& frame = m_window->session().frame();
    if (declaredEntities(*document().scenario()) > Enclosure::mostEntities ||
        (frame && frame->entities.size() > 5 * Enclosure::mostEntities))
        return openScenario();
    if (oneIn(150))
        return checkUndo();
    if (oneIn(3000)) {
        note("lose the window, as in a crash");
        return m_window.reset();
    }
    actInWindow();
}

void Monkey::openWindow()
{
    note("start a window");
    ++m_tally.windows;
    m_window.reset();
    if (oneIn(2))
        QSettings().clear();
    // It knows some controls by their English words.
    QSettings().remove("language");
    ui::setUpApplication();
    m_window = std::make_unique<ui::MainWindow>();
    m_firstTexts = textsOf(document());
    connect(&document(), &ui::Document::changed, this, &Monkey::noteChange);
    connect(&m_window->session(), &ui::Session::frameChanged, this, [this] { ++m_tally.frames; });
    m_window->files().offerLostWork();
    m_window->resize(1200, 760);
    m_window->show();
}

bool Monkey::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Show && qobject_cast<QDialog*>(watched))
        ++m_tally.dialogs;
    return event->type() == QEvent::UpdateRequest && !m_isPainting;
}

void Monkey::repaint()
{
    const QScopedValueRollback painting(m_isPainting, true);
    for (QWidget* top : QApplication::topLevelWidgets()) {
        if (QEvent request(QEvent::UpdateRequest); top->isVisible())
            QCoreApplication::sendEvent(top, &request);
    }
}

void Monkey::note(const QString& action)
{
    m_journal.note(QString("%1: %2").arg(++m_tally.actions).arg(action));
}

void Monkey::fail(const QString& fault)
{
    if (m_fault.isEmpty())
        m_fault = fault + '\n' + m_journal.text();
}

void Monkey::noteChange(const ui::Change& change)
{
    if (change.cause == ui::Change::Cause::Opened)
        m_firstTexts.clear();
    m_tally.edits += change.cause == ui::Change::Cause::Edit || change.cause == ui::Change::Cause::Typing;
    for (std::size_t index = m_firstTexts.size(); index < document().buffers().size(); ++index)
        m_firstTexts.push_back(document().buffers()[index].bytes);
}

void Monkey::checkDocument()
{
    for (const ui::Document::Buffer& buffer : document().buffers()) {
        if (buffer.path.is_absolute() && !m_enclosure.holds(ui::fromPath(buffer.path)))
            fail("A file outside the monkey's folder is open: " + ui::fromPath(buffer.path));
    }
    const language::Span cursor = m_window->session().cursor();
    if (static_cast<std::size_t>(cursor.file) >= document().sources().files().size() ||
        cursor.begin > cursor.end || cursor.end > document().file(cursor.file).text().size())
        fail("The cursor is outside the text");
}

void Monkey::checkUndo()
{
    note("undo everything, and redo it");
    ++m_tally.undoChecks;
    for (const auto* editor : m_window->findChildren<ui::TextEditor*>()) {
        if (editor->isVisible() &&
            editor->bytes(0, editor->length()) != editor->file().text().substr(editor->toOffset(0)))
            fail("An editor shows another text than the document has");
    }
    // A field that is being typed into would otherwise hand its text over in the middle.
    if (QWidget* focus = QApplication::focusWidget())
        focus->clearFocus();
    QUndoStack& stack = document().undoStack();
    const int index = stack.index();
    const std::vector<std::string> texts = textsOf(document());
    while (stack.canUndo())
        stack.undo();
    if (textsOf(document()) != m_firstTexts)
        fail("Undoing everything did not give the original text");
    while (stack.index() < index && stack.canRedo())
        stack.redo();
    if (const auto redone = textsOf(document()); !std::equal(texts.begin(), texts.end(), redone.begin()))
        fail("Redoing everything did not give the edited text");
}

} // namespace sandtable::test

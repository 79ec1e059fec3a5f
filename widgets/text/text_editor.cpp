#include "widgets/text/text_editor.h"

#include "language/comments.h"
#include "language/lexer.h"
#include "language/xml/element.h"
#include "widgets/session/debugger.h"
#include "widgets/testing/coverage_tint.h"
#include "widgets/text/completion_list.h"
#include "widgets/text/typing.h"
#include "widgets/text/xml_typing.h"

#include <QKeyEvent>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QToolTip>

#include <ranges>

namespace sandtable::ui {

using language::Span;
using language::Splice;

namespace {

int hiddenBytes(const language::SourceFile& file)
{
    return file.text().starts_with(language::byteOrderMark) ? static_cast<int>(language::byteOrderMark.size())
                                                            : 0;
}

int lineEndMode(const language::SourceFile& file)
{
    const std::string ending = language::lineEndOf(file);
    return ending == "\n"   ? Scintilla::SC_EOL_LF
           : ending == "\r" ? Scintilla::SC_EOL_CR
                            : Scintilla::SC_EOL_CRLF;
}

/// Whether the key edits or moves, so that no shortcut of the window may take it.
bool belongsToText(const QKeyEvent& key)
{
    const auto standard = {QKeySequence::Cut,
                           QKeySequence::Copy,
                           QKeySequence::Paste,
                           QKeySequence::SelectAll,
                           QKeySequence::DeleteEndOfWord,
                           QKeySequence::DeleteStartOfWord};
    const bool isPlain = !(key.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
    const bool moves =
        key.key() >= Qt::Key_Home && key.key() <= Qt::Key_PageDown && !(key.modifiers() & Qt::AltModifier);
    return moves || (isPlain && key.key() < Qt::Key_F1 && key.key() != Qt::Key_Escape) ||
           std::ranges::any_of(standard, [&](auto wanted) { return key.matches(wanted); });
}

} // namespace

TextEditor::TextEditor(Session& session, std::size_t buffer, QWidget* parent)
    : Scintilla(parent), m_session(session), m_buffer(buffer), m_completions(new CompletionList(this))
{
    setAccessibleName(tr("Text of %1").arg(session.document().fileName(file().id())));
    send(SCI_SETUNDOCOLLECTION, false);
    send(SCI_USEPOPUP, false);
    // These cut, swap or change the case of text, on keys that mean other things elsewhere.
    for (const char letter : {'L', 'T', 'U'}) {
        send(SCI_CLEARCMDKEY, letter | SCMOD_CTRL << 16);
        send(SCI_CLEARCMDKEY, letter | (SCMOD_CTRL | SCMOD_SHIFT) << 16);
    }
    std::string wordBytes;
    for (int byte = '!'; byte <= 0xFF; ++byte) {
        if (std::string_view("();\"").find(static_cast<char>(byte)) == std::string_view::npos)
            wordBytes += static_cast<char>(byte);
    }
    if (language::xml::isXmlFile(file().path()))
        useXml();
    else
        SendScintilla(SCI_SETWORDCHARS, wordBytes.c_str());
    load();
    markProblems();

    connect(
        this, &QsciScintillaBase::SCN_MODIFIED, this,
        [this](int position, int type, const char*, int size) { noteModification(position, type, size); });
    connect(&session.document(), &Document::changed, this, &TextEditor::followEdit);
    connect(&session.document(), &Document::compiled, this, &TextEditor::markProblems);
    connect(&session, &Session::frameChanged, this, &TextEditor::updateMarks);
    connect(&session.debugger().coverage(), &CoverageTint::changed, this, &TextEditor::updateMarks);
    connect(&session.debugger().breakpoints(), &BreakpointList::looksChanged, this, &TextEditor::updateMarks);
    connect(&session, &Session::cursorChanged, this, [this](const QObject* origin) {
        if (origin != this && m_session.cursor().file == m_session.document().fileOf(m_buffer))
            reveal(m_session.cursor());
    });
    connect(m_completions, &CompletionList::chosen, this, [this](const Splice& splice, std::size_t caret) {
        type(splice, caret);
        publishCursor();
    });
}

const language::SourceFile& TextEditor::file() const
{
    return m_session.document().file(*m_session.document().fileOf(m_buffer));
}

int TextEditor::toPosition(std::uint32_t offset) const
{
    return std::max(static_cast<int>(offset) - m_hidden, 0);
}

Span TextEditor::selection() const
{
    return {file().id(), toOffset(send(SCI_GETSELECTIONSTART)), toOffset(send(SCI_GETSELECTIONEND))};
}

void TextEditor::select(Span span)
{
    reveal(span);
    send(SCI_SETSEL, toPosition(span.begin), toPosition(span.end));
    publishCursor();
}

void TextEditor::reveal(Span span, std::optional<Span> context)
{
    const int begin = toPosition(span.begin);
    send(SCI_ENSUREVISIBLE, lineOf(begin));
    send(SCI_SETEMPTYSELECTION, begin);
    send(SCI_CHOOSECARETX);
    clearIndicator(Indicator::Target);
    // Only its first line, or a long plan would flood the view.
    indicate(Indicator::Target, begin, std::min(toPosition(span.end), lineEnd(lineOf(begin))));
    markParentheses();

    const auto row = [this](std::uint32_t offset) {
        return send(SCI_VISIBLEFROMDOCLINE, lineOf(toPosition(offset)));
    };
    const int top = send(SCI_GETFIRSTVISIBLELINE);
    const int rows = send(SCI_LINESONSCREEN);
    const Span wanted = context.value_or(Span{span.file, span.begin, span.begin});
    if (row(wanted.begin) < top || row(wanted.end) >= top + rows) {
        const int above =
            std::clamp(rows - 2 - (row(wanted.end) - row(wanted.begin)), 1, std::max(rows / 3, 1));
        send(SCI_SETFIRSTVISIBLELINE, std::max({row(wanted.begin) - above, row(span.begin) - rows + 3, 0}));
    }
    if (isVisible())
        send(SCI_SCROLLRANGE,
             std::max(send(SCI_GETLINEINDENTPOSITION, lineOf(begin)) - 8, lineStart(lineOf(begin))), begin);
}

void TextEditor::publishCursor()
{
    markParentheses();
    clearIndicator(Indicator::Target);
    m_session.setCursor(selection(), this);
}

void TextEditor::runCommand(unsigned int message, const QString& label)
{
    send(message);
    flush(label);
    publishCursor();
}

void TextEditor::toggleComment()
{
    m_session.document().apply(typing::toggleComment(file(), selection()), tr("Toggle Comment"));
    publishCursor();
}

void TextEditor::jumpToParenthesis()
{
    if (const auto pair = typing::parenthesesAt(file(), toOffset(caret()))) {
        const std::uint32_t offset = pair->second + (pair->second > pair->first);
        select({file().id(), offset, offset});
    }
}

void TextEditor::complete()
{
    offerCompletions(true);
}

bool TextEditor::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        event->setAccepted(belongsToText(key) || (key.key() == Qt::Key_Escape && m_completions->isVisible()));
        return true;
    }
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
        m_completions->hide();
    const bool result = Scintilla::event(event);
    if (event->type() == QEvent::InputMethod && m_untouched) {
        flush();
        publishCursor();
    }
    return result;
}

bool TextEditor::viewportEvent(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::ToolTip) {
        showHelp(static_cast<QHelpEvent*>(event)->pos());
        return true;
    }
    // A file that is dropped here is for the window to open.
    if (type == QEvent::DragEnter && static_cast<QDropEvent*>(event)->mimeData()->hasUrls()) {
        event->ignore();
        return false;
    }
    if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick) {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        if (mouse->button() == Qt::LeftButton && gutter().contains(mouse->pos())) {
            const std::uint32_t line =
                toOffset(lineStart(lineOf(send(SCI_POSITIONFROMPOINT, 0, mouse->pos().y()))));
            m_session.debugger().breakpoints().toggle({file().id(), line, line});
            return true;
        }
    }
    if (type == QEvent::MouseButtonPress || type == QEvent::Wheel)
        m_completions->hide();
    const bool result = Scintilla::viewportEvent(event);
    if (type == QEvent::MouseButtonRelease || type == QEvent::Drop ||
        (type == QEvent::MouseMove && m_untouched)) {
        flush(type == QEvent::MouseButtonRelease ? tr("Paste") : tr("Drag Text"));
        publishCursor();
    }
    return result;
}

void TextEditor::keyPressEvent(QKeyEvent* event)
{
    if (m_completions->handleKey(*event))
        return;
    if (event->matches(QKeySequence::Paste))
        return runCommand(SCI_PASTE, tr("Paste"));
    if (event->matches(QKeySequence::Cut))
        return runCommand(SCI_CUT, tr("Cut"));
    if (event->key() == Qt::Key_Escape ||
        (event->key() >= Qt::Key_Shift && event->key() <= Qt::Key_ScrollLock))
        return event->ignore();

    if (!typeSpecially(*event)) {
        Scintilla::keyPressEvent(event);
        flush();
    }
    publishCursor();
    const bool typed = !event->text().isEmpty() && event->text()[0].isPrint() && event->isAccepted();
    if (typed || (event->key() == Qt::Key_Backspace && m_completions->isVisible()))
        offerCompletions(false);
    else
        m_completions->hide();
}

bool TextEditor::typeSpecially(const QKeyEvent& key)
{
    if (send(SCI_GETSELECTIONS) > 1)
        return false;
    const Span at = selection();
    const bool isReturn = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (isXml()) {
        const auto typed =
            typing::typeXml(file(), at, isReturn ? '\r' : key.text().toLatin1().constData()[0]);
        if (typed)
            type(typed->splice, typed->caret);
        return typed.has_value();
    }
    if (isReturn) {
        const Splice splice = typing::newLine(file(), at);
        type(splice, splice.text.size());
    } else if (!at.empty()) {
        return false;
    } else if (key.text() == '(' && typing::wantsClosing(file(), at.begin)) {
        type({at, "()"}, 1);
    } else if (key.text() == ')' && typing::stepsOverClosing(file(), at.begin)) {
        send(SCI_CHARRIGHT);
    } else if (key.key() == Qt::Key_Backspace && at.begin > 0 &&
               file().text().compare(at.begin - 1, 2, "()") == 0) {
        type({{at.file, at.begin - 1, at.begin + 1}, {}}, 0);
    } else {
        return false;
    }
    return true;
}

void TextEditor::type(const Splice& splice, std::size_t caretInText)
{
    m_session.document().type(splice);
    send(SCI_GOTOPOS, toPosition(splice.span.begin + static_cast<std::uint32_t>(caretInText)));
    send(SCI_CHOOSECARETX);
}

void TextEditor::paintEvent(QPaintEvent* event)
{
    Scintilla::paintEvent(event);
    paintLineMarks(*this, m_marks);
}

void TextEditor::showEvent(QShowEvent* event)
{
    Scintilla::showEvent(event);
    updateMarks();
}

void TextEditor::contextMenuEvent(QContextMenuEvent* event)
{
    if (const int at = send(SCI_POSITIONFROMPOINT, event->x(), event->y());
        event->reason() == QContextMenuEvent::Mouse && !selection().contains(toOffset(at))) {
        send(SCI_SETEMPTYSELECTION, at);
        publishCursor();
    }
    Q_EMIT contextMenuWanted(event->globalPos());
}

void TextEditor::load()
{
    const QScopedValueRollback syncing(m_isSyncing, true);
    m_hidden = hiddenBytes(file());
    send(SCI_SETEOLMODE, lineEndMode(file()));
    replace(0, length(), std::string_view(file().text()).substr(static_cast<std::size_t>(m_hidden)));
}

void TextEditor::noteModification(int position, int type, int size)
{
    if (m_isSyncing)
        return;
    const int tail = length() - position - (type & SC_MOD_INSERTTEXT ? size : 0);
    m_untouched = m_untouched
                      ? Untouched{std::min(m_untouched->head, position), std::min(m_untouched->tail, tail)}
                      : Untouched{position, tail};
}

void TextEditor::flush(const QString& label)
{
    const auto untouched = std::exchange(m_untouched, {});
    if (!untouched)
        return;
    const auto end =
        static_cast<std::uint32_t>(file().text().size()) - static_cast<std::uint32_t>(untouched->tail);
    Splice splice{{file().id(), toOffset(untouched->head), end},
                  std::string(bytes(untouched->head, length() - untouched->tail))};
    const QScopedValueRollback syncing(m_isSyncing, true);
    if (label.isEmpty())
        m_session.document().type(std::move(splice));
    else
        m_session.document().apply({std::move(splice)}, label);
}

void TextEditor::followEdit(const Change& change)
{
    // Save As may edit a file as it gives it another path.
    const auto& earlier = change.before.files();
    const auto old = std::ranges::find(earlier, file().path(), &language::SourceFile::path);
    const bool isLost = change.filesChanged && old == earlier.end() && !change.splices.empty();
    const auto isMine = [&](const Splice& splice) {
        return splice.span.file == (change.filesChanged ? (*old)->id() : file().id());
    };
    if (change.cause != Change::Cause::Typing)
        m_completions->hide();
    if (isLost || hiddenBytes(file()) != m_hidden) {
        load();
    } else if (!m_isSyncing) {
        const QScopedValueRollback syncing(m_isSyncing, true);
        std::vector<Splice> mine;
        std::ranges::copy_if(change.splices, std::back_inserter(mine), isMine);
        // Each replacement costs Scintilla a pass over the text, so many are made as one.
        if (constexpr std::size_t many = 32; mine.size() > many) {
            const Span all{mine.front().span.file, mine.front().span.begin, mine.back().span.end};
            const std::size_t after = change.before.file(all.file).text().size() - all.end;
            mine = {{all, file().text().substr(all.begin, file().text().size() - after - all.begin)}};
        }
        for (const language::Splice& splice : std::views::reverse(mine)) {
            if (static_cast<int>(splice.span.begin) < m_hidden) {
                load();
                break;
            }
            const int begin = toPosition(splice.span.begin);
            replace(begin, toPosition(splice.span.end), splice.text);
            if (change.cause == Change::Cause::UndoOrRedo) {
                send(SCI_GOTOPOS, begin + static_cast<int>(splice.text.size()));
                send(SCI_ENSUREVISIBLE, lineOf(begin));
            }
        }
    }
    if (change.cause == Change::Cause::UndoOrRedo && hasFocus())
        QMetaObject::invokeMethod(this, &TextEditor::publishCursor, Qt::QueuedConnection);
    send(SCI_SETEOLMODE, lineEndMode(file()));
    markParentheses();
    updateMarks();
}

void TextEditor::offerCompletions(bool isAsked)
{
    const std::uint32_t offset = toOffset(caret());
    language::Completions offer = language::complete(file(), offset, *m_session.document().scenario());
    const bool invites = isXml() && offset > 0 &&
                         std::string_view("</{").find(file().text()[offset - 1]) != std::string_view::npos;
    if (!isAsked && !invites && offer.replaced.begin == offset)
        offer.choices.clear();
    const QRect word = boxAt(toPosition(offer.replaced.begin));
    m_completions->offer(std::move(offer), file(), word.translated(viewport()->pos()), isAsked);
}

void TextEditor::showHelp(const QPoint& point)
{
    const int position = send(SCI_CHARPOSITIONFROMPOINTCLOSE, point.x(), point.y());
    const int line = lineOf(send(SCI_POSITIONFROMPOINT, point.x(), point.y()));
    const Document& document = m_session.document();
    QStringList parts;
    // Beside the text, it tells of all the line's problems.
    for (const language::Diagnostic& problem : document.scenario()->diagnostics) {
        const auto span = document.toCurrent(document.scenario()->sources, problem.span);
        if (span && span->file == file().id() &&
            (position < 0 ? lineOf(toPosition(span->begin)) == line : span->contains(toOffset(position))))
            parts.append(toQString(problem.message));
    }
    if (const auto help =
            position < 0 ? std::nullopt : language::helpAt(file(), toOffset(position), *document.scenario()))
        parts.append(toQString(help->usage + (help->text.empty() ? "" : "\n") + help->text));
    QToolTip::showText(viewport()->mapToGlobal(point), plainToolTip(parts.join("\n\n")), viewport(),
                       QRect(point, point).adjusted(-12, -8, 12, 8));
}

void TextEditor::markProblems()
{
    clearIndicator(Indicator::Error);
    clearIndicator(Indicator::Warning);
    const Document& document = m_session.document();
    for (const language::Diagnostic& problem : document.scenario()->diagnostics) {
        const auto span = document.toCurrent(document.scenario()->sources, problem.span);
        if (!span || span->file != file().id())
            continue;
        // At least one character, and at most one line.
        const int end = lineEnd(lineOf(toPosition(span->begin)));
        const int begin = std::min(toPosition(span->begin), send(SCI_POSITIONBEFORE, end));
        indicate(problem.severity == language::Severity::Error ? Indicator::Error : Indicator::Warning, begin,
                 std::min(std::max(toPosition(span->end), send(SCI_POSITIONAFTER, begin)), end));
    }
    updateMarks();
}

void TextEditor::markParentheses()
{
    clearIndicator(Indicator::Brace);
    if (const auto pair = typing::parenthesesAt(file(), toOffset(caret()))) {
        for (const std::uint32_t offset : {pair->first, pair->second})
            indicate(Indicator::Brace, toPosition(offset), toPosition(offset + 1));
    }
}

void TextEditor::updateMarks()
{
    // The session answers a change before the pane has dropped an editor whose file went with it.
    if (!isVisible() || !m_session.document().fileOf(m_buffer))
        return;
    if (auto marks = lineMarks(m_session, file().id()); marks != m_marks) {
        m_marks = std::move(marks);
        viewport()->update();
    }
}

} // namespace sandtable::ui

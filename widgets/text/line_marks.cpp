#include "widgets/text/line_marks.h"

#include "widgets/session/debugger.h"
#include "widgets/testing/coverage_tint.h"
#include "widgets/text/scintilla.h"
#include "widgets/theme/looks.h"

#include <QCoreApplication>

#include <map>

namespace sandtable::ui {
namespace {

/// More characters than any window has room for.
constexpr qsizetype longestNote = 1000;

/// Of two marks on one line, the later is kept.
class MarkCollector
{
    Q_DECLARE_TR_FUNCTIONS(LineMarks)

public:
    MarkCollector(const Session& session, language::FileId file) : m_session(session), m_file(file) {}

    void addLive(const debug::EntityView& entity)
    {
        const auto add = [this](language::Span running, LineMark mark) {
            put(m_session.toCurrent(running), std::move(mark));
        };
        for (const debug::ConnectionView& connection : entity.connections)
            add(connection.span, {.note = looks::of(connection.verdict)});
        for (const debug::GraphView& graph : entity.graphs) {
            for (const debug::GraphNodeView& node : graph.nodes) {
                if (node.state != debug::NodeState::Waiting && !node.span.empty())
                    add(node.span, {.note = looks::of(node.state)});
            }
        }
        for (const debug::TriggerView& trigger : entity.triggers)
            add(trigger.span, {.note = looks::of(trigger.state)});
        for (const debug::StackEntry& entry : entity.stack) {
            if (entry.kind == debug::StackEntryKind::Statement)
                add(entry.span, statementMark(entry));
        }
    }

    /// Of several forms on a line the first speaks for it, unless it ran and a later one did not.
    void addCoverage()
    {
        int line = -1;
        for (const CoverageMark& mark : m_session.debugger().coverage().marks()) {
            if (mark.span.file != m_file)
                continue;
            const bool isFirst = std::exchange(line, lineOf(mark.span)) != lineOf(mark.span);
            if (!isFirst && (mark.isFull() || m_marks[line].sign.colour != Colour::Running))
                continue;
            const CoverageMark shown = isFirst ? mark : mark.asPartOfLine();
            put(mark.span, {.note = {{}, shown.look.word, shown.isFull() ? Colour::Faint : shown.look.colour},
                            .sign = {shown.look.icon, {}, shown.look.colour},
                            .isTinted = true,
                            .tintOpacity = shown.opacity()});
        }
    }

    void addNextStatement(language::Span running)
    {
        const Badge next{"current", tr("Next"), Colour::Current};
        put(m_session.toCurrent(running), {.note = next, .sign = next, .isTinted = true});
    }

    /// These join the marks that are there.
    void addBreakpoints()
    {
        for (const BreakpointList::Entry& entry : m_session.debugger().breakpoints().entries()) {
            if (const language::Span span = entry.breakpoint.span; !span.empty() && span.file == m_file) {
                LineMark& mark = m_marks[lineOf(span)];
                mark.line = lineOf(span);
                mark.breakpoint = entry.look();
            }
        }
    }

    void addProblems(language::Severity severity)
    {
        const language::Scenario& scenario = *m_session.document().scenario();
        for (auto problem = scenario.diagnostics.rbegin(); problem != scenario.diagnostics.rend();
             ++problem) {
            if (problem->severity != severity)
                continue;
            const Badge look = looks::of(severity);
            put(m_session.document().toCurrent(scenario.sources, problem->span),
                {.note = {{}, toQString(problem->message), look.colour}, .sign = look});
        }
    }

    std::vector<LineMark> marks() const
    {
        std::vector<LineMark> result;
        for (const auto& [line, mark] : m_marks)
            result.push_back(mark);
        return result;
    }

private:
    static LineMark statementMark(const debug::StackEntry& entry)
    {
        const Badge state = looks::of(entry.state);
        LineMark mark{.note = state, .sign = state, .isTinted = true};
        if (entry.progress)
            mark.note.word = tr("%1, %2%").arg(state.word).arg(static_cast<int>(*entry.progress * 100));
        if (entry.state == debug::RunState::Running || entry.state == debug::RunState::Waiting)
            mark.sign = {"current", {}, Colour::Current};
        return mark;
    }

    int lineOf(language::Span span) const
    {
        return static_cast<int>(m_session.document().file(m_file).lineColumn(span.begin).line) - 1;
    }

    void put(std::optional<language::Span> span, LineMark mark)
    {
        if (!span || span->file != m_file)
            return;
        mark.line = lineOf(*span);
        LineMark& kept = m_marks[mark.line];
        // A mere note leaves a tint where it is.
        if (kept.isTinted && mark.sign.icon.isEmpty())
            kept.note = mark.note;
        else
            kept = mark;
    }

    const Session& m_session;
    language::FileId m_file;
    std::map<int, LineMark> m_marks;
};

} // namespace

std::vector<LineMark> lineMarks(const Session& session, language::FileId file)
{
    MarkCollector collector(session, file);
    collector.addCoverage();
    collector.addProblems(language::Severity::Warning);
    if (const debug::EntityView* entity = session.selectedView();
        entity && session.status() != RunStatus::Ready)
        collector.addLive(*entity);
    if (session.frame() && !session.frame()->nextStatement.empty())
        collector.addNextStatement(session.frame()->nextStatement);
    collector.addProblems(language::Severity::Error);
    collector.addBreakpoints();
    return collector.marks();
}

void paintLineMarks(Scintilla& editor, const std::vector<LineMark>& marks)
{
    QPainter painter(editor.viewport());
    const QRect view = editor.viewport()->rect();
    const int firstLine =
        editor.send(Scintilla::SCI_DOCLINEFROMVISIBLE, editor.send(Scintilla::SCI_GETFIRSTVISIBLELINE));
    for (auto mark = std::ranges::lower_bound(marks, firstLine, {}, &LineMark::line); mark != marks.end();
         ++mark) {
        if (!editor.send(Scintilla::SCI_GETLINEVISIBLE, mark->line))
            continue;
        const QRect end = editor.boxAt(editor.lineEnd(mark->line));
        if (end.top() > view.bottom())
            return;
        const QRect row(0, end.top(), view.width(), end.height());
        if (mark->isTinted)
            painter.fillRect(row, theme::translucent(mark->sign.colour, mark->tintOpacity));
        const QRectF gutter(2, row.top(), editor.gutter().width(), row.height());
        const bool isShared = !mark->breakpoint.icon.isEmpty() && !mark->sign.icon.isEmpty();
        paint::icon(painter, gutter.translated(isShared ? -6 : 0, 0), mark->breakpoint.icon,
                    mark->breakpoint.colour);
        paint::icon(painter, gutter.translated(isShared ? 5 : 0, 0), mark->sign.icon, mark->sign.colour, 14);

        // A note never covers code: it loses its words, a clause at a time, and then goes.
        const QRect room(QPoint(std::max(end.left(), 80) + 2 * theme::gap, row.top()),
                         row.bottomRight() - QPoint(theme::gap, 0));
        Badge note = mark->note;
        note.word.truncate(longestNote);
        while (!note.word.isEmpty() && paint::badgeSize(note, BadgeStyle::Bare).width() > room.width())
            note.word.truncate(std::max(note.word.lastIndexOf(u"; "), note.word.lastIndexOf(u": ")));
        if (room.width() >= 12 && !(note.icon.isEmpty() && note.word.isEmpty()))
            paint::badge(painter, room, note, BadgeStyle::Bare);
    }
}

} // namespace sandtable::ui

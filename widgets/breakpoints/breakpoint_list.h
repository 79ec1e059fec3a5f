#pragma once

#include "widgets/session/session.h"
#include "widgets/theme/painting.h"

namespace sandtable::ui {

/// The breakpoints of the open scenario. They follow edits, and are kept in the settings under its path.
/// Window thread only.
class BreakpointList : public QObject
{
    Q_OBJECT

public:
    struct Entry {
        /// Its span is in the current text, and is empty for an event anywhere, or while its form is gone.
        debug::Breakpoint breakpoint;
        bool isEnabled = true;
        /// Finds its form again after an undo, or in another session.
        debug::Anchor anchor;
        debug::BreakpointStatus status;

        bool isLost() const { return !anchor.text.empty() && breakpoint.span.empty(); }
        /// Why it cannot stop the run. Empty if it can.
        QString problem() const;
        Badge look() const;
    };

    explicit BreakpointList(Session& session);

    const std::vector<Entry>& entries() const { return m_entries; }
    /// Those that a run is to heed.
    std::vector<debug::Breakpoint> active() const;

    /// On the statement that statementAt() finds; for a trigger, on its firing.
    void toggle(language::Span place);
    void addEvent(debug::BreakpointKind kind, const QString& variable = {});
    /// Replaces the entry with the same id.
    void update(const Entry& entry);
    void remove(std::uint64_t id);
    void clear();

Q_SIGNALS:
    /// What a run is to heed is different. looksChanged() follows.
    void changed();
    /// An entry has come or gone, or has another place or look().
    void looksChanged();

private:
    void publish();
    void followEdit(const Change& change);
    void followFrame();
    QString settingsKey() const;
    void load();
    void store() const;

    Session& m_session;
    std::vector<Entry> m_entries;
    std::uint64_t m_lastId = 0;
};

/// The statement, connection, tree node or step that a place in the current text stands for: the innermost
/// around it. A caret outside all that begin on its line means the first of those. May be null.
language::Node statementAt(const Document& document, language::Span place);

} // namespace sandtable::ui

#pragma once

#include "widgets/document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <map>

namespace sandtable::ui {

/// Notices what other programs do to a document's files. It reloads a file that has no unsaved edits, and
/// leaves the other cases to the user. Window thread only.
class DiskWatcher : public QObject
{
    Q_OBJECT

public:
    explicit DiskWatcher(Document& document, QObject* parent = nullptr);

    /// A buffer that has changed both here and on disk.
    std::optional<std::size_t> conflict() const;
    /// Takes the disk's version as an undo step; or keeps the document's, which the next save then writes.
    void resolveConflict(bool takeDisk);
    /// A buffer whose file has gone.
    std::optional<std::size_t> deleted() const;

Q_SIGNALS:
    void reloaded(const QString& fileName);
    /// conflict() or deleted() may have changed.
    void stateChanged();

private:
    void check();
    void checkBuffer(std::size_t index);
    /// Included files that could not be read.
    QStringList missingIncludes() const;

    Document& m_document;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    /// What the disk holds, by buffer.
    std::map<std::size_t, std::string> m_conflicts;
    /// What the disk held before the file went, since some programs save by deleting first.
    std::map<std::size_t, std::string> m_deleted;
    QStringList m_absent;
    bool m_isChecking = false;
};

} // namespace sandtable::ui

#pragma once

#include "language/scenario.h"

#include <QObject>
#include <QUndoStack>

namespace sandtable::ui {

/// What has just happened to a Document's text.
struct Change {
    enum class Cause : std::uint8_t {
        Typing,
        Edit,
        UndoOrRedo,
        Files, ///< No text was edited, but files were renamed or appeared, or params were set.
        Opened ///< Another scenario: forget everything.
    };

    Cause cause = Cause::Edit;
    /// In order and not overlapping. Their spans point into `before`.
    std::vector<language::Splice> splices;
    language::SourceSet before;
    /// Whether the list of files differs, so that a FileId may now mean another file.
    bool filesChanged = false;
};

/// A scenario and the files that it includes: their exact bytes, and one undo stack for them all. A window
/// has one for its whole life, and opens scenarios into it. Window thread only.
class Document : public QObject
{
    Q_OBJECT

public:
    /// A file that has been part of the scenario since it was opened.
    struct Buffer {
        std::filesystem::path path;
        std::string bytes;
        /// What the file held when it was last read or written. Empty if it has since been deleted.
        std::optional<std::string> stored;
        /// Whether the path only says where to find what the text names, as for a file out of a recording.
        bool isCopy = false;

        bool isModified() const { return stored != bytes; }
        /// Whether it is saved to its path, and follows changes there.
        bool hasPlace() const { return path.is_absolute() && !isCopy; }
    };

    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    /// A path that starts with ":/" opens a copy of a resource. On failure, returns why and changes nothing.
    std::optional<QString> open(const QString& path);
    /// Opens a scenario that has no file yet.
    void openText(std::string text);
    /// Opens work that was put aside. The first buffer is the scenario's own file.
    void openBuffers(std::vector<Buffer> buffers);
    void close();

    bool isOpen() const;
    /// Whether it has a place on disk, as a new scenario or the copy of an example has not.
    bool hasFile() const;
    bool isModified() const;
    bool isModified(language::FileId file) const;
    QString path(language::FileId file = language::FileId::Main) const;
    QString fileName(language::FileId file = language::FileId::Main) const;
    std::optional<language::FileId> findFile(const std::filesystem::path& path) const;

    /// The text and syntax trees as they are now. Each edit replaces them: a Node lives only as long as a
    /// copy of its SourceSet. With nothing open, there is one empty file.
    const language::SourceSet& sources() const;
    const language::SourceFile& file(language::FileId id) const { return sources().file(id); }
    /// The latest to have been compiled; never null. For a large text it lags behind sources().
    const std::shared_ptr<const language::Scenario>& scenario() const;
    /// Whether scenario() was made from sources().
    bool isCompiled() const;

    /// Gives params other values than their defaults, until another scenario is opened or that default is
    /// edited. They show in sources(), and are neither saved nor undone.
    void setOverrides(language::Overrides overrides);

    /// Compiles the same text again, as is due when a plugin has been loaded.
    void recompile();

    /// One undo step. The spans point into sources(), may lie in several files, and must not overlap.
    void apply(std::vector<language::Splice> splices, const QString& label);
    /// Joins the last undo step if it carries on the same run of typing or deleting.
    void type(language::Splice splice);
    QUndoStack& undoStack();

    /// Where a span of an earlier version, such as the running one, is now. Empty if it was deleted.
    std::optional<language::Span> toCurrent(const language::SourceSet& version, language::Span span) const;
    /// Whether an earlier version has just the text and the overrides that there are now.
    bool hasSameText(const language::SourceSet& version) const;
    /// Counts sources that were read elsewhere, with just the files and text that there are now, as a
    /// version.
    void adopt(const language::SourceSet& twin);

    // For saving and reloading. A buffer keeps its index until another scenario is opened.
    const std::vector<Buffer>& buffers() const;
    std::size_t bufferOf(language::FileId file) const;
    /// Empty if the buffer is no longer included.
    std::optional<language::FileId> fileOf(std::size_t buffer) const;
    /// A file that is no longer included still does, if it has edits and a place on disk.
    bool needsSaving(std::size_t buffer) const;
    void setStored(std::size_t buffer, std::optional<std::string> bytes);
    /// Takes what another program wrote to an included file, as one undo step.
    void reload(std::size_t buffer, std::string bytes);
    /// Gives each buffer a new path, and makes the edits by which the text finds its files from there.
    /// Undo leaves those alone, unless an earlier step changed the same bytes.
    void relocate(const std::vector<std::filesystem::path>& paths, std::vector<language::Splice> splices);
    /// Looks again for included files that were missing.
    void rescan();

Q_SIGNALS:
    /// sources() is already the new text. An edit from a slot of these signals is dropped.
    void changed(const sandtable::ui::Change& change);
    /// scenario() has caught up with sources(). For a small text this directly follows changed().
    void compiled();
    /// What isModified() or path() gives may have changed.
    void storageChanged();

private:
    class Command;
    struct Edit;
    struct State;

    enum class Dating : std::uint8_t { Now, FromTheStart };

    void push(std::vector<language::Splice> splices, const QString& label, Change::Cause cause,
              Dating dating = Dating::Now);
    void perform(const std::vector<Edit>& edits, Change::Cause cause);
    void publish(const Change& change);
    void compileInBackground();

    std::unique_ptr<State> m_state;
};

/// The one smallest splice that gives a file the wanted bytes.
language::Splice difference(const language::SourceFile& file, std::string_view wanted);

} // namespace sandtable::ui

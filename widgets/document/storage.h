#pragma once

#include "widgets/document/document.h"

namespace sandtable::ui {

/// What a save would do.
struct SavePlan {
    /// Each buffer's path afterwards.
    std::vector<std::filesystem::path> paths;
    /// The buffers to write, the scenario's own file last.
    std::vector<std::size_t> written;
    /// Files that would lose content which the document has never held. Ask before going on.
    QStringList overwritten;
    /// The names of files that must be written otherwise in the new place. In order, and of `sources`.
    std::vector<language::Splice> renamings;
    language::SourceSet sources;
};

/// Writes only what has been modified.
SavePlan planSave(const Document& document);
/// Included files from the scenario's folder go along, as do those that have no place yet. The others and the
/// terrain stay, and the text is given the way to them.
SavePlan planSaveAs(const Document& document, const QString& path);

/// Stops at the first failure and returns it. What was not written stays modified.
std::optional<QString> save(Document& document, const SavePlan& plan);

} // namespace sandtable::ui

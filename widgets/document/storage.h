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
};

/// Writes only what has been modified.
SavePlan planSave(const Document& document);
/// Included files go along, so that each `include` still finds its file.
SavePlan planSaveAs(const Document& document, const QString& path);

/// Stops at the first failure and returns it. What was not written stays modified.
std::optional<QString> save(Document& document, const SavePlan& plan);

} // namespace sandtable::ui

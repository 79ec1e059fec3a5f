#pragma once

#include "language/sources.h"

#include <QFile>

namespace sandtable::ui {

inline std::filesystem::path toPath(const QString& path)
{
    return QFile::encodeName(path).toStdString();
}

inline QString fromPath(const std::filesystem::path& path)
{
    return QFile::decodeName(path.c_str());
}

/// For a file dialog: "Elevation files (*.tif ...)".
QString elevationFilter();

/// Reads from the disk or, where the path starts with ":/", from the application's resources.
language::FileContent readFile(const std::filesystem::path& path);

} // namespace sandtable::ui

#pragma once

#include "language/sources.h"

#include <string>

namespace sandtable::cli {

/// Whether `output` is one of the sources, or any other scenario or tree, which has then been reported.
/// `option` is the one that named it.
bool refusesToReplace(const std::string& output, std::string_view option, const language::SourceSet& sources);

/// Whether two outputs name one file, which need not exist yet. An empty name is no file.
bool areOneFile(const std::string& one, const std::string& other);

} // namespace sandtable::cli

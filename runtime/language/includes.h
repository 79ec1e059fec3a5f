#pragma once

#include "language/syntax.h"

namespace sandtable::language {

/// A top-level `(include "file")` or `<include path="file"/>`.
struct Include {
    Node name;
    /// From the folder of the file that holds it.
    std::filesystem::path relative;

    std::filesystem::path path() const { return name.file().path().parent_path() / relative; }
};

/// Nothing for any other form. The package that `ros_pkg` names is taken to be the folder of that name above
/// the file, if there is one.
std::optional<Include> includeOf(Node form);
/// With `relative` as it would be if the form's file had this path.
std::optional<Include> includeOf(Node form, const std::filesystem::path& holder);

} // namespace sandtable::language

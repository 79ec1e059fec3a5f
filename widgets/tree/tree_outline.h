#pragma once

#include "language/form.h"

#include <optional>

namespace sandtable::ui {

/// A node of a behaviour tree, whatever language it is written in. The views are into its source file.
struct TreeNodeOutline {
    enum class Takes : std::uint8_t { Nothing, One, Many };

    language::Span span;
    std::optional<std::size_t> parent;
    std::string_view name;
    /// Its arguments, but for its children.
    std::string_view values;
    std::string comment;
    /// Null for a call to what the scenario defines.
    const language::Signature* signature = nullptr;
    Takes takes = Takes::Nothing;
    /// It cannot be read, and is shown as text.
    bool isUnread = false;
    /// It only stands where a child is required.
    bool isVacancy = false;
};

/// In preorder. This is all that TreeDiagram knows of the text.
using TreeOutline = std::vector<TreeNodeOutline>;

/// The outline of `first` and the forms after it.
TreeOutline readTree(language::Node first, const language::Vocabulary& vocabulary);

} // namespace sandtable::ui

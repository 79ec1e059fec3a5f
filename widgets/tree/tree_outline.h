#pragma once

#include "language/form.h"
#include "widgets/theme/painting.h"

#include <optional>

namespace sandtable::language::xml {
class Model;
}

namespace sandtable::ui {

/// A node of a behaviour tree, whatever language it is written in. The views are into its source file.
struct TreeNodeOutline {
    enum class Takes : std::uint8_t { Nothing, One, Many };

    /// A line of a card, such as a port and its value.
    struct Line {
        QString key;
        QString text;
        /// The attribute that it shows, if any.
        std::string_view attribute;
        Colour colour = Colour::Text;
        Font font = Font::SmallCode;
        Colour keyColour = Colour::Muted;
    };

    language::Span span;
    std::optional<std::size_t> parent;
    std::string_view name;
    /// Its arguments, but for its children.
    std::string values;
    std::string comment;
    /// Null for a call to what the scenario defines.
    const language::Signature* signature = nullptr;
    Takes takes = Takes::Nothing;
    /// It cannot be read, and is shown as text.
    bool isUnread = false;
    /// It only stands where a child is required.
    bool isVacancy = false;
    /// These are for XML, whose cards show their lines in place of the values.
    std::optional<Badge> look;
    std::vector<Line> lines;
    std::string help;
};

/// In preorder. This is all that TreeDiagram knows of the text.
using TreeOutline = std::vector<TreeNodeOutline>;

/// The outline of `first` and the forms after it.
TreeOutline readTree(language::Node first, const language::Vocabulary& vocabulary);
/// The outline of a `<BehaviorTree>`. Conditions, and the ports of built-in nodes, are always shown.
TreeOutline readXmlTree(language::Node tree, const language::xml::Model& model, bool showsPorts);

} // namespace sandtable::ui

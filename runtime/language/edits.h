#pragma once

#include "language/form.h"
#include "language/sources.h"

#include <span>

/// Pure functions from nodes to the splices of one visual edit. They follow the file's indentation and line
/// endings, keep comments with their forms, and leave a canonical file canonical. Each takes time in
/// proportion to the file, but for replace() and refusalTo...(), which are cheap enough for every mouse move.
namespace sandtable::language {

/// One undo step, or the reason why there can be none.
struct Edit {
    /// In order of file and position, not overlapping, all in the offsets of the text before the edit.
    std::vector<Splice> splices;
    /// A sentence for the author. Empty if the edit can be made.
    std::string refusal;
    /// What was made or moved, in the offsets of the text after the edit. Empty after a removal.
    Span result;

    explicit operator bool() const { return refusal.empty(); }
    static Edit refuse(std::string reason) { return {{}, std::move(reason), {}}; }
};

/// Where forms go. Where only one may stand, as in the THEN of an `if` or under a decorator, the edit adds
/// the `do` or `sequence` that holds several, or takes the place of an empty `(do)`.
struct Place {
    enum Relation : std::uint8_t {
        Before,    ///< Before the node and its comments.
        After,     ///< Directly after the node.
        Inside,    ///< At the end of the node's block, or else of its arguments. The node may be a root.
        Otherwise, ///< At the end of the ELSE of an `if` or `try`, which need not have one yet.
    };
    Relation relation = Inside;
    Node node;

    bool operator==(const Place&) const = default;
};

using Nodes = std::span<const Node>;

/// Puts other text in the place of a node, or of the siblings `first` to `last`, as with `X Y`.
Edit replace(Node node, std::string_view text);
Edit replace(Node first, Node last, std::string_view text);

/// `text` holds one or more forms, with any comments; or values, if those are what stands there.
Edit insert(Place place, std::string_view text);
/// Removes nodes with their comments, leaving `(do)` where a statement is required.
Edit remove(Nodes nodes);
Edit remove(Node node);
/// The nodes are of one file, and the place may be in another.
Edit move(Nodes nodes, Place place);
/// Puts copies after the last of the nodes. A copied definition, Shady node or step gets a fresh name.
Edit duplicate(Nodes nodes);

/// Why insert() or move() would refuse, or empty.
std::string refusalToInsert(Place place, std::string_view text);
std::string refusalToMove(Nodes nodes, Place place);

/// Puts neighbours inside a new form, which `wrapper` gives without them: "(while 1)", "(inverter)".
Edit wrap(Nodes nodes, std::string_view wrapper);
/// Puts a form's items in its place.
Edit unwrap(Node node);

/// Turns forms into `;~` comments, which disabledForms() finds again.
Edit disable(Nodes nodes);
/// These take the spans of DisabledForms, in order.
Edit enable(const SourceFile& file, std::span<const Span> disabled);
Edit removeDisabled(const SourceFile& file, std::span<const Span> disabled, Nodes alsoRemoved = {});

/// Replaces what commentText() gives. Empty text removes the comment.
Edit setComment(Node node, std::string_view text);

/// Gives the first `(name ...)` option of a form these arguments, adding it if need be; or removes it.
Edit setOption(Node form, std::string_view name, std::optional<std::string_view> arguments);
/// The same for a keyword such as ":priority". A flag such as ":resume" has the value "".
Edit setKeyword(Node form, std::string_view keyword, std::optional<std::string_view> value);

/// Adds a top-level form after the last of its kind, or else where that kind usually stands.
Edit addDefinition(const SourceFile& file, std::string_view text);

/// `base`, or else the first of base-2, base-3... that nothing in the sources is called.
std::string freshName(const SourceSet& sources, std::string_view base);
std::string freshName(const SourceFile& file, std::string_view base);

/// The nodes with their comments, unindented, as they go on the clipboard.
std::string copyText(Nodes nodes);

/// In written order, without those that lie inside another.
std::vector<Node> outermost(Nodes nodes);

} // namespace sandtable::language

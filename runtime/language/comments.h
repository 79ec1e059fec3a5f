#pragma once

#include "language/syntax.h"

#include <span>

namespace sandtable::language {

/// Starts each line of a disabled form.
inline constexpr std::string_view disabledMark = ";~";

/// The comments that belong to a form, and go where it goes.
struct AttachedComments {
    /// The lines directly above it. Those that open the file, and `;~`, `;>` and `;$` lines, are no form's.
    std::span<const Span> above;
    /// The one that ends the line which it starts, and those aligned under that.
    std::span<const Span> beside;
};

/// For the form, disabled or not, that starts at `offset`.
AttachedComments attachedComments(const SourceFile& file, std::uint32_t offset);

/// The words of those comments, a line for each, without the semicolons.
std::string commentText(const SourceFile& file, std::uint32_t offset);
std::string commentText(Node node);

/// A form that has been turned into `;~` comments.
struct DisabledForm {
    /// From the first mark to the end of the last line.
    Span span;
    /// The form as it was.
    std::string text;
};

/// The disabled forms among the comments of a span, in order.
std::vector<DisabledForm> disabledForms(const SourceFile& file, Span within);

/// Whether only blanks precede the offset on its line.
bool startsLine(const SourceFile& file, std::uint32_t offset);

/// The ending of the file's first line, which new lines get too.
std::string lineEndOf(const SourceFile& file);

/// Whether `comment` stands alone on the line under `earlier`, in the same column.
bool continuesComment(const SourceFile& file, Span earlier, Span comment);

} // namespace sandtable::language

#pragma once

#include "widgets/palette/catalogue.h"

/// The palette's side of an XML tree. The functions of catalogue.h lead here.
namespace sandtable::ui {

std::vector<PaletteGroup> xmlPaletteGroups(const language::SourceSet& sources, language::Node tree);

/// Into the selected node if that has room for a child, and else after it.
language::Edit insertIntoXml(const Session& session, language::Node tree, const std::string& text);

} // namespace sandtable::ui

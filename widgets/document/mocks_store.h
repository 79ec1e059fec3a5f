#pragma once

#include "widgets/document/document.h"

/// An XML file that is opened by itself gets a second buffer, with the entity that runs it and its mocks.
/// That has no file. It is kept in the settings, so it never needs saving.
namespace sandtable::ui {

bool holdsMocks(const std::vector<Document::Buffer>& buffers, std::size_t index);

/// Adds that buffer if it is due and missing: as it was last left for this file, or else with default mocks.
void addMocks(std::vector<Document::Buffer>& buffers);

/// After that buffer has been edited, or the file has moved.
void keepMocks(std::vector<Document::Buffer>& buffers);

} // namespace sandtable::ui

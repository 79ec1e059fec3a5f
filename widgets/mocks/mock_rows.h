#pragma once

#include "language/edits.h"
#include "language/xml_mocks.h"
#include "widgets/theme/painting.h"

namespace sandtable::ui {

/// One thing that can be set for a row.
struct MockField {
    QString label;
    QString value;
    QString placeholder;
    /// If there are any, it is one of these, or empty.
    QStringList choices;
    std::function<language::Edit(const std::string& typed)> edit;
};

/// A line of the Mocks panel. It points into the setup that it was made from.
struct MockRow {
    /// Tells it from the others, and stays the same through edits. Empty for a heading.
    QString key;
    QString icon;
    QString name;
    QString note;
    Badge state;
    /// Says more than the fields do. May be empty.
    QString help;
    /// Its first use in the XML, or else the form that sets it.
    language::Span span;
    /// Null unless it is a leaf.
    const language::LeafMock* leaf = nullptr;
    /// Null while nothing is set.
    language::Node form;
    bool needsAttention = false;
    std::vector<MockField> fields;

    bool canFlip() const { return leaf && !leaf->results.empty(); }
};

/// What stops a run comes first, then the actions, the conditions and the values.
std::vector<MockRow> mockRows(const language::MockSetup& setup);

} // namespace sandtable::ui

#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace sandtable::language {
struct Choice;
struct Scenario;
struct Signature;
struct Span;
class SourceSet;
} // namespace sandtable::language

namespace sandtable::ui {

/// A place in the manual.
struct Topic {
    /// From a link as the manual writes it: "panels.md#stack".
    static Topic at(const QString& link, const QString& entry = {});

    /// A path below docs/.
    QString page;
    /// That of a heading, or empty for the top of the page.
    QString anchor;
    /// The form or XML node that a row of that section's table is about, or empty.
    QString entry;

    bool operator==(const Topic&) const = default;
};

/// Its entry in the reference.
Topic topicOf(const language::Signature& form);
Topic topicOf(const language::Choice& choice);

/// About the innermost form or XML element at the start of a span; for a call to a definition, about that
/// kind of definition. `sources` may be newer than `scenario`.
Topic topicAt(const language::SourceSet& sources, language::Span span, const language::Scenario& scenario);

/// Says what F1 opens while the focus is in a widget. Window thread only.
void setHelp(QWidget& widget, const std::function<Topic()>& topic);
/// The same, and also while the pointer is on it: for a widget that takes no focus from a click.
void setHoverHelp(QWidget& widget, const Topic& topic);

/// What F1 opens now.
Topic wantedTopic();

} // namespace sandtable::ui

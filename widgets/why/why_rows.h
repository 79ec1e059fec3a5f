#pragma once

#include "widgets/why/why_words.h"

namespace sandtable::debug {
struct TreeAnswer;
struct TreeTrace;
} // namespace sandtable::debug

namespace sandtable::ui {

/// One row of an explanation, ready to be painted.
struct WhyRow {
    enum class Kind : std::uint8_t {
        Answer,  ///< A card: `title` over `note`.
        Heading, ///< `title`, and `note` at the right.
        Form,    ///< A trigger, connection or statement: `title` is its priority.
        Term,    ///< A sub-expression: `note` is its working.
        Remark,  ///< `note`, wrapped.
        Link,    ///< `title` leads to `moment`, and to `sender` if there is one.
    };

    Kind kind = Kind::Form;
    int depth = 0;
    QString icon;
    Colour colour = Colour::Muted;
    QString title;
    std::string code;
    QString note;
    /// A verdict, or a value.
    Badge state;
    /// In the explanation's sources.
    language::Span span;
    /// For a term that reads one.
    std::string variable;
    /// For a term, just before it was evaluated.
    debug::Moment moment;
    EntityId sender = EntityId::None;
};

WhyRow rowOf(const Answer& answer);
WhyRow rowOf(const debug::TreeAnswer& answer);

/// The nodes of a behaviour tree that are running, and those that have just ended, each over its reasons.
std::vector<WhyRow> treeRows(const debug::TreeTrace& trace);

/// Every trigger, connection and statement of an explanation, each over its sub-expressions.
std::vector<WhyRow> decisionRows(const debug::Explanation& explanation);

/// The trigger, connection or block that stands in the way, and its rival.
std::vector<WhyRow> obstacleRows(const debug::Explanation& explanation, const debug::WhyNot& answer);

} // namespace sandtable::ui

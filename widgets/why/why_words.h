#pragma once

#include "debug/why.h"
#include "widgets/theme/painting.h"

#include <QCoreApplication>

namespace sandtable::ui {

/// An answer in plain words: one sentence, and what supports it.
struct Answer {
    QString icon;
    Colour colour = Colour::Accent;
    QString title;
    QString note;
    /// What it chiefly blames.
    language::Span span;
};

/// Values as `say` prints them, with long fractions cut short: "9.960… < 10".
QString briefly(std::string_view values);

/// Puts one explanation into words.
class WhyWords
{
    Q_DECLARE_TR_FUNCTIONS(WhyWords)

public:
    /// `explanation` must outlive this.
    explicit WhyWords(const debug::Explanation& explanation) : m_why(explanation) {}

    /// `origin` explains the tick on which the present trigger fired, and may be null.
    Answer why(const debug::Explanation* origin) const;
    /// `waiting` says what it waits for, if it does.
    Answer whyNot(const debug::WhyNot& answer, const QString& waiting) const;

    /// What the badge of a trigger or connection leaves unsaid. May be empty.
    QString remark(const debug::TriggerDecision& trigger) const;
    QString remark(const debug::ConnectionDecision& connection) const;
    static Badge look(debug::TriggerOutcome outcome);

    /// The form at a span on one line, without the statements that it holds.
    QString quote(language::Span span) const;
    /// The statement or node that a connection calls, or else the form itself.
    QString quoteCall(language::Span span) const;

private:
    /// The comparisons that decided a condition, as sentences.
    QString grounds(const debug::Evaluation& condition) const;
    static QString wouldHave(const debug::Evaluation& condition);
    QString interruptions(const debug::TriggerDecision& trigger) const;
    QString groundsOfChoice() const;

    const debug::Explanation& m_why;
};

} // namespace sandtable::ui

#pragma once

#include "language/form.h"
#include "widgets/theme/painting.h"

namespace sandtable::ui {

/// One word or value of the sentence on a card.
struct Phrase {
    enum class Type : std::uint8_t {
        Verb,
        Word,
        Value,     ///< Edited in place.
        Setting,   ///< Edited in Properties.
        Resume,    ///< Says what becomes of an interrupted task, and switches that.
        Otherwise, ///< Offers an ELSE.
    };

    struct Run {
        QString text;
        Colour colour;
    };

    Type type = Type::Word;
    std::vector<Run> runs;
    QString icon;
    language::Argument argument;

    bool isChip() const { return type > Type::Word; }
    Font font() const
    {
        return type == Type::Verb ? Font::Strong : type == Type::Otherwise ? Font::Secondary : Font::Body;
    }
    QString text() const;
    /// With its padding and icon.
    int width() const;
    /// The runs of each line, when it is broken at spaces to be no wider than `room`. A word that is too long
    /// by itself is not broken, and the last of a few lines takes all that is left.
    std::vector<std::vector<Run>> lines(int room) const;
};

/// A statement as it is read, without the blocks that it holds: "Set [fuel] to [fuel + 10]".
std::vector<Phrase> sentenceOf(const language::Form& statement);

QString plainSentence(const language::Form& statement);

/// The icon of a statement, and its colour.
Badge statementLook(const language::Form& statement);

} // namespace sandtable::ui

#pragma once

#include "language/edits.h"
#include "widgets/plan/sentence.h"

#include <map>
#include <set>

namespace sandtable::ui {

/// How wide a phrase is on one line.
struct PhraseWidth {
    int whole = 0;
    // How many lines it took when it last had too little room is kept, since breaking it is slow.
    mutable int room = 0;
    mutable int lines = 1;
};

/// One row of a plan's picture. Cards stand in written order, each before those that it holds.
struct PlanCard {
    enum class Type : std::uint8_t {
        Heading, ///< The first: the plan's own comment and problems.
        Statement,
        Disabled,
        Broken, ///< Shown as text, since it has a syntax error.
        Branch, ///< The word before a second block: "Else".
        Gap,    ///< Where statements can be added: in an empty block, and at the end.
    };

    Type type = Type::Statement;
    language::Form form;
    /// Empty for a Branch and a Gap.
    language::Span span;
    /// The end of the block that it stands in.
    language::Place blockEnd;
    QString comment;
    /// The word of a Branch, or the text of a card that is disabled or broken.
    QString text;
    int parent = -1;
    /// The index after the last card that it holds.
    int end = 0;
    /// How many statements a folded card hides; -1 if it is not folded.
    int hidden = -1;
    /// The widths of its phrases.
    const std::vector<PhraseWidth>* widths = nullptr;

    QRect box;
    int sentenceHeight = 0;
    /// Where its own rows end, and the cards that it holds begin.
    int ownBottom = 0;

    bool isSelectable() const { return type != Type::Heading && type != Type::Branch; }
    bool isForm() const { return type == Type::Statement || type == Type::Broken; }
    bool isFolded() const { return hidden >= 0; }
    language::Node node() const { return form.node(); }
};

/// A line of explanation on a card, perhaps with something to do about it.
struct CardNote {
    /// The word is the explanation.
    Badge look;
    QString offer;
    std::function<void()> accept;
    // Its height is kept, since measuring is slow.
    mutable int measuredWidth = 0;
    mutable int height = 0;
};

/// What a run or the checker has to show on a card.
struct CardMark {
    Badge badge;
    BadgeStyle badgeStyle = BadgeStyle::Tinted;
    CardStyle style;
    Badge gutter;
    std::optional<double> progress;
    QString detail;
    /// Whether progress has a row. That of a short wait has none, so that the cards do not jump about.
    bool hasProgressRow = false;
    /// Whether the plan itself has come this far, as against the block of one of its triggers.
    bool isReached = false;
    std::vector<CardNote> notes;
};

using CardMarks = std::map<int, CardMark>;

/// Where the parts of one card are. Made only for the cards in view.
struct CardParts {
    std::vector<Phrase> phrases;
    std::vector<QRect> phraseBoxes;
    QRect icon;
    /// What is left of the first line.
    QRect status;
    QRect text;
    QRect comment;
    QRect progress;
    std::vector<std::pair<const CardNote*, QRect>> notes;
};

/// The cards of a plan and their places. Building and placing take time in proportion to the plan, but
/// measure no text that they have seen before; all else is a search.
class PlanLayout
{
public:
    static constexpr int gutterWidth = 32;
    static constexpr int lineHeight = 18;
    static constexpr int gapHeight = 30;
    static constexpr int mostTextLines = 200;

    /// `plan` must outlive the cards. `folded` holds the offsets at which folded statements begin.
    void build(language::Node plan, const language::Vocabulary& vocabulary,
               const std::set<std::uint32_t>& folded);
    /// `isLive` keeps room for badges.
    void place(int width, bool isLive);

    /// They are by the index of a card, so build() clears them. Call place() after a change.
    CardMarks live;
    CardMarks problems;
    /// The card under which room is kept for typing a new statement, or -1.
    int roomAfter = -1;

    const std::vector<PlanCard>& cards() const { return m_cards; }
    const PlanCard& operator[](int index) const { return m_cards[static_cast<std::size_t>(index)]; }
    int count() const { return static_cast<int>(m_cards.size()); }
    QSize size() const { return m_size; }
    CardParts partsOf(int index) const;

    /// The last card that starts at or above `y`.
    int cardFrom(int y) const;
    /// The innermost card under a point, or in its row if it lies in the gutter; -1 for none.
    int cardAt(QPoint point) const;
    /// The innermost card that holds a byte of the plan's file, which may be the Heading; -1 for none.
    int cardHolding(language::Span span) const;
    /// The first of the plan's own statements after the one where it stands; count() if there is none.
    int firstNotReached() const;
    /// The cards directly inside one, or with -1 those of the plan itself.
    std::vector<int> childrenOf(int index) const;

private:
    class Builder;

    int placeCard(int index, int left, int right, int top);
    /// Calls `visit` with the box of each phrase, and returns the height that they take.
    template <class Visit>
    int flow(const PlanCard& card, Visit visit) const;
    /// Lays out the rows under the sentence, and returns where they end.
    int placeRows(int index, CardParts* parts) const;

    std::vector<PlanCard> m_cards;
    /// The indices of the cards that have a span, in its order.
    std::vector<int> m_bySpan;
    /// By the text of a statement's head.
    std::unordered_map<std::string, std::vector<PhraseWidth>> m_widths;
    QSize m_size;
    bool m_isLive = false;
};

} // namespace sandtable::ui

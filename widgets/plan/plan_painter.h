#pragma once

#include "widgets/plan/plan_layout.h"

namespace sandtable::ui {

class CoverageTint;

/// What the user is doing with the cards. An export has none of it.
struct CardHighlights {
    std::set<int> selected;
    /// The one that the keys act on.
    int current = -1;
    bool hasFocus = false;
    /// In the layout's coordinates.
    std::optional<QPoint> pointer;
    /// Whether the selected cards are being dragged.
    bool areLifted = false;
    const CoverageTint* coverage = nullptr;
};

/// Paints the cards that reach into `area`, and their gutter. Without highlights, leaves out what is only for
/// editing.
void paintCards(QPainter& painter, const PlanLayout& layout, QRect area, const CardHighlights* highlights);

/// Where the offer of a note is.
QRect offerBox(const CardNote& note, QRect noteBox);

} // namespace sandtable::ui

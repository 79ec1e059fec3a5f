#pragma once

#include "terrain/terrain.h"

#include <optional>

namespace sandtable::world {

/// The ground under the part of a straight line that lies in one cell of the terrain, where it is a parabola.
/// The cells of a file lie askew, so there it is a close fit over half a cell. Its numbers are NaN if a page
/// is missing or the terrain has no data.
struct Stretch {
    /// Metres from the start of the line to the middle of the stretch, and from there to either end.
    double middle = 0;
    double half = 0;
    /// At the middle.
    double height = 0;
    double grade = 0;
    double bend = 0;

    double heightAt(double pastMiddle) const { return height + (grade + bend * pastMiddle) * pastMiddle; }
    double steepest() const { return std::abs(grade) + 2 * std::abs(bend) * half; }
    double highest() const
    {
        const double summit = bend < 0 ? -grade / (2 * bend) : std::copysign(half, grade);
        return heightAt(std::clamp(summit, -half, half));
    }
    double lowest() const { return -Stretch{middle, half, -height, -grade, -bend}.highest(); }
};

/// Calls `visit(const Stretch&)` along a line between two positions of a terrain that is not flat, for as
/// long as that returns true, and says whether it always did. `heightsOf(PageId)` gives null for a page that
/// is missing.
template <class HeightsOf, class Visit>
bool forEachStretch(const terrain::Terrain& terrain, terrain::Position from, terrain::Position to,
                    HeightsOf heightsOf, Visit visit)
{
    /// The lines between the cells along one axis, by their distance along the way.
    struct Crossings {
        double next = std::numeric_limits<double>::infinity();
        double apart = 0;
    };
    // A line that only brushes the corner of a cell does not enter it.
    constexpr double sliver = 1e-6;

    const double length = distance(from, to);
    if (length == 0)
        return true;
    const terrain::Position direction = (to - from) / length;
    const terrain::Layout& layout = terrain.layout();
    const double spacing = layout.pageSize / terrain.cellsPerPage();
    const auto crossingsOf = [&](double start, double slant) {
        return std::abs(slant) < 1e-12
                   ? Crossings()
                   : Crossings{((std::floor(start / spacing) + (slant > 0)) * spacing - start) / slant,
                               spacing / std::abs(slant)};
    };
    const double evenStep = length / std::ceil(2 * length / spacing);
    Crossings columns =
        terrain.isFromFile() ? Crossings{evenStep, evenStep} : crossingsOf(from.x, direction.x);
    Crossings rows = terrain.isFromFile() ? Crossings() : crossingsOf(from.y, direction.y);

    std::optional<terrain::PageId> page;
    const float* heights = nullptr;
    const auto heightAt = [&](double metres) {
        const terrain::Position at = layout.clamp(from + direction * metres);
        if (const terrain::PageId entered = layout.pageOf(at); entered != page)
            heights = heightsOf(page.emplace(entered));
        const terrain::Height height = heights ? terrain.heightIn(heights, *page, at)
                                               : terrain::Height{0, terrain::Availability::NotResident};
        return height ? height.metres : std::numeric_limits<double>::quiet_NaN();
    };

    double before = heightAt(0);
    for (double start = 0; length - start >= 4 * sliver;) {
        Crossings& first = columns.next < rows.next ? columns : rows;
        const double end = std::min(first.next, length);
        first.next += first.apart;
        const double half = (end - start) / 2;
        if (half < sliver)
            continue;
        const double middle = heightAt(start + half);
        const double after = heightAt(end);
        const double grade = (after - before) / (2 * half);
        if (!visit(
                Stretch{start + half, half, middle, grade, ((before + after) / 2 - middle) / (half * half)}))
            return false;
        before = after;
        start = end;
    }
    return true;
}

} // namespace sandtable::world

#include "terrain/placement.h"

#include "terrain/trigonometry.h"

namespace sandtable::terrain {

Availability place(const Pager& pager, Pose& pose, const Pose& asked, Footprint footprint,
                   IfMissing ifMissing, Asker asker, Requests& requests)
{
    const Height centre = pager.height(asked.position, asker, requests);
    Availability availability = centre.availability;
    const Position ahead = directionOf(asked.heading);
    const Position right{ahead.y, -ahead.x};

    // Along a side of no length there is nothing to span, so the slope of the ground itself is used.
    const Position gradient =
        footprint.length > 0 && footprint.width > 0 ? Position{} : pager.gradient(asked.position);
    double altitude = centre.metres;
    double riseAhead = dot(gradient, ahead);
    double riseRight = dot(gradient, right);

    if ((footprint.length > 0 || footprint.width > 0) && availability != Availability::OffTerrain) {
        const auto support = [&](double along, double across) {
            const Position corner =
                asked.position + ahead * (along * footprint.length) + right * (across * footprint.width);
            const Height height = pager.height(pager.layout().clamp(corner), asker, requests);
            availability = std::max(availability, height.availability);
            return height.metres;
        };
        const double frontLeft = support(0.5, -0.5);
        const double frontRight = support(0.5, 0.5);
        const double backLeft = support(-0.5, -0.5);
        const double backRight = support(-0.5, 0.5);
        altitude = ((frontLeft + frontRight) + (backLeft + backRight)) / 4;
        if (footprint.length > 0)
            riseAhead = ((frontLeft + frontRight) - (backLeft + backRight)) / (2 * footprint.length);
        if (footprint.width > 0)
            riseRight = ((frontRight + backRight) - (frontLeft + backLeft)) / (2 * footprint.width);
    }

    if (availability == Availability::Available)
        pose = {asked.position, asked.heading, altitude, atan2Degrees(riseAhead, 1),
                atan2Degrees(-riseRight, 1)};
    else if (ifMissing == IfMissing::PlaceAsAsked)
        pose = asked;
    return availability;
}

bool crossesNoData(const Pager& pager, Position from, Position to)
{
    const double halfCell = pager.layout().pageSize / pager.terrain().cellsPerPage() / 2;
    const double steps = std::ceil(distance(from, to) / halfCell);
    for (double back = 0; back < steps; ++back) {
        if (pager.height(to + (from - to) * (back / steps)).availability == Availability::NoData)
            return true;
    }
    return false;
}

} // namespace sandtable::terrain

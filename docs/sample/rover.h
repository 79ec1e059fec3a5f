#pragma once

#include <sandtable/registry.h>

#include <algorithm>

/// `charge` is the host's own state, in percent.
inline void addRover(sandtable::host::Registry& registry, double& charge)
{
    using namespace sandtable::host;
    registry.sense({"battery", {}, "The charge, in percent."}, [&charge](const Call&) { return charge; });
    registry.task({"charge-to", {{"PERCENT"}}, "Charges the battery.", "legs"}, [&charge](const Call& call) {
        return [&charge, wanted = std::min(call.number(0), 100.0)](Turn& turn) {
            charge = std::max(charge, std::min(wanted, charge + 5));
            turn.progress = charge / std::max(wanted, 1.0);
            return charge < wanted ? Status::Running : Status::Success;
        };
    });
    registry.terrain([](Position at) { return at.x / 20; });
}

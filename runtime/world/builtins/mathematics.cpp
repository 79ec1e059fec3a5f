#include "terrain/trigonometry.h"
#include "world/builtins/families.h"

namespace sandtable::world {

void addMathematics(Primitives& table)
{
    using namespace language;
    const Parameter n = parameters::number("N", Unit::None, "0");
    const Parameter angle = parameters::number("ANGLE", Unit::Degrees, "0");

    table.reading(
        {"abs", {n}, "N without its sign."},
        [](Actor&, const Call& call) { return std::abs(call.number(0)); }, Role::Operator);
    table.reading(
        {"floor", {n}, "The largest whole number that is at most N."},
        [](Actor&, const Call& call) { return std::floor(call.number(0)); }, Role::Operator);
    table.reading(
        {"sqrt", {parameters::number("N", Unit::None, "1", 0)}, "The square root."},
        [](Actor& actor, const Call& call) {
            if (call.number(0) < 0)
                actor.raise("the square root of a negative number is not a finite number");
            return std::sqrt(call.number(0));
        },
        Role::Operator);
    table.reading(
        {"sin", {angle}, "The sine of an angle in degrees."},
        [](Actor&, const Call& call) { return terrain::sinDegrees(call.number(0)); }, Role::Operator);
    table.reading(
        {"cos", {angle}, "The cosine of an angle in degrees."},
        [](Actor&, const Call& call) { return terrain::cosDegrees(call.number(0)); }, Role::Operator);
    table.reading(
        {"atan2",
         {parameters::number("Y", Unit::None, "0"), parameters::number("X", Unit::None, "1")},
         "The angle from the x axis to X Y, in degrees from -180 to 180."},
        [](Actor&, const Call& call) {
            return terrain::atan2Degrees(call.number(0) + 0.0, call.number(1) + 0.0);
        },
        Role::Operator);
}

} // namespace sandtable::world

#include "terrain/source.h"

#include <algorithm>

namespace sandtable::terrain {
namespace {

class FlatSource final : public Source
{
public:
    void sample(const Grid&, std::span<float> heights) const override { std::ranges::fill(heights, 0.0F); }
    double spacing() const override { return std::numeric_limits<double>::infinity(); }
    bool isFlat() const override { return true; }
};

} // namespace

std::shared_ptr<const Source> flatSource()
{
    return std::make_shared<FlatSource>();
}

} // namespace sandtable::terrain

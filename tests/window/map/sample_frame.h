#pragma once

#include "debug/frame.h"

#include <random>

namespace sandtable::test {

/// A frame with no world behind it, on generated ground. Its species are truck, rabbit and fox.
inline std::shared_ptr<debug::Frame> sampleFrame(const std::string& text = {})
{
    auto scenario = std::make_shared<language::Scenario>();
    scenario->sources = language::SourceSet::fromText(text);
    scenario->terrain = {.source = language::TerrainSource::Generated, .seed = 3, .cachePages = 16};
    auto frame = std::make_shared<debug::Frame>();
    frame->scenario = scenario;
    frame->species = std::make_shared<std::vector<debug::Species>>(
        std::vector<debug::Species>{{"truck", "blue"}, {"rabbit"}, {"fox"}});
    return frame;
}

inline debug::EntityMark& addEntity(debug::Frame& frame, std::uint32_t species, double x, double y)
{
    const auto index = static_cast<std::uint32_t>(frame.entities.size());
    return frame.entities.emplace_back(
        debug::EntityMark{.id = EntityId{index}, .species = species, .number = index + 1, .x = x, .y = y});
}

/// Scatters rabbits over a square that begins at 1,000 1,000.
inline void addCrowd(debug::Frame& frame, int count, double metres)
{
    std::mt19937 random(1);
    std::uniform_real_distribution<double> any(1000, 1000 + metres);
    for (int i = 0; i < count; ++i) {
        const double x = any(random);
        addEntity(frame, 1, x, any(random)).heading = static_cast<float>(random() % 360);
    }
}

} // namespace sandtable::test

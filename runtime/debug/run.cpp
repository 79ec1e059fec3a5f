#include "debug/run.h"

namespace sandtable::debug {

struct Run::State {
    Frame frame;
};

Run::Run(std::shared_ptr<const language::Scenario> scenario, RunOptions) : m_state(std::make_unique<State>())
{
    m_state->frame.scenario = std::move(scenario);
}

Run::~Run() = default;

Tick Run::tick() const
{
    return m_state->frame.tick;
}

bool Run::ended() const
{
    return false;
}

void Run::step()
{
    ++m_state->frame.tick;
}

void Run::stepNode()
{
    step();
}

std::shared_ptr<const Frame> Run::frame(const Subscription&)
{
    return std::make_shared<Frame>(m_state->frame);
}

} // namespace sandtable::debug

#include "widgets/mocks/durations.h"

#include "language/xml/model.h"

namespace sandtable::ui {
namespace {

bool answersAtOnce(const language::LeafMock& leaf)
{
    return !leaf.results.empty() && leaf.seconds.empty() &&
           std::ranges::count(leaf.results, language::XmlStatus::Running) == 0;
}

bool wouldTakeTime(const language::LeafMock& leaf)
{
    if (leaf.isCondition)
        return false;
    // Nav2's other actions call a service or read a topic, and some are ticked again on every tick.
    if (const language::xml::NodeModel* known =
            language::xml::knownNode(language::xml::idNodeOf(leaf.element).name()))
        return known->port("server_name") != nullptr;
    // So is all but the last child of a reactive node, which is how a condition that is not declared shows.
    language::Node branch = leaf.element;
    while (branch.parent().head() == "Inverter")
        branch = branch.parent();
    return !branch.next() || !branch.parent().head().starts_with("Reactive");
}

} // namespace

std::vector<language::Splice> offeredDurations(const language::MockSetup& setup)
{
    std::vector<language::Splice> splices;
    for (const language::LeafMock& leaf : setup.leaves) {
        if (answersAtOnce(leaf) && wouldTakeTime(leaf))
            splices.push_back(setSeconds(setup, leaf, std::to_string(offeredSeconds)));
    }
    return splices;
}

bool allAnswerAtOnce(const language::MockSetup& setup)
{
    return std::ranges::all_of(setup.leaves, answersAtOnce);
}

} // namespace sandtable::ui

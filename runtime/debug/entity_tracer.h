#pragma once

#include "debug/inspector.h"

namespace sandtable::debug {

/// Notes one entity's steps, how its Shady trees chose and how its trees ended, in one tick.
class EntityTracer : public behaviour::Tracer
{
public:
    struct Step {
        language::Site site = language::Site::None;
        /// The run, order or duty that it belongs to. None in a cleanup, or a tree's leaf that takes no time.
        behaviour::StrandId run = behaviour::StrandId::None;
        std::uint32_t depth = 0;
    };

    struct EnteredNode {
        std::uint32_t code = 0;
        std::uint32_t depth = 0;
        /// The connection that called it.
        language::Span caller;
        std::vector<language::Cell> arguments;
        /// Where its connections start in connections(), and the one that was tried last.
        std::size_t first = 0;
        std::size_t tried = 0;
    };

    /// Before each tick. With `viewAt`, it keeps the world as the entity sees it before that step.
    void begin(world::Simulation& simulation, EntityId entity, std::optional<std::uint32_t> viewAt = {});

    EntityId entity() const { return m_entity; }
    const std::vector<Step>& steps() const { return m_steps; }
    const std::vector<EnteredNode>& nodes() const { return m_nodes; }
    const std::vector<ConnectionView>& connections() const { return m_connections; }
    /// Adds the connections, the arguments of each Choice, and the trees that have just ended.
    void addChoices(const world::Rules& rules, const world::World& world, EntityView& view) const;

    /// Set once the step `viewAt` has come.
    std::optional<world::World> seenWorld;
    EntityView seenEntity;

    bool readsWholeWorld() const override { return m_viewAt.has_value(); }
    void statement(language::Site site, language::Address address, const behaviour::Strand* strand,
                   const language::Cell* arguments) override;
    void shadyNode(std::uint32_t node, std::span<const language::Cell> priorities,
                   const language::Cell* arguments) override;
    void connection(language::Site site) override;
    void eligible(language::Site site, const behaviour::Strand& strand) override;
    void resourceHeld(language::Resources) override;
    void nothingEligible() override;
    void chose(const behaviour::Strand&) override { m_open.clear(); }
    void treeNode(const behaviour::Strand& strand, std::uint32_t node, graph::Status status,
                  language::Site) override;

protected:
    world::Simulation& simulation() const { return *m_simulation; }
    /// The nodes that are being tried, as places in nodes(), from the root down.
    const std::vector<std::size_t>& openNodes() const { return m_open; }
    /// The connection that is being tried, as a place in connections().
    std::size_t tried() const { return m_nodes[m_open.back()].tried; }

private:
    void addStep(language::Site site, const behaviour::Strand* strand,
                 std::optional<language::Address> address);
    void look(const behaviour::Strand* strand, std::optional<language::Address> address);

    /// Shows the way from the root to a node of an XML tree that is about to start.
    void showStarting(language::Address address);

    world::Simulation* m_simulation = nullptr;
    EntityId m_entity = EntityId::None;
    std::optional<std::uint32_t> m_viewAt;
    std::vector<Step> m_steps;
    std::vector<EnteredNode> m_nodes;
    std::vector<ConnectionView> m_connections;
    std::vector<std::size_t> m_open;
    std::vector<GraphView> m_endedTrees;
};

} // namespace sandtable::debug

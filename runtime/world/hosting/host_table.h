#pragma once

#include "world/primitives.h"

#include <sandtable/registry.h>

namespace sandtable::world {

/// A host's sense or task. One that only a recording has declared has no functions.
struct Hosted : host::Primitive {
    /// The file name of its plugin, or empty.
    std::string origin;
    std::shared_ptr<std::recursive_mutex> mutex;

    bool isPure() const { return declaration.calling == host::Calling::Pure; }
    bool isPresent() const { return sense || start || startPure; }
    /// To be held while the host's code runs.
    std::unique_lock<std::recursive_mutex> lock() const
    {
        return declaration.calling == host::Calling::OneThread ? std::unique_lock(*mutex)
                                                               : std::unique_lock<std::recursive_mutex>();
    }
};

/// All that hosts add to the language.
struct Hosts {
    std::vector<Hosted> primitives;
    std::shared_ptr<const terrain::Source> terrain;
    std::string terrainOrigin;

    /// Says why not, if the registry cannot be taken in. Nothing has changed then.
    std::optional<std::string> add(const host::Registry& registry, const std::string& origin);
    /// Why no primitive can be added under this declaration, if none can.
    std::optional<std::string> objectionTo(const host::Declaration& declaration) const;
    const Hosted* find(std::string_view name) const;
};

/// The built-in primitives, and then those of hosts. Immutable. Each scenario that is compiled with its
/// vocabulary keeps it alive.
class HostTable : public Primitives
{
public:
    static std::shared_ptr<const HostTable> make(Hosts hosts);

    const Hosts& hosts() const { return m_hosts; }
    /// Null for a built-in.
    const Hosted* hosted(std::uint32_t primitive) const
    {
        return primitive < m_builtInCount ? nullptr : &m_hosts.primitives[primitive - m_builtInCount];
    }

private:
    Hosts m_hosts;
    std::size_t m_builtInCount = 0;
};

/// The table that it was compiled with, or null for the built-in one.
const HostTable* hostTableOf(const language::Scenario& scenario);

/// The first primitive of a host that the scenario's program calls and that matches, or null.
const Hosted* findHostCall(const language::Scenario& scenario, bool (*matches)(const Hosted&));

} // namespace sandtable::world

#pragma once

#include "language/program.h"

#include <map>

namespace sandtable::debug {

/// Says what the addresses and table entries of one program are in an edited one. Only those of top-level
/// forms whose text and code are as they were have a counterpart.
class ProgramMap
{
public:
    enum class Table : std::uint8_t {
        Address,
        Routine,
        RoutineCall,
        PrimitiveCall,
        Trigger,
        Shady,
        Tree,
        Graph
    };

    ProgramMap(const language::Scenario& from, const language::Scenario& to);

    /// Leaves the number as it is, and gives false, if it has no counterpart.
    bool carry(Table table, std::uint32_t& number) const;
    /// Always gives a form: the likeliest, or the whole file.
    language::Site carry(language::Site site);
    /// By kind and name. None if it is gone.
    language::DefinitionId carry(language::DefinitionId definition) const;
    /// A call that does the same job, even if its text or its callee has changed.
    std::optional<std::uint32_t> counterpart(std::uint32_t routineCall);

    /// Whether every route and area has the number and the corners that it had. A task may hold those.
    bool keepsPlaces() const { return m_keepsPlaces; }
    static bool holdsPlace(const language::ArgumentList& arguments);

private:
    void pairForms(language::Node from, language::Node to, const std::vector<std::uint32_t>& fromRoutines,
                   const std::vector<std::uint32_t>& toRoutines);
    void pairInstructions(language::Address from, language::Address to);
    void pair(Table table, std::uint32_t from, std::uint32_t to);

    const language::Scenario& m_from;
    const language::Scenario& m_to;
    std::array<std::map<std::uint32_t, std::uint32_t>, 8> m_tables;
    std::map<language::Site, language::Site> m_sites;
    std::vector<language::DefinitionId> m_definitions;
    bool m_keepsPlaces = true;
};

} // namespace sandtable::debug

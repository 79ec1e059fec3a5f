#include "debug/detector.h"

#include "debug/entry_history.h"
#include "language/parse_number.h"

namespace sandtable::debug {
namespace {

using language::Address;
using language::Node;
using language::NoteKind;
using language::Program;
using language::Site;
using language::script::EntryId;

bool isStep(const language::Note& note)
{
    return note.kind == NoteKind::Statement || note.kind == NoteKind::Eligible;
}

/// The form's own step, or else the first of those that it holds.
Site firstStepIn(const world::Rules& rules, Node form)
{
    const language::SourceSet& sources = rules.scenario->sources;
    const auto begin = static_cast<std::uint32_t>(sources.site(form));
    Site first = Site::None;
    for (const language::Note& note : rules.program.notes) {
        if (isStep(note) && static_cast<std::uint32_t>(note.site) - begin < form.weight())
            first = std::min(first, note.site);
    }
    return first;
}

/// The statement that an instruction is part of.
Site statementAt(const world::Rules& rules, Address address)
{
    const auto& notes = rules.program.notes;
    auto note = std::ranges::upper_bound(notes, address, {}, &language::Note::address);
    while (note != notes.begin()) {
        if (--note; note->kind == NoteKind::Statement)
            return note->site;
    }
    return rules.program.sites[address];
}

bool writes(const language::Instruction& instruction, const language::VariableCode& variable)
{
    return instruction.c.space() == variable.place.space() &&
           instruction.c.cell() - variable.place.cell() < language::cellCount(variable.kind);
}

EntryId entryNamed(const Program& program, const std::string& name)
{
    EntryId found = EntryId::None;
    if (program.blackboard)
        program.blackboard->forEachStored([&](EntryId id, const language::script::Entry& entry) {
            if (entry.kind == language::script::EntryKind::Key && entry.name == name)
                found = id;
        });
    return found;
}

language::RoutineId routineAt(const Program& program, Address address)
{
    const auto after = std::ranges::upper_bound(program.routines, address, {}, &language::Routine::entry);
    return static_cast<language::RoutineId>(after - program.routines.begin() - 1);
}

/// Marks the species that the name stands for. Gives the N of NAME-N.
std::optional<std::uint32_t> select(const Program& program, std::string_view name, std::vector<bool>& species)
{
    const auto mark = [&](std::string_view group, std::size_t groupsConsidered) {
        for (const language::SpeciesCode& code : program.species) {
            const auto groups = std::span(code.groups).first(std::min(groupsConsidered, code.groups.size()));
            species.push_back(group.empty() || std::ranges::any_of(groups, [&](std::uint32_t each) {
                                  return program.groups[each].name == group;
                              }));
        }
        return std::ranges::find(species, true) != species.end();
    };
    const std::size_t dash = name.rfind('-');
    const auto number = language::parseNumber<std::uint32_t>(name.substr(dash + 1));
    if (mark(name, std::string_view::npos) || dash == std::string_view::npos || dash == 0 || !number)
        return {};
    species.clear();
    mark(name.substr(0, dash), 1);
    return number;
}

} // namespace

Detector::Armed Detector::arm(const Watchpoint& watchpoint, const world::Rules& rules,
                              std::vector<Trap>& traps)
{
    const Breakpoint& breakpoint = watchpoint.breakpoint;
    const Program& program = rules.program;
    const language::SourceSet& sources = rules.scenario->sources;
    Armed armed{{breakpoint.id}};
    if (watchpoint.anchor)
        armed.form = resolve(sources, *watchpoint.anchor);
    armed.number = select(program, breakpoint.entity, armed.species);
    armed.variable = findVariable(rules, breakpoint.variable);

    bool needsCode = false;
    if (breakpoint.kind == BreakpointKind::Statement) {
        needsCode = true;
        const Site site = armed.form ? firstStepIn(rules, armed.form) : Site::None;
        for (const language::Note& note : program.notes) {
            if (note.site == site && isStep(note))
                traps.push_back({note.address, 0, site});
        }
    } else if (breakpoint.kind == BreakpointKind::TriggerFires) {
        needsCode = watchpoint.anchor.has_value();
        for (const language::TriggerCode& code : program.triggers) {
            if (!armed.form || code.site == sources.site(armed.form))
                traps.push_back({program.routine(code.block).entry, 0, code.site});
        }
    } else if (breakpoint.kind == BreakpointKind::VariableChanges && armed.variable) {
        for (Address address = 0; address < program.code.size(); ++address) {
            if (writes(program.code[address], *armed.variable))
                traps.push_back({address, 0, statementAt(rules, address)});
        }
    } else if (breakpoint.kind == BreakpointKind::VariableChanges) {
        armed.entry = entryNamed(program, entryWatchedAs(breakpoint.variable));
    }

    if ((watchpoint.anchor && !armed.form) || (needsCode && traps.empty()))
        armed.status.fault = BreakpointFault::NoCode;
    else if (breakpoint.kind == BreakpointKind::VariableChanges && !armed.variable &&
             armed.entry == EntryId::None)
        armed.status.fault = BreakpointFault::UnknownVariable;
    else if (!breakpoint.entity.empty() && std::ranges::find(armed.species, true) == armed.species.end())
        armed.status.fault = BreakpointFault::UnknownEntity;
    return armed;
}

Detector::Setup& Detector::setupFor(const std::shared_ptr<const Version>& version)
{
    const auto [entry, isNew] = m_setups.try_emplace(version);
    Setup& setup = entry->second;
    if (!isNew)
        return setup;

    std::vector<std::vector<Trap>> traps(m_watchpoints.size());
    std::vector<language::Snippet> conditions;
    std::vector<std::size_t> conditional;
    for (std::size_t index = 0; index < m_watchpoints.size(); ++index) {
        const Breakpoint& breakpoint = m_watchpoints[index].breakpoint;
        setup.armed.push_back(arm(m_watchpoints[index], *version->rules(), traps[index]));
        if (setup.armed.back().status.fault != BreakpointFault::None ||
            breakpoint.condition.find_first_not_of(" \t\r\n") == std::string::npos)
            continue;
        conditional.push_back(index);
        conditions.push_back(
            {breakpoint.condition, false, language::Kind::Condition,
             breakpoint.kind == BreakpointKind::Statement ? traps[index][0].site : Site::None});
    }
    Extended extended = version->with(conditions);
    for (std::size_t place = 0; place < conditional.size(); ++place) {
        Armed& armed = setup.armed[conditional[place]];
        armed.conditions = std::move(extended.codes[place]);
        if (!extended.problems[place].empty())
            armed.status = {armed.status.id, BreakpointFault::BadCondition, extended.problems[place]};
    }

    for (std::size_t index = 0; index < m_watchpoints.size(); ++index) {
        const Armed& armed = setup.armed[index];
        for (Trap trap : armed.status.fault == BreakpointFault::None ? traps[index] : std::vector<Trap>()) {
            trap.watchpoint = index;
            const auto code =
                std::ranges::find(armed.conditions, routineAt(version->rules()->program, trap.address),
                                  &language::SnippetCode::owner);
            if (code != armed.conditions.end())
                trap.condition = code->routine;
            setup.traps.push_back(trap);
        }
    }
    std::ranges::stable_sort(setup.traps, {}, &Trap::address);

    setup.rules = version->rules();
    if (!setup.traps.empty() || !conditions.empty()) {
        auto program = std::make_shared<Program>(*extended.scenario->program);
        for (const Trap& trap : setup.traps)
            program->code[trap.address].dispatch = language::Opcode::Trap;
        auto scenario = std::make_shared<language::Scenario>(*extended.scenario);
        scenario->program = std::move(program);
        setup.rules = version->rulesFor(std::move(scenario));
    }
    return setup;
}

} // namespace sandtable::debug

#include "trials/coverage.h"

#include <fmt/core.h>

#include <map>

namespace sandtable::trials {
namespace {

/// A record ends at a line break, and a function's name at a comma.
std::string lcovText(std::string text, std::string_view separators)
{
    std::ranges::replace_if(
        text, [&](char byte) { return separators.find(byte) != std::string_view::npos; }, '_');
    return text;
}

/// One kind of line in a file's record, with its two totals.
struct LcovSection {
    std::string lines;
    Tally tally;

    void add(const std::string& line, std::uint64_t runs)
    {
        lines += line;
        ++tally.total;
        tally.covered += runs > 0;
    }
    std::string text(std::string_view prefix) const
    {
        return fmt::format("{0}{1}F:{2}\n{1}H:{3}\n", lines, prefix, tally.total, tally.covered);
    }
};

struct LcovRecord {
    std::string functionNames;
    LcovSection functions;
    LcovSection branches;
    LcovSection lines;
    std::uint32_t line = 0;
    std::uint32_t branchesOnLine = 0;

    void addFunction(std::uint32_t start, const std::string& name, std::uint64_t runs)
    {
        functionNames += fmt::format("FN:{},{}\n", start, name);
        functions.add(fmt::format("FNDA:{},{}\n", runs, name), runs);
    }

    void addItem(std::uint32_t start, const CoverageItem& item)
    {
        const bool startsLine = std::exchange(line, start) != start;
        if (startsLine) {
            branchesOnLine = 0;
            lines.add(fmt::format("DA:{},{}\n", line, item.runs), item.runs);
        }
        if (!startsLine || item.part != Part::Statement)
            branches.add(fmt::format("BRDA:{},0,{},{}\n", line, branchesOnLine++, item.runs), item.runs);
    }
};

} // namespace

std::string toLcov(const Coverage& coverage)
{
    const language::Scenario& scenario = *coverage.scenario;
    std::map<language::Site, std::string> names;
    for (const language::Definition& definition : scenario.definitions) {
        names[scenario.sources.site(definition.form)] =
            definition.owner == language::DefinitionId::None
                ? definition.name
                : scenario.definition(definition.owner).name + '/' + definition.name;
    }

    std::map<language::FileId, LcovRecord> records;
    for (const CoverageItem& item : coverage.items) {
        const language::Span span = scenario.sources.span(item.site);
        const std::uint32_t line = scenario.sources.file(span.file).lineColumn(span.begin).line;
        if (item.part == Part::Behaviour)
            records[span.file].addFunction(line, lcovText(names[item.site], ",\r\n"), item.runs);
        else
            records[span.file].addItem(line, item);
    }

    std::string text;
    for (const auto& [file, record] : records) {
        const auto path = std::filesystem::absolute(scenario.sources.file(file).path()).lexically_normal();
        text += fmt::format("TN:\nSF:{}\n{}{}{}{}end_of_record\n", lcovText(path.string(), "\r\n"),
                            record.functionNames, record.functions.text("FN"), record.branches.text("BR"),
                            record.lines.text("L"));
    }
    return text;
}

} // namespace sandtable::trials

#include "trials/sweep/csv.h"

#include "language/params.h"

namespace sandtable::trials {
namespace {

void addText(std::string& line, std::string_view text)
{
    const bool isQuoted = text.find_first_of(",;\"\t") != std::string_view::npos;
    const std::size_t first = text.find_first_not_of(' ');
    if (isQuoted)
        line += '"';
    if (first != std::string_view::npos &&
        std::string_view("=+-@\t").find(text[first]) != std::string_view::npos)
        line += '\'';
    for (const char& byte : text)
        line += byte == '"'    ? "\"\""
                : byte == '\n' ? "\\n"
                : byte == '\r' ? "\\r"
                : byte == 0    ? "\\0"
                               : std::string_view(&byte, 1);
    if (isQuoted)
        line += '"';
}

void addValue(std::string& line, const language::Definition& column, std::string_view value)
{
    if (column.valueKind == language::Kind::Number)
        line += value;
    else
        addText(line, value);
    line += ',';
}

} // namespace

std::string SweepCsv::header() const
{
    std::string line = "seed,";
    for (const auto* columns : {&m_sweep.params(), &m_sweep.measures()}) {
        for (const language::Definition* column : *columns) {
            addText(line, column->name);
            line += ',';
        }
    }
    return line + "error\n";
}

const std::string& SweepCsv::paramsOf(std::uint64_t run)
{
    if (std::exchange(m_combination, m_sweep.combinationOf(run)) != m_sweep.combinationOf(run)) {
        const language::Overrides overrides = m_sweep.overridesOf(run);
        m_params = ",";
        for (const language::Definition* param : m_sweep.params()) {
            const auto given = overrides.find(param->name);
            addValue(m_params, *param,
                     given == overrides.end() ? param->value : *paramValue(*param, given->second));
        }
    }
    return m_params;
}

std::string SweepCsv::row(const SweepRun& run)
{
    std::string line = std::to_string(run.seed) + paramsOf(run.index);
    for (std::size_t index = 0; index < run.measures.size(); ++index)
        addValue(line, *m_sweep.measures()[index], run.measures[index]);
    addText(line, run.error);
    return line += '\n';
}

bool SweepCsv::couldStart(std::uint64_t run, std::string_view text)
{
    const std::optional<std::uint64_t> seed = m_sweep.seedOf(run);
    const std::string start =
        (seed ? std::to_string(*seed) : std::string(text.substr(0, text.find_first_not_of("0123456789")))) +
        paramsOf(run);
    return start.starts_with(text.substr(0, start.size()));
}

bool SweepCsv::couldBe(std::uint64_t run, std::string_view line)
{
    std::size_t commas = 0;
    bool isQuoted = false;
    for (const char byte : line) {
        isQuoted ^= byte == '"';
        commas += byte == ',' && !isQuoted;
    }
    return !isQuoted && commas == m_sweep.params().size() + m_sweep.measures().size() + 1 &&
           line.find_first_of(std::string_view("\r\0", 2)) == std::string_view::npos && couldStart(run, line);
}

} // namespace sandtable::trials

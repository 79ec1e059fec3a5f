#include "debug/recorded_hosts.h"

#include "language/lexer.h"
#include "language/parse_number.h"
#include "language/translation.h"
#include "world/builtins.h"
#include "world/hosting/plugins.h"

#include <fmt/core.h>

namespace sandtable::debug {
namespace {

using world::Answer;
using world::Hosted;

using Gives = host::Primitive::Gives;

template <class Enum>
using Word = std::pair<std::string_view, Enum>;

constexpr Word<Gives> givesWords[] = {
    {"task", Gives::Task}, {"number", Gives::Number}, {"truth", Gives::Truth}, {"position", Gives::Position}};
constexpr Word<host::Calling> callingWords[] = {{"one-thread", host::Calling::OneThread},
                                                {"any-thread", host::Calling::AnyThread},
                                                {"pure", host::Calling::Pure}};
constexpr Word<host::Kind> kindWords[] = {{"number", host::Kind::Number},     {"text", host::Kind::Text},
                                          {"position", host::Kind::Position}, {"entity", host::Kind::Entity},
                                          {"route", host::Kind::Route},       {"area", host::Kind::Area}};
constexpr Word<Answer::Kind> answerWords[] = {{"running", Answer::Kind::Running},
                                              {"success", Answer::Kind::Success},
                                              {"failure", Answer::Kind::Failure},
                                              {"error", Answer::Kind::Error}};
/// The fields of a record before its parameters, or its texts.
constexpr std::size_t primitiveFields = 6;
constexpr std::size_t answerFields = 7;

void requireSound(bool isSound)
{
    if (!isSound)
        throw RecordingError{RecordingFault::Damaged, language::tr("a record of its host is malformed")};
}

template <class Enum, std::size_t count>
std::string wordFor(const Word<Enum> (&words)[count], Enum value)
{
    return std::string(std::ranges::find(words, value, &Word<Enum>::second)->first);
}

template <class Enum, std::size_t count>
Enum valueFor(const Word<Enum> (&words)[count], std::string_view word)
{
    const auto found = std::ranges::find(words, word, &Word<Enum>::first);
    requireSound(found != std::end(words));
    return found->second;
}

template <class Number>
Number numberIn(std::string_view text)
{
    const auto number = language::parseNumber<Number>(text);
    requireSound(number.has_value());
    return *number;
}

bool haveOneForm(const Hosted& one, const Hosted& other)
{
    return one.gives == other.gives && one.isPure() == other.isPure() &&
           one.declaration.claims == other.declaration.claims &&
           std::ranges::equal(one.declaration.parameters, other.declaration.parameters, {},
                              &host::Parameter::kind, &host::Parameter::kind);
}

RecordingError lacksPlugin(const std::string& what, const std::string& origin)
{
    return {
        RecordingFault::BadScenario,
        language::tr("it needs {}, which is not recorded; expected {} to be loaded first, with --plugin or "
                     "File > Plugins",
                     what,
                     origin.empty() ? language::tr("a plugin that registers it")
                                    : language::tr("the plugin {}", language::quote(origin)))};
}

} // namespace

void writeHosts(const language::Scenario& scenario, const RecordWriter& write)
{
    const world::HostTable* table = world::hostTableOf(scenario);
    if (!table)
        return;
    for (const Hosted& primitive : table->hosts().primitives) {
        const host::Declaration& declared = primitive.declaration;
        Fields fields{declared.name,
                      wordFor(givesWords, primitive.gives),
                      wordFor(callingWords, declared.calling),
                      declared.claims,
                      declared.help,
                      primitive.origin};
        for (const host::Parameter& parameter : declared.parameters)
            fields.insert(fields.end(), {parameter.name, wordFor(kindWords, parameter.kind)});
        write("host", fields);
    }
    if (table->hosts().terrain)
        write("host-terrain", {table->hosts().terrainOrigin});
}

void writeAnswers(const world::Journal& journal, const RecordWriter& write)
{
    for (const auto& [question, stretches] : journal.contents()) {
        write("question", {question});
        for (const auto& [first, last, answer] : stretches) {
            Fields fields{std::to_string(first), std::to_string(last), wordFor(answerWords, answer.kind)};
            for (const std::optional<double> number : answer.numbers)
                fields.push_back(number ? fmt::format("{}", *number) : "");
            fields.insert(fields.end(), answer.texts.begin(), answer.texts.end());
            write("answer", fields);
        }
    }
}

bool HostRecordReader::knows(std::string_view tag)
{
    return tag == "host" || tag == "host-terrain" || tag == "question" || tag == "answer";
}

void HostRecordReader::read(std::string_view tag, const Fields& fields)
{
    if (tag == "host")
        return readPrimitive(fields);
    if (tag == "answer")
        return readAnswer(fields);
    requireSound(fields.size() == 1);
    if (tag == "question") {
        m_question = fields[0];
        return;
    }
    m_hosts.terrain = world::hostsOfPlugins().terrain;
    m_hosts.terrainOrigin = fields[0];
    if (!m_hosts.terrain)
        throw lacksPlugin(language::tr("a host's terrain"), fields[0]);
}

void HostRecordReader::readPrimitive(const Fields& fields)
{
    requireSound(fields.size() >= primitiveFields && fields.size() % 2 == 0 && !m_table);
    Hosted primitive{{{fields[0], {}, fields[4], fields[3], valueFor(callingWords, fields[2])},
                      valueFor(givesWords, fields[1])},
                     fields[5]};
    for (std::size_t field = primitiveFields; field < fields.size(); field += 2)
        primitive.declaration.parameters.push_back({fields[field], valueFor(kindWords, fields[field + 1])});
    if (auto objection = m_hosts.objectionTo(primitive.declaration))
        throw RecordingError{RecordingFault::BadScenario, std::move(*objection)};
    const Hosted* loaded = world::hostsOfPlugins().find(fields[0]);
    m_hosts.primitives.push_back(loaded && haveOneForm(*loaded, primitive) ? *loaded : primitive);
}

void HostRecordReader::readAnswer(const Fields& fields)
{
    requireSound(fields.size() >= answerFields);
    world::Journal::Stretch stretch{
        numberIn<Tick>(fields[0]), numberIn<Tick>(fields[1]), {valueFor(answerWords, fields[2])}};
    Answer& answer = stretch.answer;
    for (std::size_t slot = 0; slot < answer.numbers.size(); ++slot) {
        if (const std::string& text = fields[3 + slot]; !text.empty())
            answer.numbers[slot] = numberIn<double>(text);
    }
    answer.texts.assign(fields.begin() + answerFields, fields.end());
    requireSound(stretch.first >= 0 && stretch.first <= stretch.last &&
                 stretch.last < std::numeric_limits<Tick>::max() &&
                 (answer.kind != Answer::Kind::Error || answer.texts.size() == 1));
    m_journal.add(m_question, std::move(stretch));
}

const language::Vocabulary& HostRecordReader::vocabulary()
{
    if (m_hosts.primitives.empty() && !m_hosts.terrain)
        return world::builtInVocabulary();
    if (!m_table)
        m_table = world::HostTable::make(m_hosts);
    return m_table->vocabulary();
}

void HostRecordReader::requirePureOnes(const language::Scenario& scenario)
{
    if (const Hosted* absent = world::findHostCall(
            scenario, [](const Hosted& each) { return each.isPure() && !each.isPresent(); }))
        throw lacksPlugin(language::tr("the pure primitive {}", absent->declaration.name), absent->origin);
}

std::shared_ptr<const world::Journal> HostRecordReader::answersUpTo(Tick end) const
{
    return m_table ? m_journal.upTo(end) : nullptr;
}

} // namespace sandtable::debug

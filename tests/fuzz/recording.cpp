#include "debug/run.h"
#include "debug/wording.h"
#include "tests/fuzz/scenario_checks.h"
#include "tests/fuzz/target.h"
#include "tests/support/command.h"
#include "world/hosting/host_table.h"

#include <zstd.h>

#include <charconv>

namespace sandtable::test::fuzz {
namespace {

using namespace debug;

constexpr Tick mostTicksReplayed = 24;

const Scratch& recordingFolder()
{
    static const Scratch scratch;
    return scratch;
}

std::filesystem::path recordingPath()
{
    return recordingFolder().folder.filePath("run.sandrec").toStdString();
}

/// An input is a recording whose body is not compressed, so that mutations reach the records. One that starts
/// with "=" is instead the file as it stands.
std::string packed(std::string_view input)
{
    if (input.starts_with('='))
        return std::string(input.substr(1));
    const std::size_t line = input.find('\n') + 1;
    std::string body(ZSTD_compressBound(input.size()), '\0');
    body.resize(ZSTD_compress(body.data(), body.size(), input.data() + line, input.size() - line, 1));
    return std::string(input.substr(0, line)) + body;
}

std::string unpacked(const std::string& file)
{
    const std::size_t line = file.find('\n') + 1;
    std::string body(ZSTD_getFrameContentSize(file.data() + line, file.size() - line), '\0');
    ZSTD_decompress(body.data(), body.size(), file.data() + line, file.size() - line);
    return file.substr(0, line) + body;
}

std::string bytesOf(const Recording& recording)
{
    require(!saveRecording(recordingPath(), recording), "a recording can be saved");
    return recordingFolder().read("run.sandrec").toStdString();
}

/// A changed recording no longer agrees with its checkpoints, so this gives its inputs to a run one by one.
void recordAgain(const Recording& recording)
{
    Run run(recording.scenario, {.seed = recording.seed, .threads = 1});
    const auto runTo = [&](Tick tick) {
        while (run.tick() < std::min(tick, mostTicksReplayed) && !run.ended())
            run.step();
    };
    for (const Input& input : recording.inputs) {
        runTo(input.tick);
        run.intervene(input);
    }
    runTo(recording.end());
    run.frame({.entity = EntityId{0}});
    require(!inWords(*explain(*run.history(), run.tick(), EntityId{0})).empty(), "a tick is explained");

    bytesOf(*record(*run.history()));
    const auto loaded = loadRecording(recordingPath());
    require(std::holds_alternative<Recording>(loaded), "what was saved can be loaded");
    const auto replayed = Run::replayed(std::get<Recording>(loaded), {.threads = 1});
    require(!replayed->frame({})->divergence && replayed->hash() == run.hash(), "a run replays as it ran");
}

void tryRecording(std::string_view input)
{
    recordingFolder().write("run.sandrec", QByteArray::fromStdString(packed(input)));
    const auto loaded = loadRecording(recordingPath());
    if (const auto* error = std::get_if<RecordingError>(&loaded))
        return require(!inWords(*error).empty(), "a refusal has its reason");
    const auto& recording = std::get<Recording>(loaded);
    const auto isQuick = [](const Input& each) { return !each.scenario || isSmall(*each.scenario); };
    if (!isSmall(*recording.scenario) || !std::ranges::all_of(recording.inputs, isQuick))
        return;
    if (recording.end() <= mostTicksReplayed)
        Run::replayed(recording, {.threads = 1})->frame({});
    recordAgain(recording);
}

/// Six ticks, with each kind of input that the scenario has a use for.
Recording recordingOf(const std::string& text)
{
    const auto scenario = compileChecked({{"main.sand", text}});
    Run run(scenario, {.threads = 1});
    run.step();
    const auto frame = run.frame({});
    const std::string entity = frame->entities.empty() ? "" : frame->name(frame->entities[0]);
    const language::SourceFile& file = scenario->sources.file(language::FileId::Main);
    for (std::uint32_t index = 1; index < file.root().weight(); ++index) {
        if (const language::Node form(&file, index); form.isList() && form.head().starts_with("when"))
            run.intervene(Input::fireTrigger(entity, form));
        else if (form.isList())
            run.intervene(Input::failTask(entity, form));
    }
    run.step();
    run.intervene(Input::statement(entity, "(move-to 10 20)"));
    run.step();
    run.intervene(Input::edit(compileChecked({{"main.sand", text + "(var added 1)"}})));
    run.intervene(Input::setVariable(entity, "added", "2"));
    run.seek({6});
    return *record(*run.history());
}

/// With a param, and with the primitives and answers of a host.
Recording hostedRecording()
{
    struct Haul final : host::Task {
        int turns = 0;
        host::Status step(host::Turn& turn) override
        {
            turn.position = {static_cast<double>(++turns), 0};
            return turns < 3 ? host::Status::Running : host::Status::Success;
        }
    };
    host::Registry registry;
    registry.sense({"meter"}, [](const host::Call&) { return 4; });
    registry.task({"haul", {{"LOAD"}}}, [](const host::Call&) { return std::make_unique<Haul>(); });
    world::Hosts hosts;
    hosts.add(registry, {});
    const auto table = world::HostTable::make(hosts);
    const auto sources = language::SourceSet::fromText(
        "(param load 1) (entity e (run p)) (plan p (while 1 (haul (load)) (say (meter))))");
    Run run(language::compile(sources.withOverrides({{"load", "2"}}), table->vocabulary()), {.threads = 1});
    run.seek({8});
    return *record(*run.history());
}

std::vector<std::string> recordingSeeds()
{
    std::vector<std::string> seeds{unpacked(bytesOf(hostedRecording()))};
    for (const auto& [name, file] : filesIn("tests/debug", "*.sandrec"))
        seeds.insert(seeds.end(), {'=' + file, unpacked(file)});
    for (const auto& [name, text] : filesIn("tests/cases", "*.sand"))
        seeds.push_back(unpacked(bytesOf(recordingOf(text))));
    return seeds;
}

std::vector<std::string> recordingWords()
{
    std::vector<std::string> words = scenarioWords();
    words.insert(words.end(),
                 {"8:position", "5:truth", "4:pure", "5:error", "7:failure", "4:text", "host-terrain 0:\n"});
    words.insert(words.end(), {"folder 1:.\n", "page 1:0 1:0 1:0\n", "checkpoint 1:9 1:0\n", "edit 1:1\n",
                               "set 1:n 1:1\n", " 0:", " 2:-1", " 10:4294967296", " 19:9223372036854775807"});
    return words;
}

/// Changes one field and mends its length, or repeats one record elsewhere.
std::string mutateRecording(const std::string& input, Dice& dice)
{
    struct Field {
        std::size_t start;
        std::string text;
        std::size_t end;
    };
    std::vector<Field> fields;
    std::vector<std::size_t> records{input.find('\n') + 1};
    for (std::size_t at = records[0]; (at = input.find_first_of(" \n", at)) != std::string::npos;) {
        std::size_t size = 0;
        const auto colon = std::from_chars(&input[at + 1], &input[input.size()], size).ptr - input.data();
        if (input[at++] == '\n') {
            records.push_back(at);
        } else if (input[colon] == ':' && size < input.size() - colon) {
            fields.push_back({at, input.substr(colon + 1, size), colon + 1 + size});
            at = fields.back().end;
        }
    }
    if (fields.empty() || records.size() < 2)
        return input;
    if (const std::size_t index = dice() % (records.size() - 1); dice() % 6 == 0)
        return std::string(input).insert(records[dice() % records.size()], input, records[index],
                                         records[index + 1] - records[index]);

    const Field* field = &fields[dice() % fields.size()];
    for (auto tries = dice() % 16; tries > 0 && field->text.find('(') == std::string::npos; --tries)
        field = &fields[dice() % fields.size()];
    const std::string text = field->text.find('(') != std::string::npos ? mutateScenario(field->text, dice)
                             : dice() % 2 == 0                          ? std::to_string(dice() % 12)
                                                                        : fields[dice() % fields.size()].text;
    return std::string(input).replace(field->start, field->end - field->start,
                                      std::to_string(text.size()) + ':' + text);
}

[[maybe_unused]] const bool hasRecordingTarget =
    addTarget("recording", {tryRecording, recordingSeeds, recordingWords, mutateRecording});

} // namespace
} // namespace sandtable::test::fuzz

#include "debug/recording.h"

#include "debug/recorded_hosts.h"
#include "debug/version.h"
#include "language/parse_number.h"
#include "language/streams.h"
#include "language/translation.h"
#include "language/xml/element.h"
#include "world/ground.h"

#include <zstd.h>

#include <fstream>
#include <map>

namespace sandtable::debug {
namespace {

constexpr std::string_view signature = "sandtable recording ";
constexpr std::string_view formatVersion = "2";
constexpr std::size_t mostBytes = std::size_t{256} << 20;
/// A frame that asks for a larger window than 2 to this power is refused before that is allocated.
constexpr int largestWindow = 23;
constexpr Tick lastTickAllowed = 1'000'000'000'000'000;

using InputTag = std::pair<InputKind, std::string_view>;
constexpr InputTag inputTags[] = {{InputKind::Statement, "statement"},
                                  {InputKind::FireTrigger, "fire"},
                                  {InputKind::FailTask, "fail"},
                                  {InputKind::Edit, "edit"}};

template <class List = std::initializer_list<std::string_view>>
void addRecord(std::string& body, std::string_view tag, const List& fields)
{
    body += tag;
    for (const std::string_view field : fields)
        (body += ' ' + std::to_string(field.size()) + ':') += field;
    body += '\n';
}

void addFiles(std::string& body, const language::Scenario& scenario)
{
    for (const auto& file : scenario.sources.files())
        addRecord(body, "file", {file->path().string(), file->text()});
    for (const auto& [name, value] : scenario.sources.overrides())
        addRecord(body, "set", {name, value});
}

/// A ROS package is looked for among the folders above the file that names it.
bool dependsOnItsFolder(const language::Scenario& scenario)
{
    return scenario.terrain.file || std::ranges::any_of(scenario.sources.forms(), [](language::Node form) {
               return form.head() == "include" && language::xml::attribute(form, "ros_pkg");
           });
}

std::string bodyOf(const Recording& recording)
{
    std::string body;
    if (dependsOnItsFolder(*recording.scenario)) {
        const std::filesystem::path& main = recording.scenario->sources.file(language::FileId::Main).path();
        addRecord(body, "folder", {std::filesystem::absolute(main).parent_path().string()});
    }
    const RecordWriter write = [&](std::string_view tag, const Fields& fields) {
        addRecord(body, tag, fields);
    };
    writeHosts(*recording.scenario, write);
    addFiles(body, *recording.scenario);
    addRecord(body, "start", {std::to_string(recording.seed)});
    for (const Input& input : recording.inputs) {
        const std::string_view tag = std::ranges::find(inputTags, input.kind, &InputTag::first)->second;
        const std::string tick = std::to_string(input.tick);
        if (input.kind == InputKind::Edit) {
            addFiles(body, *input.scenario);
            addRecord(body, tag, {tick});
        } else if (input.kind == InputKind::Statement) {
            addRecord(body, tag, {tick, input.entity, input.text});
        } else {
            addRecord(body, tag,
                      {tick, input.entity, input.target.definition, input.target.text,
                       std::to_string(input.target.ordinal)});
        }
    }
    for (const Checkpoint& checkpoint : recording.checkpoints)
        addRecord(body, "checkpoint", {std::to_string(checkpoint.tick), std::to_string(checkpoint.digest)});
    for (const RecordedPage& page : recording.pages)
        addRecord(body, "page",
                  {std::to_string(page.column), std::to_string(page.row), std::to_string(page.checksum)});
    if (recording.answers)
        writeAnswers(*recording.answers, write);
    addRecord(body, "end", {});
    return body;
}

/// The rest of the file. Throws RecordingError.
std::string decompress(std::istream& file)
{
    const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    ZSTD_DCtx_setParameter(context.get(), ZSTD_d_windowLogMax, largestWindow);
    std::string body;
    std::vector<char> packed(ZSTD_DStreamInSize());
    std::vector<char> unpacked(ZSTD_DStreamOutSize());
    while (file.read(packed.data(), static_cast<std::streamsize>(packed.size())).gcount() > 0) {
        ZSTD_inBuffer input{packed.data(), static_cast<std::size_t>(file.gcount()), 0};
        while (input.pos < input.size) {
            ZSTD_outBuffer output{unpacked.data(), unpacked.size(), 0};
            const std::size_t left = ZSTD_decompressStream(context.get(), &output, &input);
            if (ZSTD_isError(left))
                throw RecordingError{RecordingFault::Damaged, ZSTD_getErrorName(left)};
            if (body.size() + output.pos > mostBytes)
                throw RecordingError{RecordingFault::TooLarge};
            body.append(unpacked.data(), output.pos);
            if (left == 0 && (input.pos < input.size || file.peek() != EOF))
                throw RecordingError{RecordingFault::Damaged, language::tr("there are bytes after its end")};
            if (left == 0)
                return body;
        }
    }
    throw RecordingError{RecordingFault::Truncated};
}

/// Reads the records of a body. Throws RecordingError.
class BodyReader
{
public:
    BodyReader(std::string_view body, std::filesystem::path folder)
        : m_rest(body), m_ownFolder(std::move(folder))
    {
    }

    Recording read()
    {
        for (std::string_view tag = takeTag(); tag != "end"; tag = takeTag()) {
            if (tag == "file") {
                const std::string_view path = takeField();
                m_files.emplace_back(path, takeField());
            } else if (tag == "set") {
                const std::string name(takeField());
                m_overrides[name] = takeField();
            } else if (tag == "folder") {
                m_scenarioFolder = takeField();
            } else if (tag == "page") {
                m_recording.pages.push_back(
                    {takeNumber<std::int32_t>(), takeNumber<std::int32_t>(), takeNumber<std::uint64_t>()});
            } else if (tag == "start") {
                require(!m_recording.scenario);
                m_recording.seed = takeNumber<std::uint64_t>();
                m_recording.scenario = compileFiles();
            } else if (tag == "checkpoint") {
                const Tick tick = takeTick(m_recording.checkpoints.empty() ? 0 : m_recording.end() + 1);
                m_recording.checkpoints.push_back({tick, takeNumber<std::uint64_t>()});
            } else if (HostRecordReader::knows(tag)) {
                Fields fields;
                while (m_rest.starts_with(' '))
                    fields.emplace_back(takeField());
                m_hosts.read(tag, fields);
            } else {
                readInput(tag);
            }
            require(skip('\n'));
        }
        require(m_rest == "\n" && m_recording.scenario && !m_recording.checkpoints.empty() &&
                (m_recording.inputs.empty() || m_recording.inputs.back().tick <= m_recording.end()));
        checkGround();
        m_recording.answers = m_hosts.answersUpTo(m_recording.end());
        return std::move(m_recording);
    }

private:
    static void require(bool isSound)
    {
        if (!isSound)
            throw RecordingError{RecordingFault::Damaged, language::tr("a record is malformed")};
    }

    bool skip(char wanted)
    {
        const bool found = m_rest.starts_with(wanted);
        m_rest.remove_prefix(found);
        return found;
    }

    std::string_view take(std::size_t size)
    {
        require(size <= m_rest.size());
        return std::exchange(m_rest, m_rest.substr(size)).substr(0, size);
    }

    template <class Number>
    static Number parse(std::string_view digits)
    {
        const auto number = language::parseNumber<Number>(digits);
        require(number.has_value());
        return *number;
    }

    std::string_view takeTag()
    {
        constexpr std::size_t longestTag = 32;
        const std::string_view tag = take(m_rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz-"));
        require(!tag.empty() && tag.size() <= longestTag);
        return tag;
    }

    std::string_view takeField()
    {
        require(skip(' '));
        const auto size = parse<std::size_t>(take(m_rest.find(':')));
        skip(':');
        return take(size);
    }

    template <class Number>
    Number takeNumber()
    {
        return parse<Number>(takeField());
    }

    Tick takeTick(Tick least)
    {
        const Tick tick = takeNumber<Tick>();
        require(tick >= least && tick <= lastTickAllowed);
        return tick;
    }

    void readInput(std::string_view tag)
    {
        const auto known = std::ranges::find(inputTags, tag, &InputTag::second);
        if (known == std::end(inputTags))
            throw RecordingError{RecordingFault::Newer, language::tr("the record {}", tag)};
        Input input{known->first};
        input.tick = takeTick(m_recording.inputs.empty() ? 0 : m_recording.inputs.back().tick);
        if (input.kind == InputKind::Edit)
            input.scenario = compileFiles();
        else
            input.entity = takeField();
        if (input.kind == InputKind::Statement)
            input.text = takeField();
        else if (input.kind != InputKind::Edit)
            input.target = {std::string(takeField()), std::string(takeField()), takeNumber<std::uint32_t>()};
        m_recording.inputs.push_back(std::move(input));
    }

    /// As if the scenario's own file stood in this folder.
    std::shared_ptr<const language::Scenario> compileIn(const std::filesystem::path& folder)
    {
        const std::filesystem::path main(m_files[0].first);
        const auto read = [&](const std::filesystem::path& wanted) {
            for (const auto& [written, text] : m_files) {
                const std::filesystem::path path(written);
                const auto moved = folder / path.lexically_relative(main.parent_path());
                if (wanted.lexically_normal() == moved.lexically_normal() ||
                    wanted.lexically_normal() == path.lexically_normal())
                    return language::FileContent{std::string(text)};
            }
            return language::FileContent{{}, std::make_error_code(std::errc::no_such_file_or_directory)};
        };
        return language::compile(
            language::SourceSet(folder / main.filename(), read).withOverrides(m_overrides),
            m_hosts.vocabulary());
    }

    /// A terrain's file or a package is looked for from the recording's folder, and then where it was.
    std::shared_ptr<const language::Scenario> compileFiles()
    {
        require(!m_files.empty());
        auto scenario =
            compileIn(m_scenarioFolder ? m_ownFolder : std::filesystem::path(m_files[0].first).parent_path());
        if (!scenario->program && m_scenarioFolder)
            scenario = compileIn(*m_scenarioFolder);
        if (!scenario->program)
            throw RecordingError{RecordingFault::BadScenario, firstError(*scenario)};
        HostRecordReader::requirePureOnes(*scenario);
        m_files.clear();
        m_overrides.clear();
        return scenario;
    }

    void checkGround() const
    {
        const language::TerrainSettings& settings = m_recording.scenario->terrain;
        std::vector<terrain::PageChecksum> checksums;
        for (const RecordedPage& page : m_recording.pages) {
            require(settings.file && page.column >= 0 && page.row >= 0);
            if (page.column * settings.pageSize >= settings.extent().x ||
                page.row * settings.pageSize >= settings.extent().y)
                throw RecordingError{RecordingFault::BadScenario,
                                     language::tr("the terrain is smaller than the one that was recorded")};
            checksums.push_back({{page.column, page.row}, page.checksum});
        }
        if (auto change = checksums.empty() ? std::nullopt : world::changedGround(settings, checksums))
            throw RecordingError{RecordingFault::BadScenario, std::move(*change)};
    }

    std::string_view m_rest;
    std::vector<std::pair<std::string_view, std::string_view>> m_files;
    language::Overrides m_overrides;
    std::filesystem::path m_ownFolder;
    std::optional<std::filesystem::path> m_scenarioFolder;
    HostRecordReader m_hosts;
    Recording m_recording;
};

bool readSignature(std::istream& file)
{
    std::string start(signature.size(), '\0');
    return file.read(start.data(), static_cast<std::streamsize>(start.size())) && start == signature;
}

} // namespace

std::error_code saveRecording(const std::filesystem::path& path, const Recording& recording)
{
    const std::string body = bodyOf(recording);
    if (body.size() > mostBytes)
        return std::make_error_code(std::errc::file_too_large);
    const std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string packed(ZSTD_compressBound(body.size()), '\0');
    const std::size_t size =
        ZSTD_compress2(context.get(), packed.data(), packed.size(), body.data(), body.size());
    if (ZSTD_isError(size))
        return std::make_error_code(std::errc::not_enough_memory);
    packed.resize(size);
    return language::writeOutput(path, std::string(signature) + std::string(formatVersion) + '\n' + packed);
}

bool isRecording(const std::filesystem::path& path)
{
    // What is read from a pipe would be lost to its next reader.
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored))
        return false;
    std::ifstream file(path, std::ios::binary);
    return readSignature(file);
}

std::variant<Recording, RecordingError> loadRecording(const std::filesystem::path& path)
{
    std::ifstream file(path, std::ios::binary);
    if (!file)
        return RecordingError{RecordingFault::Unreadable, std::generic_category().message(errno)};
    if (!readSignature(file))
        return RecordingError{RecordingFault::NotARecording};
    std::array<char, 10> line{};
    file.getline(line.data(), line.size());
    const std::string version(line.data());
    if (file.eof())
        return RecordingError{RecordingFault::Truncated};
    if (!file || version.empty() || version.find_first_not_of("0123456789") != std::string::npos)
        return RecordingError{RecordingFault::Damaged, language::tr("its version is no number")};
    if (version != formatVersion && version != "1")
        return RecordingError{RecordingFault::Newer, language::tr("version {}", version)};
    try {
        return BodyReader(decompress(file), path.parent_path()).read();
    } catch (RecordingError& error) {
        return std::move(error);
    }
}

} // namespace sandtable::debug

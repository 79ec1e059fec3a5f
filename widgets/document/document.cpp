#include "widgets/document/document.h"

#include "language/lexer.h"
#include "language/limit.h"
#include "widgets/document/background.h"
#include "widgets/document/history.h"
#include "widgets/document/mocks_store.h"
#include "widgets/document/paths.h"
#include "widgets/document/undo_step.h"
#include "world/hosting/plugins.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace sandtable::ui {

using language::FileId;
using language::Span;
using language::Splice;
using CompiledScenario = std::shared_ptr<const language::Scenario>;

namespace {

/// Up to this many bytes, compiling takes less time than a repaint.
constexpr std::size_t compiledAtOnce = 64 * 1024;

std::filesystem::path untitledPath()
{
    return toPath(":/new/" + QCoreApplication::translate("Document", "untitled") + ".sand");
}

std::optional<std::string_view> writtenDefault(const language::SourceSet& sources, std::string_view param)
{
    for (const language::Node form : sources.forms()) {
        if (form.head() == "param" && form.child(1).name() == param)
            return form.child(2).text();
    }
    return {};
}

} // namespace

struct Document::State {
    std::vector<Buffer> buffers;
    std::unordered_map<std::string, std::size_t> byPath;
    language::SourceSet sources;
    language::Overrides overrides;
    History history;
    CompiledScenario scenario;
    QUndoStack undoStack;
    QFutureWatcher<CompiledScenario> compiler;
    bool isCompiling = false;
    bool isOpen = false;
    bool isPublishing = false;

    std::size_t bufferOf(FileId file) const { return history.files()[static_cast<std::size_t>(file)].buffer; }

    std::optional<FileId> fileOf(std::size_t buffer) const
    {
        const auto found = std::ranges::find(history.files(), buffer, &History::File::buffer);
        if (found == history.files().end())
            return {};
        return static_cast<FileId>(found - history.files().begin());
    }

    std::size_t findBuffer(const std::filesystem::path& path) const
    {
        const auto found = byPath.find(path.lexically_normal().native());
        return found == byPath.end() ? buffers.size() : found->second;
    }

    void indexPaths()
    {
        byPath.clear();
        for (std::size_t index = 0; index < buffers.size(); ++index)
            byPath.emplace(buffers[index].path.lexically_normal().native(), index);
    }

    void read(std::vector<Shift> shifts)
    {
        std::vector<History::File> files;
        const language::SourceSet next(buffers.front().path, [&](const std::filesystem::path& path) {
            const std::size_t index = findBuffer(path);
            if (index == buffers.size()) {
                language::FileContent content = readFile(path);
                if (content.error)
                    return content;
                buffers.push_back({path, content.bytes, content.bytes});
                byPath.emplace(path.lexically_normal().native(), index);
            }
            files.push_back({index, std::hash<std::string>()(buffers[index].bytes)});
            return language::FileContent{buffers[index].bytes, {}};
        });
        // Whoever edits a param's value wants to see that one run.
        std::erase_if(overrides, [&](const auto& given) {
            const auto before = writtenDefault(sources, given.first);
            const auto now = writtenDefault(next, given.first);
            return before && now && before != now;
        });
        sources = next.withOverrides(overrides);
        history.add(sources, std::move(files), std::move(shifts));
    }
};

Document::Document(QObject* parent) : QObject(parent), m_state(std::make_unique<State>())
{
    connect(&m_state->compiler, &QFutureWatcherBase::finished, this, [this] {
        m_state->isCompiling = false;
        CompiledScenario answer = m_state->compiler.future().takeResult();
        if (answer->sources.files() == sources().files()) {
            m_state->scenario = std::move(answer);
            Q_EMIT compiled();
        } else if (!isCompiled()) {
            compileInBackground();
        }
    });
    close();
}

Document::~Document()
{
    m_state->undoStack.disconnect();
}

std::optional<QString> Document::open(const QString& path)
{
    const auto absolute = toPath(QFileInfo(path).absoluteFilePath());
    const language::FileContent content = readFile(absolute);
    if (content.error)
        return QString::fromLocal8Bit(content.error.message());
    // Only its start has been read, so saving it would lose the rest.
    if (content.bytes.size() > limits::fileBytes)
        return tr("It is larger than the limit of %1 MB").arg(limits::fileBytes >> 20);
    openBuffers({{absolute, content.bytes, content.bytes}});
    return {};
}

void Document::openText(std::string text)
{
    openBuffers({{untitledPath(), text, text}});
}

void Document::close()
{
    openBuffers({});
}

void Document::openBuffers(std::vector<Buffer> buffers)
{
    m_state->isOpen = !buffers.empty();
    if (buffers.empty())
        buffers.push_back({untitledPath(), "", ""});
    addMocks(buffers);
    m_state->buffers = std::move(buffers);
    m_state->indexPaths();
    m_state->overrides.clear();
    m_state->history.clear();
    m_state->undoStack.clear();
    // Stands in until a large text is compiled, so that nothing of the last scenario is seen.
    m_state->scenario = language::compile(language::SourceSet::fromText({}), world::currentVocabulary());
    Change change{Change::Cause::Opened, {}, sources(), true};
    m_state->read({});
    publish(change);
}

bool Document::isOpen() const
{
    return m_state->isOpen;
}

bool Document::hasFile() const
{
    return buffers().front().hasPlace();
}

bool Document::isModified() const
{
    for (std::size_t buffer = 0; buffer < buffers().size(); ++buffer) {
        if (needsSaving(buffer))
            return true;
    }
    return false;
}

bool Document::needsSaving(std::size_t buffer) const
{
    const Buffer& held = buffers()[buffer];
    return held.isModified() && (fileOf(buffer) || (held.stored && held.hasPlace()));
}

bool Document::isModified(FileId file) const
{
    return buffers()[bufferOf(file)].isModified();
}

QString Document::path(FileId file) const
{
    return fromPath(buffers()[bufferOf(file)].path);
}

QString Document::fileName(FileId file) const
{
    return fromPath(buffers()[bufferOf(file)].path.filename());
}

std::optional<FileId> Document::findFile(const std::filesystem::path& path) const
{
    return fileOf(m_state->findBuffer(path));
}

std::size_t Document::bufferOf(FileId file) const
{
    return m_state->bufferOf(file);
}

std::optional<FileId> Document::fileOf(std::size_t buffer) const
{
    return m_state->fileOf(buffer);
}

const language::SourceSet& Document::sources() const
{
    return m_state->sources;
}

const CompiledScenario& Document::scenario() const
{
    return m_state->scenario;
}

bool Document::isCompiled() const
{
    return scenario()->sources.files() == sources().files();
}

void Document::setOverrides(language::Overrides overrides)
{
    if (overrides == m_state->overrides)
        return;
    m_state->overrides = std::move(overrides);
    recompile();
}

void Document::recompile()
{
    const Change change{Change::Cause::Files, {}, sources()};
    m_state->read({});
    publish(change);
}

void Document::apply(std::vector<Splice> splices, const QString& label)
{
    push(std::move(splices), label, Change::Cause::Edit);
}

void Document::type(Splice splice)
{
    push({std::move(splice)}, tr("Typing"), Change::Cause::Typing);
}

QUndoStack& Document::undoStack()
{
    return m_state->undoStack;
}

std::optional<Span> Document::toCurrent(const language::SourceSet& version, Span span) const
{
    return version.files() == sources().files() ? span : m_state->history.toNewest(version, span);
}

bool Document::hasSameText(const language::SourceSet& version) const
{
    return m_state->history.equalsNewest(version) && version.overrides() == sources().overrides();
}

void Document::adopt(const language::SourceSet& twin)
{
    m_state->history.add(twin, m_state->history.files(), {});
}

const std::vector<Document::Buffer>& Document::buffers() const
{
    return m_state->buffers;
}

void Document::setStored(std::size_t buffer, std::optional<std::string> bytes)
{
    m_state->buffers[buffer].stored = std::move(bytes);
    // Typing never joins the step at a clean index, so undo can come back to what was saved.
    m_state->undoStack.setClean();
    Q_EMIT storageChanged();
}

void Document::reload(std::size_t buffer, std::string bytes)
{
    m_state->buffers[buffer].stored = bytes;
    const FileId id = *fileOf(buffer);
    apply({difference(file(id), bytes)}, tr("Reload %1").arg(fileName(id)));
    Q_EMIT storageChanged();
}

void Document::relocate(const std::vector<std::filesystem::path>& paths, std::vector<Splice> splices)
{
    for (std::size_t index = 0; index < paths.size(); ++index) {
        m_state->buffers[index].path = paths[index];
        m_state->buffers[index].isCopy &= !fileOf(index);
    }
    m_state->indexPaths();
    // Undo is for the user's own edits, and the old paths would be wrong here.
    push(std::move(splices), tr("Adjust Paths"), Change::Cause::Edit, Dating::FromTheStart);
    rescan();
}

void Document::rescan()
{
    Change change{Change::Cause::Files, {}, sources(), true};
    m_state->read({});
    publish(change);
}

void Document::push(std::vector<Splice> splices, const QString& label, Change::Cause cause, Dating dating)
{
    // As when a field commits on losing the focus to a change. Its spans are of the text before.
    if (m_state->isPublishing)
        return qWarning("An edit was dropped, since it came during a change of the document");
    std::ranges::stable_sort(splices, {}, &Splice::span);
    std::vector<Edit> edits;
    for (Splice& splice : splices) {
        if (const std::string_view old = sources().text(splice.span); old != splice.text)
            edits.push_back(
                {bufferOf(splice.span.file), splice.span.begin, std::string(old), std::move(splice.text)});
    }
    if (edits.empty())
        return;
    auto* command = new Command(*this, std::move(edits), label, cause);
    if (dating == Dating::FromTheStart)
        command->backdate(m_state->undoStack);
    m_state->undoStack.push(command);
}

void Document::perform(const std::vector<Edit>& edits, Change::Cause cause)
{
    Change change{cause, {}, sources()};
    std::vector<Shift> shifts;
    for (auto edit = edits.begin(); edit != edits.end();) {
        const std::size_t buffer = edit->buffer;
        const std::string old = std::exchange(m_state->buffers[buffer].bytes, {});
        std::string& bytes = m_state->buffers[buffer].bytes;
        std::uint32_t copied = 0;
        for (; edit != edits.end() && edit->buffer == buffer; ++edit) {
            if (edit->begin < copied)
                qFatal("The splices of one edit overlap");
            bytes.append(old, copied, edit->begin - copied);
            shifts.push_back({buffer, sizeOf(bytes), sizeOf(edit->removed), sizeOf(edit->inserted)});
            bytes += edit->inserted;
            copied = edit->begin + sizeOf(edit->removed);
            if (const auto file = fileOf(buffer))
                change.splices.push_back({{*file, edit->begin, copied}, edit->inserted});
        }
        bytes.append(old, copied);
        if (holdsMocks(buffers(), buffer))
            m_state->buffers[buffer].stored = bytes;
    }

    const auto filesBefore = m_state->history.files();
    m_state->read(std::move(shifts));
    change.filesChanged = !std::ranges::equal(filesBefore, m_state->history.files(), {},
                                              &History::File::buffer, &History::File::buffer);
    publish(change);
}

void Document::publish(const Change& change)
{
    std::size_t size = 0;
    for (const auto& file : sources().files())
        size += file->text().size();
    if (size <= compiledAtOnce)
        m_state->scenario = language::compile(sources(), world::currentVocabulary());
    else if (!m_state->isCompiling)
        compileInBackground();

    m_state->isPublishing = true;
    Q_EMIT changed(change);
    Q_EMIT storageChanged();
    if (isCompiled())
        Q_EMIT compiled();
    m_state->isPublishing = false;
}

void Document::compileInBackground()
{
    m_state->isCompiling = true;
    m_state->compiler.setFuture(QtConcurrent::run(backgroundPool(), [sources = sources()]() mutable {
        return language::compile(std::move(sources), world::currentVocabulary());
    }));
}

Splice difference(const language::SourceFile& file, std::string_view wanted)
{
    std::string_view held = file.text();
    auto same = static_cast<std::size_t>(std::ranges::mismatch(held, wanted).in1 - held.begin());
    while (same > 0 && same < held.size() && !language::startsCharacter(held[same]))
        --same;
    held.remove_prefix(same);
    wanted.remove_prefix(same);
    const auto tail = static_cast<std::size_t>(
        std::mismatch(held.rbegin(), held.rend(), wanted.rbegin(), wanted.rend()).first - held.rbegin());
    const auto begin = static_cast<std::uint32_t>(same);
    return {{file.id(), begin, begin + sizeOf(held.substr(tail))},
            std::string(wanted.substr(0, wanted.size() - tail))};
}

} // namespace sandtable::ui

#include "app/desktop/other_runs.h"

#include "app/desktop/notice.h"
#include "debug/run.h"
#include "debug/wording.h"
#include "widgets/document/paths.h"
#include "widgets/session/actions.h"
#include "widgets/session/dialogs.h"
#include "world/hosting/host_link.h"
#include "world/hosting/plugins.h"

#include <QFileDialog>
#include <QScopeGuard>

namespace sandtable::ui {
namespace {

/// The scenario's own files, without the statements that were typed.
std::span<const std::shared_ptr<const language::SourceFile>> writtenFiles(const language::SourceSet& sources)
{
    return {sources.files().begin(), std::ranges::find_if(sources.files(), [&](const auto& file) {
                return sources.isSnippet(file->id());
            })};
}

/// As a copy that has no place on disk, so that saving cannot replace the files that it was recorded from.
std::vector<Document::Buffer> buffersOf(const language::SourceSet& sources)
{
    std::vector<Document::Buffer> buffers;
    for (const auto& file : writtenFiles(sources))
        buffers.push_back({std::filesystem::absolute(file->path()), file->text(), file->text(), true});
    return buffers;
}

} // namespace

struct OtherRuns::Loaded {
    /// Null if there is a problem.
    std::unique_ptr<debug::Run> run;
    QString problem;
    std::optional<debug::Divergence> divergence;
};

OtherRuns::OtherRuns(Session& session, RunController& controller, FileCommands& files, QWidget& window)
    : m_session(session), m_controller(controller), m_files(files), m_window(window),
      m_busy(new Notice("reading", "hourglass", Colour::Accent)),
      m_diverged(new Notice("diverged", "warning", Colour::Trigger)), m_reading(session)
{
    const auto giveUp = [this] {
        m_reading.cancel();
        m_busy->setText({});
    };
    m_busy->addButton(tr("Cancel"), giveUp);
    connect(&session.document(), &Document::changed, this, [giveUp](const Change& change) {
        if (change.cause == Change::Cause::Opened)
            giveUp();
    });
    m_reading.failed = [this](const QString& reason) {
        m_busy->setText({});
        m_files.complain(tr("That run could not be made."), reason);
    };
    addMenuCommand(session, Menu::File, *this, tr("Save Recor&ding…"), {}, [this] { save(history()); });
    addMenuCommand(session, Menu::Debug, *this, tr("Co&mpare With…"), {}, [this] {
        compare();
    })->setIcon(theme::icon("compare"));

    connect(&session.debugger(), &Debugger::compareWanted, this, &OtherRuns::compare);
    connect(&files, &FileCommands::recordingChosen, this, &OtherRuns::open);
    connect(&session, &Session::runReplaced, this, [this] {
        const auto& frame = m_session.frame();
        m_diverged->setText(frame && frame->divergence
                                ? tr("Only what agrees with the recording is shown: %1.")
                                      .arg(toQString(debug::inWords(*frame->divergence)))
                                : QString());
    });
}

std::shared_ptr<const debug::History> OtherRuns::history() const
{
    if (m_session.frame())
        return m_session.frame()->history;
    m_session.showMessage(tr("There is no run."));
    return nullptr;
}

void OtherRuns::save(const std::shared_ptr<const debug::History>& history)
{
    if (!history)
        return;
    const QString suffix = toQString(debug::recordingExtension);
    const QString name = QFileInfo(m_session.document().fileName()).completeBaseName() + suffix;
    const QString path =
        askWhereToSave(m_window, tr("Save the Recording"), QDir(m_files.folder()).filePath(name),
                       tr("Recordings (*%1)").arg(suffix));
    if (path.isEmpty())
        return;
    m_session.showMessage(tr("Saving the recording…"));
    // Each has a query of its own, so that none replaces another.
    auto* saving = new Query(m_session);
    saving->setParent(this);
    saving->failed = [this, saving, path](const QString& reason) {
        m_session.showMessage({});
        complainOfUnsaved(m_window, path, reason);
        saving->deleteLater();
    };
    const auto turn = std::make_shared<std::promise<void>>();
    saving->ask(
        // It is never cancelled, so that closing the window does not lose it.
        [history, file = toPath(path), turn,
         earlier = std::exchange(m_saved, turn->get_future())](const debug::Cancel&) {
            const QScopeGuard pass([&] { turn->set_value(); });
            // Of two with one name, the later must be the one that stays.
            if (earlier.valid())
                earlier.wait();
            return std::optional(debug::saveRecording(file, *debug::record(*history)));
        },
        [this, saving, path, end = history->end](std::error_code error) {
            if (error)
                return saving->failed(QString::fromLocal8Bit(error.message()));
            m_session.showMessage(
                tr("Saved %1, up to tick %2.").arg(QFileInfo(path).fileName(), QString::number(end)));
            saving->deleteLater();
        });
}

std::optional<OtherRuns::Loaded> OtherRuns::load(const QString& path, const debug::Cancel& cancel)
{
    if (!FileCommands::namesRecording(path)) {
        const auto scenario =
            language::compile(language::SourceSet(toPath(path)), world::currentVocabulary());
        if (scenario->program)
            return Loaded{std::make_unique<debug::Run>(scenario)};
        const auto error = std::ranges::find(scenario->diagnostics, language::Severity::Error,
                                             &language::Diagnostic::severity);
        return Loaded{.problem = toQString(scenario->sources.location(error->span) + ": " + error->message)};
    }
    const auto recording = debug::loadRecording(toPath(path));
    if (const auto* error = std::get_if<debug::RecordingError>(&recording))
        return Loaded{.problem = toQString(debug::inWords(*error))};
    auto run = debug::Run::replayed(std::get<debug::Recording>(recording), {}, cancel);
    if (!run)
        return {};
    const auto divergence = run->frame({})->divergence;
    return Loaded{std::move(run), {}, divergence};
}

void OtherRuns::open(const QString& path)
{
    m_busy->setText(tr("Replaying %1…").arg(QFileInfo(path).fileName()));
    m_reading.ask([path](const debug::Cancel& cancel) { return load(path, cancel); },
                  [this, path](Loaded loaded) {
                      m_busy->setText({});
                      if (!loaded.run)
                          return m_files.complain(tr("%1 could not be opened.").arg(path), loaded.problem);
                      if (!m_files.mayDiscard())
                          return;
                      showTexts(*loaded.run->history());
                      m_controller.adopt(std::move(loaded.run));
                      m_session.showMessage(tr("Opened the recording %1.").arg(QFileInfo(path).fileName()));
                      Q_EMIT recordingOpened();
                  });
}

/// Each later version becomes an edit, so that the marks of any tick find their lines.
void OtherRuns::showTexts(const debug::History& history)
{
    Document& document = m_session.document();
    std::vector<std::shared_ptr<const language::Scenario>> versions{history.scenarioAt(-1)};
    for (const debug::Input& input : history.inputs) {
        if (input.scenario)
            versions.push_back(input.scenario);
    }
    const auto pathOf = [](const auto& file) { return file->path(); };
    const language::SourceSet* shown = nullptr;
    for (const auto& version : versions) {
        const auto files = writtenFiles(version->sources);
        if (shown && std::ranges::equal(files, writtenFiles(*shown), {}, pathOf, pathOf)) {
            std::vector<language::Splice> splices;
            for (const auto& file : writtenFiles(document.sources()))
                splices.push_back(difference(*file, version->sources.file(file->id()).text()));
            document.apply(std::move(splices), tr("Recorded Edit"));
            for (const auto& file : writtenFiles(document.sources()))
                document.setStored(document.bufferOf(file->id()), file->text());
        } else {
            document.openBuffers(buffersOf(version->sources));
        }
        document.setOverrides(version->sources.overrides());
        document.adopt(version->sources);
        shown = &version->sources;
    }
}

void OtherRuns::compare()
{
    m_session.pause();
    const QString path = history()
                             ? QFileDialog::getOpenFileName(&m_window, tr("Compare This Run With"),
                                                            m_files.folder(), FileCommands::openFilter())
                             : QString();
    if (path.isEmpty() || !history())
        return;
    const QString name = QFileInfo(path).fileName();
    m_busy->setText(tr("Comparing with %1…").arg(name));
    m_reading.ask(
        [path, ours = history(), lastTick = m_session.frame()->lastTick](
            const debug::Cancel& cancel) -> std::optional<std::variant<debug::Comparison, QString>> {
            const auto other = load(path, cancel);
            if (!other)
                return {};
            if (!other->run || other->divergence)
                return other->run ? toQString(debug::inWords(*other->divergence)) : other->problem;
            // A comparison only repeats runs, so a scenario is first put to its host.
            if (!FileCommands::namesRecording(path) &&
                world::asksHost(*other->run->history()->newestScenario()) &&
                !other->run->seek({ours->end > 0 ? ours->end : lastTick}, cancel))
                return {};
            const auto theirs = other->run->history();
            const Tick recorded = std::max(ours->end, theirs->end);
            return debug::compare(*theirs, *ours, recorded > 0 ? recorded : lastTick,
                                  recorded > 0 ? debug::Ghosts::With : debug::Ghosts::Without, cancel);
        },
        [this, path, name, branch = history()->branch](std::variant<debug::Comparison, QString> result) {
            m_busy->setText({});
            if (const QString* problem = std::get_if<QString>(&result))
                return m_files.complain(tr("%1 could not be compared.").arg(path), *problem);
            if (!m_session.frame() || m_session.frame()->history->branch != branch)
                return;
            m_session.debugger().setComparison(std::make_shared<RunComparison>(
                RunComparison{{name, tr("This run")}, std::get<debug::Comparison>(std::move(result))}));
            m_session.showPanel("compare");
        });
}

} // namespace sandtable::ui

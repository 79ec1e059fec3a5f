#include "app/desktop/file_commands.h"

#include "app/desktop/notice.h"
#include "app/desktop/terrain_starter.h"
#include "debug/recording.h"
#include "language/xml/element.h"
#include "terrain/raster.h"
#include "widgets/document/paths.h"
#include "widgets/document/storage.h"
#include "widgets/properties/commit_field.h"
#include "widgets/session/dialogs.h"
#include "widgets/theme/words.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace sandtable::ui {
namespace {

constexpr const char* recentSetting = "recentFiles";
constexpr qsizetype mostRecentFiles = 10;

constexpr const char* starter = R"(; A scout walks a route, then rests. Press F5 to watch it.

(route path 0 0  120 60  240 20  300 140)

(entity scout (at 0 0) (speed 12) (run explore))

(plan explore
  (move-along path)
  (say "arrived")
  (wait 2))
)";

int ask(QWidget& window, const QString& text, const QString& detail, QMessageBox::StandardButtons buttons)
{
    QMessageBox box(QMessageBox::Warning, QStringLiteral("Sandtable"), text + "\n\n" + detail, buttons,
                    &window);
    box.setTextFormat(Qt::PlainText);
    if (QAbstractButton* discard = box.button(QMessageBox::Discard))
        discard->setText(FileCommands::tr("&Don't Save"));
    box.setDefaultButton(buttons.testFlag(QMessageBox::Yes) ? QMessageBox::Cancel : QMessageBox::Save);
    return box.exec();
}

/// Of the first in a list of filters.
QString patternsOf(const QString& filters)
{
    return filters.section(u'(', 1, 1).section(u')', 0, 0);
}

QString fileFilter()
{
    return FileCommands::tr("Scenarios and trees (*.sand *.sde *.xml *.btproj);;All files (*)");
}

} // namespace

FileCommands::FileCommands(Session& session, QWidget& window)
    : m_session(session), m_document(session.document()), m_window(window), m_watcher(m_document),
      m_recovery(m_document), m_mocks(m_document)
{
    connect(&m_watcher, &DiskWatcher::reloaded, this, [this](const QString& name) {
        m_session.showMessage(tr("%1 changed on disk, and was reloaded.").arg(name));
    });
    connect(&m_recovery, &Recovery::failed, this, [this](const QString& reason) {
        m_session.showMessage(tr("Unsaved work is not safe from a crash: %1").arg(reason));
    });
    connect(&m_mocks, &MocksStore::reloaded, this, [this] {
        m_session.showMessage(tr("Another window changed the mocks, and they were reloaded."));
    });
    // Queued, since the edit that has led to it clears the message.
    connect(
        &m_mocks, &MocksStore::failed, this,
        [this](const QString& file) {
            m_session.showMessage(
                tr("The mocks could not be kept: %1 cannot be written. Export them as a scenario.")
                    .arg(file));
        },
        Qt::QueuedConnection);
}

bool FileCommands::newScenario()
{
    if (!mayDiscard())
        return false;
    m_document.openText(starter);
    Q_EMIT exampleOpened();
    return true;
}

bool FileCommands::open(const QString& path)
{
    if (terrain::isNamedLikeRaster(toPath(path)))
        return startOn(path);
    if (namesRecording(path)) {
        Q_EMIT recordingChosen(path);
        return true;
    }
    if (!mayDiscard())
        return false;
    if (const auto failure = m_document.open(path)) {
        if (!QFileInfo::exists(path)) {
            QStringList recent = recentFiles();
            recent.removeAll(path);
            QSettings().setValue(recentSetting, recent);
        }
        complain(tr("%1 could not be opened.").arg(path), *failure);
        return false;
    }
    if (m_document.hasFile())
        remember(m_document.path());
    if (!m_document.hasFile() || language::xml::isXmlFile(toPath(path)))
        Q_EMIT exampleOpened();
    return true;
}

bool FileCommands::startOn(const QString& elevationFile)
{
    TerrainStarter started = startOnTerrain(toPath(elevationFile));
    if (QString problem = QString::fromStdString(started.problem); !problem.isEmpty()) {
        complain(tr("%1 cannot be used as a terrain.").arg(elevationFile), capitalised(problem) + u'.');
        return false;
    }
    if (!mayDiscard())
        return false;
    m_document.openText(std::move(started.text));
    Q_EMIT terrainOpened();
    return true;
}

bool FileCommands::chooseAndOpen()
{
    const QString path = QFileDialog::getOpenFileName(
        &m_window, tr("Open a Scenario, a Tree or a Recording"), folder(),
        tr("All that Sandtable opens (%1)")
                .arg(patternsOf(openFilter()) + u' ' + patternsOf(elevationFilter())) +
            ";;" + elevationFilter() + ";;" + openFilter(),
        nullptr, QFileDialog::HideNameFilterDetails);
    return !path.isEmpty() && open(path);
}

bool FileCommands::save()
{
    commitField();
    return m_document.hasFile() ? carryOut(planSave(m_document)) : saveAs();
}

bool FileCommands::saveAs()
{
    commitField();
    const QString path = askWhereToSave(m_window, tr("Save the Scenario As"),
                                        QDir(folder()).filePath(m_document.fileName()), fileFilter());
    return !path.isEmpty() && carryOut(planSaveAs(m_document, path));
}

bool FileCommands::close()
{
    if (!mayDiscard())
        return false;
    m_document.close();
    return true;
}

bool FileCommands::prepareToQuit()
{
    if (!mayDiscard())
        return false;
    m_recovery.discard();
    return true;
}

bool FileCommands::mayDiscard()
{
    commitField();
    if (!m_document.isModified())
        return true;
    const int answer = ask(m_window, tr("Save the changes to %1?").arg(m_document.fileName()),
                           tr("If you do not, they will be lost."),
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileCommands::carryOut(const SavePlan& plan)
{
    if (!plan.overwritten.isEmpty() &&
        ask(m_window, tr("Something else has been written here. Replace it?"), plan.overwritten.join('\n'),
            QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes)
        return false;
    if (const auto failure = ui::save(m_document, plan)) {
        complain(tr("The scenario could not be saved."),
                 *failure + "\n\n" +
                     tr("That file is as it was, and your changes are still here. Save As can put them "
                        "elsewhere."));
        return false;
    }
    remember(m_document.path());
    m_session.showMessage(tr("Saved %1.").arg(m_document.fileName()));
    return true;
}

void FileCommands::complain(const QString& what, const QString& why)
{
    ui::complain(m_window, what, why);
}

bool FileCommands::namesRecording(const QString& path)
{
    return toPath(path).extension() == debug::recordingExtension || debug::isRecording(toPath(path));
}

QString FileCommands::openFilter()
{
    return tr("Scenarios, trees and recordings (*.sand *.sde *.xml *.btproj *.sandrec);;All files (*)");
}

QStringList FileCommands::recentFiles()
{
    return QSettings().value(recentSetting).toStringList();
}

void FileCommands::remember(const QString& path)
{
    QStringList recent = recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue(recentSetting, recent.mid(0, mostRecentFiles));
}

QString FileCommands::folder() const
{
    const QString near = m_document.hasFile() ? m_document.path() : recentFiles().value(0);
    return near.isEmpty() ? QDir::homePath() : QFileInfo(near).path();
}

Notice* FileCommands::makeRecoveryNotice()
{
    m_recoveryNotice = new Notice("recovery", "restart", Colour::Accent);
    m_recoveryNotice->addButton(tr("Recover"), [this] {
        if (!mayDiscard())
            return;
        m_recovery.recover(*std::exchange(m_lostWork, {}));
        offerLostWork();
    });
    m_recoveryNotice->addButton(tr("Discard"), [this] {
        QFile::remove(std::exchange(m_lostWork, {})->path);
        offerLostWork();
    });
    m_recoveryNotice->addButton(tr("Later"), [this] {
        m_lostWork.reset();
        m_recoveryNotice->setText({});
    });
    return m_recoveryNotice;
}

void FileCommands::offerLostWork()
{
    m_lostWork = Recovery::findLostWork();
    m_recoveryNotice->setText(
        !m_lostWork ? QString()
                    : tr("Sandtable stopped before your changes to %1 were saved. They were kept at %2.")
                          .arg(fromPath(m_lostWork->buffers.front().path.filename()),
                               QLocale().toString(m_lostWork->time, QLocale::ShortFormat)));
}

QList<Notice*> FileCommands::makeDiskNotices()
{
    auto* conflict = new Notice("conflict", "warning", Colour::Trigger);
    conflict->addButton(tr("Reload"), [this] { m_watcher.resolveConflict(true); });
    conflict->addButton(tr("Keep mine"), [this] { m_watcher.resolveConflict(false); });
    auto* deleted = new Notice("deleted", "warning", Colour::Trigger);
    deleted->addButton(tr("Save"), [this] { save(); });
    connect(&m_watcher, &DiskWatcher::stateChanged, conflict, [this, conflict, deleted] {
        const auto about = [this](std::optional<std::size_t> buffer, const QString& sentence) {
            return buffer ? sentence.arg(m_document.fileName(*m_document.fileOf(*buffer))) : QString();
        };
        conflict->setText(about(m_watcher.conflict(), tr("%1 has changed on disk, and here too.")));
        deleted->setText(
            about(m_watcher.deleted(), tr("%1 has been deleted from the disk. Its text is still here.")));
    });
    return {conflict, deleted};
}

} // namespace sandtable::ui

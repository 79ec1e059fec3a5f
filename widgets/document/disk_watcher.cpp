#include "widgets/document/disk_watcher.h"

#include "language/includes.h"
#include "language/limit.h"
#include "widgets/document/mocks_store.h"
#include "widgets/document/paths.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace sandtable::ui {

namespace {

bool hasAppeared(const QStringList& paths)
{
    return std::ranges::any_of(
        paths, [](const QString& path) { return QFileInfo(path).isFile() && QFileInfo(path).isReadable(); });
}

} // namespace

DiskWatcher::DiskWatcher(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    // Lets the other program finish writing.
    m_settling.setInterval(150);
    m_settling.setSingleShot(true);
    connect(&m_settling, &QTimer::timeout, this, &DiskWatcher::check);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (hasAppeared(m_absent + missingIncludes()))
            m_settling.start();
    });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.cause == Change::Cause::Opened) {
            m_conflicts.clear();
            m_deleted.clear();
        }
        if (change.filesChanged && !m_isChecking)
            m_settling.start();
    });
    connect(&document, &Document::storageChanged, this, [this] {
        std::erase_if(m_conflicts,
                      [this](const auto& entry) { return !m_document.buffers()[entry.first].isModified(); });
        Q_EMIT stateChanged();
    });
}

std::optional<std::size_t> DiskWatcher::conflict() const
{
    for (const auto& [buffer, bytes] : m_conflicts) {
        if (m_document.fileOf(buffer))
            return buffer;
    }
    return {};
}

void DiskWatcher::resolveConflict(bool takeDisk)
{
    auto entry = m_conflicts.extract(*conflict());
    if (takeDisk)
        m_document.reload(entry.key(), std::move(entry.mapped()));
    else
        m_document.setStored(entry.key(), std::move(entry.mapped()));
}

std::optional<std::size_t> DiskWatcher::deleted() const
{
    for (std::size_t buffer = 0; buffer < m_document.buffers().size(); ++buffer) {
        if (!m_document.buffers()[buffer].stored && m_document.fileOf(buffer))
            return buffer;
    }
    return {};
}

QStringList DiskWatcher::missingIncludes() const
{
    QStringList paths;
    for (const language::Node form : m_document.sources().forms()) {
        if (const auto include = language::includeOf(form); include && !m_document.findFile(include->path()))
            paths.append(fromPath(include->path()));
    }
    return paths;
}

void DiskWatcher::check()
{
    // A file that is replaced is no longer watched, so all are watched anew.
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    m_absent.clear();
    if (hasAppeared(missingIncludes())) {
        const QScopedValueRollback checking(m_isChecking, true);
        m_document.rescan();
    }
    // A reload may add buffers.
    for (std::size_t index = 0; index < m_document.buffers().size(); ++index) {
        if (m_document.fileOf(index) && m_document.buffers()[index].hasPlace())
            checkBuffer(index);
    }
    Q_EMIT stateChanged();
}

void DiskWatcher::checkBuffer(std::size_t index)
{
    if (holdsMocks(m_document.buffers(), index))
        return;
    const QFileInfo file(fromPath(m_document.buffers()[index].path));
    for (const QString& path : {file.filePath(), file.path()}) {
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
    const Document::Buffer& buffer = m_document.buffers()[index];
    language::FileContent disk = readFile(buffer.path);
    m_conflicts.erase(index);
    if (!file.exists()) {
        m_absent.append(file.filePath());
        if (buffer.stored) {
            m_deleted[index] = *buffer.stored;
            m_document.setStored(index, {});
        }
        return;
    }
    const auto gone = m_deleted.extract(index);
    if (disk.error || disk.bytes == buffer.stored || disk.bytes.size() > limits::fileBytes)
        return;
    if (disk.bytes == buffer.bytes || (gone && gone.mapped() == disk.bytes)) {
        m_document.setStored(index, std::move(disk.bytes));
    } else if (!buffer.isModified() || (gone && gone.mapped() == buffer.bytes)) {
        m_document.reload(index, std::move(disk.bytes));
        Q_EMIT reloaded(file.fileName());
    } else {
        m_conflicts[index] = std::move(disk.bytes);
    }
}

} // namespace sandtable::ui

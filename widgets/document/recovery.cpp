#include "widgets/document/recovery.h"

#include "language/replace_file.h"
#include "widgets/document/paths.h"

#include <QCborArray>
#include <QCborMap>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace sandtable::ui {
namespace {

/// From the first edit that is not in the copy. Typing on does not put it off.
constexpr int copyDelayMs = 1500;

QDir recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sandtable/recovery";
}

QByteArray encode(const std::vector<Document::Buffer>& buffers)
{
    QCborArray list;
    for (const Document::Buffer& buffer : buffers) {
        QCborMap entry{{"path", fromPath(buffer.path)}, {"bytes", QByteArray::fromStdString(buffer.bytes)}};
        if (buffer.stored)
            entry.insert(QLatin1String("stored"), QByteArray::fromStdString(*buffer.stored));
        entry.insert(QLatin1String("copy"), buffer.isCopy);
        list.append(entry);
    }
    return list.toCborValue().toCbor();
}

/// Empty if it is damaged.
std::vector<Document::Buffer> decode(const QByteArray& bytes)
{
    QCborParserError damage;
    const QCborArray list = QCborValue::fromCbor(bytes, &damage).toArray();
    std::vector<Document::Buffer> buffers;
    for (const QCborValue entry : list) {
        if (damage.error != QCborError::NoError || !entry["path"].isString() || !entry["bytes"].isByteArray())
            return {};
        buffers.push_back({toPath(entry["path"].toString()), entry["bytes"].toByteArray().toStdString()});
        buffers.back().isCopy = entry["copy"].toBool();
        if (entry["stored"].isByteArray())
            buffers.back().stored = entry["stored"].toByteArray().toStdString();
    }
    return buffers;
}

} // namespace

Recovery::Recovery(Document& document, QObject* parent)
    : QObject(parent), m_document(document),
      m_path(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".cbor")),
      m_lock(m_path + ".lock")
{
    m_writer.setMaxThreadCount(1);
    m_due.setSingleShot(true);
    m_due.setInterval(copyDelayMs);
    connect(&m_due, &QTimer::timeout, this, &Recovery::write);
    connect(&document, &Document::storageChanged, this, [this] {
        if (!m_document.isModified())
            discard();
        else if (!m_due.isActive())
            m_due.start();
    });
}

Recovery::~Recovery()
{
    if (m_due.isActive())
        write();
    m_writer.waitForDone();
}

void Recovery::discard()
{
    m_due.stop();
    if (std::exchange(m_hasCopy, false))
        m_writer.start([path = m_path] { QFile::remove(path); });
}

void Recovery::write()
{
    if (!m_lock.isLocked()) {
        // The copies are as private as the most private scenario.
        recoveryFolder().mkpath(".");
        QFile::setPermissions(recoveryFolder().path(),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        m_lock.tryLock(0);
    }
    m_hasCopy = true;
    m_writer.start([this, buffers = m_document.buffers()] {
        if (const auto failure = language::replaceFile(toPath(m_path), encode(buffers).toStdString()))
            Q_EMIT failed(QString::fromLocal8Bit(failure.message()));
    });
}

std::optional<LostWork> Recovery::findLostWork()
{
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.cbor"}, QDir::Files, QDir::Time)) {
        auto lock = std::make_unique<QLockFile>(file.filePath() + ".lock");
        // Only the death of its process makes a lock stale, never its age.
        lock->setStaleLockTime(0);
        QFile copy(file.filePath());
        if (!lock->tryLock(0) || !copy.open(QIODevice::ReadOnly))
            continue;
        if (auto buffers = decode(copy.readAll()); !buffers.empty())
            return LostWork{file.filePath(), file.lastModified(), std::move(buffers), std::move(lock)};
    }
    return {};
}

void Recovery::recover(LostWork work)
{
    m_document.openBuffers(std::move(work.buffers));
    write();
    m_writer.start([ours = m_path, old = work.path] {
        if (QFile::exists(ours))
            QFile::remove(old);
    });
    m_writer.waitForDone();
}

} // namespace sandtable::ui

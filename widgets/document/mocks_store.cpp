#include "widgets/document/mocks_store.h"

#include "language/xml/element.h"
#include "language/xml_scenario.h"
#include "widgets/document/paths.h"

#include <QCryptographicHash>
#include <QGuiApplication>
#include <QSettings>
#include <QWindow>

namespace sandtable::ui {
namespace {

QString mocksSetting(const Document::Buffer& tree)
{
    const auto path = QByteArray::fromStdString(tree.path.lexically_normal().native());
    return "mocks/" + QString::fromLatin1(QCryptographicHash::hash(path, QCryptographicHash::Sha1).toHex());
}

std::optional<std::string> keptMocks(const QString& setting)
{
    const QVariant kept = QSettings().value(setting);
    return kept.isValid() ? std::optional(kept.toByteArray().toStdString()) : std::nullopt;
}

} // namespace

bool holdsMocks(const std::vector<Document::Buffer>& buffers, std::size_t index)
{
    return buffers[index].path == language::xmlScenarioPath(buffers[0].path);
}

void addMocks(std::vector<Document::Buffer>& buffers)
{
    const std::filesystem::path path = buffers[0].path;
    if (!language::xml::isXmlFile(path) ||
        std::ranges::count(buffers, language::xmlScenarioPath(path), &Document::Buffer::path) > 0)
        return;
    const auto kept = keptMocks(mocksSetting(buffers[0]));
    const auto read = [&](const std::filesystem::path& wanted) {
        return wanted == path ? language::FileContent{buffers[0].bytes, {}} : readFile(wanted);
    };
    const std::string text = kept ? *kept : language::xmlMocksText(language::SourceSet(path, read));
    buffers.push_back({language::xmlScenarioPath(path), text, text});
}

MocksStore::MocksStore(Document& document) : m_document(document)
{
    connect(&document, &Document::changed, this, &MocksStore::write);
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, &MocksStore::read);
}

void MocksStore::write(const Change& change)
{
    const language::SourceFile* mocks = language::mocksFileOf(m_document.sources());
    const QString setting = mocks && m_document.hasFile() ? mocksSetting(m_document.buffers()[0]) : QString();
    const bool hasMoved = std::exchange(m_setting, setting) != setting;
    if (setting.isEmpty())
        return;
    const bool isEdited = std::exchange(m_mocks, mocks->text()) != mocks->text();
    if (change.cause == Change::Cause::Opened) {
        m_areKept = m_mocks == keptMocks(setting).value_or(language::xmlMocksText(m_document.sources()));
    } else if (hasMoved || isEdited) {
        m_areKept = true;
        QSettings settings;
        settings.setValue(setting, QByteArray::fromStdString(m_mocks));
        settings.sync();
        if (settings.status() == QSettings::AccessError)
            Q_EMIT failed(settings.fileName());
    }
}

void MocksStore::read()
{
    const auto kept = m_areKept && !m_setting.isEmpty() ? keptMocks(m_setting) : std::nullopt;
    if (!kept || *kept == m_mocks)
        return;
    m_mocks = *kept;
    m_document.reload(m_document.bufferOf(language::mocksFileOf(m_document.sources())->id()), *kept);
    Q_EMIT reloaded();
}

} // namespace sandtable::ui

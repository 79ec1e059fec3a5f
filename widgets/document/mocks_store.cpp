#include "widgets/document/mocks_store.h"

#include "language/xml/element.h"
#include "language/xml_scenario.h"
#include "widgets/document/paths.h"

#include <QCryptographicHash>
#include <QSettings>

namespace sandtable::ui {
namespace {

QString mocksSetting(const Document::Buffer& tree)
{
    const auto path = QByteArray::fromStdString(tree.path.lexically_normal().native());
    return "mocks/" + QString::fromLatin1(QCryptographicHash::hash(path, QCryptographicHash::Sha1).toHex());
}

std::vector<Document::Buffer>::iterator findMocks(std::vector<Document::Buffer>& buffers)
{
    return std::ranges::find(buffers, language::xmlScenarioPath(buffers[0].path), &Document::Buffer::path);
}

} // namespace

bool holdsMocks(const std::vector<Document::Buffer>& buffers, std::size_t index)
{
    return buffers[index].path == language::xmlScenarioPath(buffers[0].path);
}

void addMocks(std::vector<Document::Buffer>& buffers)
{
    const std::filesystem::path path = buffers[0].path;
    if (!language::xml::isXmlFile(path) || findMocks(buffers) != buffers.end())
        return;
    const QVariant kept = QSettings().value(mocksSetting(buffers[0]));
    const auto read = [&](const std::filesystem::path& wanted) {
        return wanted == path ? language::FileContent{buffers[0].bytes, {}} : readFile(wanted);
    };
    const std::string text = kept.isValid() ? kept.toByteArray().toStdString()
                                            : language::xmlMocksText(language::SourceSet(path, read));
    buffers.push_back({language::xmlScenarioPath(path), text, text});
}

void keepMocks(std::vector<Document::Buffer>& buffers)
{
    const auto mocks = findMocks(buffers);
    if (mocks == buffers.end())
        return;
    mocks->stored = mocks->bytes;
    if (buffers[0].hasPlace())
        QSettings().setValue(mocksSetting(buffers[0]), QByteArray::fromStdString(mocks->bytes));
}

} // namespace sandtable::ui

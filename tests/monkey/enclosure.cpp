#include "tests/monkey/enclosure.h"

#include "tests/support/command.h"
#include "tests/support/crowd.h"
#include "tests/support/play.h"

#include <QDesktopServices>

namespace sandtable::test {
namespace {

constexpr std::array linkSchemes{"file", "http", "https", "mailto"};

} // namespace

Enclosure::Enclosure()
    : m_formerFolder(QDir::currentPath()), m_formerHome(qgetenv("HOME")), m_formerPath(qgetenv("PATH"))
{
    if (!m_folder.isValid() || !QDir().mkpath(path({})) || !QDir::setCurrent(path({})))
        qFatal("The monkey has no folder of its own");
    qputenv("HOME", path({}).toLocal8Bit());
    qputenv("PATH", path({}).toLocal8Bit());
    for (const char* scheme : linkSchemes)
        QDesktopServices::setUrlHandler(scheme, this, "ignoreLink");

    for (const char* folder : {"resources/examples", "tests/cases", "tests/monkey/files"}) {
        for (const QFileInfo& file : QDir(sourcePath(folder)).entryInfoList({"*.sand", "*.sde", "*.xml"})) {
            m_originals << file.filePath();
            if (file.suffix() == "sand" &&
                declaredEntities(*rulesOfFile(file.filePath())->scenario) > mostEntities)
                m_crowds << file.baseName();
            else // The cases have little to click on.
                m_scenarios << QStringList(file.dir().dirName() == "cases" ? 1 : 5, path(file.fileName()));
        }
    }
    restock();
}

Enclosure::~Enclosure()
{
    for (const char* scheme : linkSchemes)
        QDesktopServices::unsetUrlHandler(scheme);
    qputenv("HOME", m_formerHome);
    qputenv("PATH", m_formerPath);
    QDir::setCurrent(m_formerFolder);
}

QString Enclosure::path(const QString& name) const
{
    return QDir(m_folder.filePath("Übung à deux")).filePath(name);
}

bool Enclosure::holds(const QString& path) const
{
    return QDir::cleanPath(path).startsWith(m_folder.path() + '/');
}

void Enclosure::restock()
{
    for (const QString& original : m_originals)
        write(path(QFileInfo(original).fileName()), readBytes(original));
}

void Enclosure::write(const QString& path, const QByteArray& bytes) const
{
    QFile file(path);
    if (!holds(path) || !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("The monkey cannot write %s", qPrintable(path));
}

} // namespace sandtable::test

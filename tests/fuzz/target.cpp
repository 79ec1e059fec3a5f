#include "tests/fuzz/target.h"

#include "tests/support/command.h"
#include "world/builtins.h"

#include <QDir>

#include <fmt/core.h>

namespace sandtable::test::fuzz {

std::map<std::string, Target>& targets()
{
    static std::map<std::string, Target> byName;
    return byName;
}

bool addTarget(const std::string& name, Target target)
{
    targets().emplace(name, target);
    return true;
}

std::map<std::string, std::string> findings(const std::string& name)
{
    return filesIn("tests/fuzz/cases/" + name, "*");
}

std::map<std::string, std::string> filesIn(const std::string& folder, const char* pattern)
{
    std::map<std::string, std::string> files;
    for (const QFileInfo& file : QDir(sourcePath(folder.c_str())).entryInfoList({pattern}, QDir::Files))
        files[file.fileName().toStdString()] = readBytes(file.filePath()).toStdString();
    return files;
}

void refuseTerrainFiles()
{
    const_cast<language::Vocabulary&>(world::builtInVocabulary()).openTerrainFile = nullptr;
}

void require(bool holds, std::string_view invariant, std::source_location place)
{
    if (!holds)
        throw std::logic_error(
            fmt::format("{}:{}: expected that {}", place.file_name(), place.line(), invariant));
}

} // namespace sandtable::test::fuzz

#include "tests/fuzz/target.h"

#include "terrain/raster.h"
#include "tests/support/command.h"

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

/// The linker puts this in the place of terrain::openRaster(), since an input's path could lead anywhere.
terrain::OpenedRaster refuseRaster(const terrain::RasterRequest&) asm(
    "__wrap__ZN9sandtable7terrain10openRasterERKNS0_13RasterRequestE");

terrain::OpenedRaster refuseRaster(const terrain::RasterRequest&)
{
    return {nullptr, terrain::RasterNote{.message = "a fuzz target opens no files"}};
}

void require(bool holds, std::string_view invariant, std::source_location place)
{
    if (!holds)
        throw std::logic_error(
            fmt::format("{}:{}: expected that {}", place.file_name(), place.line(), invariant));
}

} // namespace sandtable::test::fuzz

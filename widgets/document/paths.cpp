#include "widgets/document/paths.h"

namespace sandtable::ui {

language::FileContent readFile(const std::filesystem::path& path)
{
    if (!path.native().starts_with(":/"))
        return language::readFromDisk(path);
    QFile resource(fromPath(path));
    if (!resource.open(QIODevice::ReadOnly))
        return {{}, std::make_error_code(std::errc::no_such_file_or_directory)};
    return {resource.readAll().toStdString(), {}};
}

} // namespace sandtable::ui

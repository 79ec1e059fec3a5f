#include "widgets/document/paths.h"

#include "terrain/raster.h"

#include <QCoreApplication>

namespace sandtable::ui {

QString elevationFilter()
{
    QStringList patterns;
    for (const char* ending : terrain::rasterEndings)
        patterns.append(u'*' + QLatin1String(ending));
    return QCoreApplication::translate("Paths", "Elevation files (%1)").arg(patterns.join(u' '));
}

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

#pragma once

#include "tests/support/suite.h"

#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>

#include <functional>

namespace sandtable::test {

/// A temporary folder in which a test makes elevation files. A failure to make one is fatal.
class ElevationFiles
{
public:
    /// South-west corner and cell size, in UTM zone 13 north.
    static constexpr const char* inUtm = "xllcorner 499000\nyllcorner 4400000\ncellsize 10";
    static constexpr const char* inDegrees = "xllcorner -105.5\nyllcorner 40\ncellsize 0.001";
    static constexpr double noData = -9999;

    /// Rough ground, so that a cell's neighbour never passes for it. Rows count from the north.
    static double rough(int column, int row) { return 500 + (column * 37 + row * row * 11) % 89; }

    QString path(const QString& name) const { return m_folder.filePath(name); }

    QString write(const QString& name, const QByteArray& bytes) const
    {
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("Cannot write %s", qPrintable(name));
        return path(name);
    }

    /// An ASCII grid.
    QString grid(const QString& name, int columns, int rows, const QByteArray& place,
                 const std::function<double(int column, int row)>& height = rough) const
    {
        QByteArray text = "ncols " + QByteArray::number(columns) + "\nnrows " + QByteArray::number(rows) +
                          '\n' + place + "\nNODATA_value -9999\n";
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column)
                text += QByteArray::number(height(column, row)) + (column + 1 < columns ? ' ' : '\n');
        }
        return write(name, text);
    }

    /// Runs one of GDAL's programs in the folder, and gives what it printed.
    QByteArray gdal(const QString& command, const QByteArray& input = {}) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.startCommand(command);
        process.write(input);
        process.closeWriteChannel();
        if (!process.waitForFinished(-1) || process.exitCode() != 0)
            qFatal("%s failed: %s", qPrintable(command), process.readAllStandardError().constData());
        return process.readAllStandardOutput();
    }

    void cutInHalf(const QString& name) const { QFile::resize(path(name), QFileInfo(path(name)).size() / 2); }

private:
    QTemporaryDir m_folder;
};

/// Other people's elevation data, which may lie beside the checkout. Empty if it does not.
inline QString realTerrainPath(const QString& name)
{
    return QFileInfo(sourcePath("../shared/data/terrain/" + name)).canonicalFilePath();
}

} // namespace sandtable::test

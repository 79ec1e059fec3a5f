#include "widgets/session/picture.h"

#include "language/replace_file.h"
#include "widgets/document/paths.h"
#include "widgets/session/dialogs.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileDialog>
#include <QPainter>
#include <QSvgGenerator>

namespace sandtable::ui {
namespace {

struct PictureWords {
    Q_DECLARE_TR_FUNCTIONS(Picture)
};

} // namespace

std::optional<QString> savePicture(const Picture& picture, const QString& title, const QString& path)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    const QSize size = picture.pictureSize();
    if (path.endsWith(u".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setSize(size);
        svg.setViewBox(QRect(QPoint(), size));
        svg.setResolution(96);
        // Qt 6.4 writes the title as it is, and later versions escape it.
        svg.setTitle(QString(title).remove(u'<').remove(u'>').remove(u'&'));
        QPainter painter(&svg);
        picture.paintPicture(painter);
    } else {
        constexpr int sharpness = 2;
        constexpr int longestSide = 32767; // QPainter draws no further.
        constexpr qint64 mostPixels = 128'000'000;
        const QSize pixels = size * sharpness;
        if (std::max(pixels.width(), pixels.height()) > longestSide ||
            qint64{pixels.width()} * pixels.height() > mostPixels)
            return PictureWords::tr("It is too large for a PNG. Export it as SVG, or fold some of it.");
        QImage image(pixels, QImage::Format_RGB32);
        image.setDevicePixelRatio(sharpness);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        picture.paintPicture(painter);
        painter.end();
        if (!image.save(&file, "PNG"))
            return PictureWords::tr("There is not enough memory for a PNG. Export it as SVG.");
    }
    const std::error_code error = language::replaceFile(toPath(path), file.data().toStdString());
    return error ? std::optional(QString::fromLocal8Bit(error.message())) : std::nullopt;
}

void askToExport(Session& session, QWidget& owner, const Picture& picture, const QString& name)
{
    const Document& document = session.document();
    auto* dialog = new QFileDialog(&owner, PictureWords::tr("Export %1").arg(name),
                                   document.hasFile() ? QFileInfo(document.path()).path() : QString());
    const QStringList filters{PictureWords::tr("SVG drawing (*.svg)"), PictureWords::tr("PNG image (*.png)")};
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix("svg");
    dialog->selectFile(QString(name).replace(u'/', u'-').replace(u'.', u'-'));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, filters](const QString& filter) {
        dialog->setDefaultSuffix(filter == filters[0] ? "svg" : "png");
    });
    // Queued, so that the file dialog has gone when a complaint comes.
    QObject::connect(
        dialog, &QFileDialog::fileSelected, &owner,
        [&session, &owner, &picture, name](const QString& path) {
            if (const auto failure = savePicture(picture, name, path))
                return complainOfUnsaved(owner, path, *failure);
            session.showMessage(PictureWords::tr("Exported %1.").arg(QFileInfo(path).fileName()));
        },
        Qt::QueuedConnection);
    dialog->open();
}

} // namespace sandtable::ui

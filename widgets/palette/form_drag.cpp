#include "widgets/palette/form_drag.h"

#include <QMimeData>

namespace sandtable::ui {

QMimeData* formMimeData(const std::string& text)
{
    auto* data = new QMimeData;
    data->setData(formMimeType, QByteArray::fromStdString(text));
    data->setText(QString::fromStdString(text));
    return data;
}

std::optional<std::string> formText(const QMimeData* data)
{
    if (data && data->hasFormat(formMimeType))
        return data->data(formMimeType).toStdString();
    // A dragged file also has text, but is for the window to open.
    if (data && data->hasText() && !data->hasUrls())
        return data->text().toStdString();
    return {};
}

} // namespace sandtable::ui

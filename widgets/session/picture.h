#pragma once

#include "widgets/session/session.h"

class QPainter;

namespace sandtable::ui {

/// A diagram that can be exported. A DefinitionEditor that is also one gets File > Export > Diagram.
class Picture
{
public:
    virtual ~Picture() = default;
    virtual QSize pictureSize() const = 0;
    /// All of it, with its background, from the origin.
    virtual void paintPicture(QPainter& painter) const = 0;
};

/// Writes SVG if the path ends in .svg, and else PNG at twice the size. On failure, returns why and leaves
/// any old file as it was.
std::optional<QString> savePicture(const Picture& picture, const QString& title, const QString& path);

/// Asks for a file, suggesting `name`, and saves the picture there if `owner` is still alive.
void askToExport(Session& session, QWidget& owner, const Picture& picture, const QString& name);

} // namespace sandtable::ui

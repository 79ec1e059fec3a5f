#pragma once

#include "tests/window/debugger/debugging_fixture.h"
#include "widgets/theme/theme.h"

#include <QDir>

namespace sandtable::test {

struct PictureOptions {
    QDir folder;
    QSize size;
    ui::Theme::Mode theme = ui::Theme::Mode::Dark;
};

/// The real main window, at its welcome page, to be driven and photographed. Whatever drives it must work in
/// any language, so it goes by keys and object names, not by labels.
class Studio : public DebuggingFixture
{
public:
    explicit Studio(const PictureOptions& options);

    /// As the welcome page does.
    void openExample(const QString& name);
    /// Opens a scenario that a page of the manual shows under this name.
    void openFromManual(const QString& page, const QString& name);
    void showPanel(const QString& name);

    /// Writes NAME.png, once the widget has stopped changing. By default that is the window.
    void shoot(const QString& name, QWidget* widget = nullptr);

private:
    QDir m_pictures;
};

/// Ends the program if the window has not done what the manual says.
void confirm(bool holds, const QString& claim);

/// Every picture of docs/images.
void takeManualPictures(const PictureOptions& options);
/// Every editor, panel, menu and dialog.
void takeTour(const PictureOptions& options);
/// Its last part: errors of a run, and trouble with files.
void tourMishaps(const PictureOptions& options);

} // namespace sandtable::test

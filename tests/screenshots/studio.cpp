#include "tests/screenshots/studio.h"

#include "tests/support/manual.h"
#include "widgets/map/map_view.h"

namespace sandtable::test {
namespace {

/// Longer than any panel waits before it catches up.
constexpr int stillMs = 300;

} // namespace

void confirm(bool holds, const QString& claim)
{
    if (!holds)
        qFatal("It is not true that %s", qPrintable(claim));
}

Studio::Studio(const PictureOptions& options) : DebuggingFixture(options.size), m_pictures(options.folder)
{
    ui::Theme::instance().setMode(options.theme);
}

void Studio::openExample(const QString& name)
{
    confirm(window().files().open(":/examples/" + name + ".sand"), "there is an example " + name);
    rest();
}

void Studio::openFromManual(const QString& page, const QString& name)
{
    for (const Snippet& snippet : snippetsOf(sourcePath("docs/" + page))) {
        if (snippet.option("file") == name) {
            open(write(name, snippet.text.toUtf8()));
            window().workspace().editors().openFirstBehaviour();
            return rest();
        }
    }
    confirm(false, page + " shows " + name);
}

void Studio::showPanel(const QString& name)
{
    session().showPanel(name);
    rest();
}

void Studio::shoot(const QString& name, QWidget* widget)
{
    widget = widget ? widget : &window();
    const auto isBusy = [this] {
        return debugger().isBusy() ||
               std::ranges::any_of(window().findChildren<ui::MapView*>(), &ui::MapView::isBusy);
    };
    QImage picture = widget->grab().toImage();
    for (QImage before; picture != before || isBusy();) {
        QTest::qWait(stillMs);
        before = std::exchange(picture, widget->grab().toImage());
    }
    const QString path = m_pictures.filePath(name + ".png");
    confirm(picture.convertToFormat(QImage::Format_RGB32).save(path), path + " can be written");
    std::puts(qPrintable(path));
}

} // namespace sandtable::test

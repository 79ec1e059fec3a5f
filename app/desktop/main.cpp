#include "app/desktop/main_window.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    sandtable::ui::setUpApplication();
    sandtable::ui::MainWindow window;
    if (argc > 1)
        window.session().document().open(QApplication::arguments()[1]);
    window.show();
    return QApplication::exec();
}

#include "widgets/document/background.h"

#include <QCoreApplication>

namespace sandtable::ui {

QThreadPool* backgroundPool()
{
    static auto* pool = new QThreadPool(QCoreApplication::instance());
    return pool;
}

} // namespace sandtable::ui

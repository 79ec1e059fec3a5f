#include "widgets/document/background.h"

#include <QCoreApplication>

namespace sandtable::ui {

QThreadPool* backgroundPool()
{
    static auto* pool = [] {
        auto* made = new QThreadPool(QCoreApplication::instance());
        // So that on few cores a short job need not wait for the long ones.
        made->setMaxThreadCount(std::max(made->maxThreadCount(), 8));
        return made;
    }();
    return pool;
}

} // namespace sandtable::ui

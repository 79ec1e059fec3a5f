#pragma once

#include <QObject>

#include <memory>

class QMenu;

namespace sandtable::ui {

class ManualWindow;
class Workspace;
struct Topic;

/// Help > Manual and F1. The manual's window is made when it is first wanted, and goes with this object.
class Help : public QObject
{
    Q_OBJECT

public:
    Help(Workspace& workspace, QMenu& menu);
    ~Help() override;

    void openTutorial();

private:
    void open(const Topic& topic);

    std::unique_ptr<ManualWindow> m_manual;
};

} // namespace sandtable::ui

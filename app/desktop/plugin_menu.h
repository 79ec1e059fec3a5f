#pragma once

#include "app/desktop/file_commands.h"

#include <QMenu>

namespace sandtable::ui {

/// Loads plugins, and lists those that are loaded with what they have registered. Window thread only.
class PluginMenu : public QMenu
{
    Q_OBJECT

public:
    PluginMenu(Session& session, FileCommands& files, QWidget& window);

private:
    void load(const QString& path);
    void choose();
    void fill();

    Session& m_session;
    FileCommands& m_files;
};

} // namespace sandtable::ui

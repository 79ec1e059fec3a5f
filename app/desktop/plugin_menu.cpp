#include "app/desktop/plugin_menu.h"

#include "widgets/document/paths.h"
#include "widgets/session/debugger.h"
#include "widgets/theme/looks.h"
#include "world/hosting/plugins.h"

#include <QFileDialog>
#include <QSettings>

namespace sandtable::ui {
namespace {

constexpr const char* recentPluginsSetting = "recentPlugins";
constexpr qsizetype mostRecentPlugins = 5;

} // namespace

PluginMenu::PluginMenu(Session& session, FileCommands& files, QWidget& window)
    : QMenu(tr("Pl&ugins"), &window), m_session(session), m_files(files)
{
    connect(this, &QMenu::aboutToShow, this, &PluginMenu::fill);
    fill();
}

void PluginMenu::choose()
{
    const QString path = QFileDialog::getOpenFileName(parentWidget(), tr("Load a Plugin That You Trust"),
                                                      m_files.folder(), tr("Plugins (*.so);;All files (*)"));
    if (!path.isEmpty())
        load(path);
}

void PluginMenu::load(const QString& path)
{
    if (const auto refusal = world::loadPlugin(toPath(path))) {
        m_files.complain(tr("The plugin %1 was not loaded.").arg(path), toQString(*refusal));
        return;
    }
    const QFileInfo file(path);
    QStringList recent = QSettings().value(recentPluginsSetting).toStringList();
    recent.prepend(file.canonicalFilePath());
    recent.removeDuplicates();
    QSettings().setValue(recentPluginsSetting, recent.mid(0, mostRecentPlugins));

    m_session.document().recompile();
    m_session.showMessage(m_session.status() > RunStatus::Ready
                              ? tr("Loaded %1. Restart the run to use it.").arg(file.fileName())
                              : tr("Loaded %1.").arg(file.fileName()));
}

/// Those of earlier days are only offered: nothing is loaded without being asked for.
void PluginMenu::fill()
{
    clear();
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    addAction(tr("&Load Plugin…"), this, &PluginMenu::choose)
        ->setStatusTip(tr("Run a library that registers senses, tasks or terrain."));
    QStringList recent = QSettings().value(recentPluginsSetting).toStringList();
    const std::vector<world::Plugin> plugins = world::loadedPlugins();
    for (const world::Plugin& plugin : plugins)
        recent.removeAll(fromPath(plugin.path));
    for (const QString& path : recent)
        addAction(tr("Load %1").arg(menuText(path)), this, [this, path] { load(path); });

    addSeparator();
    const language::Vocabulary& vocabulary = world::currentVocabulary();
    for (const world::Plugin& plugin : plugins) {
        QMenu* contents =
            addMenu(theme::icon("check", Colour::Running), menuText(fromPath(plugin.path.filename())));
        for (const std::string& name : plugin.names) {
            const language::Signature* task = vocabulary.statement(name);
            const language::Signature& form = task ? *task : *vocabulary.expression(name);
            const Badge look = looks::of(form);
            contents->addAction(theme::icon(look.icon, look.colour), menuText(toQString(form.usage())), this,
                                [this, &form] { m_session.showMessage(toQString(form.help)); });
        }
        if (plugin.suppliesTerrain)
            contents->addAction(theme::icon("terrain"), tr("Terrain"), this,
                                [this] { m_session.showPanel("map"); });
    }
}

} // namespace sandtable::ui

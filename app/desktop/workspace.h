#pragma once

#include "app/desktop/dock.h"
#include "app/desktop/editor_area.h"

#include <QMainWindow>

namespace sandtable::ui {

/// The editors and the docks around them. It remembers their layout in the settings.
class Workspace : public QMainWindow
{
    Q_OBJECT

public:
    explicit Workspace(Session& session);
    ~Workspace() override;

    template <class PanelType>
    void addPanel(DockInfo info)
    {
        addDock(std::move(info), new PanelType(m_session));
    }

    template <class EditorType>
    void addEditor(language::DefinitionKind kind)
    {
        m_editors->setFactory(kind, [](Session& session, const DefinitionKey& key) -> DefinitionEditor* {
            return new EditorType(session, key);
        });
    }

    Session& session() const { return m_session; }
    EditorArea& editors() const { return *m_editors; }
    const QList<Dock*>& docks() const { return m_docks; }
    void showPanel(const QString& name);
    void focusPanel(const QString& name);
    void focusEditor();
    void resetLayout();
    QMenu* createPopupMenu() override { return nullptr; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct DockBefore {
        Dock* dock = nullptr;
        QSize size;
        bool wasInFront = false;
        bool isPutAway = false;
    };

    void addDock(DockInfo info, Panel* panel);
    /// The drag of a dock or a separator points into the layout, so it must end before that is replaced.
    void endDrags();
    /// Null brings the others back.
    void maximise(Dock* dock);
    void bringBack(const std::vector<DockBefore>& docks);
    /// Differs when there are other panels, so that a layout without them is not restored.
    int layoutVersion() const;

    Session& m_session;
    EditorArea* m_editors;
    QList<Dock*> m_docks;
    bool m_isLaidOut = false;
    /// Floating docks that went out of sight with the workspace.
    QList<Dock*> m_hiddenAfloat;
    /// The docks that were open, while one group fills the window.
    std::optional<std::vector<DockBefore>> m_beforeMaximising;
};

/// Adds every panel and every kind of visual editor.
void addPanels(Workspace& workspace);

} // namespace sandtable::ui

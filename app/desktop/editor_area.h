#pragma once

#include "widgets/session/definition_editor.h"

#include <map>

class QStackedWidget;
class QTabBar;

namespace sandtable::ui {

class SegmentedControl;
class TextPane;

enum class ViewMode : std::uint8_t { Visual, Text, Both };

/// The centre of the window: a tab for each file, and one for each definition that has been opened.
/// A definition shows as its visual editor, as its file's text, or as both side by side.
class EditorArea : public QWidget
{
    Q_OBJECT

public:
    using Factory = std::function<DefinitionEditor*(Session&, const DefinitionKey&)>;

    explicit EditorArea(Session& session);

    void setFactory(language::DefinitionKind kind, Factory factory);
    /// Goes under the editors, so that their text keeps still when it appears.
    void addNotice(QWidget* notice);

    /// On a file's tab, Visual and Both open the definition at the cursor.
    void setMode(ViewMode mode);
    void focusCurrent();
    void openDefinition(const DefinitionKey& key);
    /// Opens the first thing that an entity runs, if it has a visual editor.
    void openFirstBehaviour();
    /// Null on a file's tab.
    DefinitionEditor* currentEditor() const;
    TextPane& textPane() const { return *m_text; }
    QTabBar& tabBar() const { return *m_tabBar; }

private:
    /// A definition's editor, or else a buffer of the document.
    struct Tab {
        DefinitionEditor* editor = nullptr;
        std::size_t buffer = 0;
    };

    ViewMode& modeOf(language::DefinitionKind kind);
    void addActions();
    void followEdit(const Change& change);
    void reveal(language::Span span, Session::Focus focus);
    bool hasEditor(language::Node form) const;
    /// Opens it if need be. Definitions stand before files.
    int tabFor(const DefinitionKey& key);
    void insertTab(int index, Tab tab);
    /// A tab outlives its definition while the text is edited, but not into a run.
    void closeOrphans();
    void removeTab(int index);
    void closeEditor(const DefinitionEditor* editor);
    void activate();
    void updateTitles();
    void showCurrent();

    Session& m_session;
    std::map<language::DefinitionKind, Factory> m_factories;
    std::vector<Tab> m_tabs;
    /// Plans and diagrams are remembered apart, since a diagram needs more room.
    ViewMode m_planMode;
    ViewMode m_diagramMode;
    QTabBar* m_tabBar;
    SegmentedControl* m_modes;
    QStackedWidget* m_visual;
    TextPane* m_text;
};

} // namespace sandtable::ui

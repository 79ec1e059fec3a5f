#pragma once

#include "debug/frame.h"
#include "widgets/document/document.h"

#include <QHash>
#include <QPoint>
#include <QPointer>

class QAction;

namespace sandtable::ui {

class Debugger;

enum class RunStatus : std::uint8_t {
    NoWorld, ///< Nothing is open, or the text has never been free of errors.
    Ready,   ///< At tick 0, where the world follows edits.
    Running,
    Paused,
    Ended,
};

enum class RunCommand : std::uint8_t { Run, Pause, StepTick, StepNode, Restart };

/// The parts of a frame that are made only while someone wants them.
enum class Detail : std::uint8_t { Handlers = 1, TickGraph = 2, Terrain = 4 };
Q_DECLARE_FLAGS(Details, Detail)
Q_DECLARE_OPERATORS_FOR_FLAGS(Details)

/// Export is a submenu of File.
enum class Menu : std::uint8_t { File, Export, Edit, View, Insert, Run, Debug, Help };

/// Names a definition in a way that outlasts edits.
struct DefinitionKey {
    language::DefinitionKind kind = language::DefinitionKind::Plan;
    std::string name;

    bool operator==(const DefinitionKey&) const = default;
};

/// All that the panels of a window share, and the only way in which they reach each other. Window thread
/// only.
class Session : public QObject
{
    Q_OBJECT

public:
    static constexpr double flatOut = std::numeric_limits<double>::infinity();

    /// Whether the keyboard goes to the editor too.
    enum class Focus : std::uint8_t {
        Stays,
        Moves,
        MovesToText, ///< Which is shown beside a visual editor if it was hidden.
    };

    explicit Session(QObject* parent = nullptr);
    ~Session() override;

    Document& document() { return m_document; }
    const Document& document() const { return m_document; }
    Debugger& debugger() const { return *m_debugger; }

    /// Null while there is no world. Its spans point into its own `scenario`: see toCurrent().
    const std::shared_ptr<const debug::Frame>& frame() const { return m_frame; }
    /// Where a span of the frame is in the text as it is now. Empty if it was deleted.
    std::optional<language::Span> toCurrent(language::Span running) const;

    EntityId selectedEntity() const { return m_subscription.entity; }
    void selectEntity(EntityId entity);
    /// The frame's detail of the selected entity. Null until a frame with it has come, or if it is not alive.
    const debug::EntityView* selectedView() const;

    /// The caret or the selected form, in the current text. It moves with edits.
    language::Span cursor() const { return m_cursor; }
    /// Changes no tab and no focus. `origin` lets a view ignore its own moves.
    void setCursor(language::Span span, const QObject* origin = nullptr);
    /// Moves the cursor to a span of the current text, and brings an editor to it.
    void goToSource(language::Span span, Focus focus = Focus::Stays);
    /// The same for a span of the frame.
    void goToRunningSource(language::Span running);
    /// Shows a definition in its own tab if its kind has an editor, and else in the text.
    void openDefinition(const DefinitionKey& key) { Q_EMIT definitionRequested(key); }

    RunStatus status() const { return m_status; }
    void run() { Q_EMIT commanded(RunCommand::Run); }
    void pause() { Q_EMIT commanded(RunCommand::Pause); }
    void stepTick() { Q_EMIT commanded(RunCommand::StepTick); }
    void stepNode() { Q_EMIT commanded(RunCommand::StepNode); }
    void restart() { Q_EMIT commanded(RunCommand::Restart); }
    /// Simulated seconds in a real one, or flatOut.
    double speed() const { return m_speed; }
    void setSpeed(double speed);

    const debug::Subscription& subscription() const { return m_subscription; }
    /// Replaces what `client` wants in frames. A Panel does this by itself: see Panel::setDetails().
    void want(const QObject* client, Details details);

    /// Says something beside the clock, as plain text, until the next message or command.
    void showMessage(const QString& text) { Q_EMIT messageShown(text); }
    /// Raises a panel, by the name under which it was added: "map", "problems".
    void showPanel(const QString& name) { Q_EMIT panelRequested(name); }
    /// The caller keeps the action. Its shortcut works anywhere in the window, unless its context is
    /// narrower.
    void addMenuAction(Menu menu, QAction* action) { Q_EMIT menuActionAdded(menu, action); }
    /// Opens one of the window's menus at a place on the screen.
    void showMenu(Menu menu, QPoint place) { Q_EMIT menuRequested(menu, place); }

    /// Asks the map for a position. `picked` is not called if the user cancels or `context` has gone.
    void pickPosition(const QString& prompt, QObject* context,
                      std::function<void(language::Coordinates)> picked);
    bool isPicking() const { return static_cast<bool>(m_picked); }
    /// For the map. No position cancels.
    void finishPicking(std::optional<language::Coordinates> position);

    /// For whoever runs the world. `isNewRun` says that the frame does not follow from the last one.
    void setFrame(std::shared_ptr<const debug::Frame> frame, bool isNewRun = false);
    void setStatus(RunStatus status);

Q_SIGNALS:
    /// frame() is the first of another run, or null: drop trails and the like. frameChanged() follows.
    void runReplaced();
    void frameChanged();
    void selectionChanged();
    void cursorChanged(const QObject* origin);
    void statusChanged();
    void speedChanged();
    void subscriptionChanged();
    void pickingChanged();

    // For the main window.
    void commanded(sandtable::ui::RunCommand command);
    void sourceRequested(sandtable::language::Span span, sandtable::ui::Session::Focus focus);
    void definitionRequested(const sandtable::ui::DefinitionKey& key);
    void messageShown(const QString& text);
    void panelRequested(const QString& name);
    void menuRequested(sandtable::ui::Menu menu, QPoint place);
    void menuActionAdded(sandtable::ui::Menu menu, QAction* action);

private:
    void followEdit(const Change& change);

    Document m_document;
    std::shared_ptr<const debug::Frame> m_frame;
    language::Span m_cursor;
    RunStatus m_status = RunStatus::NoWorld;
    double m_speed = 1;
    debug::Subscription m_subscription{.handlers = false, .tickGraph = false, .terrain = false};
    QHash<const QObject*, Details> m_wanted;
    QPointer<QObject> m_pickContext;
    std::function<void(language::Coordinates)> m_picked;
    std::unique_ptr<Debugger> m_debugger;
};

} // namespace sandtable::ui

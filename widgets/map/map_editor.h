#pragma once

#include "widgets/map/map_edits.h"
#include "widgets/map/map_view.h"

#include <functional>

class QActionGroup;

namespace sandtable::ui {

/// The tools that change a scenario's text from its map. Each finished gesture is one undo step.
class MapEditor : public QObject, public MapTool
{
    Q_OBJECT

public:
    MapEditor(Session& session, MapView& view);

    /// Select, then one for each thing that can be placed. One of them is always checked.
    QList<QAction*> toolActions() const;

    bool click(QPointF point) override;
    bool doubleClick(QPointF point) override;
    bool grab(QPointF point) override;
    void drag(QPointF point) override;
    void drop() override;
    bool key(const QKeyEvent& event) override;
    void addActions(QMenu& menu, QPointF point) override;
    Qt::CursorShape cursorAt(QPointF point) const override;
    QString hint() const override;
    void paint(QPainter& painter) const override;

private:
    /// A part of something on the map.
    struct Hit {
        enum class Part : std::uint8_t { Whole, Corner, Midpoint, Inside };

        MapPlace place;
        Part part = Part::Whole;
        /// The corner, or the one before the midpoint.
        std::size_t corner = 0;
        EntityId entity = EntityId::None;

        DefinitionKey key() const { return {place.kind, place.name}; }
    };

    struct Drag {
        Hit hit;
        Position from;
        MapPlace moved;
    };

    using MakeEdit = std::function<language::Edit(const language::Definition&)>;

    void addTools();
    void useSelectTool();
    const language::Scenario& scenario() const { return *m_session.document().scenario(); }
    const language::Definition* find(const DefinitionKey& key) const;
    const MapPlace* chosenPlace() const;
    bool isChosen(const MapPlace& place) const
    {
        return m_chosen && m_chosen->kind == place.kind && m_chosen->name == place.name;
    }
    Position positionAt(QPointF point) const;
    std::optional<Hit> hitAt(QPointF point) const;
    bool isDraggable(const Hit& hit) const;
    std::optional<DefinitionKey> selectedEntityKey() const;

    void choose(const Hit& hit);
    void followCursor(const QObject* origin);
    void chooseNext(int direction);
    void nudge(QPointF pixels);

    // In map_editor_changes.cpp.
    void finishDraft();
    void selectNewEntity();
    void add(MapPlace place);
    void remove(const DefinitionKey& key, std::optional<std::size_t> corner);
    void change(const DefinitionKey& key, const QString& label, const MakeEdit& make);
    bool apply(const QString& label, const std::function<language::Edit()>& make);

    // In map_editor_menu.cpp.
    void addPlanActions(QMenu& menu, QPointF point, const std::optional<Hit>& hit);
    void addBehaviourActions(QMenu& menu, const DefinitionKey& entity);
    void addEntityActions(QMenu& menu, const std::function<void()>& then);

    Session& m_session;
    MapView& m_view;
    QActionGroup* m_tools;
    /// What the tool in use places. Empty for Select.
    std::optional<language::DefinitionKind> m_placing;
    std::string m_entityName = "truck";
    /// The corners of the route or area that is being drawn.
    std::vector<Position> m_draft;
    std::optional<DefinitionKey> m_chosen;
    std::optional<std::size_t> m_chosenCorner;
    std::optional<Drag> m_drag;
    /// An entity that has just been added, to select once the world has it.
    std::string m_newEntity;
};

} // namespace sandtable::ui

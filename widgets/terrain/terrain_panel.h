#pragma once

#include "widgets/session/panel.h"
#include "widgets/terrain/terrain_model.h"

class QSplitter;

namespace sandtable::ui {

class CacheSummary;
class MapView;
class TerrainList;

/// The pager at work: a map of its pages, beside who asked for each and what waits for one.
class TerrainPanel : public Panel
{
    Q_OBJECT

public:
    explicit TerrainPanel(Session& session);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void choose(int row);
    /// The statement that a row is about; for a page, what its requester is doing or where that is declared.
    std::optional<language::Span> sourceOf(const TerrainModel::Key& key) const;

    TerrainModel* m_model;
    QSplitter* m_splitter;
    MapView* m_map;
    CacheSummary* m_summary;
    TerrainList* m_list;
    std::optional<TerrainModel::Key> m_chosen;
};

} // namespace sandtable::ui

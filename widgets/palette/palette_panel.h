#pragma once

#include "widgets/palette/catalogue.h"
#include "widgets/session/panel.h"

class QLineEdit;
class QScrollArea;

namespace sandtable::ui {

/// The forms that the open plan, tree or graph can take. Each is dragged into an editor, or clicked to add it
/// after the cursor.
class PalettePanel : public Panel
{
    Q_OBJECT

public:
    explicit PalettePanel(Session& session, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Tile;

    void follow();
    void build(int columns);
    std::string textOf(const language::Choice& choice) const;
    void choose(const language::Choice& choice);
    void add(const std::string& text);
    void addFromSearch();

    QLineEdit* m_search;
    QScrollArea* m_scroll;
    /// What the groups point into.
    std::shared_ptr<const language::Scenario> m_scenario;
    std::vector<PaletteGroup> m_groups;
    /// Tells whether the tiles are still the right ones.
    QString m_contents;
};

} // namespace sandtable::ui

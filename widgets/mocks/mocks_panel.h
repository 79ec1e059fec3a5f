#pragma once

#include "widgets/session/panel.h"

class QComboBox;

namespace sandtable::ui {

class MockForm;
struct MockRow;

/// What stands in for the robot when XML trees run. Each change is an edit of the scenario, never of the XML.
class MocksPanel : public Panel
{
    Q_OBJECT

public:
    explicit MocksPanel(Session& session);

    /// Whether every mock answers at once, and giveDurations() would change that.
    bool lacksDurations() const;
    void giveDurations();

Q_SIGNALS:
    /// It has edited the document, which had these sources before.
    void edited(const sandtable::language::SourceSet& before);

private:
    class Model;
    class View;

    /// Null for none, or for a heading.
    const MockRow* currentRow() const;
    /// The row of the entry that the warning with just this span is about, or -1.
    int rowWarnedOf(language::Span span) const;
    void showRow(int number);
    void followText();
    void followCursor();
    void followRun();
    void apply(std::vector<language::Splice> splices, const QString& label);
    void enter(std::size_t field, const QString& typed);
    void flip();
    void showMenu(QPoint point);
    void saveAsScenario();

    Model* m_model;
    View* m_view;
    MockForm* m_form;
    QWidget* m_treeRow;
    QComboBox* m_trees;
    QAction* m_save;
    QAction* m_prolong;
    /// Until the text of a scenario that has just been opened is compiled.
    bool m_isNew = false;
};

} // namespace sandtable::ui

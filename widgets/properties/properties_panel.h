#pragma once

#include "widgets/properties/fields.h"
#include "widgets/session/panel.h"

class QCheckBox;
class QGridLayout;
class QScrollArea;
class QToolButton;

namespace sandtable::ui {

class CommentField;
class ConditionBuilder;
class Label;

/// A form for whatever the cursor is in, with a row for each parameter and option of the vocabulary.
class PropertiesPanel : public Panel
{
    Q_OBJECT

public:
    explicit PropertiesPanel(Session& session, QWidget* parent = nullptr);
    ~PropertiesPanel() override;

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        ValueField* value = nullptr;
        QCheckBox* check = nullptr;
        ConditionBuilder* builder = nullptr;
        QToolButton* removal = nullptr;
    };

    /// Before a run the live panels beside this one have little to say, so selecting a form raises it until
    /// then.
    void comeForward();
    void follow();
    void build(const language::Form& form);
    void addRow(QGridLayout& grid, std::size_t index);
    void addCondition(QGridLayout& grid, Row& row, const Field& field);
    void write(std::size_t index, const std::string& text);
    void chooseFile(std::size_t index);
    void showHelp();

    QScrollArea* m_scroll;
    Label* m_help;
    CommentField* m_comment = nullptr;
    /// Keeps alive what the fields point into.
    language::SourceSet m_sources;
    language::Form m_form;
    std::vector<Field> m_fields;
    std::vector<Row> m_rows;
    bool m_prefersText = false;
    bool m_hasComeForward = false;
};

} // namespace sandtable::ui

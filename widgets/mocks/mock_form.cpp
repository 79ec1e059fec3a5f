#include "widgets/mocks/mock_form.h"

#include "widgets/properties/commit_field.h"
#include "widgets/theme/controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollArea>

namespace sandtable::ui {
namespace {

class MockLine : public QLineEdit, public CursorField
{
public:
    bool isHalfTyped() const override { return isModified(); }
};

} // namespace

MockForm::MockForm()
    : m_name(new Label({}, Colour::Text, Font::Strong)), m_help(new Label({}, Colour::Muted, Font::Secondary))
{
    m_name->setObjectName("mockName");
    m_name->setElided(true);
    m_help->setObjectName("mockHelp");
    m_help->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(theme::padding, 6, theme::padding, 6);
    column->setSpacing(4);
    column->addWidget(m_name);
    column->addWidget(m_help);
    hide();
}

QWidget* MockForm::makeEditor(const MockField& field, std::size_t index)
{
    if (!field.choices.empty()) {
        auto* box = new QComboBox;
        box->addItems(QStringList{QString()} + field.choices);
        connect(box, &QComboBox::textActivated, this,
                [this, index](const QString& text) { Q_EMIT entered(index, text); });
        return box;
    }
    auto* line = new MockLine;
    connect(line, &QLineEdit::editingFinished, this, [this, line, index] {
        if (!line->isModified())
            return;
        line->setModified(false);
        Q_EMIT entered(index, line->text().trimmed());
    });
    return line;
}

void MockForm::present(const MockRow* row)
{
    QStringList shape{row ? row->key : QString()};
    const std::span fields = row ? std::span(row->fields) : std::span<const MockField>();
    for (const MockField& field : fields)
        shape << field.label;
    if (std::exchange(m_shape, shape) != shape) {
        const bool hadFocus = isAncestorOf(QApplication::focusWidget());
        for (QWidget* editor : std::exchange(m_editors, {}))
            editor->disconnect(this);
        if (m_grid) {
            // One of its fields may be what has led here.
            m_grid->hide();
            m_grid->deleteLater();
        }
        auto* content = new QWidget;
        auto* grid = new QGridLayout(content);
        grid->setContentsMargins({});
        grid->setVerticalSpacing(4);
        for (const MockField& field : fields) {
            const auto place = static_cast<int>(m_editors.size());
            QWidget* editor = m_editors.emplace_back(makeEditor(field, m_editors.size()));
            editor->setAccessibleName(field.label);
            auto* label = new Label(field.label, Colour::Muted, Font::Secondary);
            label->setElided(field.label.size() > 16);
            label->setMaximumWidth(110);
            label->setToolTip(plainToolTip(field.label));
            grid->addWidget(label, place / 2, place % 2 * 2);
            grid->addWidget(editor, place / 2, place % 2 * 2 + 1);
            grid->setColumnStretch(place % 2 * 2 + 1, 1);
        }
        // A leaf with many outputs must leave room for the list.
        auto* area = new QScrollArea;
        area->setFrameShape(QFrame::NoFrame);
        area->setFocusPolicy(Qt::NoFocus);
        area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        area->setWidgetResizable(true);
        area->setWidget(content);
        area->setFixedHeight(std::min(content->sizeHint().height(), 4 * theme::rowHeight));
        layout()->addWidget(m_grid = area);
        if (hadFocus && !m_editors.empty()) {
            area->show();
            m_editors.front()->setFocus();
        }
    }
    for (std::size_t index = 0; index < fields.size(); ++index) {
        if (auto* box = qobject_cast<QComboBox*>(m_editors[index])) {
            box->setCurrentText(fields[index].value);
        } else if (auto* line = static_cast<QLineEdit*>(m_editors[index]); !line->isModified()) {
            line->setText(fields[index].value);
            line->setPlaceholderText(fields[index].placeholder);
        }
    }
    m_name->setText(row ? row->name : QString());
    m_help->setColour(Colour::Muted);
    m_help->setText(row ? row->help : QString());
    m_help->setVisible(!m_help->text().isEmpty());
    setFocusProxy(m_editors.empty() ? nullptr : m_editors.front());
    setVisible(row != nullptr);
}

void MockForm::showRefusal(const QString& reason)
{
    m_help->setColour(Colour::Error);
    m_help->setText(reason);
    m_help->show();
}

} // namespace sandtable::ui

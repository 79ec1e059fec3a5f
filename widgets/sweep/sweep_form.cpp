#include "widgets/sweep/sweep_form.h"

#include "widgets/theme/controls.h"

#include <QFormLayout>
#include <QLineEdit>

namespace sandtable::ui {

SweepForm::SweepForm()
{
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* content = new QWidget;
    m_rows = new QFormLayout(content);
    m_rows->setContentsMargins(theme::padding, 0, theme::padding, 4);
    m_rows->setVerticalSpacing(4);
    m_rows->setHorizontalSpacing(theme::gap);
    setWidget(content);
    content->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    m_seeds = addField(tr("Seeds"), tr("One seed, or a range such as 1..100"));
    m_seeds->setText(QStringLiteral("1..20"));
    m_seeds->setPlaceholderText(tr("Its own"));
    setFocusProxy(m_seeds);
}

QLineEdit* SweepForm::addField(const QString& label, const QString& help)
{
    constexpr int widestLabel = 110;
    auto* name = new Label(fontMetrics().elidedText(label, Qt::ElideRight, widestLabel), Colour::Muted);
    auto* field = new QLineEdit;
    field->setAccessibleName(label);
    field->setToolTip(plainToolTip(help));
    connect(field, &QLineEdit::returnPressed, this, &SweepForm::accepted);
    m_rows->addRow(name, field);
    return field;
}

void SweepForm::showParams(const language::Scenario& scenario)
{
    std::vector<std::string> names;
    QStringList values;
    for (const language::Definition& definition : scenario.definitions) {
        if (definition.kind == language::DefinitionKind::Param) {
            names.push_back(definition.name);
            values << toQString(definition.value);
        }
    }
    if (names != m_names) {
        for (QLineEdit* field : std::exchange(m_fields, {})) {
            // Not deleted at once: a click on it may be what has committed the edit.
            const auto row = m_rows->takeRow(field);
            for (QLayoutItem* item : {row.labelItem, row.fieldItem}) {
                item->widget()->hide();
                item->widget()->deleteLater();
                delete item;
            }
        }
        m_names = std::move(names);
        for (const std::string& name : m_names) {
            QLineEdit* field = addField(
                toQString(name), tr("The values to give %1, with commas between them").arg(toQString(name)));
            field->setText(m_typed[name]);
            connect(field, &QLineEdit::textChanged, this,
                    [this, name](const QString& text) { m_typed[name] = text; });
            setTabOrder(m_fields.empty() ? m_seeds : m_fields.back(), field);
            m_fields.push_back(field);
        }
    }
    for (std::size_t index = 0; index < m_fields.size(); ++index)
        m_fields[index]->setPlaceholderText(values[static_cast<qsizetype>(index)]);
}

void SweepForm::forgetValues()
{
    for (QLineEdit* field : m_fields)
        field->clear();
    m_typed.clear();
}

trials::Sweep SweepForm::sweepOf(std::shared_ptr<const language::Scenario> scenario) const
{
    const QString typed = m_seeds->text().remove(u' ');
    const auto seeds = trials::SeedRange::parse(typed.toStdString());
    if (!seeds && !typed.isEmpty())
        throw std::invalid_argument(tr("give one seed, or a rising range such as 1..100").toStdString());
    std::vector<trials::Variation> variations;
    for (std::size_t index = 0; index < m_fields.size(); ++index) {
        if (const QString values = m_fields[index]->text().trimmed(); !values.isEmpty())
            variations.push_back({m_names[index], trials::splitValues(values.toStdString())});
    }
    return {std::move(scenario), seeds, std::move(variations)};
}

} // namespace sandtable::ui

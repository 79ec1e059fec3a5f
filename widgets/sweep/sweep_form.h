#pragma once

#include "trials/sweep/sweep.h"

#include <QScrollArea>

class QFormLayout;
class QLineEdit;

namespace sandtable::ui {

/// A field for the seeds, and one for the values of each param. Window thread only.
class SweepForm : public QScrollArea
{
    Q_OBJECT

public:
    SweepForm();

    /// What has been typed for a param stays, even if an edit takes the param away for a while.
    void showParams(const language::Scenario& scenario);
    void forgetValues();
    /// Throws std::invalid_argument, as trials::Sweep does.
    trials::Sweep sweepOf(std::shared_ptr<const language::Scenario> scenario) const;

Q_SIGNALS:
    /// Return was pressed in a field.
    void accepted();

private:
    QLineEdit* addField(const QString& label, const QString& help);

    QFormLayout* m_rows;
    QLineEdit* m_seeds;
    std::vector<std::string> m_names;
    std::vector<QLineEdit*> m_fields;
    std::map<std::string, QString> m_typed;
};

} // namespace sandtable::ui

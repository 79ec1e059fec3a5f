#pragma once

#include <QStringList>

namespace sandtable::test {

/// The monkey's last actions, and Qt's warnings. If the process crashes while one lives, it prints itself.
/// There is one at a time. Warnings may come from any thread; the rest is for the window's.
class Journal
{
public:
    explicit Journal(QString heading);
    ~Journal();

    void note(const QString& action);
    /// The warnings since the last call.
    QStringList takeWarnings();
    /// The heading and the last actions.
    QString text() const;

private:
    QString m_heading;
    QStringList m_actions;
};

} // namespace sandtable::test

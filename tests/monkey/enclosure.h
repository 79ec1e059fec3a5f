#pragma once

#include <QStringList>
#include <QTemporaryDir>

namespace sandtable::test {

/// A temporary folder with copies of the small examples and cases. While it lives it is the working and the
/// home folder, no program is on the path, and links open nothing. Window thread only.
class Enclosure : public QObject
{
    Q_OBJECT

public:
    Enclosure();
    ~Enclosure() override;

    QString path(const QString& name) const;
    bool holds(const QString& path) const;
    /// Paths of the copies that can be opened.
    const QStringList& scenarios() const { return m_scenarios; }
    /// Names of the examples with too many entities for quick actions.
    const QStringList& crowds() const { return m_crowds; }
    /// Puts the copies back as they were, since saved nonsense would otherwise be all that is left.
    void restock();
    void write(const QString& path, const QByteArray& bytes) const;

    static constexpr std::uint64_t mostEntities = 200;

private Q_SLOTS:
    void ignoreLink(const QUrl&) {}

private:
    QTemporaryDir m_folder;
    QString m_formerFolder;
    QByteArray m_formerHome;
    QByteArray m_formerPath;
    QStringList m_originals;
    QStringList m_scenarios;
    QStringList m_crowds;
};

} // namespace sandtable::test

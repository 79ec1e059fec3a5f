#pragma once

#include "widgets/document/disk_watcher.h"
#include "widgets/document/mocks_store.h"
#include "widgets/document/recovery.h"
#include "widgets/session/session.h"

namespace sandtable::ui {

class Notice;
struct SavePlan;

/// New, open, save and close, with every question that keeps work from being lost. Window thread only.
class FileCommands : public QObject
{
    Q_OBJECT

public:
    FileCommands(Session& session, QWidget& window);

    // Each gives false if it failed, which it has then said, or if the user cancelled.
    bool newScenario();
    bool open(const QString& path);
    bool chooseAndOpen();
    bool save();
    bool saveAs();
    bool close();
    /// The last question before the window closes.
    bool prepareToQuit();

    /// Asks what is to become of unsaved changes. False if the user cancelled.
    bool mayDiscard();
    void complain(const QString& what, const QString& why);
    /// Where a file dialog starts.
    QString folder() const;

    static bool namesRecording(const QString& path);
    static QString openFilter();
    /// The newest first.
    static QStringList recentFiles();

    // The caller places these.
    Notice* makeRecoveryNotice();
    QList<Notice*> makeDiskNotices();
    /// Offers the work of a window that crashed, if there is any.
    void offerLostWork();

Q_SIGNALS:
    /// Or a new scenario, which is a small one, or an XML file: something that is best seen as a diagram.
    void exampleOpened();
    /// A scenario has been started on an elevation file.
    void terrainOpened();
    /// open() was given a recording, and leaves it to whoever hears this.
    void recordingChosen(const QString& path);

private:
    bool startOn(const QString& elevationFile);
    bool carryOut(const SavePlan& plan);
    void remember(const QString& path);

    Session& m_session;
    Document& m_document;
    QWidget& m_window;
    DiskWatcher m_watcher;
    Recovery m_recovery;
    MocksStore m_mocks;
    std::optional<LostWork> m_lostWork;
    Notice* m_recoveryNotice = nullptr;
};

} // namespace sandtable::ui

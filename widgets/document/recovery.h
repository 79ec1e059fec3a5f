#pragma once

#include "widgets/document/document.h"

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace sandtable::ui {

/// Unsaved work that a window left behind. While this lives, no other window is offered it.
struct LostWork {
    QString path;
    QDateTime time;
    std::vector<Document::Buffer> buffers;
    std::unique_ptr<QLockFile> lock;
};

/// Keeps a copy of a document's unsaved work in the user's data folder, to outlive a crash. Window thread
/// only.
class Recovery : public QObject
{
    Q_OBJECT

public:
    explicit Recovery(Document& document, QObject* parent = nullptr);
    /// Unsaved work stays behind unless discard() has been called.
    ~Recovery() override;

    /// The user has chosen to let the unsaved work go.
    void discard();
    /// The newest work whose window no longer exists.
    static std::optional<LostWork> findLostWork();
    /// Opens it in the document, and keeps it safe from now on.
    void recover(LostWork work);

Q_SIGNALS:
    void failed(const QString& reason);

private:
    void write();

    Document& m_document;
    QString m_path;
    QLockFile m_lock;
    QTimer m_due;
    bool m_hasCopy = false;
    /// One thread, so that writes and removals keep their order.
    QThreadPool m_writer;
};

} // namespace sandtable::ui

#pragma once

#include "widgets/document/document.h"

/// An XML file that is opened by itself gets a second buffer, with the entity that runs it and its mocks.
/// That has no file. It is kept in the settings, so it never needs saving.
namespace sandtable::ui {

bool holdsMocks(const std::vector<Document::Buffer>& buffers, std::size_t index);

/// Adds that buffer if it is due and missing: as it was last left for this file, or else with default mocks.
void addMocks(std::vector<Document::Buffer>& buffers);

/// Writes a document's mocks to the settings whenever they change. When the user comes back from another
/// window, it takes what that one has written, so that neither builds on old mocks. Window thread only.
class MocksStore : public QObject
{
    Q_OBJECT

public:
    explicit MocksStore(Document& document);

Q_SIGNALS:
    void reloaded();
    void failed(const QString& settingsFile);

private:
    void write(const Change& change);
    void read();

    Document& m_document;
    /// Empty unless the document has mocks and a file.
    QString m_setting;
    std::string m_mocks;
    /// False for mocks from elsewhere, such as the command line, until they are edited.
    bool m_areKept = false;
};

} // namespace sandtable::ui

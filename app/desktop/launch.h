#pragma once

#include "language/xml_scenario.h"
#include "widgets/session/debugger.h"

#include <variant>

class QCommandLineParser;

namespace sandtable::ui {

class MainWindow;

/// What the command line asks the window to open.
struct Launch {
    /// May be empty.
    QString file;
    language::Overrides overrides;
    std::optional<RunPlace> place;
    /// If it has arguments, it takes the place of the mocks that were kept for the file.
    language::XmlSetup xml;

    /// Adds the file, --seed, --at, --entity, --set and the options for XML.
    static void addOptions(QCommandLineParser& parser);
    /// After parsing. Gives a sentence in its place if there is a mistake.
    static std::variant<Launch, QString> read(const QCommandLineParser& parser);

    void carryOut(MainWindow& window) const;
};

} // namespace sandtable::ui

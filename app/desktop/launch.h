#pragma once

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

    /// Adds the file, --seed, --at, --entity and --set.
    static void addOptions(QCommandLineParser& parser);
    /// After parsing. Gives a sentence in its place if there is a mistake.
    static std::variant<Launch, QString> read(const QCommandLineParser& parser);

    void carryOut(MainWindow& window) const;
};

} // namespace sandtable::ui

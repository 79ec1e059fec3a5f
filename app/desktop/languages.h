#pragma once

#include <QMenu>

namespace sandtable::ui {

/// Installs the translation that the settings name, or else the one for the system's locale, or else English.
/// Windows that exist already keep their words.
void installLanguage();

/// Lists the translations that are compiled in, and keeps the choice for the next start.
class LanguageMenu : public QMenu
{
    Q_OBJECT

public:
    explicit LanguageMenu(QWidget& window);

private:
    void choose(const QString& code);
};

} // namespace sandtable::ui

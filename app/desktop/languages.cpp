#include "app/desktop/languages.h"

#include "language/run_messages.h"
#include "language/translation.h"
#include "widgets/theme/words.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QLibraryInfo>
#include <QMessageBox>
#include <QSettings>
#include <QTranslator>

namespace sandtable::ui {
namespace {

constexpr const char* languageSetting = "language";
constexpr const char* translationsFolder = ":/translations";

/// An empty code stands for the system's language.
bool loadLanguage(QTranslator& translator, const QString& code)
{
    const auto load = [&](const QLocale& locale) {
        return translator.load(locale, "sandtable", "_", translationsFolder);
    };
    return load(code.isEmpty() ? QLocale() : QLocale(code)) || load(QLocale::English);
}

/// One of the menu's texts, in a language that need not be the installed one.
QString saidIn(const QString& code, const char* english)
{
    QTranslator translator;
    const QString said = loadLanguage(translator, code) ? translator.translate("LanguageMenu", english) : "";
    return said.isEmpty() ? english : said;
}

std::vector<std::string> messageFormats()
{
    QFile file(":/run_messages.txt");
    std::vector<std::string> formats;
    for (file.open(QIODevice::ReadOnly); !file.atEnd();)
        formats.push_back(file.readLine().trimmed().toStdString());
    return formats;
}

} // namespace

void installLanguage()
{
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    auto* own = new QTranslator(qApp);
    if (loadLanguage(*own, QSettings().value(languageSetting).toString()))
        QCoreApplication::installTranslator(own);
    auto* standard = new QTranslator(qApp);
    if (standard->load("qtbase_" + own->language().left(2),
                       QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(standard);
    language::setTranslator([](const char* english) { return translated(english).toStdString(); });
    language::setMessageFormats(own->language().startsWith("en") ? std::vector<std::string>()
                                                                 : messageFormats());
}

LanguageMenu::LanguageMenu(QWidget& window) : QMenu(tr("Lan&guage"), &window)
{
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& title, const QString& code) {
        QAction* action = group->addAction(addAction(title, this, [this, code] { choose(code); }));
        action->setCheckable(true);
        action->setChecked(code == QSettings().value(languageSetting).toString());
    };
    add(tr("As the &System"), {});
    addSeparator();
    for (const QFileInfo& file : QDir(translationsFolder).entryInfoList()) {
        const QString code = file.baseName().section(u'_', 1);
        //: The name of your language, in that language. Say so if a machine translated it.
        add(saidIn(code, QT_TRANSLATE_NOOP("LanguageMenu", "&English")), code);
    }
}

void LanguageMenu::choose(const QString& code)
{
    if (code == QSettings().value(languageSetting).toString())
        return;
    QSettings().setValue(languageSetting, code);
    QMessageBox::information(
        parentWidget(), QStringLiteral("Sandtable"),
        saidIn(code,
               QT_TRANSLATE_NOOP("LanguageMenu", "The language changes when you next start Sandtable.")));
}

} // namespace sandtable::ui

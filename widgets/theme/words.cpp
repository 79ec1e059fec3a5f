#include "widgets/theme/words.h"

#include "language/run_messages.h"
#include "widgets/theme/painting.h"

#include <QCoreApplication>

namespace sandtable::ui {

QString translated(std::string_view english)
{
    return QCoreApplication::translate("Runtime", std::string(english).c_str());
}

QString translatedMessage(std::string_view english)
{
    return toQString(language::trMessage(english));
}

QString asLabel(std::string_view word)
{
    //: The code of your language.
    const bool isEnglish = QCoreApplication::translate("Words", "en") == u"en";
    return isEnglish ? capitalised(toQString(word).replace(u'-', u' ')) : toQString(word);
}

QString capitalised(const QString& text)
{
    return text.left(1).toUpper() + text.mid(1);
}

} // namespace sandtable::ui

#include "widgets/theme/words.h"

#include "language/lexer.h"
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

QString rounded(std::string_view value)
{
    constexpr qsizetype leastDigits = 8;
    constexpr qsizetype leastDecimals = 3;
    QStringList parts = toQString(value).split(u' ');
    for (QString& part : parts) {
        bool isNumber = false;
        const double number = part.toDouble(&isNumber);
        if (!isNumber)
            return toQString(value);
        if (const qsizetype point = part.indexOf(u'.'); point >= 0)
            part = toQString(language::spellNumber(
                QString::number(number, 'g', static_cast<int>(std::max(leastDigits, point + leastDecimals)))
                    .toDouble()));
    }
    return parts.join(u' ');
}

} // namespace sandtable::ui

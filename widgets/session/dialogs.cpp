#include "widgets/session/dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>

namespace sandtable::ui {

QString askWhereToSave(QWidget& owner, const QString& title, const QString& suggested, const QString& filter)
{
    const QFileInfo file(suggested);
    QFileDialog dialog(owner.window(), title, file.path(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(file.suffix());
    dialog.selectFile(file.fileName());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

void complain(QWidget& owner, const QString& what, const QString& why)
{
    QMessageBox box(QMessageBox::Critical, QStringLiteral("Sandtable"), what + "\n\n" + why, QMessageBox::Ok,
                    owner.window());
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

void complainOfUnsaved(QWidget& owner, const QString& path, const QString& why)
{
    complain(owner, QCoreApplication::translate("Dialogs", "%1 could not be saved.").arg(path), why);
}

} // namespace sandtable::ui

#pragma once

#include <QScrollArea>

class QVBoxLayout;

namespace sandtable::ui {

/// What the window shows while no scenario is open: examples, recent files and a way to begin.
class WelcomePage : public QScrollArea
{
    Q_OBJECT

public:
    explicit WelcomePage(QWidget* parent = nullptr);

    void setRecentFiles(const QStringList& paths);

Q_SIGNALS:
    void newWanted();
    void openWanted();
    void tutorialWanted();
    /// An example or a recent file.
    void fileChosen(const QString& path);

private:
    QVBoxLayout* makeStart();
    QVBoxLayout* makeExamples();

    QVBoxLayout* m_recent;
};

/// The examples among the application's resources, in the order in which they are offered.
QStringList examplePaths();
QString exampleTitle(const QString& path);

} // namespace sandtable::ui

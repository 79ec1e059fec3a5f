#pragma once

#include "app/desktop/main_window.h"
#include "tests/monkey/enclosure.h"
#include "tests/monkey/hands.h"
#include "tests/monkey/journal.h"

#include <QEventLoop>

#include <random>

class QFileDialog;

namespace sandtable::test {

/// Uses the real main window at random. It finds menus, panels and controls by walking the widgets. A seed
/// fixes its dice, but not when frames arrive, so two runs with one seed may part. Window thread only.
class Monkey : public QObject
{
public:
    struct Tally {
        qint64 actions = 0;
        qint64 edits = 0;
        qint64 frames = 0;
        qint64 dialogs = 0;
        qint64 windows = 0;
        qint64 undoChecks = 0;
        /// How often it has chosen each item of the menus. An item that was never enabled has 0.
        std::map<QString, int> menuItems;
    };

    explicit Monkey(std::uint32_t seed);

    /// Stops at the first fault, and returns it with the seed and the last actions. Empty if there is none.
    QString play(qint64 actions);
    const Tally& tally() const { return m_tally; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    // The course of a game: monkey.cpp
    void takeTurn();
    void beginAction();
    void openWindow();
    void repaint();
    void fail(const QString& fault);
    void noteChange(const ui::Change& change);
    void checkDocument();
    void checkUndo();

    // What it may do: monkey_actions.cpp
    void actInWindow();
    void actInPopup(QWidget& popup);
    void actInDialog(QWidget& dialog);
    void chooseFile(QFileDialog& dialog);
    void useMouse(QWidget& within);
    void useKeys();
    void useMenu();
    void clickItem(QWidget* holder, QList<QPointer<QAction>> way);
    void openScenario();
    void disturbFile();

    int below(qsizetype limit) { return static_cast<int>(m_dice() % static_cast<std::size_t>(limit)); }
    bool oneIn(int times) { return below(times) == 0; }
    template <class List>
    auto anyOf(const List& list)
    {
        return list[below(std::ssize(list))];
    }
    QPoint pointIn(const QRect& box);
    bool isCrowd(const QString& title) const;
    void note(const QString& action);
    ui::Document& document() { return m_window->session().document(); }

    std::mt19937 m_dice;
    Enclosure m_enclosure;
    Journal m_journal;
    Hands m_hands;
    Tally m_tally;
    QString m_fault;
    QEventLoop m_loop;
    static constexpr qint64 actionsPerReport = 5000;
    qint64 m_nextReport = actionsPerReport;
    qint64 m_lastAction = 0;
    /// The depth of event loops at which it is idle, and that of the step that has not returned, if any.
    int m_baseLevel = 0;
    int m_busyLevel = 0;
    bool m_isPainting = false;
    /// Each of the document's buffers when it was first seen.
    std::vector<std::string> m_firstTexts;
    std::unique_ptr<ui::MainWindow> m_window;
};

} // namespace sandtable::test

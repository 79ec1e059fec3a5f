#include "widgets/welcome/welcome_page.h"

#include "widgets/theme/controls.h"
#include "widgets/theme/words.h"
#include "widgets/welcome/cards.h"

#include <QBoxLayout>
#include <QDir>
#include <QPushButton>

namespace sandtable::ui {

QStringList examplePaths()
{
    QStringList paths;
    for (const QFileInfo& file : QDir(":/examples").entryInfoList({"*.sand"}, QDir::Files, QDir::Name))
        paths.append(file.filePath());
    // The two that need the least explaining come first, then the one for those who bring XML.
    for (const char* name :
         {":/examples/navigate.sand", ":/examples/warren.sand", ":/examples/convoy.sand"}) {
        if (paths.removeOne(name))
            paths.prepend(name);
    }
    return paths;
}

QString exampleTitle(const QString& path)
{
    return translated(capitalised(QFileInfo(path).baseName()).toStdString());
}

WelcomePage::WelcomePage(QWidget* parent) : QScrollArea(parent), m_recent(new QVBoxLayout)
{
    auto* content = new QWidget;
    content->setMaximumWidth(1240);
    auto* columns = new QHBoxLayout(content);
    columns->setContentsMargins({});
    columns->setSpacing(40);
    columns->addLayout(makeStart(), 1);
    columns->addLayout(makeExamples(), 3);

    auto* page = new QWidget;
    auto* centring = new QGridLayout(page);
    centring->setContentsMargins(32, 24, 32, 24);
    centring->addWidget(content, 1, 1);
    centring->setRowStretch(0, 2);
    centring->setRowStretch(2, 3);
    centring->setColumnStretch(0, 1);
    centring->setColumnStretch(1, 1000);
    centring->setColumnStretch(2, 1);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
}

QVBoxLayout* WelcomePage::makeStart()
{
    auto* logo = new QLabel;
    logo->setPixmap(theme::pixmap("sandtable", theme::colour(Colour::Text), 44, devicePixelRatioF()));
    auto* name = new Label(QStringLiteral("Sandtable"));
    QFont large = theme::font(Font::Title);
    large.setPixelSize(26);
    name->setFont(large);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(theme::padding);
    heading->addWidget(logo);
    heading->addWidget(name, 1);
    auto* purpose = new Label(tr("Write what entities do, watch them do it, and see why."), Colour::Muted);
    purpose->setWordWrap(true);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(theme::gap);
    const auto addButton = [&](const QString& icon, const QString& title, void (WelcomePage::*signal)()) {
        auto* button = new QPushButton(theme::icon(icon, Colour::Accent), title);
        button->setMinimumHeight(theme::headerHeight);
        connect(button, &QPushButton::clicked, this, signal);
        buttons->addWidget(button);
    };
    addButton("new", tr("New scenario"), &WelcomePage::newWanted);
    addButton("open", tr("Open…"), &WelcomePage::openWanted);
    addButton("info", tr("Tutorial"), &WelcomePage::tutorialWanted);

    auto* column = new QVBoxLayout;
    column->setSpacing(theme::padding);
    column->addLayout(heading);
    column->addWidget(purpose);
    column->addSpacing(4);
    column->addLayout(buttons);
    auto* trees = new Label(tr("BehaviorTree.CPP and Nav2 files (.xml, .btproj) open as they are."),
                            Colour::Faint, Font::Secondary);
    trees->setWordWrap(true);
    column->addWidget(trees);
    column->addSpacing(20);
    column->addWidget(new Label(tr("Recent"), Colour::Text, Font::Title));
    m_recent->setSpacing(2);
    column->addLayout(m_recent);
    column->addStretch();
    return column;
}

QVBoxLayout* WelcomePage::makeExamples()
{
    constexpr int perRow = 3;
    auto* grid = new QGridLayout;
    grid->setSpacing(16);
    for (const QString& path : examplePaths()) {
        auto* card = new ExampleCard(path);
        connect(card, &QAbstractButton::clicked, this, [this, path] { Q_EMIT fileChosen(path); });
        if (grid->count() == 0)
            setFocusProxy(card);
        grid->addWidget(card, grid->count() / perRow, grid->count() % perRow);
    }
    for (int column = 0; column < perRow; ++column)
        grid->setColumnStretch(column, 1);

    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    column->addWidget(new Label(tr("Examples"), Colour::Text, Font::Title));
    column->addWidget(
        new Label(tr("Open one and press F5. It is your own copy, so change anything."), Colour::Muted));
    column->addSpacing(theme::padding);
    column->addLayout(grid);
    column->addStretch();
    return column;
}

void WelcomePage::setRecentFiles(const QStringList& paths)
{
    while (m_recent->count() > 0)
        delete m_recent->itemAt(0)->widget();
    for (const QString& path : paths.mid(0, 7)) {
        auto* row = new RecentRow(path);
        connect(row, &QAbstractButton::clicked, this, [this, path] { Q_EMIT fileChosen(path); });
        m_recent->addWidget(row);
    }
    if (paths.isEmpty()) {
        auto* none = new Label(
            tr("Scenarios that you open or save appear here. You can also drop a file on this window."),
            Colour::Faint, Font::Secondary);
        none->setWordWrap(true);
        m_recent->addWidget(none);
    }
}

} // namespace sandtable::ui

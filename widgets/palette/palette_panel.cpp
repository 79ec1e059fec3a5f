#include "widgets/palette/palette_panel.h"

#include "language/core_forms.h"
#include "language/xml/offers.h"
#include "widgets/manual/topic.h"
#include "widgets/palette/form_drag.h"
#include "widgets/palette/insert_menu.h"
#include "widgets/palette/xml_catalogue.h"
#include "widgets/session/definition_editor.h"
#include "widgets/theme/controls.h"

#include <QApplication>
#include <QDrag>
#include <QGridLayout>
#include <QLineEdit>
#include <QMouseEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace sandtable::ui {

using namespace language;

namespace {

constexpr int narrowestTile = 96;
/// The room for a tile's icon.
constexpr int tileIndent = 22;
/// The rest of a longer group is found by searching.
constexpr std::size_t mostTiles = 60;

} // namespace

class PalettePanel::Tile : public QAbstractButton
{
public:
    Tile(const Choice& choice, std::function<std::string()> text)
        : m_look(lookOf(choice)), m_text(std::move(text))
    {
        setAccessibleName(m_look.word);
        const QString usage = choice.node ? toQString(xml::usageOf(*choice.node))
                              : choice.signature && choice.name != "connection"
                                  ? toQString(choice.signature->usage())
                                  : m_look.word;
        setToolTip(plainToolTip(usage + u'\n' + helpOf(choice)));
        setHoverHelp(*this, topicOf(choice));
        setFixedHeight(theme::rowHeight);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::OpenHandCursor);
    }

    bool fitsIn(int room) const
    {
        return tileIndent + QFontMetrics(theme::font(Font::Secondary)).horizontalAdvance(m_look.word) < room;
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        const bool isLit = hasFocus() || underMouse();
        paint::rounded(painter, rect(), theme::controlRadius,
                       theme::tint(Colour::Accent, isDown() ? 0.16 : 0, Colour::Card),
                       theme::colour(isLit ? Colour::Accent : Colour::Border));
        paint::icon(painter, QRectF(3, 0, 18, height()), m_look.icon, m_look.colour, 14);
        paint::text(painter, rect().adjusted(tileIndent, 0, -1, 0), m_look.word, Colour::Text,
                    Font::Secondary);
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        m_pressed = event->pos();
        QAbstractButton::mousePressEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        if (!(event->buttons() & Qt::LeftButton) ||
            (event->pos() - m_pressed).manhattanLength() < QApplication::startDragDistance())
            return;
        setDown(false);
        // The drop may replace the tiles, so the drag belongs to the window.
        auto* drag = new QDrag(window());
        drag->setMimeData(formMimeData(m_text()));
        drag->setPixmap(grab());
        drag->setHotSpot({-12, -4});
        drag->exec(Qt::CopyAction);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }

private:
    Badge m_look;
    std::function<std::string()> m_text;
    QPoint m_pressed;
};

PalettePanel::PalettePanel(Session& session, QWidget* parent)
    : Panel(session, parent), m_search(new QLineEdit), m_scroll(new QScrollArea)
{
    m_search->setPlaceholderText(tr("Type to insert"));
    m_search->setAccessibleName(tr("Search the palette"));
    m_search->addAction(theme::icon("search", Colour::Faint), QLineEdit::LeadingPosition);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(theme::gap, theme::gap, theme::gap, 0);
    top->addWidget(m_search);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_scroll);
    setFocusProxy(m_search);

    connect(m_search, &QLineEdit::textChanged, this, &PalettePanel::follow);
    connect(m_search, &QLineEdit::returnPressed, this, &PalettePanel::addFromSearch);
    connect(&session, &Session::cursorChanged, this, &PalettePanel::follow);
    // By then the editor is in front.
    connect(&session, &Session::definitionRequested, this, &PalettePanel::follow, Qt::QueuedConnection);
    connect(&session, &Session::sourceRequested, this, &PalettePanel::follow, Qt::QueuedConnection);
    connect(&session.document(), &Document::compiled, this, &PalettePanel::follow);
}

void PalettePanel::showEvent(QShowEvent*)
{
    follow();
}

void PalettePanel::resizeEvent(QResizeEvent*)
{
    follow();
}

void PalettePanel::follow()
{
    if (!isVisible())
        return;
    m_scenario = session().document().scenario();
    const Node behaviour = openBehaviour(session());
    m_groups = xml::isXml(behaviour) ? xmlPaletteGroups(session().document().sources(), behaviour)
                                     : paletteGroups(*m_scenario, behaviour);
    if (const QString query = m_search->text().trimmed(); !query.isEmpty()) {
        std::vector<Choice> all;
        for (const PaletteGroup& group : m_groups)
            all.insert(all.end(), group.choices.begin(), group.choices.end());
        std::vector<Choice> found = search(all, query);
        // What follows the name may be its values.
        if (found.empty())
            found = search(all, query.section(u' ', 0, 0));
        m_groups = {{found.empty() ? tr("Nothing matches") : tr("Return adds the first"), found}};
    }
    const int columns = std::max(1, (width() - 2 * theme::gap) / narrowestTile);
    QString contents = QString::number(columns);
    for (PaletteGroup& group : m_groups) {
        group.choices.resize(std::min(group.choices.size(), mostTiles));
        contents += u'\n' + group.title;
        for (const Choice& choice : group.choices)
            contents += u'\n' + toQString(choice.name) + helpOf(choice);
    }
    if (std::exchange(m_contents, contents) != contents)
        build(columns);
}

void PalettePanel::build(int columns)
{
    if (m_scroll->widget())
        m_scroll->takeWidget()->deleteLater();
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(theme::gap, 0, theme::gap, theme::gap);
    grid->setSpacing(4);
    const int columnWidth =
        (width() - 2 * theme::gap - m_scroll->verticalScrollBar()->sizeHint().width() + grid->spacing()) /
            columns -
        grid->spacing();
    for (int column = 0; column < columns; ++column)
        grid->setColumnStretch(column, 1);
    for (const PaletteGroup& shown : m_groups) {
        // The tiles outlive these groups, which are made again for each new scenario.
        const auto group = static_cast<std::size_t>(&shown - m_groups.data());
        auto* title = new Label(shown.title, Colour::Faint, Font::Caption);
        title->setContentsMargins(4, 6, 0, 0);
        const int line = grid->rowCount();
        grid->addWidget(title, line, 0, 1, columns);
        int cell = 0;
        for (std::size_t index = 0; index < shown.choices.size(); ++index) {
            const auto text = [this, group, index] { return textOf(m_groups[group].choices[index]); };
            auto* tile = new Tile(shown.choices[index], text);
            connect(tile, &Tile::clicked, this,
                    [this, group, index] { choose(m_groups[group].choices[index]); });
            // Long names often differ only at their ends, so they get two columns.
            const int span = tile->fitsIn(columnWidth - 2) ? 1 : std::min(2, columns);
            cell += cell % columns + span > columns ? 1 : 0;
            grid->addWidget(tile, line + 1 + cell / columns, cell % columns, 1, span);
            cell += span;
        }
    }
    grid->setRowStretch(grid->rowCount(), 1);
    m_scroll->setWidget(page);
    page->setAutoFillBackground(false);
}

std::string PalettePanel::textOf(const Choice& choice) const
{
    const Document& document = session().document();
    if (!choice.node)
        return paletteText(document, choice);
    const Node tree = openBehaviour(session());
    return xml::newElement(*choice.node, tree ? tree.file() : document.file(FileId::Main));
}

void PalettePanel::choose(const Choice& choice)
{
    if (!standsAlone(choice))
        return add(textOf(choice));
    // Clearing the search replaces the choices.
    const std::string head = choice.name;
    m_search->clear();
    insertDefinition(session(), *window(), head);
}

void PalettePanel::add(const std::string& text)
{
    if (!applyEdit(session(), insertNearCursor(session(), openBehaviour(session()), text), tr("Insert")))
        return;
    m_search->clear();
    if (DefinitionEditor* editor = shownEditor(session()))
        editor->setFocus();
}

void PalettePanel::addFromSearch()
{
    const QString query = m_search->text().trimmed();
    if (query.isEmpty())
        return;
    if (const Node tree = openBehaviour(session()); xml::isXml(tree)) {
        const std::vector<Choice>& found = m_groups[0].choices;
        const Expansion element = xml::expandElement(found, tree.file(), query.toStdString());
        if (!found.empty() && !query.contains(u' '))
            return choose(found[0]);
        return element ? add(element.text) : session().showMessage(toQString(element.problem));
    }
    const DefinitionKey key = behaviourKey(openBehaviour(session())).value_or(DefinitionKey{});
    const Parameter call =
        parameters::one("CALL", key.kind == DefinitionKind::Tree ? Kind::TreeNode : Kind::Statement);
    const Expansion typed = expandShorthand(*m_scenario, {&call, 1}, query.toStdString(), key.name);
    const std::vector<Choice>& found = m_groups[0].choices;
    const bool hasValues =
        found.empty() || fuzzyScore(toQString(found[0].name), QString(query).replace(u' ', u'-')) == 0;
    if (typed)
        add(typed.text);
    else if (hasValues && (found.empty() || query.startsWith(toQString(found[0].name))))
        session().showMessage(toQString(typed.problem));
    else
        choose(found[0]);
}

} // namespace sandtable::ui

#include "app/desktop/editor_area.h"

#include "language/xml/model.h"
#include "widgets/properties/commit_field.h"
#include "widgets/session/actions.h"
#include "widgets/text/text_pane.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/looks.h"

#include <QApplication>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>
#include <QVBoxLayout>

namespace sandtable::ui {

using language::Node;
using language::Span;

namespace {

constexpr const char* planModeSetting = "editor/mode";
constexpr const char* diagramModeSetting = "editor/diagramMode";

ViewMode savedMode(const char* setting, ViewMode otherwise)
{
    return static_cast<ViewMode>(std::clamp(QSettings().value(setting, int(otherwise)).toInt(), 0, 2));
}

class TabStrip : public QWidget
{
protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter(this).fillRect(0, height() - 1, width(), 1, theme::colour(Colour::Border));
    }
};

Node topLevelForm(const Document& document, Span span)
{
    Node node = document.file(span.file).nodeAt(span.begin);
    while (node.parent().parent())
        node = node.parent();
    return node;
}

} // namespace

EditorArea::EditorArea(Session& session)
    : m_session(session), m_planMode(savedMode(planModeSetting, ViewMode::Both)),
      m_diagramMode(savedMode(diagramModeSetting, ViewMode::Visual)), m_tabBar(new QTabBar),
      m_modes(new SegmentedControl({tr("Visual"), tr("Text"), tr("Both")})), m_visual(new QStackedWidget),
      m_text(new TextPane(session))
{
    m_tabBar->setAccessibleName(tr("Open files and definitions"));
    m_tabBar->setDrawBase(false);
    m_tabBar->setExpanding(false);

    m_tabBar->setElideMode(Qt::ElideNone);
    m_tabBar->setFocusPolicy(Qt::TabFocus);
    auto* strip = new TabStrip;
    strip->setFixedHeight(theme::headerHeight);
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(0, 0, theme::gap, 0);
    row->addWidget(m_tabBar, 1);
    row->addWidget(m_modes);

    auto* halves = new QSplitter;
    halves->setChildrenCollapsible(false);
    halves->addWidget(m_visual);
    halves->addWidget(m_text);
    halves->setSizes({5400, 4600});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(strip);
    column->addWidget(halves, 1);

    connect(m_tabBar, &QTabBar::currentChanged, this, &EditorArea::activate);

    connect(m_modes, &SegmentedControl::chosen, this,
            [this](int index) { setMode(static_cast<ViewMode>(index)); });
    connect(m_text, &TextPane::needed, this, [this] {
        if (m_text->isHidden())
            setMode(ViewMode::Both);
    });
    connect(&session.document(), &Document::changed, this, &EditorArea::followEdit);
    // By then the editors have followed the edit too.
    connect(&session.document(), &Document::storageChanged, this, &EditorArea::updateTitles);
    connect(&session, &Session::sourceRequested, this, &EditorArea::reveal);
    connect(&session, &Session::definitionRequested, this, &EditorArea::openDefinition);
    connect(&session, &Session::commanded, this, &EditorArea::closeOrphans);
    addActions();
    followEdit({Change::Cause::Opened, {}, {}, true});
}

void EditorArea::addActions()
{
    const auto turn = [this](int by) {
        commitField();
        m_tabBar->setCurrentIndex((m_tabBar->currentIndex() + m_tabBar->count() + by) % m_tabBar->count());
    };
    addMenuCommand(m_session, Menu::View, *this, tr("&Visual"), tr("Ctrl+1"),
                   [this] { setMode(ViewMode::Visual); });
    addMenuCommand(m_session, Menu::View, *this, tr("&Text"), tr("Ctrl+2"),
                   [this] { setMode(ViewMode::Text); });
    addMenuCommand(m_session, Menu::View, *this, tr("&Both"), tr("Ctrl+3"),
                   [this] { setMode(ViewMode::Both); });
    addMenuCommand(m_session, Menu::View, *this, tr("&Next Tab"), tr("Ctrl+Tab"), [turn] { turn(1); });
    addMenuCommand(m_session, Menu::View, *this, tr("Pre&vious Tab"), tr("Ctrl+Shift+Tab"),
                   [turn] { turn(-1); });
    addMenuCommand(m_session, Menu::View, *this, tr("&Close Tab"), tr("Ctrl+W"), [this] {
        if (currentEditor())
            closeEditor(currentEditor());
    });
}

void EditorArea::setFactory(language::DefinitionKind kind, Factory factory)
{
    m_factories[kind] = std::move(factory);
}

void EditorArea::addNotice(QWidget* notice)
{
    layout()->addWidget(notice);
}

DefinitionEditor* EditorArea::currentEditor() const
{
    return m_tabBar->currentIndex() < 0 ? nullptr
                                        : m_tabs[static_cast<std::size_t>(m_tabBar->currentIndex())].editor;
}

bool EditorArea::hasEditor(Node form) const
{
    const auto key = behaviourKey(form);
    return key && m_factories.contains(key->kind);
}

ViewMode& EditorArea::modeOf(language::DefinitionKind kind)
{
    return kind == language::DefinitionKind::Plan ? m_planMode : m_diagramMode;
}

void EditorArea::setMode(ViewMode mode)
{
    commitField();
    if (!currentEditor() && mode != ViewMode::Text) {
        const Document& document = m_session.document();
        const auto& forms = document.sources().forms();
        const auto first = std::ranges::find_if(forms, [this](Node form) { return hasEditor(form); });
        if (const Node form = topLevelForm(document, m_session.cursor()); hasEditor(form))
            openDefinition(*behaviourKey(form));
        else if (first != forms.end())
            openDefinition(*behaviourKey(*first));
        else
            m_session.showMessage(tr("There is no plan, tree or graph to show yet."));
    }
    if (currentEditor()) {
        modeOf(currentEditor()->key().kind) = mode;
        QSettings().setValue(planModeSetting, int(m_planMode));
        QSettings().setValue(diagramModeSetting, int(m_diagramMode));
    }
    showCurrent();
    focusCurrent();
}

void EditorArea::openDefinition(const DefinitionKey& key)
{
    const Document& document = m_session.document();
    if (m_factories.contains(key.kind) && findBehaviour(document.sources(), key))
        return m_tabBar->setCurrentIndex(tabFor(key));
    for (const language::Definition& definition : document.scenario()->definitions) {
        if (definition.kind != key.kind || definition.name != key.name)
            continue;
        const Node place = definition.nameNode ? definition.nameNode : definition.form;
        if (const auto span = document.toCurrent(document.scenario()->sources, place.span()))
            return m_session.goToSource(*span);
    }
}

void EditorArea::openFirstBehaviour()
{
    const auto& forms = m_session.document().sources().forms();
    const auto behaviourCalled = [&](std::string_view name) {
        const auto found = std::ranges::find_if(
            forms, [&](Node form) { return hasEditor(form) && behaviourKey(form)->name == name; });
        return found == forms.end() ? Node() : *found;
    };
    for (const Node form : forms) {
        for (const Node option : form.head() == "entity" ? form.arguments() : Node().children()) {
            const Node run = option.head() == "run" ? behaviourCalled(option.child(1).name()) : Node();
            if (!run)
                continue;
            // A plan that begins by calling something else would show only that call.
            const Node called = run.head() == "plan" ? behaviourCalled(run.child(2).head()) : Node();
            return openDefinition(*behaviourKey(called ? called : run));
        }
    }
    const language::xml::Model model(m_session.document().sources());
    if (!model.trees().empty())
        openDefinition(*behaviourKey((model.mainTree() ? *model.mainTree() : model.trees().front()).element));
}

void EditorArea::reveal(Span span, Session::Focus focus)
{
    const Document& document = m_session.document();
    const Node form = topLevelForm(document, span);
    const bool staysInText = !currentEditor() && m_text->buffer() == document.bufferOf(span.file);
    int index = 0;
    if (hasEditor(form) && !staysInText && modeOf(behaviourKey(form)->kind) != ViewMode::Text) {
        index = tabFor(*behaviourKey(form));
    } else if (currentEditor() && !m_text->isHidden() && m_text->buffer() == document.bufferOf(span.file)) {
        index = m_tabBar->currentIndex();
    } else {
        const auto isFile = [&](const Tab& tab) {
            return !tab.editor && tab.buffer == document.bufferOf(span.file);
        };
        index = static_cast<int>(std::ranges::find_if(m_tabs, isFile) - m_tabs.begin());
        if (index == m_tabBar->count()) {
            insertTab(index, {nullptr, document.bufferOf(span.file)});
            updateTitles();
        }
    }
    {
        const QSignalBlocker quiet(m_tabBar);
        m_tabBar->setCurrentIndex(index);
    }
    if (focus == Session::Focus::MovesToText && currentEditor() &&
        modeOf(currentEditor()->key().kind) == ViewMode::Visual)
        modeOf(currentEditor()->key().kind) = ViewMode::Both;
    showCurrent();
    m_text->editor().reveal(span);
    if (focus != Session::Focus::Stays)
        (m_text->isHidden() ? static_cast<QWidget*>(currentEditor()) : m_text)->setFocus();
}

int EditorArea::tabFor(const DefinitionKey& key)
{
    const auto found =
        std::ranges::find_if(m_tabs, [&](const Tab& tab) { return !tab.editor || tab.editor->key() == key; });
    const int index = static_cast<int>(found - m_tabs.begin());
    if (found->editor)
        return index;
    DefinitionEditor* editor = m_factories.at(key.kind)(m_session, key);
    m_visual->addWidget(editor);
    insertTab(index, {editor});
    updateTitles();
    return index;
}

void EditorArea::insertTab(int index, Tab tab)
{
    const QSignalBlocker quiet(m_tabBar);
    m_tabs.insert(m_tabs.begin() + index, tab);
    m_tabBar->insertTab(index, {});
    if (!tab.editor)
        return;
    auto* close = new QAction(theme::icon("close", Colour::Faint), tr("Close Tab"), tab.editor);
    connect(close, &QAction::triggered, this, [this, tab] { closeEditor(tab.editor); });
    QToolButton* button = toolButton(close);
    button->setFixedSize(18, 18);
    m_tabBar->setTabButton(index, QTabBar::RightSide, button);
}

void EditorArea::closeEditor(const DefinitionEditor* editor)
{
    commitField();
    removeTab(static_cast<int>(std::ranges::find(m_tabs, editor, &Tab::editor) - m_tabs.begin()));
    activate();
}

void EditorArea::closeOrphans()
{
    if (!m_session.document().scenario()->program)
        return;
    for (const Tab& tab : std::vector(m_tabs)) {
        if (tab.editor && !tab.editor->form())
            closeEditor(tab.editor);
    }
}

void EditorArea::removeTab(int index)
{
    const QSignalBlocker quiet(m_tabBar);
    DefinitionEditor* editor = m_tabs[static_cast<std::size_t>(index)].editor;
    m_tabs.erase(m_tabs.begin() + index);
    m_tabBar->removeTab(index);
    if (editor) {
        m_visual->removeWidget(editor);
        // It may be the one whose edit has led here.
        editor->hide();
        editor->deleteLater();
    }
}

void EditorArea::followEdit(const Change& change)
{
    const Document& document = m_session.document();
    if (change.cause == Change::Cause::UndoOrRedo && !change.filesChanged && !change.splices.empty()) {
        // What is undone in another file must not go unseen. Later, when every view has followed the edit.
        const auto isShown = [&](const language::Splice& splice) {
            return document.bufferOf(splice.span.file) == m_text->buffer();
        };
        if (const Span first = change.splices.front().span; std::ranges::none_of(change.splices, isShown))
            QTimer::singleShot(0, this, [this, first, version = document.sources()] {
                if (const auto span =
                        m_session.document().toCurrent(version, {first.file, first.begin, first.begin}))
                    m_session.goToSource(*span);
            });
    }
    if (!change.filesChanged)
        return;
    // While it is visible, the bar lays out all its tabs for each one that changes.
    m_tabBar->hide();
    // Else each editor that goes would show the next, which would put the cursor into the old text.
    if (change.cause == Change::Cause::Opened)
        m_visual->hide();
    for (int index = m_tabBar->count() - 1; index >= 0; --index) {
        const Tab& tab = m_tabs[static_cast<std::size_t>(index)];
        if (change.cause == Change::Cause::Opened || (!tab.editor && !document.fileOf(tab.buffer)))
            removeTab(index);
    }
    std::vector<bool> hasTab(document.buffers().size());
    for (const Tab& tab : m_tabs)
        hasTab[tab.buffer] = hasTab[tab.buffer] || !tab.editor;
    // The rest get theirs when they are first shown: the bar takes long to add a tab to thousands.
    constexpr std::size_t filesWithTabs = 32;
    const auto& files = document.sources().files();
    for (const auto& file : std::span(files).first(std::min(files.size(), filesWithTabs))) {
        if (const std::size_t buffer = document.bufferOf(file->id()); !hasTab[buffer])
            insertTab(m_tabBar->count(), {nullptr, buffer});
    }
    updateTitles();
    m_tabBar->show();
    if (!currentEditor())
        showCurrent();
}

void EditorArea::updateTitles()
{
    const Document& document = m_session.document();
    for (int index = 0; index < m_tabBar->count(); ++index) {
        const Tab& tab = m_tabs[static_cast<std::size_t>(index)];
        const Badge look = tab.editor ? looks::of(tab.editor->key().kind) : Badge{"file"};
        QString title =
            tab.editor ? toQString(tab.editor->key().name) : document.fileName(*document.fileOf(tab.buffer));
        if (!tab.editor && document.buffers()[tab.buffer].isModified())
            title += QStringLiteral(" •");
        title = fontMetrics().elidedText(title, Qt::ElideMiddle, 240).replace('&', "&&");
        m_tabBar->setTabToolTip(index, plainToolTip(tab.editor ? look.word
                                                    : document.hasFile()
                                                        ? document.path(*document.fileOf(tab.buffer))
                                                        : tr("Not saved yet")));
        if (m_tabBar->tabText(index) == title)
            continue;
        m_tabBar->setTabText(index, title);
        m_tabBar->setTabIcon(index, theme::icon(look.icon, look.colour));
    }
}

void EditorArea::activate()
{
    showCurrent();
    const Node form = currentEditor() ? currentEditor()->form() : Node();
    if (form) {
        const Span start{form.span().file, form.span().begin, form.span().begin};
        if (!form.span().contains(m_session.cursor()))
            m_session.setCursor(start);
        m_text->editor().reveal(m_session.cursor(), form.span());
    } else if (!currentEditor()) {
        m_text->editor().publishCursor();
    }
    if (!m_tabBar->hasFocus())
        focusCurrent();
}

void EditorArea::showCurrent()
{
    const Tab& tab = m_tabs[static_cast<std::size_t>(m_tabBar->currentIndex())];
    const ViewMode mode = tab.editor ? modeOf(tab.editor->key().kind) : ViewMode::Text;
    if (tab.editor)
        m_visual->setCurrentWidget(tab.editor);
    if (!tab.editor)
        m_text->showBuffer(tab.buffer);
    else if (const Node form = tab.editor->form())
        m_text->showBuffer(m_session.document().bufferOf(form.span().file));
    m_visual->setVisible(mode != ViewMode::Text);
    m_text->setVisible(mode != ViewMode::Visual);
    m_modes->setCurrent(int(mode));
}

void EditorArea::focusCurrent()
{
    (m_visual->isHidden() ? static_cast<QWidget*>(m_text) : currentEditor())->setFocus();
}

} // namespace sandtable::ui

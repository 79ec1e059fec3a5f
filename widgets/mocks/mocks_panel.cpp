#include "widgets/mocks/mocks_panel.h"

#include "debug/anchor.h"
#include "language/lexer.h"
#include "language/replace_file.h"
#include "language/xml/model.h"
#include "language/xml_scenario.h"
#include "widgets/document/paths.h"
#include "widgets/inspector/entity_panel.h"
#include "widgets/inspector/row_view.h"
#include "widgets/mocks/durations.h"
#include "widgets/mocks/mock_form.h"
#include "widgets/session/debugger.h"
#include "widgets/session/dialogs.h"
#include "widgets/theme/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QKeyEvent>
#include <QMenu>

namespace sandtable::ui {

class MocksPanel::Model : public RowModel
{
public:
    using RowModel::RowModel;

    /// Each points into the one before.
    std::shared_ptr<const language::Scenario> scenario;
    language::MockSetup setup;
    std::vector<MockRow> rows;

    void show(std::shared_ptr<const language::Scenario> next)
    {
        const auto old = std::exchange(scenario, std::move(next));
        setup = readMockSetup(*scenario);
        std::vector<MockRow> made = mockRows(setup);
        publish(made.size(), [&] { rows = std::move(made); });
    }

    const MockRow& row(int number) const { return rows[static_cast<std::size_t>(number)]; }

    /// -1 if there is none.
    template <class Test>
    int find(Test test) const
    {
        const auto found = std::ranges::find_if(rows, test);
        return found == rows.end() ? -1 : static_cast<int>(found - rows.begin());
    }

    QString text(int number) const override
    {
        const MockRow& shown = row(number);
        return shown.key.isEmpty() ? shown.name : joined({shown.name, shown.state.word, shown.note});
    }
};

class MocksPanel::View : public RowView
{
public:
    explicit View(MocksPanel& panel) : RowView(*panel.m_model, MocksPanel::tr("Mocks")), m_panel(panel) {}

protected:
    void paintRow(QPainter& painter, const QRect& box, int number) const override
    {
        const MockRow& row = m_panel.m_model->row(number);
        if (row.key.isEmpty())
            return paintHeading(painter, box, row.name, row.note);
        RowLine line(painter, box.adjusted(theme::padding, 0, -theme::padding, 0));
        line.badge(row.state, row.form || row.needsAttention ? BadgeStyle::Tinted : BadgeStyle::Outlined);
        line.icon(row.icon, Colour::Muted);
        line.text(row.name, Colour::Text, Font::Body);
        line.text(row.note, row.form ? Colour::Muted : Colour::Faint, Font::Secondary, Qt::AlignRight);
    }

    bool opensOnClick(int) const override { return false; }

    void mousePressEvent(QMouseEvent* event) override
    {
        // Choosing a row shows its form, which may scroll the list.
        const int row = indexAt(event->pos()).row();
        const bool flips = isOnResult(*event);
        RowView::mousePressEvent(event);
        if (flips && currentRow() == row)
            m_panel.flip();
    }

    void mouseDoubleClickEvent(QMouseEvent* event) override
    {
        isOnResult(*event) ? mousePressEvent(event) : RowView::mouseDoubleClickEvent(event);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        event->key() == Qt::Key_Space ? m_panel.flip() : RowView::keyPressEvent(event);
    }

private:
    bool isOnResult(const QMouseEvent& event) const
    {
        const int number = indexAt(event.pos()).row();
        if (number < 0 || event.button() != Qt::LeftButton)
            return false;
        const MockRow& row = m_panel.m_model->row(number);
        return row.canFlip() &&
               event.pos().x() >= viewport()->width() - theme::padding - paint::badgeSize(row.state).width();
    }

    MocksPanel& m_panel;
};

MocksPanel::MocksPanel(Session& session)
    : Panel(session), m_model(new Model(this)), m_view(new View(*this)), m_form(new MockForm),
      m_treeRow(new QWidget), m_trees(new QComboBox),
      m_save(new QAction(theme::icon("save"), tr("&Mocks as a Scenario…"), this)),
      m_prolong(new QAction(theme::icon("hourglass"), tr("Give Actions a Duration"), this))
{
    m_trees->setAccessibleName(tr("Main tree"));
    m_trees->setPlaceholderText(tr("Choose the tree to run"));
    m_trees->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* top = new QHBoxLayout(m_treeRow);
    top->setContentsMargins(theme::padding, 4, theme::padding, 4);
    top->addWidget(new Label(tr("Main tree"), Colour::Muted, Font::Secondary));
    top->addWidget(m_trees, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_treeRow);
    column->addWidget(m_view, 1);
    column->addWidget(m_form);
    setFocusProxy(m_view);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    m_save->setToolTip(tr("Save these mocks as a scenario that includes the XML"));
    m_prolong->setToolTip(tr("Give %1 s to each action that would take time on a robot").arg(offeredSeconds));
    addHeaderAction(m_prolong);
    addHeaderAction(m_save);
    session.addMenuAction(Menu::Export, m_save);

    connect(m_save, &QAction::triggered, this, &MocksPanel::saveAsScenario);
    connect(m_prolong, &QAction::triggered, this, &MocksPanel::giveDurations);
    connect(m_trees, &QComboBox::textActivated, this, [this](const QString& tree) {
        apply({setMainTree(m_model->setup, tree.toStdString())}, tr("Choose the Main Tree"));
        this->session().restart();
        this->session().openDefinition({language::DefinitionKind::Tree, tree.toStdString()});
    });
    connect(m_view, &QWidget::customContextMenuRequested, this, &MocksPanel::showMenu);
    connect(m_view, &RowView::rowChosen, this, [this] { m_form->present(currentRow()); });
    connect(m_view, &RowView::rowOpened, this, [this] {
        const MockRow* row = currentRow();
        if (row && !row->span.empty() && this->session().document().isCompiled())
            this->session().goToSource(row->span);
        else
            m_form->setFocus();
    });
    connect(m_form, &MockForm::entered, this, &MocksPanel::enter);
    connect(&session, &Session::cursorChanged, this, &MocksPanel::followCursor);
    connect(&session, &Session::sourceRequested, this, [this](language::Span span) {
        if (const int number = rowWarnedOf(span); number >= 0) {
            this->session().showPanel("mocks");
            showRow(number);
        }
    });
    connect(&session, &Session::commanded, this, [this](RunCommand command) {
        if (command != RunCommand::Pause)
            followRun();
    });
    connect(&session.document(), &Document::compiled, this, &MocksPanel::followText);
    connect(&session.document(), &Document::changed, this,
            [this](const Change& change) { m_isNew |= change.cause == Change::Cause::Opened; });
    followText();
}

const MockRow* MocksPanel::currentRow() const
{
    const int number = m_view->currentRow();
    return number < 0 || m_model->row(number).key.isEmpty() ? nullptr : &m_model->row(number);
}

int MocksPanel::rowWarnedOf(language::Span span) const
{
    for (const language::Diagnostic& problem : m_model->scenario->diagnostics) {
        if (const auto& entry = problem.unwrittenEntry;
            entry && problem.span == span && session().document().isCompiled())
            return m_model->find([&](const MockRow& row) { return row.key == "value " + toQString(*entry); });
    }
    return -1;
}

void MocksPanel::showRow(int number)
{
    m_view->placeCurrent(number);
    m_form->present(currentRow());
    layout()->activate();
    m_view->scrollTo(m_model->index(number));
}

void MocksPanel::followText()
{
    const bool isNew = std::exchange(m_isNew, false);
    const bool hadTrees = !m_model->setup.trees.empty();
    const QString key = currentRow() && !isNew ? currentRow()->key : QString();
    const bool lackedValue = key.startsWith("value ") && currentRow()->needsAttention;
    m_model->show(session().document().scenario());
    const int same = key.isEmpty() ? -1 : m_model->find([&](const MockRow& row) { return row.key == key; });
    const int needed = m_model->find([](const MockRow& row) { return row.needsAttention; });
    const bool gotValue = lackedValue && same >= 0 && !m_model->row(same).needsAttention;
    m_view->placeCurrent((isNew || gotValue) && needed >= 0 ? needed : same);
    m_form->present(currentRow());
    if (isNew)
        m_view->scrollToTop();
    setCount(static_cast<int>(std::ranges::count(m_model->rows, true, &MockRow::needsAttention)));

    const language::MockSetup& setup = m_model->setup;
    const bool isBare = mocksFileOf(m_model->scenario->sources) != nullptr;
    QStringList trees;
    std::ranges::transform(setup.trees, std::back_inserter(trees), toQString);
    m_trees->clear();
    m_trees->addItems(trees);
    m_trees->setCurrentIndex(static_cast<int>(trees.indexOf(toQString(setup.run.child(1).name()))));
    m_treeRow->setVisible(!trees.empty() && (isBare || setup.run) &&
                          (trees.size() > 1 || m_trees->currentIndex() < 0));
    m_save->setEnabled(isBare);
    m_prolong->setEnabled(!offeredDurations(setup).empty());
    setEmptyMessage(m_view, "robot",
                    trees.empty() ? tr("Open or include a BehaviorTree.CPP file, and this lists the mocks "
                                       "that stand in for its leaves.")
                                  : tr("This tree has only built-in nodes, so there is nothing to mock."));

    // A bare tree has nothing to show on the map, which shares this place.
    const bool isOnMap =
        std::ranges::any_of(m_model->scenario->definitions, [](const language::Definition& definition) {
            return definition.kind <= language::DefinitionKind::Area;
        });
    if (isNew && (hadTrees || !trees.empty()))
        QMetaObject::invokeMethod(
            this,
            [this, name = trees.empty() || isOnMap ? "map" : "mocks"] {
                if (session().document().isOpen())
                    session().showPanel(name);
            },
            Qt::QueuedConnection);
}

void MocksPanel::followCursor()
{
    const Document& document = session().document();
    const language::Node element =
        document.isCompiled() ? debug::formAt(document.sources(), session().cursor()) : language::Node();
    if (!element || !language::xml::isXml(element) || rowWarnedOf(session().cursor()) >= 0)
        return;
    for (const std::string_view name :
         {language::xml::attribute(element, "name").value(), language::xml::idNodeOf(element).name()}) {
        const bool isLeaf = !*language::xml::childElements(element).begin();
        const int number = m_model->find(
            [&](const MockRow& row) { return row.key == (isLeaf ? "leaf " : "node ") + toQString(name); });
        if (number >= 0)
            return showRow(number);
    }
}

/// Brings up what keeps a run from beginning.
void MocksPanel::followRun()
{
    if (!session().document().isCompiled() || session().status() == RunStatus::Paused)
        return;
    const language::MockSetup& setup = m_model->setup;
    const language::SourceSet& sources = m_model->scenario->sources;
    const bool hasEntity =
        std::ranges::count(sources.forms(), std::string_view("entity"), &language::Node::head) > 0;
    if (mocksFileOf(sources) && !setup.trees.empty() && m_trees->currentIndex() < 0 &&
        (setup.run || !hasEntity)) {
        // The tree has been renamed, or the file had none when it was opened.
        if (const language::xml::Model model(sources); model.mainTree()) {
            session().document().apply({setMainTree(setup, model.mainTree()->name)},
                                       tr("Choose the Main Tree"));
            session().restart();
            return session().showMessage(tr("The tree to run is now %1.").arg(m_trees->currentText()));
        }
        session().showPanel("mocks");
        return session().showMessage(tr("This file names no main tree. Choose one in the Mocks panel."));
    }
    const int number = m_model->find([](const MockRow& row) { return row.needsAttention; });
    if (number < 0)
        return;
    session().showPanel("mocks");
    m_view->setCurrentIndex(m_model->index(number));
    m_view->scrollTo(m_model->index(number));
    if (!m_model->scenario->program)
        session().showMessage(tr("It cannot run until a known node stands in for %1. See the Mocks panel.")
                                  .arg(m_model->row(number).name));
}

void MocksPanel::apply(std::vector<language::Splice> splices, const QString& label)
{
    Document& document = session().document();
    if (!document.isCompiled())
        return session().showMessage(tr("Checking the text…"));
    const language::SourceSet before = document.sources();
    document.apply(std::move(splices), label);
    if (document.sources().files() != before.files())
        Q_EMIT edited(before);
}

void MocksPanel::enter(std::size_t field, const QString& typed)
{
    const MockRow* row = currentRow();
    if (!row || field >= row->fields.size())
        return;
    const language::Edit edit = row->fields[field].edit(typed.toStdString());
    if (!edit)
        return m_form->showRefusal(toQString(edit.refusal));
    if (!language::SourceFile(edit.splices[0].text).diagnostics().empty())
        return m_form->showRefusal(tr("That is not a whole value. See to its quotes and parentheses."));
    apply(edit.splices, tr("Mock %1").arg(row->name));
}

bool MocksPanel::lacksDurations() const
{
    return count() == 0 && m_prolong->isEnabled() && allAnswerAtOnce(m_model->setup);
}

void MocksPanel::giveDurations()
{
    apply(offeredDurations(m_model->setup), tr("Give Actions a Duration"));
}

void MocksPanel::flip()
{
    if (const MockRow* row = currentRow(); row && row->canFlip())
        apply({setResults(m_model->setup, *row->leaf, flipped(row->leaf->results))},
              tr("Flip %1").arg(row->name));
}

void MocksPanel::showMenu(QPoint point)
{
    const MockRow* row = currentRow();
    if (!row)
        return;
    QMenu menu;
    const auto add = [&](const QString& title, const language::Splice& splice) {
        // The text may be reloaded while the menu is open.
        menu.addAction(title,
                       [this, splice, scenario = m_model->scenario, label = tr("Mock %1").arg(row->name)] {
                           if (scenario == m_model->scenario)
                               apply({splice}, label);
                       });
    };
    if (row->canFlip())
        menu.addAction(tr("&Flip the Result\tSpace"), this, &MocksPanel::flip);
    for (const std::string& name : row->leaf ? std::span(row->leaf->names) : std::span<const std::string>())
        add(tr("Mock %1 Apart").arg(menuText(toQString(name))),
            setResults(m_model->setup, {name},
                       row->canFlip() ? row->leaf->results : std::vector{language::XmlStatus::Success}));
    if (row->form && (!row->leaf || row->form.head() == "stand-in"))
        add(tr("&Reset"), removeForm(row->form));
    if (!menu.isEmpty())
        menu.exec(m_view->viewport()->mapToGlobal(point));
}

void MocksPanel::saveAsScenario()
{
    const Document& document = session().document();
    if (!document.hasFile())
        return session().showMessage(tr("Save the XML first, so that a scenario can include it."));
    const QFileInfo tree(document.path());
    const QString path =
        askWhereToSave(*this, tr("Save the Mocks as a Scenario"),
                       tree.dir().filePath(tree.completeBaseName() + ".sand"), tr("Scenarios (*.sand)"));
    if (path.isEmpty() || !mocksFileOf(document.sources()))
        return;
    if (language::xml::isXmlFile(toPath(path)))
        return complainOfUnsaved(*this, path, tr("A scenario cannot have the name of an XML file."));
    const QFileInfo target(path);
    const std::string text =
        "(include " + language::quote(toPath(target.dir().relativeFilePath(tree.filePath())).string()) +
        ")\n" + mocksFileOf(document.sources())->text();
    if (const std::error_code error = language::replaceFile(toPath(path), text))
        return complainOfUnsaved(*this, path, QString::fromLocal8Bit(error.message()));
    session().showMessage(tr("Saved %1.").arg(target.fileName()));
}

} // namespace sandtable::ui

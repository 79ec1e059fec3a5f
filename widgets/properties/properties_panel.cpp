#include "widgets/properties/properties_panel.h"

#include "language/lexer.h"
#include "widgets/document/paths.h"
#include "widgets/properties/comment_field.h"
#include "widgets/properties/condition_builder.h"
#include "widgets/properties/xml_fields.h"
#include "widgets/session/definition_editor.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/words.h"

#include <QApplication>
#include <QCheckBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QGridLayout>
#include <QScrollArea>

namespace sandtable::ui {

using namespace language;

namespace {

QString subtitleOf(const Form& form)
{
    const Node node = form.node();
    if (xml::isXml(node))
        return toQString(xml::isTree(node) ? xml::treeName(node) : std::string(xml::idNodeOf(node).name()));
    if (form.category() == Category::Connection) {
        int number = 1;
        for (Node row = node.parent().child(2); row && row != node; row = row.next())
            number += row.isList();
        return PropertiesPanel::tr("%1, connection %2")
            .arg(toQString(node.parent().child(1).name()), QString::number(number));
    }
    for (const Argument& argument : form.arguments()) {
        if (argument.parameter && argument.parameter->kind == Kind::NewName)
            return toQString(node.head()) + u' ' + toQString(argument.first.name());
    }
    return toQString(node.head());
}

QToolButton* rowButton(const QString& icon, const QString& name)
{
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setIcon(theme::icon(icon));
    button->setToolTip(name);
    button->setAccessibleName(name);
    return button;
}

} // namespace

PropertiesPanel::PropertiesPanel(Session& session, QWidget* parent)
    : Panel(session, parent), m_scroll(new QScrollArea), m_help(new Label({}, Colour::Muted, Font::Secondary))
{
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);

    m_help->setContentsMargins(theme::padding, 4, theme::padding, 4);

    m_help->setMinimumWidth(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_scroll, 1);
    layout->addWidget(m_help);
    m_scroll->hide();
    m_help->hide();

    connect(&session, &Session::cursorChanged, this, &PropertiesPanel::comeForward);
    connect(&session, &Session::cursorChanged, this, &PropertiesPanel::follow);
    connect(&session, &Session::statusChanged, this, [this, &session] {
        if (session.status() > RunStatus::Ready && std::exchange(m_hasComeForward, false) && isVisible())
            session.showPanel("stack");
    });
    connect(&session.document(), &Document::changed, this, &PropertiesPanel::follow);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
        if (now)
            showHelp();
    });
}

PropertiesPanel::~PropertiesPanel()
{
    // The focus moves as the children go.
    qApp->disconnect(this);
}

void PropertiesPanel::comeForward()
{
    const Span cursor = session().cursor();
    const Node node = session().document().file(cursor.file).nodeAt(cursor.begin);
    const bool selectsForm = node.parent() && node.span() == cursor;
    // A dock that has been closed stays so.
    const QWidget* dock = parentWidget();
    while (dock && !qobject_cast<const QDockWidget*>(dock))
        dock = dock->parentWidget();
    if (selectsForm && session().status() <= RunStatus::Ready && !isVisible() && dock && !dock->isHidden()) {
        m_hasComeForward = true;
        session().showPanel("properties");
    }
}

void PropertiesPanel::showEvent(QShowEvent*)
{
    follow();
}

void PropertiesPanel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (m_scroll->isVisible())
        painter.fillRect(0, m_help->y(), width(), 1, theme::colour(Colour::Border));
    else if (definitionAtCursor(session()))
        paint::emptyMessage(painter, rect(), "error",
                            tr("This form has a syntax error. Mend that in the text first."));
    else
        paint::emptyMessage(painter, rect(), "properties",
                            tr("Select a statement, a node or a definition to change its values here."));
}

void PropertiesPanel::follow()
{
    const bool isEditable = isVisible() && !isUnclosed(definitionAtCursor(session()));
    const Form form = isEditable ? formAtCursor(session()) : Form();
    const SourceSet old = std::exchange(m_sources, session().document().sources());
    if (form.node() == m_form.node())
        return update();
    const std::vector<Field> oldFields =
        std::exchange(m_fields, form.node() ? fieldsOf(session(), form) : std::vector<Field>());
    // The widgets stay while they fit, so that the focus and a click in progress outlive an edit.
    const auto shape = [](const Field& field) {
        return std::tuple(field.type, field.label, field.isListed, field.takesPosition());
    };
    if (!form.node() || !m_form.node() || !std::ranges::equal(oldFields, m_fields, {}, shape, shape))
        build(form);
    m_form = form;

    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const Field& field = m_fields[index];
        const Row& row = m_rows[index];
        if (row.check)
            row.check->setChecked(!field.value.isEmpty());
        if (row.builder)
            row.builder->bind(field.condition);
        if (row.removal)
            row.removal->setEnabled(!field.value.isEmpty());
        if (row.value) {
            row.value->bind(field.parameters, field.value, field.write, tr("Change Value"));
            row.value->setPlain(field.plain);
            row.value->setOptional(field.isOptional);
            row.value->setPlaceholderText(field.placeholder);
        }
    }
    if (m_comment)
        m_comment->bind(form.node());
    setSubtitle(form.node() ? subtitleOf(form) : QString());
    showHelp();
}

void PropertiesPanel::build(const Form& form)
{
    std::optional<std::size_t> focused;
    if (QWidget* page = m_scroll->widget()) {
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            if (m_rows[index].value && m_rows[index].value->hasFocus())
                focused = index;
        }
        // Losing the focus must not write through nodes that are gone.
        for (ValueField* field : page->findChildren<ValueField*>())
            field->bind({}, {}, {}, {});
        std::exchange(m_comment, nullptr)->bind({});
        m_rows.clear();
        page->hide();
        m_scroll->takeWidget()->deleteLater();
    }
    m_scroll->setVisible(static_cast<bool>(form.node()));
    m_help->setVisible(static_cast<bool>(form.node()));
    update();
    if (!form.node())
        return;

    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(theme::padding, theme::gap, theme::padding, theme::gap);
    grid->setHorizontalSpacing(theme::gap);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    for (std::size_t index = 0; index < m_fields.size(); ++index)
        addRow(*grid, index);
    m_comment = new CommentField(session());
    m_comment->setFixedHeight(2 * m_comment->fontMetrics().lineSpacing() + 16);
    const int line = grid->rowCount();
    grid->addWidget(new Label(tr("Comment"), Colour::Muted, Font::Secondary), line, 0);
    grid->addWidget(m_comment, line, 1);
    grid->setRowStretch(line + 1, 1);
    m_scroll->setWidget(page);
    page->setAutoFillBackground(false);
    if (focused && *focused < m_rows.size() && m_rows[*focused].value)
        m_rows[*focused].value->setFocus();
}

void PropertiesPanel::addRow(QGridLayout& grid, std::size_t index)
{
    const Field& field = m_fields[index];
    const int line = grid.rowCount();
    std::size_t labelled = index;
    while (labelled > 0 && m_fields[labelled].label.isEmpty())
        --labelled;
    const QString name = m_fields[labelled].label;
    auto* label = new Label(field.label, Colour::Muted, Font::Secondary);
    label->setToolTip(plainToolTip(field.help));
    grid.addWidget(label, line, 0);

    Row& row = m_rows.emplace_back();
    if (field.type == Field::Type::Switch) {
        row.check = new QCheckBox;
        row.check->setAccessibleName(name);
        row.check->setMinimumHeight(theme::rowHeight);
        connect(row.check, &QCheckBox::clicked, this,
                [this, index](bool on) { write(index, on ? "on" : ""); });
        return grid.addWidget(row.check, line, 1);
    }
    row.value = new ValueField(session());
    row.value->setAccessibleName(name);
    if (field.type == Field::Type::Condition)
        return addCondition(grid, row, field);

    auto* controls = new QHBoxLayout;
    controls->setSpacing(2);
    controls->addWidget(row.value);
    if (field.takesPosition()) {
        QToolButton* pick = rowButton("point", tr("Pick on Map"));
        if (!field.isListed) {
            pick->setText(tr("Pick"));
            pick->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
        connect(pick, &QToolButton::clicked, row.value, &ValueField::pickOnMap);
        controls->addWidget(pick);
    }
    if (field.parameters.size() == 1 && field.parameters[0].kind == Kind::Path) {
        QToolButton* browse = rowButton("open", tr("Choose a File"));
        connect(browse, &QToolButton::clicked, this, [this, index] { chooseFile(index); });
        controls->addWidget(browse);
    }
    if (field.isListed) {
        row.removal = rowButton("close", tr("Remove"));
        connect(row.removal, &QToolButton::clicked, this, [this, index] { write(index, ""); });
        controls->addWidget(row.removal);
    }
    grid.addLayout(controls, line, 1);
}

void PropertiesPanel::addCondition(QGridLayout& grid, Row& row, const Field& field)
{
    const int line = grid.rowCount() - 1;
    auto* mode = new SegmentedControl({tr("Builder"), tr("Text")});
    row.builder = new ConditionBuilder(session());
    row.builder->setAccessibleName(field.label);
    grid.addWidget(mode, line, 1, Qt::AlignRight);
    grid.addWidget(row.builder, line + 1, 0, 1, 2);
    grid.addWidget(row.value, line + 2, 0, 1, 2);
    const auto choose = [this, row](int chosen) {
        m_prefersText = chosen == 1;
        row.builder->setHidden(m_prefersText);
        row.value->setHidden(!m_prefersText);
    };
    mode->setCurrent(m_prefersText);
    choose(m_prefersText);
    connect(mode, &SegmentedControl::chosen, this, choose);
}

void PropertiesPanel::write(std::size_t index, const std::string& text)
{
    applyEdit(session(), m_fields[index].write(text), text.empty() ? tr("Remove Value") : tr("Change Value"));
}

void PropertiesPanel::chooseFile(std::size_t index)
{
    const Node form = m_form.node();
    const SourceSet before = m_sources;
    const std::filesystem::path folder = form.file().path().parent_path();
    const QDir beside = folder.is_absolute() ? QDir(fromPath(folder)) : QDir::home();
    const QString others = tr("All files (*)");
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Choose a File"), beside.path(),
                                     form.head() == "terrain" ? elevationFilter() + ";;" + others : others);
    // The text may have been reloaded meanwhile.
    if (!path.isEmpty() && m_form.node() == form)
        write(index, quote((folder.is_absolute() ? beside.relativeFilePath(path) : path).toStdString()));
}

void PropertiesPanel::showHelp()
{
    QString help;
    if (xml::isXml(m_form.node()))
        help = xmlHelp(session(), m_form.node());
    else if (m_form.signature())
        help = translated(m_form.signature()->help);
    else if (m_form.isItem())
        help = tr("Runs %1 until it ends.").arg(toQString(m_form.node().head()));
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const Row& row = m_rows[index];
        if ((row.value && row.value->hasFocus()) || (row.check && row.check->hasFocus()))
            help = m_fields[index].help;
    }
    const bool isRoomy = height() > 260;
    m_help->setWordWrap(isRoomy);
    m_help->setElided(!isRoomy);
    m_help->setFixedHeight((isRoomy ? 2 : 1) * m_help->fontMetrics().lineSpacing() + 10);
    m_help->setText(help);
}

} // namespace sandtable::ui

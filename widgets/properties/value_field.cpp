#include "widgets/properties/value_field.h"

#include "language/core_forms.h"
#include "language/lexer.h"
#include "language/xml/node_model.h"
#include "widgets/properties/overlay.h"
#include "widgets/properties/suggestion_list.h"
#include "widgets/session/definition_editor.h"
#include "widgets/theme/words.h"

#include <QAction>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QScopedValueRollback>

namespace sandtable::ui {

using namespace language;

namespace {

bool isCall(Kind kind)
{
    return kind == Kind::Statement || kind == Kind::TreeNode;
}

/// Whether only a name that exists can stand there, so that the best match is what was meant.
bool wantsKnownName(Kind kind)
{
    return kind != Kind::Any && kind != Kind::Text && kind != Kind::Label && kind != Kind::NewName &&
           kind != Kind::Path;
}

std::vector<Parameter> valueParameters(std::vector<Parameter> all)
{
    std::erase_if(all, [&, isAlone = all.size() == 1](const Parameter& parameter) {
        const bool isTyped = isAlone && parameter.presence != Presence::Repeated;
        return parameter.isKeyword() || (categoryOf(parameter.kind) != Category::Value && !isTyped);
    });
    return all;
}

/// What the word after some others is for.
struct Expectation {
    std::optional<Parameter> parameter;
    const Signature* within = nullptr;
};

Expectation expectationAfter(const Scenario& scenario, const std::vector<Parameter>& field,
                             const QStringList& words, std::string_view owner)
{
    static const QStringList operators =
        QStringLiteral("and or not < <= =< = != >= > + - * / mod").split(u' ');
    std::vector<Parameter> left = valueParameters(field);
    const Signature* within = nullptr;
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QString& word = words[index];
        if (operators.contains(word) || word == u"(") {
            if (word != u"(" || left.empty() || !isCall(left[0].kind))
                left = {
                    parameters::one("VALUE", word.endsWith(u'=') || word == u"(" ? Kind::Any : Kind::Number)};
            continue;
        }
        if (left.empty() || word == u"to" || word == u")")
            continue;
        const std::vector<Choice> choices = choicesFor(scenario, left[0].kind, owner);
        // "move to" is move-to.
        auto found =
            std::ranges::find(choices, (word + u'-' + words.value(index + 1)).toStdString(), &Choice::name);
        if (found != choices.end())
            ++index;
        else
            found = std::ranges::find(choices, word.toStdString(), &Choice::name);
        const bool namesOnly = left[0].kind > Kind::Who && !isCall(left[0].kind);
        if (left[0].presence != Presence::Repeated)
            left.erase(left.begin());
        if (found != choices.end() && !namesOnly) {
            const std::vector<Parameter> more = valueParameters(found->parameters());
            left.insert(left.begin(), more.begin(), more.end());
            within = found->signature ? found->signature : within;
        }
    }
    return {left.empty() ? std::nullopt : std::optional(left[0]), within};
}

} // namespace

ValueField::ValueField(Session& session, QWidget* parent)
    : QLineEdit(parent), m_session(session), m_list(new SuggestionList(*this)),
      m_browse(new QAction(theme::icon("chevron-down"), tr("Show the Choices"), this))
{
    setFont(theme::font(Font::Code));
    setMaxLength(std::numeric_limits<int>::max());
    connect(this, &QLineEdit::textEdited, this, [this] { suggest(false); });
    connect(m_browse, &QAction::triggered, this, [this] {
        setFocus();
        m_list->isVisible() ? m_list->hide() : suggest(true);
    });
    connect(m_list, &SuggestionList::clicked, this, [this] {
        if (takeSuggestion(false))
            leave(Exit::Accepted);
    });
    // Its nodes are gone. Whoever owns it binds it again.
    connect(&session.document(), &Document::changed, this, [this] {
        if (m_isOverlay)
            m_writer = {};
    });
}

ValueField* ValueField::open(Session& session, QWidget& view, QRect box, std::vector<Parameter> parameters,
                             const QString& text, Writer writer, const QString& label)
{
    auto* field = new ValueField(session, &view);
    field->m_isOverlay = true;
    field->setAccessibleName(label);
    const bool isNew = isCall(parameters[0].kind) && text.size() <= 1;
    field->bind(std::move(parameters), isNew ? QString() : text, std::move(writer), label);
    field->setText(text);
    if (field->m_parameters[0].kind == Kind::Position) {
        QAction* pick = field->addAction(theme::icon("point"), QLineEdit::TrailingPosition);
        pick->setText(tr("Pick on Map"));
        connect(pick, &QAction::triggered, field, &ValueField::pickOnMap);
    }
    if (field->m_parameters[0].kind == Kind::Condition) {
        QAction* build = field->addAction(theme::icon("properties"), QLineEdit::TrailingPosition);
        build->setText(tr("Build It in Properties"));
        connect(build, &QAction::triggered, field, [field, &session] {
            field->leave(Exit::Cancelled);
            session.showPanel("properties");
        });
    }
    box.setWidth(std::max({box.width(), 220, field->fontMetrics().horizontalAdvance(text) + 80}));
    overlay(field, &ValueField::finished, session, view, box);
    if (!isNew)
        field->selectAll();
    const Kind kind = field->m_parameters[0].kind;
    if (isNew || (kind != Kind::Number && kind != Kind::Any))
        field->suggest(!isNew);
    return field;
}

ValueField* ValueField::open(Session& session, QWidget& view, QRect box, const Argument& argument)
{
    Parameter parameter = argument.parameter ? *argument.parameter : parameters::one("VALUE", Kind::Any);
    const Node node = argument.first;
    // Of `:priority 5`, only the number is edited.
    const Argument value{&parameter, node.is(NodeKind::Keyword) ? argument.last : node, argument.last};
    const bool isOptional = parameter.presence != Presence::Required || !argument.parameter;
    if (parameter.isKeyword())
        parameter.name.erase(0, 1);
    const auto write = [argument, value](const std::string& text) {
        return text.empty() ? remove(std::array{argument.first, argument.last})
                            : replace(value.first, value.last, text);
    };
    ValueField* field =
        open(session, view, box, {parameter}, toQString(shorthandOf(*session.document().scenario(), value)),
             write, tr("Change Value"));
    field->setOptional(isOptional);
    return field;
}

ValueField* ValueField::open(Session& session, QWidget& view, QRect box, PlainEntry entry,
                             const QString& text, Writer writer, const QString& label)
{
    auto* field = new ValueField(session, &view);
    field->m_isOverlay = true;
    field->setAccessibleName(label);
    field->bind({}, text, std::move(writer), label);
    field->setPlain(std::move(entry));
    box.setWidth(std::max({box.width(), 260, field->fontMetrics().horizontalAdvance(text) + 40}));
    overlay(field, &ValueField::finished, session, view, box);
    field->selectAll();
    field->suggest(field->m_plain->namesNode);
    return field;
}

void ValueField::bind(std::vector<Parameter> parameters, const QString& value, Writer writer,
                      const QString& label)
{
    m_parameters = std::move(parameters);
    m_writer = std::move(writer);
    m_label = label;
    m_value = value;
    if (text() != value) {
        setText(value);
        setCursorPosition(hasFocus() ? static_cast<int>(value.size()) : 0);
    }
    const Kind kind = m_parameters.empty() ? Kind::Any : m_parameters[0].kind;
    const bool hasChoices = wantsKnownName(kind) && kind != Kind::Number && !m_isOverlay;
    // Removing it would delete its button, perhaps under the very click whose change of focus led here.
    m_browse->setVisible(hasChoices);
    if (hasChoices && !actions().contains(m_browse))
        addAction(m_browse, TrailingPosition);
}

std::string ValueField::owner() const
{
    const auto key = behaviourKey(openBehaviour(m_session));
    return key ? key->name : std::string();
}

bool ValueField::commit()
{
    const QString typed = m_plain && !m_plain->namesNode ? text() : text().trimmed();
    if (typed == (m_plain ? m_value : m_value.trimmed()) || !m_writer || m_isWriting)
        return true;
    const bool isText = !m_parameters.empty() && m_parameters[0].kind == Kind::Text;
    Expansion expansion;
    if (m_plain)
        expansion.text = typed.toStdString();
    else if (!typed.isEmpty() || isText)
        expansion =
            expandShorthand(*m_session.document().scenario(), m_parameters, typed.toStdString(), owner());
    else if (!m_isOptional)
        expansion.problem = tr("This needs a value.").toStdString();
    const Edit edit = expansion ? m_writer(expansion.text) : Edit::refuse(expansion.problem);
    if (!edit) {
        m_list->present({}, -1, toQString(edit.refusal), Colour::Error);
        return false;
    }
    m_list->hide();
    const QScopedValueRollback writing(m_isWriting, true);
    if (edit.splices.empty())
        setText(m_value);
    return applyEdit(m_session, edit, QString(m_label));
}

void ValueField::pickOnMap()
{
    // An overlay is gone by the time that the map answers, so the request holds all that it needs.
    auto* request = new QObject(m_isOverlay ? parent() : this);
    connect(&m_session.document(), &Document::changed, request, [request, &session = m_session] {
        session.finishPicking({});
        request->deleteLater();
    });
    m_session.pickPosition(tr("Click the position on the map. Escape cancels."), request,
                           [&session = m_session, writer = m_writer, label = m_label](Coordinates at) {
                               const auto spell = [](double metres) {
                                   return spellNumber(std::round(metres));
                               };
                               applyEdit(session, writer(spell(at.x) + ' ' + spell(at.y)), label);
                           });
    connect(&m_session, &Session::pickingChanged, request, [request, &session = m_session] {
        session.document().disconnect(request);
        request->deleteLater();
    });
    if (m_isOverlay)
        leave(Exit::Cancelled);
}

void ValueField::suggestPlain(bool showAll)
{
    static const QRegularExpression lastWord(R"(\{?[\w@]*$)", QRegularExpression::UseUnicodePropertiesOption);
    const QString before = showAll ? QString() : text().left(cursorPosition());
    const QString query = m_plain->namesNode ? before : lastWord.match(before).captured();
    m_wordBegin = before.size() - query.size();
    m_wordEnd = showAll ? text().size() : before.size();
    const bool offers =
        m_plain->choices && m_writer && !query.contains(u' ') && !query.startsWith(u'<') &&
        (showAll || m_plain->namesNode || (!query.isEmpty() && !query[0].isDigit() && !hasSelectedText()));
    m_offered = offers ? search(m_plain->choices(), query) : std::vector<Choice>();
    std::vector<SuggestionList::Row> rows;
    for (const Choice& choice : m_offered)
        rows.push_back({lookOf(choice), helpOf(choice)});
    const bool picks = m_plain->namesNode && offers && !query.isEmpty();
    if (picks && std::ranges::count(m_offered, query.toStdString(), &Choice::name) == 0) {
        // Any name may be a node of the user's own, which comes second only to one that starts like it.
        const int place = !rows.empty() && rows[0].look.word.startsWith(query, Qt::CaseInsensitive);
        m_offered.insert(m_offered.begin() + place, {query.toStdString()});
        rows.insert(rows.begin() + place, {{"plus", query, Colour::Accent}, tr("A node of your own")});
    }
    m_list->present(std::move(rows), picks ? 0 : -1, m_plain->hint);
}

void ValueField::suggest(bool showAll)
{
    if (m_plain)
        return suggestPlain(showAll);
    static const QRegularExpression wordPattern(R"([()]|"[^"]*"?|[^\s()]+)");
    const QString before = showAll ? QString() : text().left(cursorPosition());
    QStringList words;
    for (const auto& match : wordPattern.globalMatch(before))
        words << match.captured();
    QString query =
        !words.empty() && before.endsWith(words.back()) && words.back() != u"(" && words.back() != u")"
            ? words.takeLast()
            : QString();
    m_offeredFrom = m_session.document().scenario();
    const Scenario& scenario = *m_offeredFrom;
    Expectation expected = expectationAfter(scenario, m_parameters, words, owner());
    // "move t" may still be on its way to move-to.
    if (!expected.parameter && !expected.within && !m_parameters.empty() &&
        wantsKnownName(m_parameters[0].kind)) {
        expected.parameter = m_parameters[0];
        query = before;
    }
    m_wordBegin = before.size() - query.size();
    m_wordEnd = showAll ? text().size() : before.size();

    const Kind kind = expected.parameter ? expected.parameter->kind : Kind::Flag;
    const bool isNumeral = !query.isEmpty() && !query[0].isLetter();
    std::vector<Choice> choices = choicesFor(scenario, kind, owner());
    for (std::size_t word = 0; expected.parameter && word < expected.parameter->words.size(); ++word)
        choices.push_back({expected.parameter->words[word]});
    m_offered = isNumeral ? std::vector<Choice>() : search(choices, query.trimmed());
    std::erase_if(m_offered, [](const Choice& choice) { return !toQString(choice.name)[0].isLetter(); });
    std::vector<SuggestionList::Row> rows;
    for (const Choice& choice : m_offered)
        rows.push_back({lookOf(choice), helpOf(choice)});

    QString hint;
    if (expected.within)
        hint = toQString(expected.within->usage());
    else if (kind == Kind::Condition)
        hint = tr("For example: fuel < 10 and not in-area camp");
    const bool picks = !query.isEmpty() && wantsKnownName(kind) && !rows.empty() &&
                       (isCall(kind) || rows[0].look.word.startsWith(query.trimmed().replace(u' ', u'-')));
    m_list->present(std::move(rows), picks ? 0 : -1, hint);
}

bool ValueField::takeSuggestion(bool goesOn)
{
    const int row = m_list->current();
    if (row < 0)
        return true;
    const Choice choice = m_offered[static_cast<std::size_t>(row)];
    const bool isSense = choice.signature
                             ? choice.signature->isExpression()
                             : choice.definition && choice.definition->kind == DefinitionKind::Sense;
    const bool wantsMore = m_plain ? goesOn && choice.node && m_value.isEmpty() && !choice.node->ports.empty()
                                   : !valueParameters(choice.parameters()).empty() && (goesOn || isSense);
    setSelection(static_cast<int>(m_wordBegin), static_cast<int>(m_wordEnd - m_wordBegin));
    insert(toQString(m_plain ? choice.name : spellName(choice.name)) + (wantsMore ? " " : ""));
    if (!wantsMore)
        m_list->hide();
    return !wantsMore;
}

void ValueField::leave(Exit exit)
{
    if (exit == Exit::Cancelled)
        setText(m_value);
    else if (!commit())
        return;
    m_list->hide();
    Q_EMIT finished(exit);
    if (!m_isOverlay && (exit == Exit::Next || exit == Exit::Previous))
        focusNextPrevChild(exit == Exit::Next);
}

bool ValueField::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        auto* key = static_cast<QKeyEvent*>(event);
        // With nothing typed, undo is the document's.
        if ((key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) && text() == m_value)
            return false;
        // What is saved or run includes what has just been typed.
        if (key->matches(QKeySequence::Save) || key->key() == Qt::Key_F5)
            commit();
        if (key->key() == Qt::Key_Escape)
            key->accept();
    } else if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Tab || key == Qt::Key_Backtab) {
            if (takeSuggestion(true))
                leave(key == Qt::Key_Tab ? Exit::Next : Exit::Previous);
            return true;
        }
    }
    return QLineEdit::event(event);
}

void ValueField::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Down:
    case Qt::Key_Up:
        if (m_list->isVisible() && !m_list->rows().empty())
            m_list->step(event->key() == Qt::Key_Down ? 1 : -1);
        else
            suggest(text() == m_value);
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (takeSuggestion(false))
            leave(Exit::Accepted);
        break;
    case Qt::Key_Escape: leave(Exit::Cancelled); break;
    default: QLineEdit::keyPressEvent(event);
    }
    // The view under an overlay must not act on keys that mean nothing here.
    event->accept();
}

void ValueField::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    if (isPassingFocus(*event) || m_isWriting)
        return;
    if (isVisible() && !commit()) {
        m_session.showMessage(m_list->hint());
        setText(m_value);
    }
    m_list->hide();
    if (m_isOverlay) {
        hide();
        deleteLater();
    }
}

void ValueField::hideEvent(QHideEvent* event)
{
    m_list->hide();
    QLineEdit::hideEvent(event);
}

void ValueField::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    if (m_parameters.empty() || m_parameters[0].unit == Unit::None)
        return;
    const QString unit = translated(symbol(m_parameters[0].unit));
    if (fontMetrics().horizontalAdvance(text() + unit) + 28 < width()) {
        QPainter painter(this);
        paint::text(painter, rect().adjusted(0, 0, -theme::gap, 0), unit, Colour::Faint, Font::Secondary,
                    Qt::AlignRight);
    }
}

} // namespace sandtable::ui

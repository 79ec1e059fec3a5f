#include "widgets/properties/condition_builder.h"

#include "language/core_forms.h"
#include "widgets/theme/controls.h"

#include <QBoxLayout>
#include <QComboBox>

namespace sandtable::ui {

using namespace language;

namespace {

/// What lies beyond these is shown as one test, in text.
constexpr int deepestGroup = 3;
constexpr std::size_t mostTerms = 24;
constexpr int groupIndent = 10;

const QStringList& comparisonSigns()
{
    static const QStringList signs{"<", "<=", "=", "!=", ">=", ">"};
    return signs;
}

QString signOf(Node test)
{
    const QString sign = test.head() == "=<" ? "<=" : toQString(test.head());
    return test.arguments().count() == 2 && comparisonSigns().contains(sign) ? sign : QString();
}

QToolButton* flatButton(const QString& icon, const QString& text, const QString& name, Colour colour)
{
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setIcon(theme::icon(icon, colour));
    button->setIconSize({12, 12});
    button->setText(text);
    button->setToolButtonStyle(text.isEmpty() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    button->setAccessibleName(name);
    button->setToolTip(name);
    return button;
}

} // namespace

ConditionBuilder::ConditionBuilder(Session& session, QWidget* parent) : QWidget(parent), m_session(session)
{
    (new QVBoxLayout(this))->setContentsMargins(6, 6, 4, 4);
}

void ConditionBuilder::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paint::rounded(painter, rect(), theme::cardRadius, theme::colour(Colour::Canvas),
                   theme::colour(Colour::Border));
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        if (!m_terms[index].isGroup)
            continue;
        std::size_t last = index;
        while (last + 1 < m_rows.size() && m_terms[last + 1].depth > m_terms[index].depth)
            ++last;
        const QPoint top = m_rows[index].negation->mapTo(this, m_rows[index].negation->rect().bottomLeft());
        const QPoint bottom = m_rows[last].negation->mapTo(this, m_rows[last].negation->rect().bottomLeft());
        painter.fillRect(QRect(top + QPoint(2, 5), QPoint(top.x() + 3, bottom.y())),
                         theme::translucent(Colour::Held, 0.6));
    }
}

void ConditionBuilder::collect(Node node, int depth)
{
    const Node inner = node.head() == "not" && node.arguments().count() == 1 ? node.child(1) : node;
    const bool isGroup = (inner.head() == "and" || inner.head() == "or") && depth < deepestGroup &&
                         m_terms.size() + inner.arguments().count() < mostTerms;
    m_terms.push_back({node, inner, depth, isGroup});
    for (const Node child : isGroup ? inner.arguments() : NodeRange({}))
        collect(child, depth + 1);
}

void ConditionBuilder::bind(Node condition)
{
    const std::vector<Term> old = std::exchange(m_terms, {});
    collect(condition, 0);
    const auto shape = [](const Term& term) { return std::pair(term.depth, term.isGroup); };
    if (!std::ranges::equal(old, m_terms, {}, shape, shape))
        build();
    for (std::size_t index = 0; index < m_terms.size(); ++index)
        fill(index);
}

void ConditionBuilder::build()
{
    for (const Row& row : std::exchange(m_rows, {})) {
        for (ValueField* field : {row.left, row.right}) {
            if (field)
                field->bind({}, {}, {}, {});
        }
    }
    if (m_body) {
        m_body->hide();
        m_body->deleteLater();
    }
    m_body = new QWidget(this);
    auto* rows = new QVBoxLayout(m_body);
    rows->setContentsMargins({});
    rows->setSpacing(4);
    std::vector<std::size_t> open;
    for (std::size_t index = 0; index <= m_terms.size(); ++index) {
        for (;
             !open.empty() && (index == m_terms.size() || m_terms[index].depth <= m_terms[open.back()].depth);
             open.pop_back())
            addAdders(*rows, open.back());
        if (index == m_terms.size())
            break;
        addRow(*rows, index);
        if (m_terms[index].isGroup || index == 0)
            open.push_back(index);
    }
    layout()->addWidget(m_body);
    m_body->show();
}

void ConditionBuilder::addRow(QVBoxLayout& layout, std::size_t index)
{
    const Term& term = m_terms[index];
    auto* line = new QHBoxLayout;
    line->setContentsMargins(term.depth * groupIndent, 0, 0, 0);
    line->setSpacing(4);
    layout.addLayout(line);

    Row& row = m_rows.emplace_back(Row{new QToolButton, new QComboBox});
    row.negation->setFixedWidth(row.negation->fontMetrics().horizontalAdvance(tr("not")) + 18);
    row.negation->setCheckable(true);
    row.negation->setAccessibleName(tr("Not"));
    row.negation->setToolTip(tr("Turns this into its opposite"));
    connect(row.negation, &QToolButton::clicked, this, [this, index](bool negated) {
        const Term& now = m_terms[index];
        const std::string text(now.inner.text());
        change(replace(now.whole, negated ? "(not " + text + ")" : text));
    });
    line->addWidget(row.negation);
    connect(row.sign, &QComboBox::activated, this,
            [this, index] { setSign(index, m_rows[index].sign->currentData().toString()); });
    row.sign->setFocusPolicy(Qt::StrongFocus);

    if (term.isGroup) {
        row.sign->addItem(tr("All"), "and");
        row.sign->addItem(tr("Any"), "or");
        row.sign->setAccessibleName(tr("Group"));
        line->addWidget(row.sign);
        line->addWidget(new Label(tr("of these true"), Colour::Muted, Font::Secondary), 1);
    } else {
        row.sign->addItem(tr("true"), QString());
        for (const QString& sign : comparisonSigns())
            row.sign->addItem(sign, sign);
        row.sign->setAccessibleName(tr("Comparison"));
        row.left = new ValueField(m_session);
        row.left->setAccessibleName(tr("Test"));
        row.right = new ValueField(m_session);
        row.right->setAccessibleName(tr("Compared with"));
        row.left->setMinimumWidth(56);
        row.right->setMinimumWidth(40);
        line->addWidget(row.left, 5);
        line->addWidget(row.sign);
        line->addWidget(row.right, 2);
    }
    if (index > 0) {
        QToolButton* removal = flatButton("close", {}, tr("Remove This Part"), Colour::Muted);
        connect(removal, &QToolButton::clicked, this, [this, index] { removeTerm(index); });
        line->addWidget(removal);
    }
}

void ConditionBuilder::addAdders(QVBoxLayout& layout, std::size_t index)
{
    auto* line = new QHBoxLayout;
    line->setContentsMargins((m_terms[index].depth + m_terms[index].isGroup) * groupIndent, 0, 0, 0);
    layout.addLayout(line);
    for (const bool isGroup : {false, true}) {
        QToolButton* button =
            isGroup ? flatButton("plus", tr("Group"), tr("Add a Group"), Colour::Accent)
                    : flatButton("plus", tr("Condition"), tr("Add a Condition"), Colour::Accent);
        connect(button, &QToolButton::clicked, this, [this, index, isGroup] { addTo(index, isGroup); });
        line->addWidget(button);
    }
    line->addStretch();
}

void ConditionBuilder::fill(std::size_t index)
{
    const Term& term = m_terms[index];
    const Row& row = m_rows[index];
    const QString sign = term.isGroup ? toQString(term.inner.head()) : signOf(term.inner);
    row.negation->setChecked(term.whole != term.inner);
    row.negation->setText(term.whole != term.inner ? tr("not") : tr("is"));
    row.sign->setCurrentIndex(sign.isEmpty() ? 0 : row.sign->findData(sign));
    if (term.isGroup)
        return;
    row.sign->setFixedWidth(row.sign->fontMetrics().horizontalAdvance(row.sign->currentText()) + 38);
    const Kind kind = sign.isEmpty()                  ? Kind::Condition
                      : sign == u"=" || sign == u"!=" ? Kind::Any
                                                      : Kind::Number;
    const Parameter parameter = parameters::one("VALUE", kind);
    const auto bindTo = [&](ValueField& field, Node node) {
        field.bind(
            {parameter}, toQString(shorthandOf(*m_session.document().scenario(), {&parameter, node, node})),
            [node](const std::string& text) { return replace(node, text); }, tr("Change Condition"));
    };
    bindTo(*row.left, sign.isEmpty() ? term.inner : term.inner.child(1));
    bindTo(*row.right, sign.isEmpty() ? Node() : term.inner.child(2));
    row.right->setHidden(sign.isEmpty());
}

void ConditionBuilder::change(const Edit& edit)
{
    if (!applyEdit(m_session, edit, tr("Change Condition")))
        bind(m_terms[0].whole);
}

void ConditionBuilder::setSign(std::size_t index, const QString& sign)
{
    const Node test = m_terms[index].inner;
    const bool compares = m_terms[index].isGroup || !signOf(test).isEmpty();
    if (compares)
        change(sign.isEmpty() ? replace(test, test.child(1).text())
                              : replace(test.first(), sign.toStdString()));
    else if (!sign.isEmpty())
        change(replace(test, '(' + sign.toStdString() + ' ' + std::string(test.text()) + " 0)"));
}

void ConditionBuilder::addTo(std::size_t index, bool isGroup)
{
    const Term term = m_terms[index];
    const std::string part = !isGroup ? "1" : term.inner.head() == "or" ? "(and 1)" : "(or 1)";
    const std::size_t before = m_terms.size();
    std::size_t end = index + 1;
    while (end < before && m_terms[end].depth > term.depth)
        ++end;
    change(term.isGroup ? insert({Place::Inside, term.inner}, part)
                        : replace(term.whole, "(and " + std::string(term.whole.text()) + ' ' + part + ')'));
    // The new test is the last of the rows that came.
    if (const std::size_t added = end + m_terms.size() - before - 1;
        m_terms.size() > before && m_rows[added].left) {
        m_rows[added].left->setFocus();
        m_rows[added].left->selectAll();
    }
}

void ConditionBuilder::removeTerm(std::size_t index)
{
    const Node node = m_terms[index].whole;
    const Node group = node.parent();
    const std::size_t count = group.arguments().count();
    if (count > 2)
        return change(remove(node));
    if (count == 2)
        return change(replace(group, (node.next() ? node.next() : group.child(1)).text()));
    const auto parent =
        static_cast<std::size_t>(std::ranges::find(m_terms, group, &Term::inner) - m_terms.begin());
    parent > 0 ? removeTerm(parent) : change(replace(m_terms[0].whole, "1"));
}

} // namespace sandtable::ui

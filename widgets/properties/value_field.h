#pragma once

#include "widgets/properties/commit_field.h"
#include "widgets/properties/editing.h"

#include <QLineEdit>

namespace sandtable::ui {

class SuggestionList;

/// Turns what was entered, as scenario text, into an edit. It is called at once or never, so it may hold
/// nodes of the current text as long as it is replaced when that changes.
using Writer = std::function<language::Edit(const std::string& text)>;

/// For a field whose text is taken just as it is typed, even if it is empty, as the values of XML are.
struct PlainEntry {
    /// What may be offered, or null. It is valid for as long as the field's writer.
    std::function<std::vector<language::Choice>()> choices;
    QString hint;
    /// The choices are nodes, and complete only the first word.
    bool namesNode = false;
};

/// A line in which values, a condition or a statement are typed, with completion. It takes the shorthand of
/// expandShorthand(), and says under itself what is wrong. Return, Tab and leaving it make the edit.
class ValueField : public QLineEdit, public CursorField
{
    Q_OBJECT

public:
    enum class Exit : std::uint8_t { Accepted, Cancelled, Next, Previous };

    explicit ValueField(Session& session, QWidget* parent = nullptr);

    /// An editor over `box` of a view, which goes away when it is done or the document changes. For a new
    /// statement, give one parameter of the kind Statement and what has been typed so far.
    static ValueField* open(Session& session, QWidget& view, QRect box,
                            std::vector<language::Parameter> parameters, const QString& text, Writer writer,
                            const QString& label);
    /// The same for an argument as it is in the current text.
    static ValueField* open(Session& session, QWidget& view, QRect box, const language::Argument& argument);
    static ValueField* open(Session& session, QWidget& view, QRect box, PlainEntry entry, const QString& text,
                            Writer writer, const QString& label);

    /// `label` names the undo step.
    void bind(std::vector<language::Parameter> parameters, const QString& value, Writer writer,
              const QString& label);
    /// Lets it be left empty, which the writer then gets.
    void setOptional(bool optional) { m_isOptional = optional; }
    /// With an entry, the parameters and the shorthand play no part.
    void setPlain(std::optional<PlainEntry> entry) { m_plain = std::move(entry); }
    /// Makes the edit if the text was changed. False if that was refused.
    bool commit();
    bool isHalfTyped() const override { return m_writer && text() != m_value; }
    /// Asks the map for a position, and writes that.
    void pickOnMap();
    const SuggestionList& suggestions() const { return *m_list; }

Q_SIGNALS:
    void finished(sandtable::ui::ValueField::Exit exit);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void suggest(bool showAll);
    void suggestPlain(bool showAll);
    /// Puts the highlighted name in the text. False if it then wants arguments.
    bool takeSuggestion(bool goesOn);
    void leave(Exit exit);
    std::string owner() const;

    Session& m_session;
    SuggestionList* m_list;
    QAction* m_browse;
    std::vector<language::Parameter> m_parameters;
    std::optional<PlainEntry> m_plain;
    QString m_value;
    Writer m_writer;
    QString m_label;
    bool m_isOptional = false;
    bool m_isOverlay = false;
    bool m_isWriting = false;
    /// The part of the text that a suggestion replaces.
    qsizetype m_wordBegin = 0;
    qsizetype m_wordEnd = 0;
    std::vector<language::Choice> m_offered;
    std::shared_ptr<const language::Scenario> m_offeredFrom;
};

} // namespace sandtable::ui

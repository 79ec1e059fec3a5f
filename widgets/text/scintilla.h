#pragma once

#include <Qsci/qsciscintillabase.h>

#include <string_view>

namespace sandtable::ui {

/// Scintilla with the scenario language's colours and folds, and plain ways to ask it things.
/// Positions are bytes of its own buffer, and lines count from 0.
class Scintilla : public QsciScintillaBase
{
    Q_OBJECT

public:
    /// Marks on ranges of text.
    enum class Indicator : std::uint8_t { Error = INDIC_CONTAINER, Warning, Match, Target, Brace };

    explicit Scintilla(QWidget* parent = nullptr);

    int send(unsigned int message, long first = 0, long second = 0) const;
    std::string_view bytes(int begin, int end) const;
    int length() const { return send(SCI_GETLENGTH); }
    int caret() const { return send(SCI_GETCURRENTPOS); }
    int lineOf(int position) const { return send(SCI_LINEFROMPOSITION, position); }
    int lineStart(int line) const { return send(SCI_POSITIONFROMLINE, line); }
    int lineEnd(int line) const { return send(SCI_GETLINEENDPOSITION, line); }
    /// The character's cell in the viewport, without a width.
    QRect boxAt(int position) const;
    /// The margin for icons.
    QRect gutter() const;

    void replace(int begin, int end, std::string_view text);
    void indicate(Indicator indicator, int begin, int end);
    void clearIndicator(Indicator indicator);
    /// The first match in [begin, end), as a start and an end.
    std::optional<std::pair<int, int>> search(const QByteArray& text, int begin, int end, int flags);
    void zoom(int steps);

protected:
    /// Colours and folds as XML. Call it before there is any text.
    void useXml() { m_isXml = true; }
    bool isXml() const { return m_isXml; }

    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void applyTheme();
    void fitLineNumbers();
    void styleUpTo(int position);

    bool m_isStyling = false;
    bool m_isXml = false;
};

} // namespace sandtable::ui

#include "widgets/text/scintilla.h"

#include "language/xml/node_model.h"
#include "language/xml/scanner.h"
#include "widgets/theme/looks.h"

#include <QScopedValueRollback>
#include <QWheelEvent>

namespace sandtable::ui {
namespace {

enum Margin { IconMargin, NumberMargin, FoldMargin };

/// A style's number is that of its Colour, but for these.
constexpr int commentStyle = 15;
/// Each style has a twin. Neighbouring signs alternate between the two, which keeps ligatures from forming.
constexpr int twin = 16;
constexpr int linePixels = 20;

long scintillaColour(const QColor& colour)
{
    return colour.red() | colour.green() << 8 | colour.blue() << 16;
}

long scintillaColour(Colour name)
{
    return scintillaColour(theme::colour(name));
}

bool formsLigatures(char byte)
{
    return std::string_view("<>=!-+*/:;.~|&#?_").find(byte) != std::string_view::npos;
}

char styleOf(int style, char byte, std::size_t column)
{
    return static_cast<char>(style + (column % 2 == 1 && formsLigatures(byte) ? twin : 0));
}

Colour colourOfTag(std::string_view tag)
{
    const language::xml::NodeModel* node = language::xml::knownNode(tag);
    if (node)
        return looks::of(*node).colour;
    return tag == "root" || tag == "BehaviorTree" || tag == "TreeNodesModel" || tag == "include"
               ? Colour::Held
               : Colour::Accent;
}

/// Appends a style for each byte, and returns how many elements are open at the end of the line.
int styleXmlLine(std::string_view line, int depth, language::xml::Scanner& scanner, std::string& styles)
{
    using Piece = language::xml::Scanner::Piece;
    scanner.scan(line, [&](Piece kind, std::string_view piece) {
        Colour colour = Colour::Faint;
        if (kind == Piece::TagName)
            colour = colourOfTag(piece);
        else if (kind == Piece::AttributeName)
            colour = language::xml::conditionPort(piece) ? Colour::Trigger : Colour::Muted;
        else if (kind == Piece::Value)
            colour = piece.starts_with('{') && piece.ends_with('}') ? Colour::Page : Colour::Running;
        else if (kind == Piece::Text)
            colour = Colour::Text;
        for (const char byte : piece)
            styles += styleOf(kind == Piece::Comment ? commentStyle : int(colour), byte, styles.size());
        depth = std::max(
            depth + (kind == Piece::Open) - (kind == Piece::OpenEnd || kind == Piece::CloseEmpty), 0);
    });
    return depth;
}

/// Appends a style for each byte, and returns how many lists are open at the end of the line.
int styleLine(std::string_view line, int depth, std::string& styles)
{
    using language::TokenKind;
    const std::size_t start = styles.size();
    styles.append(line.size(), static_cast<char>(Colour::Text));
    language::Token previous;
    for (auto token = language::nextToken(line, 0); token.kind != TokenKind::End;
         previous = std::exchange(token, language::nextToken(line, token.end))) {
        const bool isHead = previous.kind == TokenKind::Open;
        const int style =
            token.kind == TokenKind::Comment
                ? commentStyle
                : int(looks::ofToken(token.kind, line.substr(token.begin, token.end - token.begin), isHead,
                                     isHead && previous.begin == 0));
        for (std::uint32_t at = token.begin; at < token.end; ++at)
            styles[start + at] = styleOf(style, line[at], at);
        depth = std::max(depth + (token.kind == TokenKind::Open) - (token.kind == TokenKind::Close), 0);
    }
    return depth;
}

} // namespace

Scintilla::Scintilla(QWidget* parent) : QsciScintillaBase(parent)
{
    setFrameShape(NoFrame);
    send(SCI_SETCODEPAGE, SC_CP_UTF8);
    send(SCI_SETLEXER, SCLEX_CONTAINER);
    send(SCI_SETMODEVENTMASK, SC_MOD_INSERTTEXT | SC_MOD_DELETETEXT);
    send(SCI_SETUSETABS, false);
    send(SCI_SETINDENT, 2);
    send(SCI_SETTABWIDTH, 4);
    send(SCI_SETBACKSPACEUNINDENTS, true);
    send(SCI_SETSCROLLWIDTH, 1);
    send(SCI_SETSCROLLWIDTHTRACKING, true);
    send(SCI_SETLAYOUTCACHE, SC_CACHE_PAGE);
    send(SCI_SETYCARETPOLICY, CARET_SLOP | CARET_EVEN, 2);
    send(SCI_SETCARETWIDTH, 2);
    // A blinking caret would wake a paused window twice a second.
    send(SCI_SETCARETPERIOD, 0);
    send(SCI_SETCARETLINEVISIBLE, true);
    send(SCI_SETCARETLINEVISIBLEALWAYS, true);
    send(SCI_SETMARGINLEFT, 0, 4);

    send(SCI_SETMARGINTYPEN, IconMargin, SC_MARGIN_BACK);
    send(SCI_SETMARGINWIDTHN, IconMargin, 22);
    send(SCI_SETMARGINTYPEN, NumberMargin, SC_MARGIN_NUMBER);
    send(SCI_SETMARGINWIDTHN, FoldMargin, 14);
    send(SCI_SETMARGINMASKN, FoldMargin, static_cast<int>(0xFE000000));
    send(SCI_SETMARGINSENSITIVEN, FoldMargin, true);
    send(SCI_SETAUTOMATICFOLD, SC_AUTOMATICFOLD_SHOW | SC_AUTOMATICFOLD_CLICK | SC_AUTOMATICFOLD_CHANGE);
    for (int marker = SC_MARKNUM_FOLDEREND; marker <= int{SC_MARKNUM_FOLDEROPEN}; ++marker)
        send(SCI_MARKERDEFINE, marker, SC_MARK_EMPTY);

    applyTheme();
    connect(&Theme::instance(), &Theme::changed, this, &Scintilla::applyTheme);
    connect(this, &QsciScintillaBase::SCN_STYLENEEDED, this, &Scintilla::styleUpTo);
    connect(this, &QsciScintillaBase::SCN_ZOOM, this, &Scintilla::fitLineNumbers);
    connect(this, &QsciScintillaBase::SCN_MODIFIED, this, [this](int, int, const char*, int, int linesAdded) {
        if (linesAdded != 0)
            fitLineNumbers();
    });
}

int Scintilla::send(unsigned int message, long first, long second) const
{
    return static_cast<int>(SendScintilla(message, static_cast<unsigned long>(first), second));
}

std::string_view Scintilla::bytes(int begin, int end) const
{
    const long address =
        SendScintilla(SCI_GETRANGEPOINTER, static_cast<unsigned long>(begin), long{end - begin});
    return {reinterpret_cast<const char*>(address), static_cast<std::size_t>(end - begin)};
}

QRect Scintilla::boxAt(int position) const
{
    return {send(SCI_POINTXFROMPOSITION, 0, position), send(SCI_POINTYFROMPOSITION, 0, position), 0,
            send(SCI_TEXTHEIGHT)};
}

QRect Scintilla::gutter() const
{
    return {0, 0, send(SCI_GETMARGINWIDTHN, IconMargin), viewport()->height()};
}

void Scintilla::replace(int begin, int end, std::string_view text)
{
    send(SCI_SETTARGETRANGE, begin, end);
    SendScintilla(SCI_REPLACETARGET, text.size(), text.empty() ? "" : text.data());
}

void Scintilla::indicate(Indicator indicator, int begin, int end)
{
    send(SCI_SETINDICATORCURRENT, int(indicator));
    send(SCI_INDICATORFILLRANGE, begin, end - begin);
}

void Scintilla::clearIndicator(Indicator indicator)
{
    send(SCI_SETINDICATORCURRENT, int(indicator));
    send(SCI_INDICATORCLEARRANGE, 0, length());
}

std::optional<std::pair<int, int>> Scintilla::search(const QByteArray& text, int begin, int end, int flags)
{
    send(SCI_SETSEARCHFLAGS, flags);
    send(SCI_SETTARGETRANGE, begin, end);
    if (text.isEmpty() ||
        SendScintilla(SCI_SEARCHINTARGET, static_cast<uintptr_t>(text.size()), text.constData()) < 0)
        return {};
    return std::pair(send(SCI_GETTARGETSTART), send(SCI_GETTARGETEND));
}

void Scintilla::zoom(int steps)
{
    send(SCI_SETZOOM, std::clamp(send(SCI_GETZOOM) + steps, -3, 20));
}

void Scintilla::applyTheme()
{
    const QFont font = theme::font(Font::Code);
    SendScintilla(SCI_STYLESETFONT, STYLE_DEFAULT, QFontInfo(font).family().toUtf8().constData());
    send(SCI_STYLESETSIZEFRACTIONAL, STYLE_DEFAULT, font.pixelSize() * 7200 / logicalDpiY());
    send(SCI_STYLESETBACK, STYLE_DEFAULT, scintillaColour(Colour::Canvas));
    send(SCI_STYLESETFORE, STYLE_DEFAULT, scintillaColour(Colour::Faint));
    send(SCI_STYLECLEARALL);
    for (int style = 0; style < 2 * twin; ++style) {
        if (style % twin == commentStyle)
            send(SCI_STYLESETITALIC, style, true);
        else
            send(SCI_STYLESETFORE, style, scintillaColour(static_cast<Colour>(style % twin)));
    }
    const int spare = std::max(linePixels - QFontMetrics(font).height(), 0);
    send(SCI_SETEXTRAASCENT, spare / 2);
    send(SCI_SETEXTRADESCENT, spare - spare / 2);
    send(SCI_STYLESETBACK, STYLE_LINENUMBER, scintillaColour(Colour::Canvas));
    send(SCI_SETFOLDMARGINCOLOUR, true, scintillaColour(Colour::Canvas));
    send(SCI_SETFOLDMARGINHICOLOUR, true, scintillaColour(Colour::Canvas));
    send(SCI_SETCARETFORE, scintillaColour(Colour::Accent));
    send(SCI_SETCARETLINEBACK, scintillaColour(theme::tint(Colour::Text, 0.04, Colour::Canvas)));
    // Translucent, since Scintilla turns it a fixed grey once another program has a selection.
    send(SCI_SETSELBACK, true, scintillaColour(Colour::Accent));
    send(SCI_SETSELALPHA, 64);

    const auto define = [this](Indicator indicator, int shape, Colour colour, int fill, int outline) {
        send(SCI_INDICSETSTYLE, int(indicator), shape);
        send(SCI_INDICSETFORE, int(indicator), scintillaColour(colour));
        send(SCI_INDICSETALPHA, int(indicator), fill);
        send(SCI_INDICSETOUTLINEALPHA, int(indicator), outline);
        send(SCI_INDICSETUNDER, int(indicator), true);
    };
    define(Indicator::Error, INDIC_SQUIGGLE, Colour::Error, 0, 0);
    define(Indicator::Warning, INDIC_SQUIGGLE, Colour::Trigger, 0, 0);
    define(Indicator::Match, INDIC_STRAIGHTBOX, Colour::Current, 50, 120);
    define(Indicator::Target, INDIC_FULLBOX, Colour::Accent, 32, 0);
    define(Indicator::Brace, INDIC_STRAIGHTBOX, Colour::Accent, 50, 130);

    QPalette colours;
    colours.setColor(QPalette::Base, theme::colour(Colour::Canvas));
    colours.setColor(QPalette::Window, theme::colour(Colour::Canvas));
    setPalette(colours);
    fitLineNumbers();
}

void Scintilla::fitLineNumbers()
{
    const QByteArray widest(QByteArray::number(std::max(send(SCI_GETLINECOUNT), 10)).size(), '9');
    send(SCI_SETMARGINWIDTHN, NumberMargin,
         SendScintilla(SCI_TEXTWIDTH, STYLE_LINENUMBER, widest.constData()) + 5);
}

void Scintilla::styleUpTo(int position)
{
    // A new fold level makes Scintilla ask again, which would restyle all the lines before it each time.
    if (m_isStyling)
        return;
    const QScopedValueRollback styling(m_isStyling, true);
    const int first = lineOf(send(SCI_GETENDSTYLED));
    const int last = lineOf(position);
    std::string styles;
    // A line's state is the depth at its end, and above that what an XML scanner is in.
    const int state = first > 0 ? send(SCI_GETLINESTATE, first - 1) : 0;
    int depth = state & 0xFFFF;
    language::xml::Scanner scanner{static_cast<language::xml::Scanner::State>(state >> 16)};
    for (int line = first; line <= last; ++line) {
        const std::string_view text = bytes(lineStart(line), lineStart(line) + send(SCI_LINELENGTH, line));
        // So one missing parenthesis does not fold the rest of the file.
        const int before = !m_isXml && text.starts_with('(') ? 0 : depth;
        depth =
            std::min(m_isXml ? styleXmlLine(text, before, scanner, styles) : styleLine(text, before, styles),
                     int{SC_FOLDLEVELNUMBERMASK - SC_FOLDLEVELBASE});
        send(SCI_SETLINESTATE, line, depth | int(scanner.state) << 16);
        send(SCI_SETFOLDLEVEL, line,
             (SC_FOLDLEVELBASE + before) | (depth > before ? SC_FOLDLEVELHEADERFLAG : 0));
    }
    send(SCI_STARTSTYLING, lineStart(first));
    SendScintilla(SCI_SETSTYLINGEX, styles.size(), styles.c_str());
}

void Scintilla::paintEvent(QPaintEvent* event)
{
    QsciScintillaBase::paintEvent(event);
    QPainter painter(viewport());
    const int height = send(SCI_TEXTHEIGHT);
    const int left = gutter().width() + send(SCI_GETMARGINWIDTHN, NumberMargin);
    for (int row = event->rect().top() / height; row <= event->rect().bottom() / height; ++row) {
        const int line = send(SCI_DOCLINEFROMVISIBLE, send(SCI_GETFIRSTVISIBLELINE) + row);
        if (line >= send(SCI_GETLINECOUNT) || !(send(SCI_GETFOLDLEVEL, line) & SC_FOLDLEVELHEADERFLAG))
            continue;
        const bool isOpen = send(SCI_GETFOLDEXPANDED, line);
        painter.setOpacity(isOpen ? 0.6 : 1);
        paint::icon(painter, QRectF(left, row * height, send(SCI_GETMARGINWIDTHN, FoldMargin), height),
                    isOpen ? "chevron-down" : "chevron-right", isOpen ? Colour::Faint : Colour::Accent, 12);
        if (const QRect end = boxAt(lineEnd(line)); !isOpen && end.left() > left)
            paint::badge(painter, end.adjusted(theme::gap, 0, 60, 0), {"more"}, BadgeStyle::Tinted,
                         Qt::AlignLeft);
    }
}

void Scintilla::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoom((event->angleDelta().y() > 0) - (event->angleDelta().y() < 0));
    else
        QsciScintillaBase::wheelEvent(event);
}

} // namespace sandtable::ui

#include "widgets/manual/typesetting.h"

#include "widgets/manual/pages.h"
#include "widgets/theme/theme.h"

#include <QPixmap>
#include <QTextCursor>
#include <QTextTable>

namespace sandtable::ui::manual {
namespace {

constexpr int bodySize = 14;
constexpr int paragraphGap = 10;

/// Calls `change` with the format of each run of text in a block, and keeps what it makes of it.
template <class Change>
void changeRuns(const QTextBlock& block, Change change)
{
    for (QTextLayout::FormatRange run : block.textFormats()) {
        change(run.format);
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + run.start);
        cursor.setPosition(cursor.position() + run.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(run.format);
    }
}

void setRuns(const QTextBlock& block)
{
    const int level = block.blockFormat().headingLevel();
    const int size = level == 0 ? bodySize : std::max(30 - 5 * level, bodySize);
    changeRuns(block, [&](QTextCharFormat& format) {
        const bool isFixed = isCode(block) || format.fontFixedPitch();
        format.clearProperty(QTextFormat::FontSizeAdjustment);
        format.clearProperty(QTextFormat::FontPointSize);
        format.setProperty(QTextFormat::FontPixelSize, isFixed ? size - 1 : size);
        format.setFontFamilies(theme::font(isFixed ? Font::Code : Font::Body).families());
        if (format.fontWeight() > QFont::Normal)
            format.setFontWeight(QFont::DemiBold);
        if (format.isImageFormat()) {
            format.setAnchor(true);
            format.setAnchorHref(format.toImageFormat().name());
        } else if (format.hasProperty(QTextFormat::AnchorHref)) {
            format.setAnchor(true);
            format.setForeground(theme::colour(Colour::Accent));
        } else if (isFixed && !isCode(block)) {
            format.setForeground(theme::colour(Colour::Page));
        }
    });
}

void setSpacing(const QTextBlock& block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    format.setTopMargin(0);
    format.setBottomMargin(cursor.currentTable() ? 0 : block.textList() ? paragraphGap / 2 : paragraphGap);
    format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
    if (format.headingLevel() > 1)
        format.setTopMargin(2 * paragraphGap + (isCode(block.previous()) ? codePadding : 0));
    if (isCode(block)) {
        format.setNonBreakableLines(false);
        format.setLeftMargin(codePadding);
        format.setRightMargin(codePadding);
        format.setLineHeight(0, QTextBlockFormat::SingleHeight);
        format.setTopMargin(isCode(block.previous()) ? 0 : paragraphGap + codePadding);
        format.setBottomMargin(isCode(block.next()) ? 0 : paragraphGap + codePadding);
    }
    cursor.setBlockFormat(format);
}

void setTable(QTextTable& table)
{
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(theme::colour(Colour::Border));
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(6);
    format.setTopMargin(paragraphGap * 0.5);
    format.setBottomMargin(paragraphGap * 1.5);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    table.setFormat(format);
    for (int column = 0; column < table.columns(); ++column) {
        QTextTableCell cell = table.cellAt(0, column);
        QTextCharFormat heading = cell.format();
        heading.setBackground(theme::colour(Colour::Card));
        cell.setFormat(heading);
    }
}

} // namespace

void typeset(QTextDocument& document, const QString& markdown)
{
    document.setUndoRedoEnabled(false);
    document.setDefaultFont(theme::font(Font::Body));
    document.setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    document.setDocumentMargin(24);
    document.setIndentWidth(26);
    QTextCursor edit(&document);
    edit.beginEditBlock();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        setSpacing(block);
        setRuns(block);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            setTable(*table);
    }
    edit.endEditBlock();
}

void fitPictures(QTextDocument& document, int width, qreal pixelRatio)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (!block.text().contains(QChar::ObjectReplacementCharacter))
            continue;
        changeRuns(block, [&](QTextCharFormat& format) {
            if (!format.isImageFormat())
                return;
            const QString name = format.toImageFormat().name();
            const QPixmap whole(resourceOf(name));
            const int shown = std::min(width, whole.width());
            // The document would scale it without smoothing.
            document.addResource(QTextDocument::ImageResource, name,
                                 whole.scaledToWidth(qRound(shown * pixelRatio), Qt::SmoothTransformation));
            format.setProperty(QTextFormat::ImageWidth, qreal(shown));
        });
    }
}

bool isCode(const QTextBlock& block)
{
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

} // namespace sandtable::ui::manual

#pragma once

#include <QTextBlock>

namespace sandtable::ui::manual {

/// The room between a block of code and the edge of its box.
inline constexpr int codePadding = 10;

/// Fills a document from Markdown, in the theme's fonts and colours. Each picture links to itself.
void typeset(QTextDocument& document, const QString& markdown);

/// Scales the pictures down to a width.
void fitPictures(QTextDocument& document, int width, qreal pixelRatio);

bool isCode(const QTextBlock& block);

} // namespace sandtable::ui::manual

#pragma once

#include "language/span.h"
#include "widgets/theme/painting.h"

#include <chrono>
#include <memory>

namespace sandtable::trials {
struct Coverage;
}

namespace sandtable::ui {

class Document;

/// What the last test says of one form.
struct CoverageMark {
    /// In the current text.
    language::Span span;
    /// Running if it ran, Error if not, and Trigger if a part of it did not.
    Badge look;

    bool isFull() const { return look.colour == Colour::Running; }
    /// What is missing is what should catch the eye.
    double opacity() const { return isFull() ? 0.07 : 0.18; }
    /// For a line that ran, though this form on it did not.
    CoverageMark asPartOfLine() const;
    void tint(QPainter& painter, const QRectF& box) const;
    /// At the right of `room`, as much as fits.
    void label(QPainter& painter, const QRectF& room) const;
};

/// The coverage that the editors show. It follows its forms through edits. Window thread only.
class CoverageTint : public QObject
{
    Q_OBJECT

public:
    CoverageTint(const Document& document, QObject* parent);

    /// Null shows none.
    void show(std::shared_ptr<const trials::Coverage> coverage);
    /// In order of span.
    const std::vector<CoverageMark>& marks() const;
    /// That of the form which starts where the span does, or null.
    const CoverageMark* at(language::Span span) const;

Q_SIGNALS:
    /// Not sent for an edit.
    void changed();

private:
    const Document& m_document;
    std::shared_ptr<const trials::Coverage> m_coverage;
    mutable std::vector<CoverageMark> m_marks;
    /// The files that m_marks were made for.
    mutable std::vector<std::shared_ptr<const void>> m_markedFiles;
};

/// "3.4 ms", "12.0 s", "5.2 h"
QString briefDuration(std::chrono::duration<double> time);

} // namespace sandtable::ui

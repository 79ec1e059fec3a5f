#pragma once

#include "widgets/theme/painting.h"

#include <QWidget>

namespace sandtable::ui {

/// The names and the hint that hang under a field. It lies over the window, and never takes the focus.
class SuggestionList : public QWidget
{
    Q_OBJECT

public:
    struct Row {
        Badge look;
        QString help;
    };

    explicit SuggestionList(QWidget& field);

    /// Hides if there is nothing to show. `current` is -1 for none.
    void present(std::vector<Row> rows, int current, const QString& hint, Colour hintColour = Colour::Muted);
    const std::vector<Row>& rows() const { return m_rows; }
    const QString& hint() const { return m_hint; }
    int current() const { return isVisible() ? m_current : -1; }
    void step(int by);

Q_SIGNALS:
    void clicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    int shownRows() const;
    int rowAt(int y) const;

    QWidget& m_field;
    std::vector<Row> m_rows;
    int m_current = -1;
    int m_top = 0;
    QString m_hint;
    Colour m_hintColour = Colour::Muted;
};

} // namespace sandtable::ui

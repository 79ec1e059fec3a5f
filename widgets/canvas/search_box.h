#pragma once

#include "widgets/canvas/diagram.h"

#include <QWidget>

class QLineEdit;

namespace sandtable::ui {

class Canvas;
class Label;

/// Finds the items of a canvas by their text. Return and Shift+Return go from one to the next.
class SearchBox : public QWidget
{
    Q_OBJECT

public:
    explicit SearchBox(Canvas& canvas);
    void open();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void search();
    /// By 0, to the first match from the selection on.
    void go(int by);
    void showCount();

    Canvas& m_canvas;
    QLineEdit* m_field;
    Label* m_count;
    std::vector<ItemIndex> m_matches;
};

} // namespace sandtable::ui

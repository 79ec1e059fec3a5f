#pragma once

#include "widgets/manual/topic.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;

namespace sandtable::ui {

class PageView;

/// The manual in a window of its own: a page beside the contents, or beside what a search has found.
class ManualWindow : public QWidget
{
    Q_OBJECT

public:
    ManualWindow();

    /// Also shows and activates the window.
    void open(const Topic& topic);
    PageView& view() const { return *m_view; }

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeToolBar();
    QStringList words() const;
    void fillList();
    void markCurrentPage();

    QLineEdit* m_search;
    QTreeWidget* m_list;
    PageView* m_view;
};

} // namespace sandtable::ui

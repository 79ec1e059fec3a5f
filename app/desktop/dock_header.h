#pragma once

#include <QWidget>

#include <vector>

namespace sandtable::ui {

class Dock;

/// The tabs of a dock's whole group, and its panel's controls. Presses that it ignores reach the dock, which
/// is how a panel is dragged.
class DockHeader : public QWidget
{
    Q_OBJECT

public:
    explicit DockHeader(Dock& dock);

    /// The group, or the count of one of its panels, has changed.
    void forgetTabs();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Tab {
        Dock* dock = nullptr;
        /// Of its title and count.
        int wordsWidth = 0;
        QRect box;
        int padding = 0;
        bool isIcon = false;
    };

    /// Returns where the last one ends.
    int placeTabs(int padding, bool othersAsIcons);
    void layOut();
    Dock* dockAt(QPoint point) const;

    Dock& m_dock;
    QWidget* m_tools;
    std::vector<Tab> m_tabs;
    bool m_areTabsMeasured = false;
};

} // namespace sandtable::ui

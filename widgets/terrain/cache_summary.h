#pragma once

#include "debug/frame.h"

#include <QWidget>

namespace sandtable::ui {

/// A strip with the key to the page tints, how many pages have each, and how full the cache is.
class CacheSummary : public QWidget
{
    Q_OBJECT

public:
    explicit CacheSummary(QWidget* parent = nullptr);

    void setPages(const std::vector<debug::PageView>& pages, std::uint32_t budget);
    int count(debug::PageState state) const { return m_counts[static_cast<std::size_t>(state)]; }
    /// "16 of 16"
    QString budgetText() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::array<int, 3> m_counts{};
    std::uint32_t m_budget = 0;
};

} // namespace sandtable::ui

#pragma once

#include "language/span.h"
#include "widgets/inspector/row_view.h"

namespace sandtable::ui {

class Session;

/// One line of a stack or one trigger, ready to be painted.
struct Card {
    /// Without a box, it is one line that heads the cards under it.
    std::optional<CardStyle> box;
    int depth = 0;
    QString icon;
    Colour iconColour = Colour::Muted;
    QString title;
    std::string code;
    /// Beside the progress bar if there is one, and else after the title and code.
    QString detail;
    std::optional<double> progress;
    bool isSuspended = false;
    Badge state;
    BadgeStyle stateStyle = BadgeStyle::Tinted;
    /// Explains the state, under the rest.
    QString note;
    /// In the frame's sources.
    language::Span span;
};

/// Makes each card only when it is asked for, since an entity may have thousands of triggers.
class CardModel : public RowModel
{
public:
    using Maker = std::function<Card(std::size_t row)>;

    using RowModel::RowModel;
    void setCards(std::size_t count, Maker maker);
    Card card(int row) const { return m_maker(static_cast<std::size_t>(row)); }
    QString text(int row) const override;

private:
    Maker m_maker;
};

/// Cards that lead to their source.
class CardView : public RowView
{
    Q_OBJECT

public:
    CardView(Session& session, CardModel& model, const QString& accessibleName);
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

protected:
    void paintRow(QPainter& painter, const QRect& box, int row) const override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int across, int down) override;
    void dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) override;
    void rowsInserted(const QModelIndex& parent, int first, int last) override;

private:
    /// Gives the rows on screen the height that their notes need.
    void fitRows();
    void fitRow(int row);

    Session& m_session;
    CardModel& m_cards;
};

} // namespace sandtable::ui

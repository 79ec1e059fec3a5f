#pragma once

#include "debug/tree_trace.h"
#include "widgets/inspector/entity_panel.h"
#include "widgets/session/query.h"
#include "widgets/why/explanation_view.h"

class QPushButton;

namespace sandtable::ui {

class Label;
class SegmentedControl;

/// Why the selected entity did what it did on this tick, or why not the statement at the cursor.
class WhyPanel : public EntityPanel
{
    Q_OBJECT

public:
    explicit WhyPanel(Session& session);

private:
    /// What is explained. While it is the same, so is the answer.
    struct Subject {
        std::uint64_t branch = 0;
        Tick tick = 0;
        EntityId entity = EntityId::None;

        bool operator==(const Subject&) const = default;
    };

    struct Findings {
        debug::Explanation explanation;
        /// Of the tick on which the present trigger fired, if that was an earlier one.
        std::optional<debug::Explanation> origin;
        std::vector<debug::TreeTrace> trees;
    };

    void present(const debug::EntityView* entity) override;
    void addCommands();
    bool asksWhyNot() const;
    void showMode(bool whyNot);
    void showRows();
    void showWhy();
    void showWhyNot();
    void findArrivals();
    void findWriter(const std::string& variable, debug::Moment before);
    /// `words` makes the footer's sentence.
    template <class Search>
    void searchBack(Search search, std::function<QString(const debug::Occurrence&)> words);
    void clearFooter();
    void goThere();

    SegmentedControl* m_mode;
    QPushButton* m_began;
    ExplanationView* m_view;
    QWidget* m_footer;
    Label* m_footerText;
    QPushButton* m_goThere;

    std::optional<Subject> m_subject;
    std::optional<Findings> m_findings;
    /// When what the answer tells of began.
    Tick m_since = 0;
    /// Messages, signals and orders that came lately, as links to their senders.
    std::vector<WhyRow> m_arrivals;
    debug::Occurrence m_occurrence;
    /// Set while the footer answers a question of the user's, which the next explanation must not replace.
    bool m_keepsFooter = false;
    Query m_explaining;
    Query m_tracing;
    Query m_searching;
};

} // namespace sandtable::ui

#pragma once

#include "widgets/manual/topic.h"

#include <QTextBrowser>

namespace sandtable::ui {

/// Shows a page of the manual, and remembers where the reader has been. It reads only what is compiled in; a
/// click on any other link goes to the desktop's browser.
class PageView : public QTextBrowser
{
    Q_OBJECT

public:
    explicit PageView(QWidget* parent = nullptr);

    /// Goes to a topic and marks these words. False if the manual has no such page, heading or entry.
    bool open(const Topic& topic, const QStringList& words = {});
    Topic topic() const { return m_visits.value(m_current).topic; }

    void backward() override { revisit(m_current - 1); }
    void forward() override { revisit(m_current + 1); }

Q_SIGNALS:
    void topicChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Visit {
        Topic topic;
        QStringList words;
        /// The first character in view when the reader left.
        int top = 0;
    };

    void follow(const QUrl& link);
    void notePlace();
    void revisit(qsizetype index);
    void load(const QString& name);
    bool present();
    void fitPictures();
    QTextBlock find(const Topic& topic) const;
    void scrollTo(const QTextBlock& block, int margin);

    QTextDocument* m_page = nullptr;
    QList<Visit> m_visits;
    qsizetype m_current = -1;
};

} // namespace sandtable::ui

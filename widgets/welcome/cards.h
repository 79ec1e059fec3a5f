#pragma once

#include "language/scenario.h"

#include <QAbstractButton>

namespace sandtable::ui {

/// A button that is all picture, and that Return presses too.
class WelcomeButton : public QAbstractButton
{
public:
    WelcomeButton();

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

/// An example: a sketch of its places and entities, its name, and its first comment.
class ExampleCard : public WelcomeButton
{
public:
    explicit ExampleCard(const QString& path);

    QSize sizeHint() const override { return {280, 224}; }
    QSize minimumSizeHint() const override { return {180, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintSketch(QPainter& painter, const QRectF& box) const;

    std::shared_ptr<const language::Scenario> m_scenario;
};

/// A recent file's name over its folder.
class RecentRow : public WelcomeButton
{
public:
    explicit RecentRow(const QString& path);

    QSize sizeHint() const override { return {200, 44}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_path;
};

} // namespace sandtable::ui

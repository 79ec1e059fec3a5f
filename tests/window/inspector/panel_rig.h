#pragma once

#include "app/desktop/main_window.h"
#include "widgets/inspector/row_view.h"

#include <QAbstractItemModelTester>
#include <QTest>

namespace sandtable::test {

/// The text of every row of a view.
inline QStringList rowsOf(const ui::RowView& view)
{
    QStringList rows;
    for (int row = 0; row < view.model()->rowCount(); ++row)
        rows.append(view.model()->index(row, 0).data().toString());
    return rows;
}

inline void clickRow(ui::RowView& view, int row)
{
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                      view.visualRect(view.model()->index(row, 0)).center());
}

/// One panel on a session with no world behind it, so that a test can show it any frame. Its model is watched
/// by Qt's tester, and must never be reset.
template <class Type>
struct PanelRig {
    explicit PanelRig(const std::string& text, QSize size = {900, 400})
    {
        ui::setUpApplication();
        session.document().openText(text);
        panel = std::make_unique<Type>(session);
        view = panel->template findChild<ui::RowView*>();
        new QAbstractItemModelTester(view->model(), panel.get());
        QObject::connect(view->model(), &QAbstractItemModel::modelReset,
                         [] { QFAIL("The model was reset"); });
        QObject::connect(&session, &ui::Session::sourceRequested, [this](language::Span span) {
            source = ui::toQString(session.document().sources().text(span));
        });
        frame.scenario = session.document().scenario();
        frame.species = std::make_shared<std::vector<debug::Species>>();
        panel->resize(size);
        panel->show();
        view->setFocus();
        QCoreApplication::processEvents();
    }

    /// Shows a copy of `frame`, and paints it.
    void publish(bool isNewRun = false)
    {
        session.setFrame(std::make_shared<debug::Frame>(frame), isNewRun);
        // Layouts that a change has put off take a second round.
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    }

    /// The first form that starts so.
    language::Span span(std::string_view start) const
    {
        const language::SourceFile& file = frame.scenario->sources.file(language::FileId::Main);
        return file.nodeAt(static_cast<std::uint32_t>(file.text().find(start))).span();
    }

    QStringList rows() const { return rowsOf(*view); }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) { QTest::keyClick(view, key, modifiers); }

    QAction& action(const QString& text) const
    {
        const auto actions = panel->template findChildren<QAction*>();
        return **std::ranges::find(actions, text, &QAction::text);
    }

    ui::Session session;
    std::unique_ptr<Type> panel;
    ui::RowView* view = nullptr;
    debug::Frame frame;
    /// The text that the panel last led to.
    QString source;
};

} // namespace sandtable::test

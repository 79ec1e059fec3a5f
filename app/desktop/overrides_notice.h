#pragma once

#include "app/desktop/notice.h"
#include "widgets/session/session.h"

namespace sandtable::ui {

/// Says which seed and which values of params stand in for those in the text, and offers to clear them.
class OverridesNotice : public Notice
{
    Q_OBJECT

public:
    explicit OverridesNotice(Session& session);

private:
    void showOverrides();

    Session& m_session;
};

} // namespace sandtable::ui

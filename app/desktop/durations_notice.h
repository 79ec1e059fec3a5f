#pragma once

#include "app/desktop/notice.h"
#include "widgets/session/session.h"

namespace sandtable::ui {

class MocksPanel;

/// Says why an XML tree was over before anything could be seen, and offers to slow its mocks.
class DurationsNotice : public Notice
{
    Q_OBJECT

public:
    DurationsNotice(Session& session, MocksPanel& mocks);
};

} // namespace sandtable::ui

#pragma once

#include "app/gui/models/workspace.h"
#include "app/gui/widgets/banner.h"

namespace fatline::gui {

/// Lists what the project names that could run code, until the person trusts it.
class TrustBanner : public Banner {
    Q_OBJECT
public:
    explicit TrustBanner(Workspace& workspace);

    /// Does `action` at once if the project is trusted, and otherwise if the person now trusts it.
    void onceTrusted(const QString& agreement, const std::function<void()>& action);
    void revoke();

private:
    void follow();
    static QString headline();
    static QString explanation();
    /// Reports a failure, and plans again.
    bool conclude(const Status& changed);

    Workspace& m_workspace;
};

} // namespace fatline::gui

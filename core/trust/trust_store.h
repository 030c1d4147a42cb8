#pragma once

#include "core/support/result.h"
#include "core/trust/risk.h"

#include <set>

namespace fatline {

/// Settings and their values, as in Risk.
using Grants = std::set<std::pair<std::string, std::string>>;

/// None if the record is missing, damaged or from a later release.
Grants grantsFor(const std::string& folder);

/// Adds to what this user trusts in this folder. Pass what the person was shown: the file may have changed since.
Status grantTrust(const std::string& folder, const Risks& risks);

/// Forgets all that was trusted in this folder, which need not exist any more.
Status revokeTrust(const std::string& folder);

Strings trustedFolders();

} // namespace fatline

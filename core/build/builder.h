#pragma once

#include "core/build/build_event.h"
#include "core/graph/plan.h"
#include "core/store/receipt.h"

#include <stop_token>

namespace fatline {

/// Receives the receipt of a build that succeeded and would have nothing to do if repeated.
using ReceiptKeeper = std::function<void(Receipt)>;

/// Brings the plan's outputs up to date, holding the project's lock. The result has the plan's diagnostics too.
BuildResult buildPlan(const Plan& plan, const BuildOptions& options, const BuildListener& listener = {},
                      std::stop_token stop = {}, const ReceiptKeeper& keepReceipt = {});

} // namespace fatline

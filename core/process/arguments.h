#pragma once

#include "core/support/text.h"

namespace fatline {

/// The arguments of main() after the program's name. Those that Windows passes to main() are not in UTF-8.
Strings utf8Arguments(int argc, char** argv);

} // namespace fatline

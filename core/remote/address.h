#pragma once

#include "core/support/result.h"

namespace fatline::remote {

/// ssh://[USER@]HOST[:PORT]/PATH. The path is taken letter by letter, and "/~/" starts it in the home folder.
struct Address {
    std::string user;
    std::string host;
    std::string port;
    std::string path; ///< whole, or beginning with '~'

    /// Without the path: "ssh://me@cluster:22".
    std::string computer() const;
};

bool isAddress(std::string_view text);

/// Refuses a user or a host that ssh, or a shell that ssh starts, could take for something else.
Result<Address> parseAddress(std::string_view text);

/// The commands that run on that host before Fatline does, such as "module load rocm".
Strings setUpLinesOf(const Address& address);
Status saveSetUpLines(const Address& address, const Strings& lines);

} // namespace fatline::remote

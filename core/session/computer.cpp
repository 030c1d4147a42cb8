#include "core/session/computer.h"

namespace fatline::session {

Result<Computer> Computer::connect(const remote::Address& address, remote::LinkOptions options,
                                   const std::stop_token& stop) {
    Result<std::shared_ptr<remote::Link>> link = remote::Link::open(address, std::move(options), stop);
    if (!link)
        return link.error();
    Computer computer;
    computer.m_link = std::move(*link);
    return computer;
}

std::string Computer::addressOf(const std::string& path) const {
    return m_link ? m_link->address().computer() + (path.starts_with('/') ? "" : "/") + path : path;
}

} // namespace fatline::session

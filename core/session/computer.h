#pragma once

#include "core/remote/link.h"

namespace fatline::session {

template <auto Operation, typename Signature = std::remove_pointer_t<decltype(Operation)>>
struct Request;

/// It exists for the functions that operations.cpp lists.
template <auto Operation, typename Reply, typename... Parameters>
struct Request<Operation, Reply(Parameters...)> {
    static Reply send(remote::Link* link, Parameters... parameters);
};

/// Where a project is: this computer, or one at the far end of a link. Copies share the link.
class Computer {
public:
    Computer() = default;
    static Result<Computer> connect(const remote::Address& address, remote::LinkOptions options,
                                    const std::stop_token& stop);

    /// Calls one of the session's functions there. A lost connection is the error of a Result, and one of the
    /// `diagnostics` of a reply that has them; any other reply is then empty.
    template <auto Operation>
    auto ask(auto&&... arguments) const {
        return Request<Operation>::send(m_link.get(), std::forward<decltype(arguments)>(arguments)...);
    }

    /// Null for this computer.
    remote::Link* link() const { return m_link.get(); }
    /// How a person names a path there: "ssh://cluster/home/me", or for this computer the path itself.
    std::string addressOf(const std::string& path) const;

    bool operator==(const Computer&) const = default;

private:
    std::shared_ptr<remote::Link> m_link;
};

/// `fatline serve`.
void serve(ByteQueue& input, ByteQueue& output, const std::stop_token& stop);

} // namespace fatline::session

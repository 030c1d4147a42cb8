#pragma once

#include "tests/harness/scratch.h"

#include <atomic>
#include <list>
#include <thread>

#define REQUIRE_SSH() REQUIRE_INSTALLED(fatline::test::FarEnd::isPossible(), "OpenSSH's client and server")

namespace fatline::test {

/// A real OpenSSH server behind a port on loopback, with keys and a home folder of its own. The port can delay, cut and
/// freeze its connections. While it exists, FATLINE_SSH leads to it under the name "cluster", and under "inner"
/// with itself as the jump host.
class FarEnd {
public:
    struct Options {
        bool hasFatline = true;
        bool hostIsKnown = true;
        std::string passphrase; ///< of the user's key
    };

    static bool isPossible();
    explicit FarEnd(const Options& options);
    FarEnd() : FarEnd(Options{true}) {}
    FarEnd(const FarEnd&) = delete;
    FarEnd& operator=(const FarEnd&) = delete;
    ~FarEnd();

    static std::string addressOf(const std::string& path) { return "ssh://cluster" + path; }

    /// Closes the connections that are open.
    void cut() { ++m_cuts; }
    /// Those that are open pass nothing on any more, and stay open.
    void freeze() { ++m_freezes; }
    /// Whether a `fatline serve` with this home folder runs.
    bool isServing() const;

    Scratch home;                           ///< bin/ in it is first on PATH
    std::atomic<int> delayEachWay = 0;      ///< in milliseconds
    std::atomic<int64_t> bytesUntilCut = 0; ///< of both ways; 0 is never
    std::atomic<bool> refuses = false;
    std::atomic<int> connections = 0;

private:
    void writeConfiguration(const Options& options, int port) const;
    void relay(int socket, const std::stop_token& stop);

    Scratch m_keys;
    int m_listener = -1;
    std::atomic<int> m_cuts = 0, m_freezes = 0;
    std::list<std::jthread> m_relays;
    std::jthread m_acceptor;
};

} // namespace fatline::test

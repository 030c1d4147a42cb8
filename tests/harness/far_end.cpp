#include "tests/harness/far_end.h"

#include "core/process/environment.h"
#include "core/process/system_text.h"
#include "core/support/byte_queue.h"
#include "tests/harness/installed.h"

#include <arpa/inet.h>
#include <deque>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

namespace fatline::test {
namespace {

using Clock = std::chrono::steady_clock;

constexpr const char* server = "/usr/sbin/sshd";

/// Bytes that are passed on when their time has come.
class DelayLine {
public:
    void add(std::string_view bytes, int milliseconds) {
        const std::scoped_lock lock(m_mutex);
        m_pieces.emplace_back(Clock::now() + std::chrono::milliseconds(milliseconds), bytes);
    }

    std::string takeDue() {
        const std::scoped_lock lock(m_mutex);
        std::string due;
        for (; !m_pieces.empty() && m_pieces.front().first <= Clock::now(); m_pieces.pop_front())
            due += m_pieces.front().second;
        return due;
    }

    int millisecondsUntilDue(int atMost) {
        const std::scoped_lock lock(m_mutex);
        if (m_pieces.empty())
            return atMost;
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(m_pieces.front().first - Clock::now());
        return static_cast<int>(std::min<int64_t>(left.count(), atMost));
    }

private:
    std::mutex m_mutex;
    std::deque<std::pair<Clock::time_point, std::string>> m_pieces;
};

} // namespace

bool FarEnd::isPossible() {
    return isFile(server) && !program("ssh").empty();
}

FarEnd::FarEnd(const Options& options) : m_listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* general = reinterpret_cast<sockaddr*>(&address);
    if (bind(m_listener, general, size) != 0 || listen(m_listener, 8) != 0 ||
        getsockname(m_listener, general, &size) != 0)
        throw std::runtime_error("cannot listen on loopback");
    writeConfiguration(options, ntohs(address.sin_port));
    qputenv("FATLINE_SSH", m_keys.path("ssh").c_str());
    m_acceptor = std::jthread([this](const std::stop_token& stop) {
        for (pollfd waiting{m_listener, POLLIN, 0}; !stop.stop_requested();)
            if (poll(&waiting, 1, 20) > 0)
                m_relays.emplace_back(
                    std::bind_front(&FarEnd::relay, this, accept4(m_listener, nullptr, nullptr, SOCK_CLOEXEC)));
    });
}

FarEnd::~FarEnd() {
    m_acceptor = {};
    m_relays.clear();
    close(m_listener);
    qunsetenv("FATLINE_SSH");
}

void FarEnd::writeConfiguration(const Options& options, int port) const {
    // Run by root, the server wants this folder, which its service would make.
    mkdir("/run/sshd", 0755);
    m_keys.run({"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", "host"});
    m_keys.run({"ssh-keygen", "-q", "-t", "ed25519", "-N", options.passphrase, "-a", "1", "-f", "user"});
    home.write("bin/.keep", "");
    if (options.hasFatline)
        home.run({"ln", "-s", FATLINE_BIN_DIR "/fatline", "bin/fatline"});
    // bash reads it for a command that comes through ssh.
    home.write(".bashrc", "echo 'Welcome to the cluster'; printf '\\372no line break'; echo 'Quota: 99%' >&2\n");
    m_keys.write("sshd_config", "HostKey " + m_keys.path("host") + "\nAuthorizedKeysFile " + m_keys.path("user.pub") +
                                    "\nBanner " + m_keys.write("banner", "Authorised use only\n") +
                                    "\nStrictModes no\nUsePAM no\nPasswordAuthentication no\nPermitUserRC no\n"
                                    "KbdInteractiveAuthentication no\nKexAlgorithms curve25519-sha256\nSetEnv \"HOME=" +
                                    home.folder() + "\" \"PATH=" + home.path("bin") + ":" +
                                    environmentVariable("PATH") + "\" \"FATLINE_CACHE_DIR=" + cacheFolder() + "\"\n");
    m_keys.write("known_hosts", options.hostIsKnown ? "cluster " + m_keys.read("host.pub") : "");
    m_keys.write("config", "Host inner\nProxyJump cluster\nHost cluster inner\nHostName 127.0.0.1\nPort " +
                               std::to_string(port) +
                               "\nHostKeyAlias cluster\nIdentitiesOnly yes\nIdentityAgent none\nIdentityFile " +
                               m_keys.path("user") + "\nUserKnownHostsFile " + m_keys.path("known_hosts") +
                               "\nHost *\nHostName 127.0.0.1\nPort 1\n");
    chmod(m_keys.write("ssh", "#!/bin/sh\nexec ssh -F " + shellQuoted(m_keys.path("config")) + " \"$@\"\n").c_str(),
          0700);
}

void FarEnd::relay(int socket, const std::stop_token& stop) {
    const int on = 1;
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    const int cuts = m_cuts;
    const int freezes = m_freezes;
    ByteQueue input;
    DelayLine inwards, outwards;
    std::atomic<Clock::time_point> end = refuses ? Clock::now() : Clock::time_point::max();
    std::jthread daemon;
    if (!refuses) {
        ++connections;
        daemon = std::jthread([&](const std::stop_token& ended) {
            const auto onOutput = [&](Stream stream, std::string_view bytes) {
                if (stream == Stream::Output)
                    outwards.add(bytes, delayEachWay);
            };
            std::ignore = runProcess({{server, "-i", "-e", "-f", m_keys.path("sshd_config")}},
                                     {.stop = ended, .onOutput = onOutput, .input = &input});
            end = Clock::now() + std::chrono::milliseconds(delayEachWay + 10);
        });
    }
    std::string buffer(1 << 16, '\0');
    while (!stop.stop_requested() && cuts == m_cuts && Clock::now() < end.load()) {
        pollfd waiting{freezes == m_freezes ? socket : -1, POLLIN, 0};
        // Waking more often would take time from the compilers in a benchmark.
        const int pause = inwards.millisecondsUntilDue(outwards.millisecondsUntilDue(delayEachWay));
        if (poll(&waiting, 1, std::max(pause, 1)) > 0) {
            const ssize_t size = read(socket, buffer.data(), buffer.size());
            if (size <= 0)
                break;
            inwards.add({buffer.data(), static_cast<size_t>(size)}, delayEachWay);
        }
        const std::string in = inwards.takeDue();
        const std::string out = waiting.fd < 0 ? "" : outwards.takeDue();
        if (const int64_t left = bytesUntilCut; left > 0) {
            bytesUntilCut = std::max<int64_t>(left - std::ssize(in) - std::ssize(out), 0);
            if (bytesUntilCut == 0)
                break;
        }
        input.push(in);
        if (!out.empty())
            send(socket, out.data(), out.size(), MSG_NOSIGNAL);
    }
    input.push(inwards.takeDue());
    input.close();
    close(socket);
}

bool FarEnd::isServing() const {
    using namespace std::string_literals;
    return llvm::any_of(listFolder("/proc"), [&](const std::string& process) {
        return systemText(process + "/cmdline").ends_with("fatline\0serve\0"s) &&
               llvm::StringRef(systemText(process + "/environ")).contains("HOME=" + home.folder() + '\0');
    });
}

} // namespace fatline::test

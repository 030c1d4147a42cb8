#include "core/process/interrupts.h"

#include <atomic>
#include <csignal>
#include <thread>

namespace fatline {
namespace {
std::atomic<int> receivedSignal = 0;
}

std::stop_token stopOnInterrupt() {
    static const std::stop_token token = [] {
        sigset_t signals;
        sigemptyset(&signals);
        for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
            // One that is ignored, as under nohup, stays so.
            struct sigaction current{};
            if (sigaction(signal, nullptr, &current) == 0 && current.sa_handler != SIG_IGN)
                sigaddset(&signals, signal);
        }
        // A reader that went away, as `| head` does, must not end the program while its children run.
        sigaddset(&signals, SIGPIPE);
        pthread_sigmask(SIG_BLOCK, &signals, nullptr);
        std::stop_source source;
        std::thread([signals, source]() mutable {
            int received = 0;
            sigwait(&signals, &received);
            receivedSignal = received;
            source.request_stop();
        }).detach();
        return source.get_token();
    }();
    return token;
}

void endAsInterrupted() {
    const int received = receivedSignal;
    if (received == 0)
        return;
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, received);
    std::ignore = std::signal(received, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
    std::ignore = std::raise(received);
}

} // namespace fatline

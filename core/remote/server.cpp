#include "core/remote/server.h"

#include "core/remote/journal.h"
#include "core/support/message.h"

#include <list>

namespace fatline::remote {
namespace {

using Kind = Frame::Kind;
using Clock = std::chrono::steady_clock;

void answer(const Service& service, const Frame& call, ByteQueue& input, const FrameSink& send, std::stop_token stop) {
    const auto emitEvent = [&](uint64_t parameter, std::string event) {
        if (event.size() <= largestBody)
            send({Kind::Event, call.call, parameter, std::move(event)});
    };
    std::optional<std::string> reply = service.answer(std::string_view(call.body).substr(service.name.size() + 1),
                                                      {emitEvent, input, std::move(stop)});
    if (reply && reply->size() <= largestBody)
        return send({Kind::Reply, call.call, 0, std::move(*reply)});
    send({Kind::Refusal, call.call, 0,
          reply ? msg("the reply is larger than %1", formatBytes(largestBody)) : msg("the request cannot be read")});
}

class Outlet {
public:
    explicit Outlet(ByteQueue& output) : m_output(output) {}

    void send(const Frame& frame) {
        const std::scoped_lock lock(m_mutex);
        m_output.push(m_writer.toBytes(frame));
    }

private:
    ByteQueue& m_output;
    std::mutex m_mutex;
    FrameWriter m_writer;
};

/// One call, from its frame to its reply.
class Answer {
public:
    Answer(const Service& service, Frame call, Outlet& outlet, const Journal& journal, const std::stop_token& stopAll)
        : m_call(std::move(call)), m_outlet(outlet), m_isLasting(service.persistence == Persistence::Lasting) {
        const FrameSink send = std::bind_front(&Answer::send, this);
        const auto work = [this, &service](const FrameSink& sink, std::stop_token stop) {
            answer(service, m_call, m_input, sink, std::move(stop));
        };
        // After events have come, a missing journal means that this is another home folder, and not a lost call.
        if (m_isLasting && !journal.exists() && m_call.number == 0) {
            Result<FileLock> lock = journal.begin();
            if (!lock) {
                send({Kind::Refusal, m_call.call, 0, lock.error().message});
                return;
            }
            m_isRecording = true;
            m_recorder = std::jthread([=, this, held = std::move(*lock)] {
                journal.record(work, stopAll);
                m_isRecording = false;
            });
        }
        m_isSending = true;
        m_sender = std::jthread([=, this] {
            m_isLasting ? journal.follow(m_call.number, m_isRecording, send, m_gone.get_token())
                        : work(send, m_stop.get_token());
            m_isSending = false;
        });
    }

    uint64_t call() const { return m_call.call; }
    bool isOver() const { return !m_isSending && !m_isRecording; }

    void take(const Frame& frame) {
        if (frame.kind == Kind::Stop)
            m_stop.request_stop();
        if (frame.kind == Kind::Input)
            frame.body.empty() ? m_input.close() : m_input.push(frame.body);
        const std::scoped_lock lock(m_mutex);
        if (frame.kind == Kind::Taken)
            m_untaken -= std::min<uint64_t>(frame.number, m_untaken);
        m_changed.notify_all();
    }

    void loseNearEnd() {
        m_gone.request_stop();
        m_stop.request_stop();
    }

private:
    void send(const Frame& frame) {
        std::unique_lock lock(m_mutex);
        if (frame.kind == Kind::Event &&
            !m_changed.wait(lock, m_stop.get_token(), [this] { return m_untaken < eventWindow; }) && !m_isLasting)
            return;
        m_untaken += weightOf(frame);
        m_outlet.send(frame);
    }

    const Frame m_call;
    Outlet& m_outlet;
    const bool m_isLasting;
    ByteQueue m_input;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    size_t m_untaken = 0;
    std::stop_source m_stop, m_gone;
    std::atomic<bool> m_isRecording = false, m_isSending = false;
    std::jthread m_recorder, m_sender;
};

} // namespace

void serve(std::span<const Service> services, ByteQueue& input, ByteQueue& output, const ServerOptions& options,
           const std::stop_token& stop) {
    Journal::removeOld(options.journalFolder);
    std::atomic<Clock::time_point> lastHeard = Clock::now();
    const std::jthread watchdog([&](const std::stop_token& ended) {
        while (pauseFor(std::chrono::seconds(1), ended))
            if (Clock::now() - lastHeard.load() > options.longestSilence)
                input.close();
    });
    Outlet outlet(output);
    std::list<Answer> answers;
    const auto onFrame = [&](Frame frame) {
        answers.remove_if(std::mem_fn(&Answer::isOver));
        const Journal journal(options.journalFolder, frame.call);
        if (frame.kind == Kind::Ping)
            return outlet.send(frame);
        if (frame.kind == Kind::Done)
            return journal.remove();
        if (frame.kind == Kind::Stop)
            journal.requestStop();
        for (Answer& each : answers)
            if (each.call() == frame.call)
                return each.take(frame);
        if (frame.kind != Kind::Call)
            return;
        const size_t end = frame.body.find('\0');
        const auto service = std::ranges::find(services, std::string_view(frame.body).substr(0, end), &Service::name);
        if (service == services.end() || end == std::string::npos)
            return outlet.send({Kind::Refusal, frame.call, 0, msg("the request cannot be read")});
        answers.emplace_back(*service, std::move(frame), outlet, journal, stop);
    };
    FrameReader reader;
    for (std::string bytes = input.take(stop); !bytes.empty() && reader.read(bytes, onFrame); bytes = input.take(stop))
        lastHeard = Clock::now();
    output.close();
    for (Answer& each : answers)
        each.loseNearEnd();
}

} // namespace fatline::remote

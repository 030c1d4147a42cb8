#pragma once

#include <functional>
#include <memory>
#include <stop_token>

namespace fatline::gui {

/// Runs one piece of work at a time off the UI thread. Starting another, or destroying this, stops the last and drops
/// whatever it still sends, so a member can safely call back into its owner. The work itself must own what it reads.
class Background {
public:
    /// The work's end of the line.
    class Link {
    public:
        std::stop_token stop() const { return m_state->stop.get_token(); }
        /// Calls `action` on the UI thread, unless the work has been dropped by then.
        void post(std::function<void()> action) const;

    private:
        friend class Background;
        struct State {
            std::stop_source stop;
            bool wanted = true; ///< only the UI thread touches it
        };
        std::shared_ptr<State> m_state;
    };

    Background() = default;
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    ~Background() { drop(); }

    /// `done` receives, on the UI thread, what `work(std::stop_token)` returned.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        run([work = std::move(work), done = std::move(done)](const Link& link) mutable {
            auto result = std::make_shared<decltype(work(link.stop()))>(work(link.stop()));
            link.post([result, done]() mutable { done(std::move(*result)); });
        });
    }

    /// For work that reports as it goes.
    void run(std::function<void(const Link&)> work);

    /// Asks the work to end early. What it sends still arrives.
    void requestStop() const;
    void drop();

    /// True until everything that the work sent has arrived.
    bool isBusy() const { return m_link.m_state && m_link.m_state->wanted; }

    /// A program calls this before it ends, so that no child process outlives it.
    static void waitForAll();

    /// Runs work that needs no answer.
    static void detach(std::function<void()> work);

private:
    Link m_link;
};

/// Shares a value so large that even freeing it would hold up the UI thread.
template <typename T>
std::shared_ptr<const T> shareLarge(T value) {
    return {new T(std::move(value)), [](const T* shared) { Background::detach([shared] { delete shared; }); }};
}

/// The same for one that is shared already.
template <typename T>
std::shared_ptr<const T> adoptLarge(std::shared_ptr<const T> value) {
    const T* address = value.get();
    return {address ? shareLarge(std::move(value)) : nullptr, address};
}

} // namespace fatline::gui

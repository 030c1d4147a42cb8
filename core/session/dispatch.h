#pragma once

// Turns a call of a function into frames, and frames into a call. A parameter is a value, which is sent; a
// std::function, whose calls come back as events; a ByteQueue, which is fed; or a stop token.

#include "core/remote/server.h"
#include "core/session/computer.h"
#include "core/session/wire_forms.h"

namespace fatline::session {

/// What holds a parameter's value.
template <typename T>
using Held =
    std::conditional_t<std::same_as<T, ByteQueue&>, T,
                       std::conditional_t<std::same_as<T, std::string_view>, std::string, std::remove_cvref_t<T>>>;

template <typename Callback>
struct Events;

template <typename... Parameters>
struct Events<std::function<void(Parameters...)>> {
    using Callback = std::function<void(Parameters...)>;

    static Callback sender(const remote::CallContext& context, uint64_t parameter) {
        return [&context, parameter](Parameters... values) {
            wire::Writer out;
            (wire::write(out, values), ...);
            context.emitEvent(parameter, std::move(out.bytes));
        };
    }

    static bool receive(const Callback& callback, std::string_view event) {
        wire::Reader in(event);
        std::tuple<Held<Parameters>...> values{wire::read<Held<Parameters>>(in)...};
        const auto isThere = []<typename T>(const T& value) {
            if constexpr (wire::isA<T, std::shared_ptr>)
                return value != nullptr;
            else
                return true;
        };
        if (!in.isComplete() || !std::apply([&](const auto&... each) { return (isThere(each) && ...); }, values))
            return false;
        std::apply(callback, std::move(values));
        return true;
    }
};

template <typename T>
void putParameter(remote::Call& call, wire::Writer& out, uint64_t parameter, T& value) {
    using Plain = std::remove_const_t<T>;
    if constexpr (std::same_as<Plain, std::stop_token>)
        call.stop = value;
    else if constexpr (std::same_as<Plain, ByteQueue>)
        call.input = &value;
    else if constexpr (wire::isA<Plain, std::function>)
        call.listeners[parameter] = std::bind_front(&Events<Plain>::receive, std::cref(value));
    else
        wire::write(out, value);
}

template <typename T>
T takeParameter(const remote::CallContext& context, wire::Reader& in, uint64_t parameter) {
    if constexpr (std::same_as<T, std::stop_token>)
        return context.stop;
    else if constexpr (std::same_as<T, ByteQueue&>)
        return context.input;
    else if constexpr (wire::isA<T, std::function>)
        return Events<T>::sender(context, parameter);
    else
        return wire::read<T>(in);
}

template <auto Operation>
std::optional<std::string> answerTo(std::string_view arguments, const remote::CallContext& context) {
    return [&]<typename Reply, typename... Parameters>(Reply (*)(Parameters...)) -> std::optional<std::string> {
        wire::Reader in(arguments);
        [[maybe_unused]] uint64_t parameter = 0;
        const std::tuple<Held<Parameters>...> values{takeParameter<Held<Parameters>>(context, in, parameter++)...};
        if (!in.isComplete())
            return std::nullopt;
        return wire::encode(std::apply(Operation, values));
    }(Operation);
}

template <typename Reply>
Reply failedReply(const Diagnostic& why) {
    if constexpr (wire::isA<Reply, Result>) {
        return why;
    } else {
        Reply reply{};
        if constexpr (requires { reply.diagnostics; })
            reply.diagnostics = {why};
        if constexpr (requires { reply.stopped; })
            reply.stopped = why.code == "stopped";
        if constexpr (requires { reply.exitCode; })
            reply.exitCode = 1;
        return reply;
    }
}

std::span<const remote::Service> services();

template <auto Operation, typename Reply, typename... Parameters>
// NOLINTNEXTLINE(performance-unnecessary-value-param): they are the operation's own
Reply Request<Operation, Reply(Parameters...)>::send(remote::Link* link, Parameters... parameters) {
    if (!link)
        return Operation(std::forward<Parameters>(parameters)...);
    const remote::Service& service = *std::ranges::find(services(), &answerTo<Operation>, &remote::Service::answer);
    remote::Call call{.operation = std::string(service.name), .persistence = service.persistence};
    wire::Writer out;
    [[maybe_unused]] uint64_t parameter = 0;
    (putParameter(call, out, parameter++, parameters), ...);
    call.arguments = std::move(out.bytes);
    const Result<std::string> bytes = link->call(call);
    std::optional<Reply> reply = bytes ? wire::decode<Reply>(*bytes) : std::nullopt;
    return reply ? std::move(*reply) : failedReply<Reply>(bytes ? link->badReply() : bytes.error());
}

} // namespace fatline::session

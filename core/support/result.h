#pragma once

#include "core/support/diagnostic.h"

#include <memory>
#include <variant>

namespace fatline {

/// A value, or the diagnostic that says why there is none.
template <typename T>
class [[nodiscard]] Result {
public:
    Result()
        requires std::same_as<T, std::monostate>
    = default;
    Result(T value) : m_state(std::move(value)) {}
    Result(Diagnostic error) : m_state(std::make_shared<const Diagnostic>(std::move(error))) {}

    explicit operator bool() const { return m_state.index() == 0; }

    T& operator*() { return std::get<0>(m_state); }
    const T& operator*() const { return std::get<0>(m_state); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }

    const Diagnostic& error() const { return *std::get<1>(m_state); }

private:
    // The error is boxed so that a result is hardly larger than its value.
    std::variant<T, std::shared_ptr<const Diagnostic>> m_state;
};

/// `return {};` is success.
using Status = Result<std::monostate>;

} // namespace fatline

#pragma once

#include <comarca/comarca.h>
#include <comarca/error.hpp>

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <type_traits>

/// What every function of the C API does at its edge: it checks its arguments, does its work, and makes a status of the
/// `Result`.
namespace comarca::capi {

/// A condition on an argument. It holds no text of its own, so making one cannot fail.
struct Need {
    bool met = true;
    const char* name = nullptr; ///< Null for a pointer.
    std::int64_t value = 0;
};

using Needs = std::initializer_list<Need>;

[[nodiscard]] Need given(const auto* pointer) {
    return {.met = pointer != nullptr};
}

/// `value` must be from 0 to `last`.
[[nodiscard]] inline Need up_to(std::int64_t last, std::int64_t value, const char* name) {
    return {.met = value >= 0 && value <= last, .name = name, .value = value};
}

/// A place among `size` items.
[[nodiscard]] inline Need index_in(std::size_t size, std::int32_t index, const char* name) {
    return up_to(static_cast<std::int64_t>(size) - 1, index, name);
}

/// The caller's array of `count` items, which may be null if it is empty.
[[nodiscard]] inline Need given_array(const void* first, std::int32_t count) {
    return count > 0 ? given(first) : up_to(0, count, "a count");
}

/// Fails for the first that is not met.
[[nodiscard]] Result<void> check_needs(Needs needs);

/// Does `work`, which returns nothing or a `Result`, if the needs are met.
template <class Work>
[[nodiscard]] Result<void> provided(Needs needs, const Work& work) {
    if (Result<void> met = check_needs(needs); !met) {
        return met;
    }
    if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
        work();
    } else if (auto done = work(); !done) {
        return std::unexpected(std::move(done.error()));
    }
    return {};
}

/// Keeps the error for `comarca_last_error`, and returns the status.
comarca_status failed(comarca_status status, std::string_view place, std::string_view message) noexcept;

/// Calls `run(work)`, and keeps its error if it has one.
comarca_status status_of(Result<void> (*run)(const void* work), const void* work) noexcept;

/// The body of a C function.
comarca_status guarded(Needs needs, const auto& work) noexcept {
    const auto checked = [&] { return provided(needs, work); };
    return status_of([](const void* erased) { return (*static_cast<decltype(checked)*>(erased))(); }, &checked);
}

template <class T>
[[nodiscard]] Result<T> as_result(Result<T> result) {
    return result;
}

template <class T>
[[nodiscard]] Result<T> as_result(T value) {
    return Result<T>(std::move(value));
}

/// What `then` makes of a result's value, or else its error.
template <class T>
[[nodiscard]] auto after(Result<T> result, const auto& then) -> decltype(as_result(then(std::move(*result)))) {
    if (!result) {
        return std::unexpected(std::move(result.error()));
    }
    return as_result(then(std::move(*result)));
}

/// The body of a C function that sets `*out` to what `keep` makes of the value that `make` gives, with or without a
/// `Result` around it. On failure `*out` is null.
template <class T>
comarca_status give_pointer(Needs needs, T** out, const auto& make, const auto& keep) noexcept {
    if (out != nullptr) {
        *out = nullptr;
    }
    return guarded(needs, [&] {
        return provided({given(out)}, [&] {
            auto made = as_result(make());
            if (made) {
                *out = keep(std::move(*made));
            }
            return made;
        });
    });
}

template <class Handle, class Value>
[[nodiscard]] Handle* new_handle(Value value) {
    return new Handle{std::move(value)};
}

/// The body of a C function that makes a handle.
template <class Handle>
comarca_status hand_over(Needs needs, Handle** made, const auto& make) noexcept {
    return give_pointer(needs, made, make, [](auto value) { return new_handle<Handle>(std::move(value)); });
}

/// For `comarca_text_free`.
[[nodiscard]] char* new_text(std::string_view text);

/// The body of a C function that makes text.
comarca_status give_text(Needs needs, char** text, const auto& make) noexcept {
    return give_pointer(needs, text, make, new_text);
}

/// The caller's (out, capacity, count).
template <class T>
struct Output {
    T* out;
    std::int32_t capacity;
    std::int32_t* count;

    /// Makes the result from `item(index)` for each index below `size`.
    [[nodiscard]] Result<void> fill(std::size_t size, const auto& item) const {
        if (count != nullptr) {
            *count = static_cast<std::int32_t>(size);
        }
        if (out == nullptr) {
            return {};
        }
        if (capacity < 0 || static_cast<std::size_t>(capacity) < size) {
            return fail(ErrorCode{COMARCA_SHORT_ARRAY}, "the array must hold " + std::to_string(size) + " items");
        }
        for (std::size_t index = 0; index < size; ++index) {
            out[index] = item(index);
        }
        return {};
    }

    [[nodiscard]] Result<void> convert(const auto& items, const auto& converted) const {
        return fill(items.size(), [&](std::size_t index) { return converted(items[index]); });
    }

    [[nodiscard]] Result<void> copy(const auto& items) const {
        return convert(items, [](const auto& item) { return static_cast<T>(item); });
    }
};

template <class T>
Output(T*, std::int32_t, std::int32_t*) -> Output<T>;

} // namespace comarca::capi

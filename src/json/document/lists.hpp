#pragma once

#include "json/document/fields.hpp"

#include <vector>

namespace comarca::json {

/// What `item_json` makes of each item.
[[nodiscard]] array list_json(const auto& items, auto item_json) {
    array list;
    list.reserve(std::size(items));
    for (const auto& item : items) {
        list.emplace_back(item_json(item));
    }
    return list;
}

/// The items of a list that may be absent.
[[nodiscard]] inline std::vector<JsonField> items_if_any(const JsonField& list) {
    return list.has_value() ? list.items() : std::vector<JsonField>();
}

} // namespace comarca::json

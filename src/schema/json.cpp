#include "schema/json.h"

#include "core/match.h"

#include <nlohmann/json.hpp>

namespace totality {
namespace {

using Json = nlohmann::ordered_json;

Json convert(const Value& value) {
    return match(
        value.data, [](std::monostate) { return Json(); }, [](const auto& scalar) { return Json(scalar); },
        [](const Value::List& list) {
            Json array = Json::array();
            for (const Value& element : list) array.push_back(convert(element));
            return array;
        },
        [](const Value::Table& table) {
            Json object = Json::object();
            for (const Entry& entry : table) object[entry.key] = convert(entry.value);
            return object;
        });
}

} // namespace

std::string to_json(const Value& value) {
    return convert(value).dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace totality

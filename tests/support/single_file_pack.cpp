#include "support/single_file_pack.h"

#include "content/loading/load_content.h"
#include "schema/toml.h"

namespace totality {

ContentPack pack_from_toml(const std::string& toml, const std::string& file, Diagnostics& diagnostics) {
    const auto entries_in = [](const Value& value) {
        return value.as<Value::Table>() != nullptr ? std::span{*value.as<Value::Table>()} : std::span<const Entry>{};
    };
    ContentPack content_pack;
    const Value parsed = parse_toml(toml, file_location(file), diagnostics).value_or(Value{});
    for (const Entry& kind : entries_in(parsed))
        for (const Entry& definition : entries_in(kind.value))
            if (std::ranges::count(content_kinds(), kind.key) > 0 && is_id(definition.key) &&
                definition.value.as<Value::Table>() != nullptr)
                content_pack.sources.push_back({kind.key, definition.key, definition.value});
    return content_pack;
}

} // namespace totality

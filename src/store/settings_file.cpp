#include "store/settings_file.h"

#include "content/loading/definition_files.h"
#include "platform/file_lock.h"
#include "schema/decode.h"
#include "schema/encode.h"
#include "schema/json.h"
#include "schema/read_file.h"
#include "schema/toml.h"
#include "schema/toml_edit.h"
#include "schema/type.h"

#include <fmt/format.h>

namespace totality {
namespace {

constexpr const char* version_key = "version";

struct SettingsText {
    std::string text;
    Value table{Value::Table{}}; ///< migrated
    std::int64_t version = 1;
};

void throw_if_settings_invalid(const Diagnostics& diagnostics, const std::filesystem::path& file) {
    if (!diagnostics.ok())
        throw FileError{file.string(), fmt::format("fix it, or delete it to use the defaults\n{}",
                                                   fmt::join(diagnostics.lines(), "\n"))};
}

SettingsText load_settings(const std::filesystem::path& file, std::span<const SettingsMigration> migrations) {
    std::error_code error;
    if (!std::filesystem::exists(file, error)) return {.version = 0};
    Diagnostics diagnostics;
    SettingsText read{read_bytes(file, max_definition_bytes, "a file of settings", diagnostics).value_or("")};
    read.table = parse_toml(read.text, file_location(file.string()), diagnostics).value_or(Value{});
    if (const Value* version = read.table.find(version_key)) {
        read.version = version->as<std::int64_t>() != nullptr ? *version->as<std::int64_t>() : 0;
        if (read.version < 1) diagnostics.error(version->location, "version should be a whole number from 1");
    }
    throw_if_settings_invalid(diagnostics, file);
    if (read.version > std::ssize(migrations) + 1)
        throw NewerVersionError{file.string(), read.version, std::ssize(migrations) + 1};
    for (const SettingsMigration migrate : migrations.subspan(read.version - 1))
        migrate(std::get<Value::Table>(read.table.data));
    return read;
}

void decode_known(Value table, const std::filesystem::path& file, const Type& type, void* into) {
    std::erase_if(std::get<Value::Table>(table.data), [&](const Entry& entry) {
        return std::ranges::count(std::get<shape::Record>(type.shape).fields, entry.key, &Field::key) == 0;
    });
    FieldLocations origins;
    Diagnostics diagnostics;
    decode(table, type, into, DecodeTarget::inherited, {}, origins, diagnostics);
    throw_if_settings_invalid(diagnostics, file);
}

/// Three-way merge: applies the change from `base` to `mine` on top of `theirs`. A fixed-length list merges by
/// position. Any other list merges as a set and keeps the order of `theirs`.
Value merge_setting(const Type& type, const Value& base, const Value& mine, const Value& theirs) {
    const auto* list = std::get_if<shape::List>(&type.shape);
    if (list == nullptr || to_json(theirs) == to_json(base)) return mine;
    const Value::List& old_value = *base.as<Value::List>();
    const Value::List& new_value = *mine.as<Value::List>();
    Value::List merged = *theirs.as<Value::List>();
    if (list->resize == nullptr) {
        for (std::size_t i = 0; i < merged.size(); ++i)
            if (to_json(new_value[i]) != to_json(old_value[i])) merged[i] = new_value[i];
        return {merged};
    }
    const auto has = [](const Value::List& values, const Value& value) {
        return std::ranges::any_of(values, [&](const Value& one) { return to_json(one) == to_json(value); });
    };
    std::erase_if(merged, [&](const Value& value) { return has(old_value, value) && !has(new_value, value); });
    for (const Value& value : new_value)
        if (!has(old_value, value) && !has(merged, value)) merged.push_back(value);
    return {merged};
}

} // namespace

void read_settings(const std::filesystem::path& file, const Type& type, void* into,
                   std::span<const SettingsMigration> migrations) {
    decode_known(load_settings(file, migrations).table, file, type, into);
}

void write_settings_changes(const std::filesystem::path& file, const Type& type, void* settings, const void* after,
                            std::span<const SettingsMigration> migrations) {
    const Value old_value = encode(type, settings, {});
    const Value new_value = encode(type, after, {});
    if (to_json(old_value) == to_json(new_value)) return;

    make_folder(file.parent_path(), Permissions::owner_only);
    const FileLock lock{file.parent_path()};
    SettingsText read = load_settings(file, migrations);
    decode_known(read.table, file, type, settings);
    const Value stored = encode(type, settings, {});
    const std::int64_t newest = std::ssize(migrations) + 1;
    read.text = with_value_set(read.text, {version_key}, {newest});
    for (const Field& field : std::get<shape::Record>(type.shape).fields) {
        const std::string key{field.key};
        const Value& value = *new_value.find(key);
        if (to_json(value) != to_json(*old_value.find(key)))
            read.text = with_value_set(read.text, {key},
                                       merge_setting(field.type(), *old_value.find(key), value, *stored.find(key)));
        else if (const Value* migrated = read.table.find(key); migrated != nullptr && read.version < newest)
            read.text = with_value_set(read.text, {key}, *migrated);
    }
    require_not_read_only(file);
    write_atomic(file, read.text);
}

} // namespace totality

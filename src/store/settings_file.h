/// Reads and writes a flat struct of settings as a TOML file that the user may also edit.
#pragma once

#include "platform/files.h"
#include "schema/field.h"
#include "schema/value.h"

#include <span>

namespace totality {

/// Upgrades the file's table by one version.
using SettingsMigration = void (*)(Value::Table& table);

constexpr std::array<SettingsMigration, 0> settings_migrations{};

/// A missing file or key changes nothing, and an unknown key is ignored. Throws a `FileError` that lists every error.
void read_settings(const std::filesystem::path& file, const Type& type, void* into,
                   std::span<const SettingsMigration> migrations = settings_migrations);

/// `settings` holds the previous values on entry, and is overwritten with the file's current values.
void write_settings_changes(const std::filesystem::path& file, const Type& type, void* settings, const void* after,
                            std::span<const SettingsMigration> migrations);

/// Writes only the keys that differ between `before` and `after` into the current file. This preserves comments,
/// unknown keys and other processes' changes, even within a list. Throws `FileError` and leaves the file unchanged if
/// it cannot be read.
template <class T>
void write_settings(const std::filesystem::path& file, T before, const T& after,
                    std::span<const SettingsMigration> migrations = settings_migrations) {
    write_settings_changes(file, type_of<T>(), &before, &after, migrations);
}

} // namespace totality

/// A flat struct of settings, kept in a TOML file that a person may edit too.
#pragma once

#include "platform/files.h"
#include "schema/field.h"
#include "schema/value.h"

#include <span>

namespace totality {

/// Brings the file's table from one version to the next.
using SettingsMigration = void (*)(Value::Table& table);

constexpr std::array<SettingsMigration, 0> settings_migrations{};

/// A missing file or key changes nothing, and an unknown key is passed over. Throws a BadFile that lists every problem.
void read_settings(const std::filesystem::path& file, const Type& type, void* into,
                   std::span<const SettingsMigration> migrations = settings_migrations);

/// `settings` holds what they were, and what the file holds is then read over it.
void write_changes(const std::filesystem::path& file, const Type& type, void* settings, const void* after,
                   std::span<const SettingsMigration> migrations);

/// Writes just the keys that differ between the two into the file as it is now. So its comments and unknown keys stay,
/// as does what another process has changed, even within a list. A file that cannot be read is left alone, with a
/// BadFile.
template <class T>
void write_settings(const std::filesystem::path& file, T before, const T& after,
                    std::span<const SettingsMigration> migrations = settings_migrations) {
    write_changes(file, type_of<T>(), &before, &after, migrations);
}

} // namespace totality

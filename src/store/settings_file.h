/// A flat struct of settings, kept in a TOML file that a person may edit too.
#pragma once

#include "schema/field.h"
#include "schema/value.h"
#include "store/files.h"

#include <span>

namespace totality {

/// Brings the file's table from one version to the next.
using SettingsMigration = void (*)(Value::Table& table);

constexpr std::array<SettingsMigration, 0> settings_migrations{};

/// A missing file or key changes nothing, and an unknown key is passed over. Throws a BadFile that lists every problem.
void read_settings(const std::filesystem::path& file, const Type& type, void* into,
                   std::span<const SettingsMigration> migrations = settings_migrations);

/// Writes just the keys that differ between the two into the file as it is now. So its comments and unknown keys stay,
/// as does what another process has changed. Throws BadFile.
void write_settings(const std::filesystem::path& file, const Type& type, const void* before, const void* after,
                    std::span<const SettingsMigration> migrations = settings_migrations);

} // namespace totality

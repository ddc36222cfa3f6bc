/// Upgrades a section of an archive from one version to the next. This happens before the section is unpacked or
/// validated, so old data is never checked against today's structs or constants.
#pragma once

#include "schema/column.h"
#include "schema/value.h"

namespace totality {

struct Content;

/// Changes some keys of every record at one path.
struct MigrationStep {
    /// As in tests/store/stored_keys.txt, such as "STAT.enemies.slots" or "STAT.goal=descent.rooms". It passes through
    /// lists. A section that has nothing there is left alone.
    std::string_view path;

    /// The keys that `convert` reads, changes or removes. Only these become values, because a value takes some twenty
    /// times the memory of a cell.
    std::span<const std::string_view> keys;

    /// Called for each record, with those of the keys that it has (see schema/column_values.h). What the table holds
    /// afterwards replaces them. `content` is the run's own, already migrated. It is null in the sections that are read
    /// without it: CNTT, RCRD and HEAD.
    void (*convert)(Value::Table& record, const Content* content);

    /// Used instead, by a step that rewrites more values than would fit in memory. It gets the whole section, and
    /// its path and keys only record what it removes.
    void (*convert_section)(Column& section) = nullptr;
};

/// The steps from one version to the next, in order.
using Migration = std::span<const MigrationStep>;

/// `tag` is the section's four letters. Throws `CorruptData`.
void migrate(Column& section, std::string_view tag, Migration migration, const Content* content);

/// Suspended runs and replays hold the same structs, so they share versions. The first upgrades version 1.
extern const std::array<Migration, 1> archive_migrations;

} // namespace totality

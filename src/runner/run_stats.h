/// Converts a run into the record and stat counters that a profile stores, and applies meta-progression to a new run.
#pragma once

#include "content/rules/meta_progress.h"
#include "protocol/run_record.h"
#include "runner/run.h"

namespace totality {

/// A run is practice, and earns nothing, if it is invulnerable, has starting items or began as a replay.
bool is_practice(const RunConfig& config);
/// So is a friend's run, which lends their unlocks and meta upgrades, and a run on rules from another machine.
bool is_practice(const Run& run);

/// The meta upgrades that were bought for this run alone.
std::vector<Id<MetaUpgradeDef>> upgrades_used_up_by(const Run& run);

/// The run's record at the current tick. Its outcome is `running` unless the run is won or lost.
RunRecord make_run_record(const Run& run);

/// One counter for each stat's total, and one for each of its subjects. Zero counters are omitted.
std::vector<StatCounter> run_stat_counters(const Run& run);
VariableChanges profile_variable_changes(const Run& run);

/// Adds the player's meta upgrades, and locks whatever they have not unlocked.
RunConfig apply_meta_progress(RunConfig config, const MetaProgress& progress, const Content& content);
/// The same, for a player who joins a run.
PlayerSetup player_setup(Id<CharacterDef> character, const MetaProgress& progress, const Content& content);

} // namespace totality

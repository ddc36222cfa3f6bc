/// Lists the enemy types that a stage can spawn.
#pragma once

#include "content/content.h"

namespace totality {

/// The enemies that the stage names, and those that they summon or split into, without duplicates.
std::vector<Id<EnemyDef>> stage_roster(const StageDef& stage, const Content& content);

} // namespace totality

/// Which enemies a stage can bring.
#pragma once

#include "content/content.h"

namespace totality {

/// Each once: those that it names, and what they summon or split into.
std::vector<Id<EnemyDef>> cast_of(const StageDef& stage, const Content& content);

} // namespace totality

#include "content/modes/mode_content.h"

namespace totality {

// One line for each mode. NAME_content.cpp defines it.
// NOLINTBEGIN(readability-redundant-declaration): a unity build may have seen the definition already
const ModeContent& content_of_mode(const SurvivalDef& def);
const ModeContent& content_of_mode(const DungeonDef& def);
const ModeContent& content_of_mode(const DefenseDef& def);
// NOLINTEND(readability-redundant-declaration)

const ModeContent& mode_content(const StageDef& stage) {
    return std::visit([](const auto& def) -> const ModeContent& { return content_of_mode(def); }, stage.mode);
}

Id<EnemyDef> last_boss(const StageDef& stage) {
    if (const std::optional<TimedBoss> timed = mode_content(stage).timed_boss(stage)) return timed->enemy;
    const std::vector<Id<EnemyDef>> bosses = mode_content(stage).bosses(stage);
    return bosses.empty() ? Id<EnemyDef>{} : bosses.back();
}

} // namespace totality

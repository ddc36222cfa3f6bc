#include "content/rules/stage_roster.h"

#include "content/modes/mode_content.h"

namespace totality {
namespace {

struct RosterBuilder {
    const Content& content;
    std::vector<Id<EnemyDef>> roster;

    void add(Id<EnemyDef> enemy) {
        if (std::ranges::count(roster, enemy) > 0) return;
        roster.push_back(enemy);
        const EnemyDef& def = content.enemies[enemy];
        if (def.split) add(def.split->enemy);
        for (const AttackDef& attack : def.attacks)
            if (const auto* summon = std::get_if<action::Summon>(&attack.action)) add(summon->enemy);
    }

    template <class Entry> void add(const std::vector<Entry>& entries) {
        for (const Entry& entry : entries) add(entry.enemy);
    }
};

} // namespace

std::vector<Id<EnemyDef>> stage_roster(const StageDef& stage, const Content& content) {
    RosterBuilder builder{content};
    for (const SpawnTier& tier : stage.director.tiers) builder.add(tier.enemies);
    for (const SpawnPhase& phase : stage.director.phases) builder.add(phase.enemies);
    builder.add(stage.director.events);
    for (const FlowPhase& phase : stage.flow) builder.add(phase.enemies);
    for (const Id<EnemyDef> enemy : content.index.spawned_enemies) builder.add(enemy);
    for (const Id<EnemyDef> enemy : mode_content(stage).enemies(stage, content)) builder.add(enemy);
    return builder.roster;
}

} // namespace totality

#include "content/cast.h"

#include "core/match.h"

namespace totality {
namespace {

struct Caster {
    const Content& content;
    std::vector<Id<EnemyDef>> cast;

    void add(Id<EnemyDef> enemy) {
        if (std::ranges::count(cast, enemy) > 0) return;
        cast.push_back(enemy);
        const EnemyDef& def = content.enemies[enemy];
        if (def.split) add(def.split->enemy);
        for (const AttackDef& attack : def.attacks)
            if (const auto* summon = std::get_if<action::Summon>(&attack.action)) add(summon->enemy);
    }

    template <class Entry> void add(const std::vector<Entry>& entries) {
        for (const Entry& entry : entries) add(entry.enemy);
    }

    void add(const FloorDef& floor) {
        add(floor.boss);
        add(floor.patrols);
        for (const std::vector<RoomSlot>* slots : {&floor.path, &floor.branches})
            for (const RoomSlot& slot : *slots)
                for (const RoomDef& room : content.rooms.defs)
                    if (slot.room ? &room == &content.rooms[slot.room] : suits(room, slot, floor)) add(room.enemies);
    }

    void add(const VigilLevel& level) {
        add(level.boss);
        for (int round = 0; round < level.rounds(); ++round) {
            add(level.wave_in(round).entries);
            add(level.wave_in(round).batches.enemies);
        }
    }
};

} // namespace

std::vector<Id<EnemyDef>> cast_of(const StageDef& stage, const Content& content) {
    Caster caster{content};
    for (const Tier& tier : stage.director.tiers) caster.add(tier.enemies);
    for (const SpawnPhase& phase : stage.director.phases) caster.add(phase.enemies);
    caster.add(stage.director.events);
    match(
        stage.goal, [&](const stage_kind::Eclipse& eclipse) { caster.add(eclipse.boss); },
        [&](const stage_kind::Descent& descent) {
            for (const FloorDef& floor : descent.floors) caster.add(floor);
        },
        [&](const stage_kind::Vigil& vigil) {
            for (const VigilLevel& level : vigil.levels) caster.add(level);
        });
    return caster.cast;
}

} // namespace totality

#include "content/rules/stage_roster.h"

#include "core/match.h"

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

    void add(const FloorDef& floor) {
        add(floor.boss);
        add(floor.patrols);
        for (const std::vector<RoomSlot>* slots : {&floor.path, &floor.branches})
            for (const RoomSlot& slot : *slots)
                for (const RoomDef& room : content.rooms.defs)
                    if (slot.room ? &room == &content.rooms[slot.room] : room_fits_slot(room, slot, floor))
                        add(room.enemies);
    }

    void add(const DefenseLevel& level) {
        add(level.boss);
        for (int round = 0; round < level.rounds(); ++round) {
            add(level.wave_in(round).entries);
            add(level.wave_in(round).batches.enemies);
        }
    }
};

} // namespace

std::vector<Id<EnemyDef>> stage_roster(const StageDef& stage, const Content& content) {
    RosterBuilder builder{content};
    for (const SpawnTier& tier : stage.director.tiers) builder.add(tier.enemies);
    for (const SpawnPhase& phase : stage.director.phases) builder.add(phase.enemies);
    builder.add(stage.director.events);
    match(
        stage.mode, [&](const stage_kind::Survival& survival) { builder.add(survival.boss); },
        [&](const stage_kind::Dungeon& dungeon) {
            for (const FloorDef& floor : dungeon.floors) builder.add(floor);
        },
        [&](const stage_kind::Defense& defense) {
            for (const DefenseLevel& level : defense.levels) builder.add(level);
        });
    return builder.roster;
}

} // namespace totality

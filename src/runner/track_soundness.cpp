#include "runner/track_soundness.h"

#include "core/match.h"
#include "schema/vet.h"
#include "world/soundness.h"

namespace totality {
namespace {

struct Censor {
    const Content& content;
    const StageDef& stage;
    std::size_t seats;

    template <class Happened> void operator()(const Happened& event) const {
        if constexpr (requires { event.player; }) {
            constexpr bool may_be_nobody = std::is_same_v<Happened, event::Fired> ||
                                           std::is_same_v<Happened, event::Traced> ||
                                           std::is_same_v<Happened, event::Gained>;
            insist(event.player.index < seats || (may_be_nobody && !event.player),
                   "an event refers to player {}, but the player count is {}", event.player.index, seats);
        }
        if constexpr (std::is_same_v<Happened, event::Attacked>)
            insist(indexes(event.attack, content.enemies[event.kind].attacks),
                   "an event uses attack {} of enemy kind {}, which has no such attack", event.attack,
                   event.kind.index);
        if constexpr (std::is_same_v<Happened, event::Announced>)
            insist(indexes(event.index, stage.director.events), "director event {} is announced, but the stage has {}",
                   event.index, stage.director.events.size());
    }

    void player(const PlayerView& self) const {
        check_build(self.build, self.character, content);
        insist(self.weapon_slots >= 0 && self.weapon_slots <= most_slots && self.item_slots >= 0 &&
                   self.item_slots <= most_slots,
               "a player has {} weapon slots and {} item slots, but each must be 0 to {}", self.weapon_slots,
               self.item_slots, most_slots);
        for (const WeaponView& held : self.weapons)
            insist(self.build.has(held.kind), "weapon {} is not in its holder's build", held.kind.index);
        for (const auto& [ingredient, count] : self.satchel.held)
            insist(bool{ingredient.as<PickupDef>()}, "a satchel holds id {:#x}, which is not a pickup",
                   ingredient.bits);
    }

    void scene(const Scene& seen) const {
        insist(seen.goal.index() == stage.goal.index(), "a keyframe has game mode {}, but its stage has mode {}",
               seen.goal.index(), stage.goal.index());
        if (const auto* descent = std::get_if<DescentView>(&seen.goal))
            insist(indexes(descent->floor, std::get<stage_kind::Descent>(stage.goal).floors) &&
                       indexes(descent->room, seen.rooms),
                   "the party is in room {} of floor {}, which does not exist", descent->room, descent->floor);
        const auto* def = std::get_if<stage_kind::Vigil>(&stage.goal);
        if (const auto* vigil = std::get_if<VigilView>(&seen.goal)) {
            insist(indexes(vigil->level, def->levels) && vigil->round >= 0 &&
                       vigil->round <= def->levels[vigil->level].rounds(),
                   "round {} of level {} does not exist", vigil->round, vigil->level);
            insist(!vigil->bearer || vigil->bearer.index < seats,
                   "player {} carries the objective, but the player count is {}", vigil->bearer.index, seats);
        }
        for (const Fixture& fixture : seen.fixtures) {
            const bool is_potion = def != nullptr && std::ranges::count(def->potions, fixture.offer.as<WeaponDef>(),
                                                                        &PotionDef::weapon) > 0;
            insist(!fixture.offer || (fixture.role == Role::ware ? bool{fixture.offer.as<PickupDef>()} : is_potion),
                   "interactable {} offers id {:#x}, which it cannot offer", &fixture - seen.fixtures.data(),
                   fixture.offer.bits);
        }
    }
};

} // namespace

void check_footage(const Footage& footage, const Content& content, const StageDef& stage, std::size_t props,
                   std::size_t seats) {
    const Censor censor{content, stage, seats};
    for (const Beat& beat : footage.beats)
        for (const Event& event : beat.events) std::visit(censor, event);
    for (const Still& still : footage.stills) {
        insist(still.view.players.size() == seats, "the keyframe at frame {} has {} players, but the run has {}",
               still.beat, still.view.players.size(), seats);
        insist(still.standing.empty() || still.standing.size() == props,
               "the keyframe at frame {} has {} props, but the map has {}", still.beat, still.standing.size(), props);
        for (const PlayerView& player : still.view.players) censor.player(player);
        for (const WatcherView& watcher : still.view.watchers)
            insist(content.enemies[watcher.kind].senses.has_value(),
                   "the keyframe at frame {} has a sentry of enemy kind {}, which has no senses", still.beat,
                   watcher.kind.index);
        censor.scene(still.view.scene);
    }
}

} // namespace totality

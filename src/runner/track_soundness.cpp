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
                   "an event is of a player who is not there");
        }
        if constexpr (std::is_same_v<Happened, event::Attacked>)
            insist(indexes(event.attack, content.enemies[event.kind].attacks), "an enemy uses an attack that it lacks");
        if constexpr (std::is_same_v<Happened, event::Announced>)
            insist(indexes(event.index, stage.director.events), "something is announced that its stage lacks");
    }

    void player(const PlayerView& self) const {
        check_build(self.build, self.character, content);
        insist(self.weapon_slots >= 0 && self.weapon_slots <= most_slots && self.item_slots >= 0 &&
                   self.item_slots <= most_slots,
               "a player has too many slots");
        for (const WeaponView& held : self.weapons)
            insist(self.build.has(held.kind), "a weapon is not in its holder's build");
        for (const auto& [ingredient, count] : self.satchel.held)
            insist(bool{ingredient.as<PickupDef>()}, "a satchel holds what is no pickup");
    }

    void scene(const Scene& seen) const {
        insist(seen.goal.index() == stage.goal.index(), "its goal is not its stage's");
        if (const auto* descent = std::get_if<DescentView>(&seen.goal))
            insist(indexes(descent->floor, std::get<stage_kind::Descent>(stage.goal).floors) &&
                       indexes(descent->room, seen.rooms),
                   "the party is in no room");
        const auto* def = std::get_if<stage_kind::Vigil>(&stage.goal);
        if (const auto* vigil = std::get_if<VigilView>(&seen.goal))
            insist(indexes(vigil->level, def->levels) && vigil->round >= 0 &&
                       vigil->round <= def->levels[vigil->level].rounds() &&
                       (!vigil->bearer || vigil->bearer.index < seats),
                   "its wave is not its level's");
        for (const Fixture& fixture : seen.fixtures) {
            const bool is_potion = def != nullptr && std::ranges::count(def->potions, fixture.offer.as<WeaponDef>(),
                                                                        &PotionDef::weapon) > 0;
            insist(!fixture.offer || (fixture.role == Role::ware ? bool{fixture.offer.as<PickupDef>()} : is_potion),
                   "something is offered that cannot be");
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
        insist(still.view.players.size() == seats && (still.standing.empty() || still.standing.size() == props),
               "a still is of another run");
        for (const PlayerView& player : still.view.players) censor.player(player);
        for (const WatcherView& watcher : still.view.watchers)
            insist(content.enemies[watcher.kind].senses.has_value(), "a watcher has no senses");
        censor.scene(still.view.scene);
    }
}

} // namespace totality

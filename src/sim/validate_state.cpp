#include "sim/validate_state.h"

#include "core/match.h"
#include "schema/validate.h"
#include "sim/modes/fog_of_war.h"
#include "sim/players/player_stats.h"
#include "world/validate_build.h"
#include "world/validate_terrain.h"

namespace totality {
namespace {

struct StateValidator {
    const State& state;
    const Content& content;
    const StageDef& stage = content.stages[state.config.stage];
    const Terrain& terrain = state.terrain;
    const Enemies& enemies = state.enemies;

    /// `what` and `number` name the object that refers to the player, for the error message.
    void validate_player_id(PlayerId id, const char* what, std::size_t number) const {
        require_valid(!id || is_valid_index(id.index, state.players),
                      "{} {} refers to player {}, but the player count is {}", what, number, id.index,
                      state.players.size());
    }

    void validate_position(Vec2 point, const char* what, std::size_t number) const {
        require_valid(terrain.extent().expanded(1).contains(point), "{} {} is at ({}, {}), outside the map", what,
                      number, point.x, point.y);
    }

    void validate_player(const Player& self, std::size_t number) const {
        validate_player_build(self.build, self.character, content);
        validate_position(self.position, "player", number);
        for (const HeldWeapon& held : self.weapons)
            require_valid(self.build.has(held.kind), "player {} holds weapon {}, which is not in their build", number,
                          held.kind.index);
        for (std::size_t i = 0; i < self.triggers.size(); ++i) {
            const TriggerState& trigger = self.triggers[i];
            require_valid(find_trigger(trigger, content) != nullptr,
                          "trigger {} of player {} has no matching definition in slot {}", i, number, trigger.slot);
            require_valid(i == 0 || std::pair{self.triggers[i - 1].source, self.triggers[i - 1].slot} <
                                        std::pair{trigger.source, trigger.slot},
                          "trigger {} of player {} is repeated or out of order", i, number);
        }
        require_valid(!self.facts.run.stage || self.facts.run.stage == state.config.stage,
                      "player {} is on another stage", number);
        for (const VariableValue& value : self.facts.variables)
            require_valid(bool{value.variable}, "player {} has a variable with a null id", number);
        require_valid(self.facts.allies.count<AllyDef>() == std::ssize(self.facts.allies.held),
                      "player {} counts an ally that is none", number);
        require_valid(self.weapons.front().kind == primary_in(content, self.build),
                      "player {} does not hold their primary weapon first", number);
        for (const LockedCard& stocked : self.pending_offers.stock)
            require_valid(is_card_kind(stocked.card), "player {} has a locked card that is none", number);
        for (const auto& [ingredient, count] : self.ingredients.held)
            require_valid(bool{ingredient.as<PickupDef>()},
                          "player {} has an ingredient with id {:#x}, which is not a pickup", number, ingredient.bits);
    }

    void validate_party() const {
        require_valid(state.players.size() == state.config.characters.size(), "there are {} players; expected {}",
                      state.players.size(), state.config.characters.size());
        for (std::size_t i = 0; i < state.players.size(); ++i) validate_player(state.players[i], i);

        const ExploredMap blank = make_explored_map(terrain);
        require_valid(state.explored_map.side == blank.side &&
                          state.explored_map.explored.size() == blank.explored.size(),
                      "the explored map has side {} and {} cells; expected {} and {}", state.explored_map.side,
                      state.explored_map.explored.size(), blank.side, blank.explored.size());
        require_valid(state.now >= Tick{}, "the current tick is {}, which is negative", state.now.count);
        for (std::size_t seat = 0; seat < state.offers.size(); ++seat) validate_offer(state.offers[seat], seat);
    }

    void validate_offer(const Offer& offer, std::size_t seat) const {
        validate_player_id(offer.player, "offer", static_cast<std::size_t>(offer.serial));
        require_valid(!offer.player || offer.player.index == seat, "the offer of seat {} is for player {}", seat,
                      offer.player.index);
        require_valid(bool{offer.player} != offer.cards.empty() &&
                          (offer.kind != OfferKind::replace || !offer.player || offer.incoming.as<PactDef>()),
                      "offer {} is incomplete: player {}, {} cards, incoming id {:#x}", offer.serial,
                      offer.player.index, offer.cards.size(), offer.incoming.bits);
        const bool at_shrine = is_for_party(offer.kind);
        const bool in_shop = offer.player && is_shop(offer.kind);
        require_valid(offer.terms.size() == (offer.def ? offer.cards.size() : 0) && (offer.def || !in_shop),
                      "offer {} has {} terms for {} cards", offer.serial, offer.terms.size(), offer.cards.size());
        for (const GrantableId card : offer.cards)
            require_valid(!card.as<CharacterDef>() && (!card || is_obtainable_kind(card)) &&
                              (!at_shrine || card.as<PactDef>() || card.as<PartyBuffDef>()),
                          "offer {} has a card with id {:#x}, which that kind of offer cannot have", offer.serial,
                          card.bits);
    }

    void validate_order(const AiOrder& order, const char* what, std::size_t number, int waypoint = -1) const {
        if (order.kind != OrderKind::patrol && order.kind != OrderKind::march) return;
        require_valid(is_valid_index(order.route.index, terrain.routes),
                      "{} {} follows route {}, but the route count is {}", what, number, order.route.index,
                      terrain.routes.size());
        const std::vector<Vec2>& points = terrain.routes[order.route.index].points;
        require_valid(waypoint >= -1 && waypoint < std::ssize(points) &&
                          (order.kind == OrderKind::patrol || points.size() > 1),
                      "{} {} cannot follow route {} at waypoint {}: its waypoint count is {}", what, number,
                      order.route.index, waypoint, points.size());
    }

    void validate_bodies() const {
        const Bodies& all = enemies.bodies;
        require_valid(enemies.slots.size() == all.columns().slot_count,
                      "there are {} enemy slots, and {} slots for bodies", enemies.slots.size(),
                      all.columns().slot_count);
        for (std::size_t row = 0; row < all.row_count(); ++row)
            require_valid(terrain.extent().expanded(1000).contains(all.position(row)),
                          "body {} is at ({}, {}), outside the map", row, all.position(row).x, all.position(row).y);
    }

    void validate_enemy_pool() const {
        for (std::uint32_t slot = 0; slot < enemies.slots.size(); ++slot) {
            const Enemy& enemy = enemies.slots[slot];
            require_valid(enemies.bodies.is_used(slot) == bool{enemy.kind}, "enemy slot {} is {}", slot,
                          enemy.kind ? "in use, but has no body" : "empty, but has a body");
            if (!enemy.kind) continue;
            require_valid(enemy.health > 0 && enemy.health < 2 * enemy.max_health,
                          "enemy {} has health {}, out of range for its maximum of {}", slot, enemy.health,
                          enemy.max_health);
            require_valid(enemy.phase >= 1 && enemy.phase <= std::ssize(content.enemies[enemy.kind].phases) + 1,
                          "enemy {} is in phase {}, which its definition does not have", slot, enemy.phase);
        }
        std::vector<bool> has_status_set(enemies.slots.size());
        for (const StatusSet& status_set : enemies.status_sets) {
            require_valid(status_set.count <= status_set.storage.size(), "enemy {} has {} statuses; the maximum is {}",
                          status_set.enemy.slot, status_set.count, status_set.storage.size());
            if (enemies.is_alive(status_set.enemy)) {
                require_valid(!has_status_set[status_set.enemy.slot], "enemy {} has two status sets",
                              status_set.enemy.slot);
                has_status_set[status_set.enemy.slot] = true;
            }
            for (const StatusInstance& instance : status_set.instances()) {
                require_valid(bool{instance.status}, "enemy {} has a status with a null id", status_set.enemy.slot);
                validate_player_id(instance.source.player, "a status on enemy", status_set.enemy.slot);
                require_valid(instance.source.player || instance.damage_per_second + instance.pending_damage == 0,
                              "status {} on enemy {} deals damage but has no owner", instance.status.index,
                              status_set.enemy.slot);
            }
        }
        for (std::size_t i = 0; i < enemies.pending_spawns.size(); ++i) {
            validate_order(enemies.pending_spawns[i].order, "pending spawn", i);
            require_valid(terrain.extent().expanded(1000).contains(enemies.pending_spawns[i].at),
                          "pending spawn {} is outside the map", i);
        }
        for (std::size_t i = 0; i < state.director.orders.size(); ++i)
            validate_order(state.director.orders[i].spawn.order, "spawn request", i);
    }

    void validate_ai_state(const AiState& self) const {
        const Enemy* enemy = enemies.find(self.enemy);
        require_valid(enemy != nullptr, "an AI state refers to enemy {} (generation {}), which does not exist",
                      self.enemy.slot, self.enemy.generation);
        require_valid(self.path.is_valid(), "enemy {} is at corner {} of {} on its path, which is out of range",
                      self.enemy.slot, self.path.next, self.path.count);
        validate_player_id(self.target, "enemy", self.enemy.slot);
        validate_order(self.order, "enemy", self.enemy.slot, self.waypoint);

        const bool has_attack = is_valid_index(self.attack, content.enemies[enemy->kind].attacks);
        require_valid(enemy->pose == Pose::moving ? has_attack || self.attack == -1 : has_attack && self.target,
                      "enemy {} uses attack {}, which {}", self.enemy.slot, self.attack,
                      has_attack ? "has no target" : "its definition does not have");
    }

    void validate_ai_states() const {
        std::vector<bool> has_ai_state(enemies.slots.size());
        for (const AiState& each : state.ai_states.all) {
            validate_ai_state(each);
            require_valid(!has_ai_state[each.enemy.slot], "enemy {} has two AI states", each.enemy.slot);
            has_ai_state[each.enemy.slot] = true;
        }
    }

    void validate_gems() const {
        std::int64_t total_xp = 0;
        for (std::size_t i = 0; i < state.gems.active.size(); ++i) {
            const Gem& gem = state.gems.active[i];
            validate_player_id(gem.attracted_to, "gem", i);
            total_xp += gem.xp;
            require_valid(total_xp <= state.gems.dropped, "gems 0 to {} hold {} XP, but only {} was dropped", i,
                          total_xp, state.gems.dropped);
        }
    }

    void validate_attacks() const {
        for (std::size_t i = 0; i < state.hazards.size(); ++i) {
            const Hazard& hazard = state.hazards[i];
            require_valid(bool{hazard.source.player}, "hazard {} has no owner", i);
            validate_player_id(hazard.source.player, "hazard", i);
        }
        std::size_t pending_hits = 0;
        for (std::size_t i = 0; i < state.blasts.expanding.size(); ++i) {
            const Blast& blast = state.blasts.expanding[i];
            require_valid(bool{blast.source.player}, "blast {} has no owner", i);
            validate_player_id(blast.source.player, "blast", i);
            pending_hits += blast.pending_count;
        }
        require_valid(pending_hits == state.blasts.pending_hits.size(),
                      "the blasts count {} pending hits, but {} are stored", pending_hits,
                      state.blasts.pending_hits.size());
        for (std::size_t i = 0; i < state.projectiles.active.size(); ++i) {
            const Projectile& shot = state.projectiles.active[i];
            const Motion& motion = motion_of(content, shot);
            require_valid(shot.source.player || (!shot.follows_player && !is_any<motion::Sentry>(motion)),
                          "projectile {} of weapon {} needs a player but has no owner", i, shot.weapon.index);
            require_valid(!is_any<motion::Orbit>(motion) || shot.stats.range >= min_orbit_radius,
                          "projectile {} has orbit radius {}; the minimum is {}", i, shot.stats.range,
                          min_orbit_radius);
            validate_player_id(shot.source.player, "projectile", i);
        }
    }

    void validate_scripted() const {
        require_valid(state.flow.phase <= std::ssize(stage.flow), "the run is in phase {}, but the stage has {}",
                      state.flow.phase, stage.flow.size());
        require_valid(state.allies.all.size() <= max_allies, "there are {} allies; the maximum is {}",
                      state.allies.all.size(), max_allies);
        for (std::size_t i = 0; i < state.allies.all.size(); ++i) {
            require_valid(bool{state.allies.all[i].source.player}, "ally {} has no owner", i);
            validate_player_id(state.allies.all[i].source.player, "ally", i);
        }
        for (std::size_t i = 0; i < state.scheduled.size(); ++i) {
            const ScheduledEffects& scheduled = state.scheduled[i];
            require_valid(scheduled.context.source.player &&
                              is_valid_index(scheduled.block.index, content.index.delayed_effects),
                          "delayed effect {} has no owner or no definition", i);
            validate_player_id(scheduled.context.source.player, "delayed effect", i);
        }
        for (const EnemyMemory& memory : enemies.memories.all)
            require_valid(memory.enemy.slot < enemies.slots.size(), "enemy {} has variables, but does not exist",
                          memory.enemy.slot);
    }

    void validate_all() const {
        validate_terrain(terrain);
        validate_party();
        validate_bodies();
        validate_enemy_pool();
        validate_ai_states();
        validate_gems();
        validate_attacks();
        validate_scripted();
        validate_mode(state.mode, stage, {content, terrain, state.players.size(), state.outcome});
    }
};

} // namespace

void validate_run_config(const RunConfig& config, const Content& content) {
    require_valid(config.characters.size() <= max_players, "there are {} players; the maximum is {}",
                  config.characters.size(), max_players);
    for (const CarriedPlayer& carried : config.carried) {
        validate_build_levels(carried.build, content);
        require_valid(std::ranges::all_of(carried.build.held, is_card_kind, &Build::LevelEntry::id) &&
                          std::ranges::count(carried.variables, Id<VariableDef>{}, &VariableValue::variable) == 0,
                      "what a player carries from the stage before is invalid");
    }
    require_valid(std::ranges::count(config.profile_variables, Id<VariableDef>{}, &VariableValue::variable) == 0,
                  "a variable of the profile has a null id");
    for (const Build* build : {&config.starting_items, &config.meta_upgrades}) {
        validate_build_levels(*build, content);
        require_valid(build->count<CharacterDef>() + build->count<EvolutionDef>() == 0,
                      "the starting items include {} characters and {} evolutions, which cannot be granted",
                      build->count<CharacterDef>(), build->count<EvolutionDef>());
    }
}

void validate_state(const State& state, const Content& content) {
    validate_run_config(state.config, content);
    StateValidator{state, content}.validate_all();
}

} // namespace totality

#include "sim/hot_reload.h"

#include "content/loading/load_content.h"
#include "content/modes/mode_content.h"
#include "schema/encode.h"
#include "schema/remap_ids.h"
#include "schema/validate.h"
#include "sim/derived_state.h"
#include "sim/effects/triggers.h"
#include "sim/players/player_stats.h"
#include "sim/validate_state.h"
#include "world/collision.h"

namespace totality {
namespace {

void clamp_levels(Build& build, const Content& content) {
    std::erase_if(build.held, [](const Build::LevelEntry& entry) { return !entry.id; });
    for (auto& [grantable, level] : build.held) level = std::min(level, max_level_of(content, grantable));
}

/// A deleted card in a level-up offer becomes a rest card. Shrine offers have no rest card, so there it is removed.
void drop_missing_cards(Offer& offer) {
    if (!offer.def && (!offer.terms.empty() || offer.kind > OfferKind::chest)) return close_offer(offer);
    if (!is_for_party(offer.kind)) return;
    std::erase(offer.cards, GrantableId{});
    if (offer.kind == OfferKind::replace && !offer.incoming) offer.cards.clear();
    if (offer.cards.empty()) offer.player = {};
}

void apply_new_defs(Player& player, const Content& content) {
    const CharacterDef& character = content.characters[player.character];
    clamp_levels(player.build, content);
    if (const Id<WeaponDef> primary = player.weapons.front().kind; primary != primary_in(content, player.build)) {
        player.build.set(primary, 0);
        std::erase_if(player.weapons, [&](const HeldWeapon& held) { return held.kind == character.primary; });
        player.weapons.front() = {character.primary};
    }
    player.build.set(player.weapons.front().kind, std::max(player.build.level_of(player.weapons.front().kind), 1));
    std::erase_if(player.ingredients.held, [](const Build::LevelEntry& entry) { return !entry.id; });
    std::erase(player.potions, Id<WeaponDef>{});
    std::erase(player.gained, GrantableId{});
    std::erase(player.pending_offers.offers, Id<OfferDef>{});
    std::erase_if(player.pending_offers.stock,
                  [](const LockedCard& stocked) { return !stocked.offer || !stocked.card; });
    std::erase_if(player.status_timers, [](const StatusTimer& timer) { return !timer.status; });
    std::erase_if(player.facts.variables, [](const VariableValue& value) { return !value.variable; });
    player.facts.allies = {};
    player.bonuses.clear();
    if (const Id<StageDef> stage = player.facts.run.stage)
        player.build.set(stage, content.stages[stage].perk.is_empty() ? 0 : 1);
    update_traits(player.build, content, &player.facts);
    std::erase_if(player.triggers, [&](const TriggerState& trigger) {
        return !trigger.source || find_trigger(trigger, content) == nullptr;
    });
    player.radius = character.radius;
    apply_build(player, content);
}

/// An attack in progress continues with its new values, unless its action type has changed.
void apply_new_defs(AiState& ai_state, Enemy& enemy, AiStates& ai_states, const EnemyDef& old, const EnemyDef& def) {
    enemy.ai_steered =
        !def.uses_flow_field() || def.senses || ai_state.order.kind != OrderKind::none || ai_state.move_order.active;
    if (is_valid_index(ai_state.attack, def.attacks) &&
        def.attacks[ai_state.attack].action.index() == old.attacks[ai_state.attack].action.index())
        return;
    ai_state.attack = -1;
    enemy.pose = Pose::moving;
    std::erase_if(ai_states.telegraphs, [&](const Telegraph& telegraph) { return telegraph.owner == ai_state.enemy; });
}

struct StateRemapper {
    State& state;
    const Content& old;
    const Content& content;
    const StageDef& old_stage;
    const StageDef& stage = content.stages[state.config.stage];

    template <class Def> const Def& old_def(Id<Def> id) const {
        return catalog_of<Def>(old)[catalog_of<Def>(old).find(catalog_of<Def>(content).id_of(id))];
    }

    bool has_same_map() const {
        const auto map_of = [&](const StageDef& def, const Content& source) {
            Terrain terrain;
            init_mode(def, source, state.config.seed, terrain);
            return terrain;
        };
        Terrain before = map_of(old_stage, old);
        remap_ids(before, id_registry_of(old), id_registry_of(content));
        return is_mode_of(state.mode, stage) && hash_of(before) == hash_of(map_of(stage, content));
    }

    void update_enemies() const {
        Enemies& enemies = state.enemies;
        std::vector<bool> has_ai_state(enemies.slots.size());
        for (AiState& ai_state : state.ai_states.all) {
            Enemy& enemy = enemies.slots[ai_state.enemy.slot];
            apply_new_defs(ai_state, enemy, state.ai_states, old_def(enemy.kind), content.enemies[enemy.kind]);
            has_ai_state[ai_state.enemy.slot] = true;
        }
        for (std::uint32_t slot = 0; slot < enemies.slots.size(); ++slot) {
            Enemy& enemy = enemies.slots[slot];
            if (!enemy.kind) continue;
            const EnemyDef& def = content.enemies[enemy.kind];
            const float max_health = enemies.full_health(def, enemy.scaling);
            if (max_health != enemy.max_health)
                enemy.health *= max_health / std::exchange(enemy.max_health, max_health);
            enemy.phase = std::min(enemy.phase, static_cast<std::uint8_t>(def.phases.size() + 1));
            watch_enemy_timers(enemies, enemies.bodies.handle_in(slot), def.triggers);
            if (!has_ai_state[slot]) add_ai_state(state.ai_states, enemies, enemies.bodies.handle_in(slot), def);
        }
    }

    /// A waiting effect follows its block if that has only moved. If the block was edited, it can be found only by its
    /// place, and so only if no block has come or gone.
    void update_scheduled_effects() const {
        const auto hashes_of = [](const std::vector<Effects>& blocks) {
            std::vector<Hash> hashes(blocks.size());
            std::ranges::transform(blocks, hashes.begin(), hash_of<Effects>);
            return hashes;
        };
        std::vector<Effects> old_blocks = old.index.delayed_effects;
        remap_ids(old_blocks, id_registry_of(old), id_registry_of(content));
        const std::vector<Hash> before = hashes_of(old_blocks);
        const std::vector<Hash> after = hashes_of(content.index.delayed_effects);
        for (ScheduledEffects& waiting : state.scheduled) {
            // Blocks that differ only in words or art have one hash, so its own place is tried first.
            const std::size_t index = waiting.block.index;
            if (index < after.size() && after[index] == before[index]) continue;
            if (const auto same = std::ranges::find(after, before[index]); same != after.end())
                waiting.block = Id<Effects>::at(same - after.begin());
            else if (before.size() != after.size())
                waiting.block = {};
        }
        std::erase_if(state.scheduled, [](const ScheduledEffects& waiting) { return !waiting.block; });
    }

    /// Returns whether the map and everything on it can be kept.
    bool try_keep_stage() const {
        const int capacity = enemy_capacity(stage);
        if (!has_same_map() || (capacity < state.enemies.capacity &&
                                std::ssize(state.enemies.slots) + std::ssize(state.enemies.pending_spawns) > capacity))
            return false;
        update_scheduled_effects();
        state.flow.phase = std::min(state.flow.phase, static_cast<int>(stage.flow.size()));
        update_enemies();
        rebuild_derived_state(state, content);
        std::erase_if(state.projectiles.active, [&](const Projectile& shot) {
            return shot.motion_change ||
                   content.weapons[shot.weapon].motion.index() != old_def(shot.weapon).motion.index();
        });
        apply_new_mode_def(state.mode, stage, state.outcome);
        try {
            validate_state(state, content);
            return true;
        } catch (const CorruptData&) {
            return false;
        }
    }

    void restart_stage() const {
        State fresh = new_run(content, state.config);
        carry_over_mode(fresh.mode, state.mode);
        // On a map of floors or levels, the party must begin again at the first.
        const bool keeps_positions = mode_content(stage).uses_stage_terrain();
        for (std::size_t player_index = 0; player_index < state.players.size(); ++player_index) {
            Player& player = state.players[player_index];
            if (!keeps_positions || !fresh.terrain.reachable(tile_at(player.position)) ||
                !fits(fresh.terrain, player.position, player.radius))
                player.position = fresh.players[player_index].position;
            player.vacuuming = true;
        }
        fresh.now = state.now;
        fresh.outcome = state.outcome;
        fresh.players = std::move(state.players);
        fresh.gems = std::move(state.gems);
        fresh.progress = state.progress;
        if (state.flow.phase <= std::ssize(stage.flow)) fresh.flow = state.flow;
        fresh.offers = state.offers;
        fresh.random = state.random;
        fresh.toggles = state.toggles;
        fresh.director.limit = state.director.limit;
        fresh.shrines.captures = state.shrines.captures;
        state = std::move(fresh);
    }
};

} // namespace

State remap_state(State state, const Content& old, const Content& content) {
    const StageDef& old_stage = old.stages[state.config.stage];
    const IdRegistry registry = id_registry_of(content);
    const bool all_ids_found = remap_ids(state, id_registry_of(old), registry);
    RunConfig& config = state.config;
    require_valid(config.stage && std::ranges::count(config.characters, Id<CharacterDef>{}) == 0,
                  "the run's stage or one of its characters no longer exists");
    clamp_levels(config.starting_items, content);
    clamp_levels(config.meta_upgrades, content);
    std::erase(config.handicaps, Id<HandicapDef>{});
    const auto is_gone = [](const VariableValue& value) { return !value.variable; };
    std::erase_if(config.profile_variables, is_gone);
    for (CarriedPlayer& carried : config.carried) {
        clamp_levels(carried.build, content);
        std::erase_if(carried.variables, is_gone);
        std::erase(carried.offers, Id<OfferDef>{});
    }
    for (Offer& offer : state.offers) drop_missing_cards(offer);
    for (Player& player : state.players) {
        player.facts.run.stage = config.stage;
        apply_new_defs(player, content);
    }
    if (const StateRemapper remapper{state, old, content, old_stage}; !all_ids_found || !remapper.try_keep_stage())
        remapper.restart_stage();
    validate_fields(state, registry);
    validate_state(state, content);
    return state;
}

} // namespace totality

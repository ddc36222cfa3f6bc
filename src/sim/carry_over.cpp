#include "sim/carry_over.h"

#include "content/load.h"
#include "schema/encode.h"
#include "schema/renumber.h"
#include "schema/vet.h"
#include "sim/combat/statuses.h"
#include "sim/players/build_up.h"
#include "sim/soundness.h"
#include "world/collide.h"

namespace totality {
namespace {

void trim_ranks(Build& build, const Content& content) {
    std::erase_if(build.held, [](const Build::Rank& rank) { return !rank.id; });
    for (auto& [gift, level] : build.held) level = std::min(level, top_level(content, gift));
}

/// A deleted card in a level-up offer becomes a rest card. Shrine offers have no rest card, so there it is removed.
void trim_offer(Offer& offer) {
    if (offer.kind != OfferKind::decree && offer.kind != OfferKind::replace) return;
    std::erase(offer.cards, Gift{});
    if (offer.kind == OfferKind::replace && !offer.incoming) offer.cards.clear();
    if (offer.cards.empty()) offer.player = {};
}

void refit(Player& player, const Content& content) {
    const CharacterDef& character = content.characters[player.character];
    trim_ranks(player.build, content);
    if (const Id<WeaponDef> primary = player.weapons.front().kind; primary != character.primary) {
        player.build.set(primary, 0);
        std::erase_if(player.weapons, [&](const HeldWeapon& held) { return held.kind == character.primary; });
        player.weapons.front() = {character.primary};
    }
    player.build.set(character.primary, std::max(player.build.level_of(character.primary), 1));
    std::erase_if(player.satchel.held, [](const Build::Rank& rank) { return !rank.id; });
    std::erase(player.belt, Id<WeaponDef>{});
    std::erase_if(player.triggers,
                  [&](const Armed& armed) { return !armed.source || find_trigger(armed, content) == nullptr; });
    player.radius = character.radius;
    rebuild(player, content);
}

/// An attack in progress continues with its new values, unless its action type has changed.
void refit(Mind& mind, Enemy& enemy, Minds& minds, const EnemyDef& old, const EnemyDef& def) {
    enemy.led = !def.flows() || def.senses || mind.post.duty != Duty::none || mind.bidding.given;
    if (indexes(mind.attack, def.attacks) &&
        def.attacks[mind.attack].action.index() == old.attacks[mind.attack].action.index())
        return;
    mind.attack = -1;
    enemy.pose = Pose::moving;
    std::erase_if(minds.warnings, [&](const Warning& warning) { return warning.owner == mind.enemy; });
}

struct Carrier {
    State& state;
    const Content& old;
    const Content& content;
    const StageDef& old_stage;
    const StageDef& stage = content.stages[state.setup.stage];

    template <class Def> const Def& formerly(Id<Def> id) const {
        return catalog_of<Def>(old)[catalog_of<Def>(old).find(catalog_of<Def>(content).id_of(id))];
    }

    bool has_same_map() const {
        const auto map_of = [&](const StageDef& def, const Content& whole) {
            Terrain terrain;
            set_stage(def, whole, state.setup.seed, terrain);
            return terrain;
        };
        Terrain before = map_of(old_stage, old);
        renumber(before, directory_of(old), directory_of(content));
        return stage.goal.index() == old_stage.goal.index() && hash_of(before) == hash_of(map_of(stage, content));
    }

    void refit_enemies() const {
        Enemies& enemies = state.enemies;
        std::vector<bool> minded(enemies.slots.size());
        for (Mind& mind : state.minds.all) {
            Enemy& enemy = enemies.slots[mind.enemy.slot];
            refit(mind, enemy, state.minds, formerly(enemy.kind), content.enemies[enemy.kind]);
            minded[mind.enemy.slot] = true;
        }
        enemies.by_passage = {};
        for (std::uint32_t slot = 0; slot < enemies.slots.size(); ++slot) {
            Enemy& enemy = enemies.slots[slot];
            if (!enemy.kind) continue;
            const EnemyDef& def = content.enemies[enemy.kind];
            const float most_health = enemies.full_health(def, enemy.overrides);
            if (most_health != enemy.most_health)
                enemy.health *= most_health / std::exchange(enemy.most_health, most_health);
            enemy.phase = std::min(enemy.phase, static_cast<int>(def.phases.size()) + 1);
            enemies.bodies.radius[enemies.rows[slot]] = def.radius;
            enemies.bodies.mass[enemies.rows[slot]] = def.mass;
            enemies.gaits[slot] = def.movement.gait;
            ++enemies.sharing_passage(slot);
            if (!minded[slot]) wake(state.minds, enemies, {slot, enemy.generation}, def);
        }
    }

    void refit_trails() const {
        std::vector<std::uint32_t> frontier;
        for (std::size_t i = 0; i < state.trails.near.size(); ++i) {
            FlowField& flow = state.trails.near[i].flow;
            if (std::exchange(flow.reach, trail_reach(stage)) != trail_reach(stage))
                build_flow(flow, state.terrain, state.players[i / passages].position, frontier);
        }
    }

    /// Returns whether the map and everything on it can be kept.
    bool refit_stage() const {
        const int capacity = stage.director.cap + stage.director.reserve;
        if (!has_same_map() || (capacity < state.enemies.capacity &&
                                std::ssize(state.enemies.slots) + std::ssize(state.enemies.arriving) > capacity))
            return false;
        state.enemies.capacity = capacity;
        refit_enemies();
        refigure_statuses(state.enemies, content.statuses);
        refit_trails();
        std::erase_if(state.projectiles.flying, [&](const Projectile& shot) {
            return content.weapons[shot.weapon].motion.index() != formerly(shot.weapon).motion.index();
        });
        if (auto* eclipse = std::get_if<EclipseGoal>(&state.goal);
            eclipse != nullptr && eclipse->lap == 0 && !eclipse->boss_abroad && state.outcome == Outcome::running)
            eclipse->boss_due = ticks(std::get<EclipseGoal::Def>(stage.goal).totality);
        try {
            check_state(state, content);
            return true;
        } catch (const Unsound&) {
            return false;
        }
    }

    void set_stage_again() const {
        State fresh = new_run(content, state.setup);
        const auto* was = std::get_if<EclipseGoal>(&state.goal);
        auto* eclipse = std::get_if<EclipseGoal>(&fresh.goal);
        if (was != nullptr && eclipse != nullptr) eclipse->lap = was->lap;
        for (std::size_t seat = 0; seat < state.players.size(); ++seat) {
            Player& player = state.players[seat];
            if (eclipse == nullptr || !fresh.terrain.reachable(tile_at(player.position)) ||
                !fits(fresh.terrain, player.position, player.radius))
                player.position = fresh.players[seat].position;
            player.vacuuming = true;
        }
        fresh.now = state.now;
        fresh.outcome = state.outcome;
        fresh.players = std::move(state.players);
        fresh.gems = std::move(state.gems);
        fresh.progress = state.progress;
        fresh.offer = state.offer;
        fresh.random = state.random;
        fresh.allowed = state.allowed;
        fresh.shrines.captures = state.shrines.captures;
        state = std::move(fresh);
        refit_trails();
    }
};

} // namespace

State carried_over(State state, const Content& old, const Content& content) {
    const StageDef& old_stage = old.stages[state.setup.stage];
    const Directory directory = directory_of(content);
    const bool whole = renumber(state, directory_of(old), directory);
    Setup& setup = state.setup;
    insist(setup.stage && std::ranges::count(setup.characters, Id<CharacterDef>{}) == 0,
           "the run's stage or one of its characters no longer exists");
    trim_ranks(setup.gifts, content);
    trim_ranks(setup.keepsakes, content);
    trim_offer(state.offer);
    for (Player& player : state.players) refit(player, content);
    if (const Carrier carrier{state, old, content, old_stage}; !whole || !carrier.refit_stage())
        carrier.set_stage_again();
    vet(state, directory);
    check_state(state, content);
    return state;
}

} // namespace totality

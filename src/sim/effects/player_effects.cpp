/// Applies the effects that act on a player or their build.
#include "content/modes/mode_content.h"
#include "sim/combat/statuses.h"
#include "sim/effects/apply_effect.h"
#include "sim/effects/status_effects.h"
#include "sim/players/player_stats.h"
#include "sim/progression/cards.h"
#include "world/collision.h"

namespace totality {
namespace {

TriggerEvent player_event(TriggerEventKind type, const EffectRun& run, float amount) {
    return {type, run.at.source, run.player.position, {amount}};
}

/// One held card at random for which the condition holds, or null.
template <class Allowed> GrantableId pick_held_card(const BoolFormula& when, EffectRun& run, Allowed allowed) {
    GrantableId picked;
    int found = 0;
    const GrantableId outer = run.scope.subject.card;
    for (const Build::LevelEntry held : run.player.build.held) {
        const GrantableId card = held.id;
        run.scope.subject.card = card;
        const bool is_own = card.as<WeaponDef>() || card.as<ItemDef>() || card.as<UpgradeDef>();
        if (is_own && allowed(card, held.level) && when(run.scope) && run.world.state.random.offers.below(++found) == 0)
            picked = card;
    }
    run.scope.subject.card = outer;
    return picked;
}

/// Calls `change(PlayerId, Player&)` for the player, or for everyone if the card is the party's.
template <class Change> void change_builds(const EffectRun& run, GrantableId card, Change change) {
    std::vector<Player>& players = run.world.state.players;
    for (std::size_t i = 0; i < players.size(); ++i) {
        if (PlayerId::at(i) != run.seat() && !card.as<PactDef>() && !card.as<PartyBuffDef>()) continue;
        change(PlayerId::at(i), players[i]);
        run.world.mark_stale(PlayerId::at(i), Staleness::build);
    }
}

} // namespace

void apply_effect(const effect::Heal& effect, EffectRun& run) {
    TriggerEvent healing =
        player_event(TriggerEventKind::before_heal, run, scaled(effect.amount, run.at.strength, run.scope));
    if (!run.player.alive() || healing.info.amount <= 0 || !run.world.before.allow(healing)) return;
    const float restored = heal(run.player, healing.info.amount);
    if (restored > 0) run.world.events.emplace_back(event::PlayerHealed{run.seat(), restored});
    healing.type = TriggerEventKind::heal;
    healing.info = {.amount = restored, .overkill = std::max(healing.info.amount - restored, 0.0F)};
    run.world.raise(healing);
}

void apply_effect(const effect::HealthCost& effect, EffectRun& run) {
    const float cost = effect.amount(run.scope);
    run.player.health = std::max(run.player.health - cost, std::min(run.player.health, 1.0F));
}

void apply_effect(const effect::Revive& effect, EffectRun& run) {
    Player& player = run.player;
    if (player.alive()) return;
    player.health = std::clamp(scaled(effect.fraction, run.at.strength, run.scope), 0.0F, 1.0F) * player.stats.health;
    run.world.events.emplace_back(event::PlayerHealed{run.seat(), player.health});
    run.world.raise(player_event(TriggerEventKind::revive, run, player.health));
}

void apply_effect(const effect::Invulnerability& effect, EffectRun& run) {
    run.player.invulnerable_until =
        std::max(run.player.invulnerable_until, run.world.context.now + ticks(effect.duration(run.scope)));
}

void apply_effect(const effect::Mana& effect, EffectRun& run) {
    run.player.mana =
        std::clamp(run.player.mana + scaled(effect.amount, run.at.strength, run.scope), 0.0F, run.player.stats.mana);
}

void apply_effect(const effect::ReduceAbilityCooldown& effect, EffectRun& run) {
    const Tick now = run.world.context.now;
    Tick& ready = run.player.ability_ready;
    if (now < ready) ready = std::max(ready - ticks(effect.by(run.scope)), now);
}

void apply_effect(const effect::ReduceWeaponCooldowns& effect, EffectRun& run) {
    const float by = effect.by(run.scope);
    for (HeldWeapon& held : run.player.weapons)
        if (!effect.only || held.kind == run.at.weapon) held.cooldown_left = std::max(held.cooldown_left - by, 0.0F);
}

/// The player has already moved in this tick, so the dash's steps are in the ticks that follow.
void apply_effect(const effect::Dash& effect, EffectRun& run) {
    const Tick duration = ticks(effect.duration(run.scope));
    run.player.dash_until = run.world.context.now + duration + Tick{1};
    run.player.dash_step = run.at.direction * (effect.distance(run.scope) / static_cast<float>(duration.count));
}

void apply_effect(const effect::Vacuum& effect, EffectRun& run) {
    const float radius = effect.radius(run.scope);
    const auto reaches = [&](Vec2 position) {
        return effect.radius == 0 || distance(position, run.at.position) <= radius;
    };
    run.player.vacuuming = run.player.vacuuming || (effect.radius == 0 && !effect.destroys);
    Gems& gems = run.world.state.gems;
    for (Gem& gem : gems.active) {
        if ((effect.radius == 0 && !effect.destroys) || !reaches(gem.position) || gem.attracted_to) continue;
        if (effect.destroys)
            gems.dropped -= std::exchange(gem.xp, 0); // it is erased later in the tick
        else
            gem.attracted_to = run.seat();
    }
    for (Pickup& pickup : run.world.state.pickups)
        if (!effect.destroys && reaches(pickup.position))
            pickup.is_pulled = run.world.content.pickups[pickup.kind].attracted;
}

void apply_effect(const effect::Coins& effect, EffectRun& run) {
    TriggerEvent gain = player_event(TriggerEventKind::before_coins, run, static_cast<float>(effect.amount(run.scope)));
    if (gain.info.amount > 0 && !run.world.before.allow(gain)) return;
    const auto amount = static_cast<std::int64_t>(std::min(gain.info.amount, static_cast<float>(max_amount)));
    run.player.coins = std::clamp<std::int64_t>(run.player.coins + amount, 0, max_tally);
    gain.type = TriggerEventKind::coins;
    if (amount > 0) run.world.raise(gain);
}

void apply_effect(const effect::Xp& effect, EffectRun& run) {
    Gems& gems = run.world.state.gems;
    const int amount = effect.amount(run.scope);
    if (gems.dropped >= max_tally) return;
    gems.dropped += amount;
    gems.collected += amount;
}

void apply_effect(const effect::CollectIngredient& /*effect*/, EffectRun& run) {
    Build& ingredients = run.player.ingredients;
    if (const GrantableId found = run.at.source.grantable; found.as<PickupDef>())
        ingredients.set(found, std::min(ingredients.level_of(found) + 1,
                                        run.world.content.rules().interactables.ingredient_capacity));
}

void apply_effect(const effect::Chest& effect, EffectRun& run) {
    std::vector<int>& chests = run.player.pending_offers.chests;
    if (run.player.alive() && chests.size() < max_pending_offers) chests.push_back(effect.rewards(run.scope));
}

void apply_effect(const effect::Hurt& effect, EffectRun& run) {
    const GrantableId owner = run.at.source.grantable;
    const Id<EnemyDef> attacker = owner.as<EnemyDef>();
    run.world.queues.player_damage.push_back(
        {run.seat(), effect.amount(run.scope), attacker, !effect.direct, attacker ? GrantableId{} : owner,
         attacker ? run.at.target.enemy : EnemyHandle{}, run.at.source.chain_depth});
}

void apply_effect(const effect::Teleport& /*effect*/, EffectRun& run) {
    Player& player = run.player;
    const Terrain& terrain = run.world.state.terrain;
    // In a map of rooms or floors, a wall must stop it, or the player could leave a fight or the level.
    const bool is_open = mode_content(run.world.content.stages[run.world.state.config.stage]).uses_stage_terrain() &&
                         terrain.extent().contains(run.at.position) && terrain.reachable(tile_at(run.at.position)) &&
                         fits(terrain, run.at.position, player.radius);
    player.position =
        is_open ? run.at.position
                : slide(terrain, player.position, clamp_length(run.at.position - player.position, 100), player.radius);
    player.step = {};
    run.world.events.emplace_back(event::World{WorldEventKind::blinked, player.position});
}

void apply_effect(const effect::Buff& effect, EffectRun& run) {
    const int stacks = effect.stacks(run.scope);
    apply_player_status(run, effect.status, {0, stacks, effect.duration(run.scope)});
}

void apply_effect(const effect::Cleanse& effect, EffectRun& run) {
    const int stacks = effect.stacks(run.scope);
    if (effect.from == effect::Bearer::target)
        remove_stacks(run.world.state.enemies, run.at.target.enemy, effect.status, stacks, run.world.content.statuses,
                      run.world.queues.enemy_damage);
    else
        remove_player_stacks(run.world, run.seat(), effect.status, stacks);
}

void apply_effect(const effect::Give& effect, EffectRun& run) {
    const Content& content = run.world.content;
    int levels = effect.levels(run.scope);
    auto card = convert_id<GrantableId>(effect.card);
    if (effect.same) {
        card = is_card_kind(run.scope.subject.card) ? run.scope.subject.card : GrantableId{};
        if (const Pickup* holder = find_pickup(run.world.state.pickups, run.at.event.pickup))
            levels *= holder->card_levels;
    } else if (effect.offer) {
        const DealtCard dealt =
            draw_one_card(effect.offer, run.player, content, run.world.state.random.offers, run.world.offer_scratch);
        card = dealt.card;
        levels *= dealt.terms.levels;
    } else if (!card) {
        card = pick_held_card(effect.when, run,
                              [&](GrantableId held, int level) { return level < max_level_of(content, held); });
    }
    if (!card || levels == 0) return;
    change_builds(run, card, [&](PlayerId seat, Player& player) {
        for (int i = 0; i < levels && player.build.level_of(card) < max_level_of(content, card); ++i) {
            add_to_build(player.build, card, content);
            normalize_build(player.build, card, content, &player.facts);
            // It may bring the trigger that waits for this event, so the event is queued whatever the triggers are now.
            run.world.queues.trigger_events.push_back({TriggerEventKind::gain,
                                                       {seat, card, run.at.source.chain_depth, run.at.source.fired},
                                                       player.position});
            if (i == 0) run.world.events.emplace_back(event::Granted{seat, card});
        }
    });
}

void apply_effect(const effect::Take& effect, EffectRun& run) {
    const GrantableId primary = run.player.weapons.front().kind;
    const int levels = effect.levels(run.scope);
    const GrantableId card = effect.same   ? run.scope.subject.card
                             : effect.card ? convert_id<GrantableId>(effect.card)
                                           : pick_held_card(effect.when, run, [&](GrantableId held, int level) {
                                                 return held != primary || level > 1;
                                             });
    if (!is_card_kind(card)) return;
    change_builds(run, card, [&](PlayerId /*seat*/, Player& player) {
        player.build.set(card, std::max(player.build.level_of(card) - levels, card == primary ? 1 : 0));
    });
}

void apply_effect(const effect::OpenOffer& effect, EffectRun& run) {
    std::vector<Id<OfferDef>>& offers = run.player.pending_offers.offers;
    if (offers.size() < max_pending_offers) offers.push_back(effect.offer);
}

} // namespace totality

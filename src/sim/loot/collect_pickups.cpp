#include "sim/loot/collect_pickups.h"

#include "sim/effects/effects.h"
#include "sim/effects/variables.h"
#include "sim/progression/cards.h"

namespace totality {
namespace {

/// Metres a second, which is faster than any player.
constexpr float attracted_pickup_speed = 22;

EffectContext pickup_context(const Pickup& pickup, const State& state) {
    EffectContext context = context_for(state, nearest_player(state.players, pickup.position), pickup.kind);
    context.cause = context.source;
    context.event.pickup = pickup.serial;
    return context;
}

/// The effects run at once, so that the next pickup's price reflects them.
bool try_collect(const Pickup& pickup, EffectWorld& world) {
    const PickupDef& def = world.content.pickups[pickup.kind];
    EffectRun run{world, pickup_context(pickup, world.state)};
    TriggerEvent taken{TriggerEventKind::before_pickup,
                       run.at.source,
                       run.player.position,
                       {.amount = static_cast<float>(def.price(run.scope)), .pickup = pickup.serial}};
    if (!can_afford(def.currency, static_cast<int>(taken.info.amount), run.scope) || !world.before.allow(taken))
        return false;
    const int price = static_cast<int>(std::min(taken.info.amount, static_cast<float>(max_amount)));
    if (!can_afford(def.currency, price, run.scope)) return false;
    if (price > 0) pay(run, def.currency, price);
    run.at.damage = effect_damage(def.damage, {}, run.player.stats, run.scope);
    if (def.stays || def.reach > 0) run.at.position = pickup.position;
    run_effects(def.effects, run);
    taken.type = TriggerEventKind::pickup;
    world.raise(taken);
    world.events.emplace_back(event::PickupCollected{run.seat(), pickup.kind});
    return true;
}

void register_pickup(Pickup& pickup, PlayerId seat, EffectWorld& world) {
    State& state = world.state;
    pickup.spawned_at = world.context.now;
    pickup.serial = ++state.last_pickup_serial;
    if (const Id<OfferDef> offer = world.content.pickups[pickup.kind].offer) {
        const DealtCard dealt =
            draw_one_card(offer, state.players[seat.index], world.content, state.random.offers, world.offer_scratch);
        pickup.card = dealt.card;
        pickup.card_levels = dealt.terms.levels;
    }
    world.raise({TriggerEventKind::drop, {seat, pickup.kind}, pickup.position, {.pickup = pickup.serial}});
}

void touch_pickup(Pickup& pickup, EffectWorld& world) {
    const PickupDef& def = world.content.pickups[pickup.kind];
    if (def.hold != 0) {
        const Tick needed = ticks(def.hold(EffectRun{world, pickup_context(pickup, world.state)}.scope));
        pickup.held_for = std::min(pickup.held_for + Tick{1}, needed);
        if (pickup.held_for < needed) return;
    }
    if (pickup.is_spent || !try_collect(pickup, world)) return;
    pickup.held_for = {};
    pickup.is_spent = def.hold == 0;
    pickup.is_gone = pickup.is_gone || !def.stays;
}

} // namespace

PickupView pickup_view(const Pickup& pickup, const State& state, const Content& content) {
    const PickupDef& def = content.pickups[pickup.kind];
    if (def.price == 0 && def.hold == 0) return {pickup.kind, pickup.position, 0, pickup.card};
    const EffectContext context = pickup_context(pickup, state);
    const float hold = evaluate_in_run(def.hold, state, content, context);
    return {pickup.kind, pickup.position, static_cast<int>(evaluate_in_run(def.price, state, content, context)),
            pickup.card, hold > 0 ? saturate(pickup.held_for.seconds() / hold) : 0};
}

void collect_pickups(EffectWorld& world) {

    for (Pickup& pickup : world.state.pickups) {
        const PickupDef& def = world.content.pickups[pickup.kind];
        const PlayerId seat = nearest_player(world.state.players, pickup.position);
        const Player& nearest = world.state.players[seat.index];
        if (pickup.spawned_at < Tick{}) register_pickup(pickup, seat, world);
        const float apart = distance(nearest.position, pickup.position);
        if (def.attracted && (pickup.is_pulled || apart <= nearest.stats.magnet))
            pickup.position += clamp_length(nearest.position - pickup.position, attracted_pickup_speed * tick_seconds);
        if (apart > (def.reach > 0 ? def.reach : world.content.rules().loot.pickup_reach))
            pickup.is_spent = false;
        else if (!pickup.is_gone)
            touch_pickup(pickup, world);
        if (def.lifetime > 0 && world.context.now - pickup.spawned_at >= ticks(def.lifetime)) pickup.is_gone = true;
    }
}

void erase_gone_pickups(std::vector<Pickup>& pickups) {
    std::erase_if(pickups, [](const Pickup& pickup) { return pickup.is_gone; });
}

void collect_precious_pickups(EffectWorld& world) {
    for (Pickup& pickup : world.state.pickups)
        if (const PickupDef& def = world.content.pickups[pickup.kind];
            def.precious && def.price == 0 && def.hold == 0 && !def.stays && !pickup.is_gone)
            pickup.is_gone = try_collect(pickup, world);
}

} // namespace totality

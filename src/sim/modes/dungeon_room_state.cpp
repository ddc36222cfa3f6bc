#include "sim/modes/dungeon_room_state.h"

#include "content/rules/light_puzzle.h"
#include "core/match.h"
#include "sim/modes/mode_party.h"

namespace totality {
namespace {

std::optional<Interactable> interactable_for(RoomSymbol symbol, Vec2 position) {
    constexpr float diagonal = std::numbers::sqrt2_v<float> / 2;
    if (const std::optional<Vec2> direction = lamp_direction(symbol))
        return Interactable{InteractableKind::lamp, position, *direction, true};
    switch (symbol) {
        case RoomSymbol::plate:
            return Interactable{.kind = InteractableKind::plate, .position = position, .lit = true, .usable = true};
        case RoomSymbol::rising_mirror:
            return Interactable{InteractableKind::mirror, position, {diagonal, diagonal}, false, true};
        case RoomSymbol::falling_mirror:
            return Interactable{InteractableKind::mirror, position, {diagonal, -diagonal}, false, true};
        case RoomSymbol::crystal: return Interactable{InteractableKind::crystal, position};
        case RoomSymbol::lever:
            return Interactable{.kind = InteractableKind::lever, .position = position, .usable = true};
        case RoomSymbol::brazier: return Interactable{InteractableKind::brazier, position};
        case RoomSymbol::fountain:
            return Interactable{.kind = InteractableKind::fountain, .position = position, .lit = true};
        case RoomSymbol::shopkeeper: return Interactable{InteractableKind::shopkeeper, position};
        case RoomSymbol::shop_item: return Interactable{InteractableKind::shop_item, position};
        default: return std::nullopt;
    }
}

bool all_lit(const RoomState& room_state, InteractableKind kind) {
    return std::ranges::all_of(room_state.interactables, [kind](const Interactable& interactable) {
        return interactable.kind != kind || interactable.lit;
    });
}

void press_plate(RoomState& room_state, Vec2 position, const puzzle::Plates& plates) {
    for (Interactable& plate : room_state.interactables)
        if (plate.kind == InteractableKind::plate && distance(plate.position, position) <= plates.reach)
            plate.lit = !plate.lit;
}

template <class Visit>
bool trace_light(const RoomState& room_state, const Room& room, const RoomDef& def, Visit visit) {
    const Vec2 middle = room.middle.centre();
    const auto turned = [&](Vec2 position) {
        const Interactable& mirror =
            *std::ranges::find(room_state.interactables, middle + position, &Interactable::position);
        return (mirror.facing.y > 0) !=
               (def.at(static_cast<int>(position.x), static_cast<int>(position.y)) == RoomSymbol::rising_mirror);
    };
    return trace_light_beams(def, turned, [&](const Capsule& part) {
        visit(Capsule{middle + part.from, middle + part.to});
    });
}

void scramble_puzzle(RoomState& room_state, const Room& room, const RoomDef& def, Random& random) {
    constexpr int tries = 64;
    std::vector<Interactable*> pieces;
    for (Interactable& interactable : room_state.interactables)
        if (interactable.kind == InteractableKind::plate || interactable.kind == InteractableKind::mirror)
            pieces.push_back(&interactable);
    const auto count = static_cast<int>(pieces.size());

    if (const auto* plates = std::get_if<puzzle::Plates>(&def.puzzle)) {
        for (int i = 0; i < count && (i < plates->presses || all_lit(room_state, InteractableKind::plate)); ++i) {
            std::swap(pieces[i], pieces[i + random.below(count - i)]);
            press_plate(room_state, pieces[i]->position, *plates);
        }
        return;
    }
    for (int tried = 0; tried < tries && count > 0 && trace_light(room_state, room, def, [](const Capsule&) {});
         ++tried)
        for (Interactable* mirror : pieces) mirror->facing.y *= random.chance(0.7F) ? -1.0F : 1.0F;
}

void stock_shop(RoomState& room_state, const RoomDef& def, Random& random) {
    for (Interactable& stall : room_state.interactables) {
        if (stall.kind != InteractableKind::shop_item) continue;
        const auto fresh = draw_weighted(random, def.shop_items, [&](const ShopItemDef& shop_item) {
            return std::ranges::count(room_state.interactables, GrantableId{shop_item.pickup}, &Interactable::offer) ==
                           0
                       ? shop_item.weight
                       : 0;
        });
        const ShopItemDef& shop_item =
            def.shop_items[fresh ? *fresh : draw_weighted(random, def.shop_items, [](const ShopItemDef& any) {
                                                return any.weight;
                                            }).value_or(0)];
        stall.offer = shop_item.pickup;
        stall.price = shop_item.price;
    }
}

/// One overload for each puzzle type. Each returns whether the puzzle is solved.
struct PuzzleUpdater {
    RoomState& room_state;
    const Room& room;
    const ModeTick& tick;
    std::span<const Player> players;
    Events& events;
    const InteractableRules& rules = tick.content.rules().interactables;

    template <class Act> void on_activated(InteractableKind kind, Act act) const {
        for (Interactable& interactable : room_state.interactables) {
            if (interactable.kind != kind || !update_activation(interactable, players, rules)) continue;
            act(interactable);
            emit_world_event(events, WorldEventKind::pressed, interactable.position);
        }
    }

    bool operator()(const puzzle::None& /*none*/) const { return true; }

    bool operator()(const puzzle::Plates& plates) const {
        on_activated(InteractableKind::plate,
                     [&](const Interactable& plate) { press_plate(room_state, plate.position, plates); });
        return all_lit(room_state, InteractableKind::plate);
    }

    bool operator()(const puzzle::Beams& /*beams*/) const {
        on_activated(InteractableKind::mirror, [](Interactable& mirror) { mirror.facing.y = -mirror.facing.y; });
        for (Interactable& interactable : room_state.interactables)
            interactable.lit = interactable.lit && interactable.kind != InteractableKind::crystal;
        return trace_light(room_state, room, tick.content.rooms[room.kind], [&](const Capsule& segment) {
            for (Interactable& interactable : room_state.interactables)
                interactable.lit = interactable.lit || (interactable.kind == InteractableKind::crystal &&
                                                        interactable.position == segment.to);
        });
    }

    bool operator()(const puzzle::Timed& timed) const {
        Interactable& lever =
            *std::ranges::find(room_state.interactables, InteractableKind::lever, &Interactable::kind);
        if (lever.lit && tick.now >= room_state.timer_ends_at) {
            lever.lit = false;
            ++room_state.failures;
            emit_world_event(events, WorldEventKind::failed, lever.position);
        }
        lever.usable = !lever.lit;
        on_activated(InteractableKind::lever, [&](Interactable&) {
            lever.lit = true;
            room_state.timer_ends_at =
                tick.now + ticks(timed.duration + timed.extra_time * static_cast<float>(room_state.failures));
        });
        for (Interactable& brazier : room_state.interactables) {
            if (brazier.kind != InteractableKind::brazier) continue;
            const bool touched = lever.lit && !brazier.lit && player_at(players, brazier.position, rules);
            if (touched) emit_world_event(events, WorldEventKind::pressed, brazier.position);
            brazier.lit = lever.lit && (brazier.lit || touched);
            brazier.usable = lever.lit && !brazier.lit;
        }
        return all_lit(room_state, InteractableKind::brazier);
    }
};

bool is_anyone_hurt(std::span<const Player> players) {
    return std::ranges::any_of(
        players, [](const Player& player) { return player.alive() && player.health < player.stats.health; });
}

bool only_heals(const PickupDef& pickup) {
    return std::ranges::all_of(pickup.effects,
                               [](const Effect& effect) { return std::holds_alternative<effect::Heal>(effect); });
}

/// Purchases are paid from the coins of the whole party.
void update_stall(Interactable& stall, const Content& content, std::span<Player> players, ModeLoot& loot,
                  Events& events) {
    std::int64_t party_coins = 0;
    for (const Player& player : players) party_coins += player.coins;
    stall.usable = stall.offer && party_coins >= stall.price &&
                   (is_anyone_hurt(players) || !only_heals(content.pickups[stall.offer.as<PickupDef>()]));
    const PlayerId buyer = update_activation(stall, players, content.rules().interactables);
    if (!buyer) return;

    std::int64_t unpaid = stall.price;
    for (Player& player : players) {
        const std::int64_t paid = std::min(player.coins, unpaid);
        player.coins -= paid;
        unpaid -= paid;
    }
    loot.hand_to(players[buyer.index], std::exchange(stall.offer, {}).as<PickupDef>());
    emit_world_event(events, WorldEventKind::bought, stall.position);
}

} // namespace

RoomState make_room_state(const Room& room, const RoomDef& def, Random& random) {
    RoomState room_state;
    def.each_tile([&](int x, int y, RoomSymbol symbol) {
        if (const std::optional<Interactable> interactable =
                interactable_for(symbol, (room.middle + Tile{x, y}).centre()))
            room_state.interactables.push_back(*interactable);
    });
    scramble_puzzle(room_state, room, def, random);
    stock_shop(room_state, def, random);
    return room_state;
}

bool update_puzzle(RoomState& room_state, const Room& room, const ModeTick& tick, std::span<const Player> players,
                   Events& events) {
    const RoomDef& def = tick.content.rooms[room.kind];
    if (!std::visit(PuzzleUpdater{room_state, room, tick, players, events}, def.puzzle)) return false;
    for (Interactable& interactable : room_state.interactables) interactable.usable = false;
    if (def.type == RoomType::puzzle) emit_world_event(events, WorldEventKind::solved, room.middle.centre());
    return true;
}

void update_shop_and_fountain(RoomState& room_state, float heal_fraction, const Content& content,
                              std::span<Player> players, ModeLoot& loot, Events& events) {
    for (Interactable& interactable : room_state.interactables) {
        if (interactable.kind == InteractableKind::shop_item)
            update_stall(interactable, content, players, loot, events);
        if (interactable.kind != InteractableKind::fountain) continue;

        interactable.usable = interactable.lit && is_anyone_hurt(players);
        if (!update_activation(interactable, players, content.rules().interactables)) continue;
        interactable.lit = false;
        emit_world_event(events, WorldEventKind::drank, interactable.position);
        for (std::size_t i = 0; i < players.size(); ++i)
            events.emplace_back(
                event::PlayerHealed{PlayerId::at(i), heal(players[i], heal_fraction * players[i].stats.health)});
    }
}

void add_light_rays(const RoomState& room_state, const Room& room, const RoomDef& def, std::vector<Capsule>& rays) {
    if (std::holds_alternative<puzzle::Beams>(def.puzzle))
        trace_light(room_state, room, def, [&](const Capsule& segment) { rays.push_back(segment); });
}

} // namespace totality

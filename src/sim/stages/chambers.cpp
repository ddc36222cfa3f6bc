#include "sim/stages/chambers.h"

#include "content/beams.h"
#include "core/match.h"

namespace totality {
namespace {

std::optional<Fixture> fixture_for(Symbol symbol, Vec2 at) {
    constexpr float diagonal = std::numbers::sqrt2_v<float> / 2;
    if (const std::optional<Vec2> way = shine_of(symbol)) return Fixture{Role::lamp, at, *way, true};
    switch (symbol) {
        case Symbol::plate: return Fixture{.role = Role::plate, .position = at, .lit = true, .usable = true};
        case Symbol::rising_mirror: return Fixture{Role::mirror, at, {diagonal, diagonal}, false, true};
        case Symbol::falling_mirror: return Fixture{Role::mirror, at, {diagonal, -diagonal}, false, true};
        case Symbol::crystal: return Fixture{Role::crystal, at};
        case Symbol::lever: return Fixture{.role = Role::lever, .position = at, .usable = true};
        case Symbol::brazier: return Fixture{Role::brazier, at};
        case Symbol::fountain: return Fixture{.role = Role::fountain, .position = at, .lit = true};
        case Symbol::keeper: return Fixture{Role::keeper, at};
        case Symbol::ware: return Fixture{Role::ware, at};
        default: return std::nullopt;
    }
}

bool all_lit(const Chamber& chamber, Role role) {
    return std::ranges::all_of(chamber.fixtures,
                               [role](const Fixture& fixture) { return fixture.role != role || fixture.lit; });
}

void press(Chamber& chamber, Vec2 at, const puzzle::Plates& plates) {
    for (Fixture& plate : chamber.fixtures)
        if (plate.role == Role::plate && distance(plate.position, at) <= plates.reach) plate.lit = !plate.lit;
}

template <class Leg> bool shine(const Chamber& chamber, const Room& room, const RoomDef& def, Leg leg) {
    const Vec2 middle = room.middle.centre();
    const auto turned = [&](Vec2 at) {
        const Fixture& mirror = *std::ranges::find(chamber.fixtures, middle + at, &Fixture::position);
        return (mirror.facing.y > 0) !=
               (def.at(static_cast<int>(at.x), static_cast<int>(at.y)) == Symbol::rising_mirror);
    };
    return follow_beams(def, turned, [&](const Capsule& part) { leg(Capsule{middle + part.from, middle + part.to}); });
}

void scramble_puzzle(Chamber& chamber, const Room& room, const RoomDef& def, Random& random) {
    constexpr int tries = 64;
    std::vector<Fixture*> pieces;
    for (Fixture& fixture : chamber.fixtures)
        if (fixture.role == Role::plate || fixture.role == Role::mirror) pieces.push_back(&fixture);
    const auto count = static_cast<int>(pieces.size());

    if (const auto* plates = std::get_if<puzzle::Plates>(&def.puzzle)) {
        for (int i = 0; i < count && (i < plates->presses || all_lit(chamber, Role::plate)); ++i) {
            std::swap(pieces[i], pieces[i + random.below(count - i)]);
            press(chamber, pieces[i]->position, *plates);
        }
        return;
    }
    for (int tried = 0; tried < tries && count > 0 && shine(chamber, room, def, [](const Capsule&) {}); ++tried)
        for (Fixture* mirror : pieces) mirror->facing.y *= random.chance(0.7F) ? -1.0F : 1.0F;
}

void stock(Chamber& chamber, const RoomDef& def, Random& random) {
    for (Fixture& stall : chamber.fixtures) {
        if (stall.role != Role::ware) continue;
        const auto fresh = draw_weighted(random, def.wares, [&](const WareDef& ware) {
            return std::ranges::count(chamber.fixtures, Gift{ware.pickup}, &Fixture::offer) == 0 ? ware.weight : 0;
        });
        const WareDef& ware = def.wares[fresh ? *fresh : draw_weighted(random, def.wares, [](const WareDef& any) {
                                                             return any.weight;
                                                         }).value_or(0)];
        stall.offer = ware.pickup;
        stall.price = ware.price;
    }
}

/// One overload for each puzzle type. Each returns whether the puzzle is solved.
struct Puzzles {
    Chamber& chamber;
    const Room& room;
    const Stagehands& hands;

    template <class Act> void on_working(Role role, Act act) const {
        for (Fixture& fixture : chamber.fixtures) {
            if (fixture.role != role || hands.work(fixture) == nullptr) continue;
            act(fixture);
            hands.mark(Moment::pressed, fixture.position);
        }
    }

    bool operator()(const puzzle::None& /*none*/) const { return true; }

    bool operator()(const puzzle::Plates& plates) const {
        on_working(Role::plate, [&](const Fixture& plate) { press(chamber, plate.position, plates); });
        return all_lit(chamber, Role::plate);
    }

    bool operator()(const puzzle::Beams& /*beams*/) const {
        on_working(Role::mirror, [](Fixture& mirror) { mirror.facing.y = -mirror.facing.y; });
        for (Fixture& fixture : chamber.fixtures) fixture.lit = fixture.lit && fixture.role != Role::crystal;
        return shine(chamber, room, hands.content.rooms[room.plan], [&](const Capsule& leg) {
            for (Fixture& fixture : chamber.fixtures)
                fixture.lit = fixture.lit || (fixture.role == Role::crystal && fixture.position == leg.to);
        });
    }

    bool operator()(const puzzle::Timed& timed) const {
        Fixture& lever = *std::ranges::find(chamber.fixtures, Role::lever, &Fixture::role);
        if (lever.lit && hands.now >= chamber.clock_ends) {
            lever.lit = false;
            ++chamber.failures;
            hands.mark(Moment::failed, lever.position);
        }
        lever.usable = !lever.lit;
        on_working(Role::lever, [&](Fixture&) {
            lever.lit = true;
            chamber.clock_ends = hands.now + ticks(timed.duration + timed.mercy * static_cast<float>(chamber.failures));
        });
        for (Fixture& brazier : chamber.fixtures) {
            if (brazier.role != Role::brazier) continue;
            const bool touched = lever.lit && !brazier.lit && hands.player_at(brazier.position) != nullptr;
            if (touched) hands.mark(Moment::pressed, brazier.position);
            brazier.lit = lever.lit && (brazier.lit || touched);
            brazier.usable = lever.lit && !brazier.lit;
        }
        return all_lit(chamber, Role::brazier);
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
void sell(Fixture& stall, const Stagehands& hands) {
    std::int64_t purse = 0;
    for (const Player& player : hands.players) purse += player.coins;
    stall.usable = stall.offer && purse >= stall.price &&
                   (is_anyone_hurt(hands.players) || !only_heals(hands.content.pickups[stall.offer.as<PickupDef>()]));
    const Player* buyer = hands.work(stall);
    if (buyer == nullptr) return;

    std::int64_t owed = stall.price;
    for (Player& player : hands.players) {
        const std::int64_t paid = std::min(player.coins, owed);
        player.coins -= paid;
        owed -= paid;
    }
    hands.pickups.push_back({std::exchange(stall.offer, {}).as<PickupDef>(), buyer->position});
    hands.mark(Moment::bought, stall.position);
}

} // namespace

Chamber furnish(const Room& room, const RoomDef& def, Random& random) {
    Chamber chamber;
    def.each_tile([&](int x, int y, Symbol symbol) {
        if (const std::optional<Fixture> fixture = fixture_for(symbol, (room.middle + Tile{x, y}).centre()))
            chamber.fixtures.push_back(*fixture);
    });
    scramble_puzzle(chamber, room, def, random);
    stock(chamber, def, random);
    return chamber;
}

bool work_puzzle(Chamber& chamber, const Room& room, const Stagehands& hands) {
    const RoomDef& def = hands.content.rooms[room.plan];
    if (!std::visit(Puzzles{chamber, room, hands}, def.puzzle)) return false;
    for (Fixture& fixture : chamber.fixtures) fixture.usable = false;
    if (def.type == RoomType::puzzle) hands.mark(Moment::solved, room.middle.centre());
    return true;
}

void work_comforts(Chamber& chamber, float fountain_share, const Stagehands& hands) {
    for (Fixture& fixture : chamber.fixtures) {
        if (fixture.role == Role::ware) sell(fixture, hands);
        if (fixture.role != Role::fountain) continue;

        fixture.usable = fixture.lit && is_anyone_hurt(hands.players);
        if (hands.work(fixture) == nullptr) continue;
        fixture.lit = false;
        hands.mark(Moment::drank, fixture.position);
        for (std::size_t i = 0; i < hands.players.size(); ++i)
            hands.events.emplace_back(event::PlayerHealed{
                PlayerId::at(i), heal(hands.players[i], fountain_share * hands.players[i].stats.health)});
    }
}

void add_rays(const Chamber& chamber, const Room& room, const RoomDef& def, std::vector<Capsule>& rays) {
    if (std::holds_alternative<puzzle::Beams>(def.puzzle))
        shine(chamber, room, def, [&](const Capsule& leg) { rays.push_back(leg); });
}

} // namespace totality

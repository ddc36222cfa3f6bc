#include "bot/puzzles.h"

#include "content/beams.h"
#include "core/match.h"

#include <bit>

namespace totality {
namespace {

/// A bit for each piece.
using Presses = unsigned;

bool has(Presses presses, std::size_t piece) {
    return (presses >> piece & 1U) != 0;
}

template <class Solves> Presses fewest_presses(std::size_t pieces, Solves solves) {
    Presses best = 0;
    for (Presses presses = 1; presses < 1U << pieces; ++presses)
        if ((best == 0 || std::popcount(presses) < std::popcount(best)) && solves(presses)) best = presses;
    return best;
}

bool lights_every_plate(const std::vector<Fixture>& plates, Presses presses, float reach) {
    return std::ranges::all_of(plates, [&](const Fixture& plate) {
        bool lit = plate.lit;
        for (std::size_t i = 0; i < plates.size(); ++i)
            lit = lit != (has(presses, i) && distance(plates[i].position, plate.position) <= reach);
        return lit;
    });
}

bool lights_every_crystal(const std::vector<Fixture>& mirrors, Presses presses, const RoomDef& def, Vec2 middle) {
    const auto turned = [&](Vec2 at) {
        const auto mirror = std::ranges::find(mirrors, middle + at, &Fixture::position);
        const bool rising = (mirror->facing.y > 0) != has(presses, mirror - mirrors.begin());
        return rising != (def.at(static_cast<int>(at.x), static_cast<int>(at.y)) == Symbol::rising_mirror);
    };
    return follow_beams(def, turned, [](const Capsule&) {});
}

} // namespace

Vec2 next_move(const RoomView& room, const Outlook& outlook) {
    std::vector<Fixture> pieces;
    for (const Fixture& fixture : outlook.view.scene.fixtures)
        if (fixture.usable && room.ground.contains(fixture.position) && fixture.role != Role::ware &&
            fixture.role != Role::fountain)
            pieces.push_back(fixture);

    const RoomDef& def = outlook.content.rooms[room.kind];
    const Presses wanted = match(
        def.puzzle, [](const auto&) { return ~Presses{}; },
        [&](const puzzle::Plates& plates) {
            return fewest_presses(pieces.size(),
                                  [&](Presses presses) { return lights_every_plate(pieces, presses, plates.reach); });
        },
        [&](const puzzle::Beams&) {
            return fewest_presses(pieces.size(), [&](Presses presses) {
                return lights_every_crystal(pieces, presses, def, room.ground.centre());
            });
        });

    // If the only piece left to press is the one just pressed, the bot steps off it first.
    std::optional<Errand> nearest;
    for (std::size_t i = 0; i < pieces.size(); ++i)
        if (has(wanted, i) && !pieces[i].latched) outlook.consider(nearest, {pieces[i].position});
    return nearest ? nearest->goal : room.entry;
}

} // namespace totality

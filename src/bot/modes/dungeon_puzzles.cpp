#include "bot/modes/dungeon_puzzles.h"

#include "content/rules/light_puzzle.h"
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

bool lights_every_plate(const std::vector<Interactable>& plates, Presses presses, float reach) {
    return std::ranges::all_of(plates, [&](const Interactable& plate) {
        bool lit = plate.lit;
        for (std::size_t i = 0; i < plates.size(); ++i)
            lit = lit != (has(presses, i) && distance(plates[i].position, plate.position) <= reach);
        return lit;
    });
}

bool lights_every_crystal(const std::vector<Interactable>& mirrors, Presses presses, const RoomDef& def, Vec2 middle) {
    const auto turned = [&](Vec2 at) {
        const auto mirror = std::ranges::find(mirrors, middle + at, &Interactable::position);
        const bool rising = (mirror->facing.y > 0) != has(presses, mirror - mirrors.begin());
        return rising != (def.at(static_cast<int>(at.x), static_cast<int>(at.y)) == RoomSymbol::rising_mirror);
    };
    return trace_light_beams(def, turned, [](const Capsule&) {});
}

} // namespace

Vec2 next_puzzle_position(const RoomView& room, const BotContext& context) {
    std::vector<Interactable> pieces;
    for (const Interactable& interactable : context.view.mode.interactables)
        if (interactable.usable && room.bounds.contains(interactable.position) &&
            interactable.kind != InteractableKind::shop_item && interactable.kind != InteractableKind::fountain)
            pieces.push_back(interactable);

    const RoomDef& def = context.content.rooms[room.kind];
    const Presses wanted = match(
        def.puzzle, [](const auto&) { return ~Presses{}; },
        [&](const puzzle::Plates& plates) {
            return fewest_presses(pieces.size(),
                                  [&](Presses presses) { return lights_every_plate(pieces, presses, plates.reach); });
        },
        [&](const puzzle::Beams&) {
            return fewest_presses(pieces.size(), [&](Presses presses) {
                return lights_every_crystal(pieces, presses, def, room.bounds.centre());
            });
        });

    // If the only piece left to press is the one just pressed, the bot steps off it first.
    std::optional<BotGoal> nearest;
    for (std::size_t i = 0; i < pieces.size(); ++i)
        if (has(wanted, i) && !pieces[i].latched) context.consider(nearest, {pieces[i].position});
    return nearest ? nearest->position : room.entry;
}

} // namespace totality

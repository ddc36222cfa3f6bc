#include "sim/modes/mode_loot.h"

namespace totality {

void ModeLoot::drop(const std::vector<LootEntry>& table, Vec2 position, float luck) {
    drop_loot(pickups_, table, position, luck, content_, random_);
}

void ModeLoot::hand_to(const Player& player, Id<PickupDef> pickup) {
    pickups_.push_back({pickup, player.position});
}

void ModeLoot::add_barrel(Vec2 position) {
    if (barrels_.positions.size() < max_barrels_or_shrines) barrels_.positions.push_back(position);
}

void ModeLoot::add_shrine(Vec2 position) {
    if (shrines_.all.size() < max_barrels_or_shrines) shrines_.all.push_back({position});
}

void ModeLoot::leave_level(Vec2 start) {
    std::erase_if(pickups_, [&](const Pickup& pickup) { return !content_.pickups[pickup.kind].precious; });
    for (Pickup& pickup : pickups_) pickup.position = start;
    barrels_.positions.clear();
    shrines_.all.clear();
}

} // namespace totality

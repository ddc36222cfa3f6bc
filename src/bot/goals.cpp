#include "bot/goals.h"

#include "content/rules/inventory.h"
#include "world/collision.h"

namespace totality {

bool BotContext::sees(Vec2 point) const {
    const float height = content.characters[self.character].muzzle_height;
    return in_sight(terrain, with_height(self.position, height), with_height(point, height));
}

bool BotContext::can_take(const PickupView& pickup) const {
    const PickupDef& def = content.pickups[pickup.kind];
    if (def.stays || pickup.price == 0) return !def.stays;
    const Loadout loadout{content, self.build, &self.facts};
    StatSolver solver{loadout};
    return can_afford(def.currency, pickup.price, {loadout, solver});
}

} // namespace totality

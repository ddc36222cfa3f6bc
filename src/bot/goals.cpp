#include "bot/goals.h"

#include "world/collision.h"

namespace totality {

bool BotContext::sees(Vec2 point) const {
    const float height = content.characters[self.character].muzzle_height;
    return in_sight(terrain, with_height(self.position, height), with_height(point, height));
}

} // namespace totality

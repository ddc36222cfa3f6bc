#include "content/rules/game_features.h"

namespace totality {

bool uses_mana(const Content& content) {
    const auto costs_mana = [](const WeaponDef& weapon) {
        return std::ranges::any_of(weapon.levels,
                                   [](const auto& level) { return !level.mana.is_constant() || level.mana.value > 0; });
    };
    return content.rules().hud.mana.value_or(std::ranges::any_of(content.weapons.defs, costs_mana));
}

bool uses_coins(const Content& content) {
    const auto takes_coins = [](const OfferDef& offer) {
        return offer.shop && !offer.currency.variable && offer.currency.built_in == BuiltInCurrency::coins;
    };
    // Rooms may hold wares.
    return content.rules().hud.coins.value_or(content.meta_upgrades.size() + content.rooms.size() > 0 ||
                                              std::ranges::any_of(content.offers.defs, takes_coins));
}

bool uses_shrines(const StageDef& stage) {
    return stage.shrines.count > 0 || stage.shrines.model ||
           (stage.terrain.authored_map && !stage.terrain.authored_map->shrines.empty());
}

} // namespace totality

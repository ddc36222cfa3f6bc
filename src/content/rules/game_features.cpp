#include "content/rules/game_features.h"
#include "content/modes/mode_content.h"

namespace totality {

bool uses_mana(const Content& content) {
    const auto costs_mana = [](const WeaponDef& weapon) {
        return std::ranges::any_of(weapon.levels,
                                   [](const auto& level) { return !level.mana.is_constant() || level.mana.value > 0; });
    };
    return content.rules().hud.mana.value_or(std::ranges::any_of(content.weapons.defs, costs_mana));
}

bool uses_coins(const Content& content) {
    const auto is_coins = [](const Currency& currency) {
        return !currency.variable && currency.built_in == BuiltInCurrency::coins;
    };
    const auto offer_costs_coins = [&](const OfferDef& offer) {
        return (offer.shop || offer.reroll_price) && is_coins(offer.currency);
    };
    const auto pickup_costs_coins = [&](const PickupDef& pickup) {
        return pickup.price.can_be_positive() && is_coins(pickup.currency);
    };
    // Rooms may hold shops.
    return content.rules().hud.coins.value_or(content.meta_upgrades.size() + content.rooms.size() > 0 ||
                                              std::ranges::any_of(content.offers.defs, offer_costs_coins) ||
                                              std::ranges::any_of(content.pickups.defs, pickup_costs_coins));
}

bool uses_shrines(const StageDef& stage, const Content& content) {
    return stage.shrines.count > 0 || (stage.terrain.authored_map && !stage.terrain.authored_map->shrines.empty()) ||
           mode_content(stage).places_shrines(stage, content);
}

} // namespace totality

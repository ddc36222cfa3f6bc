#include "sim/join_run.h"

#include "schema/validate.h"
#include "sim/players/player_stats.h"
#include "sim/progression/cards.h"
#include "world/collision.h"
#include "world/validate_build.h"

namespace totality {
namespace {

constexpr float arrival_grace_seconds = 3;

/// A living player, and if possible one who shares the camera.
const Player& player_to_join(std::span<const Player> players, CameraId camera) {
    return *std::ranges::max_element(players, {}, [camera](const Player& player) {
        return std::pair{player.alive(), player.camera == camera};
    });
}

void share_party_build(Player& player, const Player& other, const Content& content) {
    player.facts.run = other.facts.run;
    for (const VariableValue& value : other.facts.variables)
        if (content.variables[value.variable].owner == VariableOwner::run) store_variable(player.facts, value);
    for (const auto& [grantable, level] : other.build.held)
        if (grantable.as<PactDef>() || grantable.as<PartyBuffDef>()) player.build.set(grantable, level);
    apply_build(player, content);
}

void grant_missed_levels(Player& player, int party_level, Id<OfferDef> level_offer, const Content& content,
                         Random& random) {
    OfferScratch scratch;
    Offer offer{.def = level_offer};
    for (int level = 1; level < party_level; ++level) {
        offer.cards.clear();
        offer.terms.clear();
        deal_cards(offer, player, content, random, scratch);
        const int index = random.below(static_cast<int>(offer.cards.size()));
        if (!offer.cards[index]) return;
        grant_levels(player, offer.cards[index], offer.terms_of(index).levels, content);
    }
}

} // namespace

void validate_player_setup(const PlayerSetup& setup, const Content& content) {
    validate_build_levels(setup.meta_upgrades, content);
    require_valid(std::ranges::count(setup.variables, Id<VariableDef>{}, &VariableValue::variable) == 0,
                  "a player's variable has a null id");
    require_valid(setup.meta_upgrades.count<MetaUpgradeDef>() + setup.meta_upgrades.count<AbilityDef>() ==
                      std::ssize(setup.meta_upgrades.held),
                  "a player's meta upgrades include something else");
}

void join_run(State& state, PlayerId seat, const PlayerSetup& setup, CameraId camera, const Content& content) {
    const Vec2 beside = unit_vector(pi / 2 * static_cast<float>(seat.index)) * 1.2F;
    const Vec2 position = slide(state.terrain, player_to_join(state.players, camera).position, beside,
                                content.characters[setup.character].radius);
    Player player = new_player(content, setup.character, position);
    player.camera = camera;
    if (state.now > Tick{}) player.invulnerable_until = state.now + ticks(arrival_grace_seconds);
    const bool has_carried = take_carried_build(player, seat, state.config, content);
    grant_starting_items(player, state.config, setup, content);
    share_party_build(player, state.players.front(), content);
    grant_missed_levels(player, state.progress.level - (has_carried ? state.config.level - 1 : 0),
                        level_offer_of(content.stages[state.config.stage], content), content, state.random.offers);

    if (seat.index < state.players.size()) {
        player.coins = state.players[seat.index].coins; // they are the party's
        state.offers[seat.index] = {.serial = state.offers[seat.index].serial};
        std::erase_if(state.projectiles.active, [seat](const Projectile& shot) { return shot.source.player == seat; });
        std::erase_if(state.allies.all, [seat](const Ally& ally) { return ally.source.player == seat; });
        std::erase_if(state.scheduled,
                      [seat](const ScheduledEffects& waiting) { return waiting.context.source.player == seat; });
        state.config.characters[seat.index] = setup.character;
        state.players[seat.index] = std::move(player);
    } else {
        state.config.characters.push_back(setup.character);
        state.players.push_back(std::move(player));
    }
    reserve_pools(state, content);
}

} // namespace totality

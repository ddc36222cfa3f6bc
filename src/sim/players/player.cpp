#include "sim/players/player.h"

#include "content/pipeline.h"

namespace totality {
namespace {

void rebuild(Player& player, const Content& content) {
    const Stats before = player.stats;
    player.stats = player_stats(content, content.characters[player.character], player.stacks);
    player.health = std::min(player.health + std::max(player.stats.health - before.health, 0.0F), player.stats.health);
    player.mana = std::min(player.mana + std::max(player.stats.mana - before.mana, 0.0F), player.stats.mana);
    for (HeldWeapon& held : player.weapons)
        held.figures = weapon_figures(content.weapons[held.kind], held.level, player.stats);
}

} // namespace

Player new_player(const Content& content, Id<CharacterDef> character, Vec2 position) {
    const CharacterDef& def = content.characters[character];
    Player player{.character = character,
                  .position = position,
                  .radius = def.radius,
                  .health = def.stats.health,
                  .mana = def.stats.mana,
                  .stats = def.stats};
    player.stacks.resize(content.upgrades.size());
    player.triggers_ready.resize(content.upgrades.size());
    player.weapons.reserve(1 + def.starters.size() + content.rules().levels.weapon_slots);
    grant(player, def.primary, content);
    for (const Id<WeaponDef> starter : def.starters) grant(player, starter, content);
    return player;
}

int level_of(const Player& player, Id<WeaponDef> weapon) {
    const auto held = std::ranges::find(player.weapons, weapon, &HeldWeapon::kind);
    return held == player.weapons.end() ? 0 : held->level;
}

void grant(Player& player, Id<WeaponDef> weapon, const Content& content) {
    const auto held = std::ranges::find(player.weapons, weapon, &HeldWeapon::kind);
    if (held == player.weapons.end())
        player.weapons.push_back({.kind = weapon});
    else if (held->level < std::ssize(content.weapons[weapon].levels))
        ++held->level;
    rebuild(player, content);
}

void grant(Player& player, Id<UpgradeDef> upgrade, const Content& content) {
    ++player.stacks[upgrade.index];
    rebuild(player, content);
}

float heal(Player& player, float amount) {
    const float restored = player.alive() ? std::min(amount, player.stats.health - player.health) : 0;
    player.health += restored;
    return restored;
}

} // namespace totality

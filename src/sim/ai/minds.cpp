#include "sim/ai/minds.h"

#include "world/collide.h"

namespace totality {

void wake(Minds& minds, Enemies& enemies, EnemyHandle enemy, const EnemyDef& def, const Post& post) {
    if (minds.all.size() >= most_minds && !enemies.slots[enemy.slot].objective) return;
    const bool led = !def.flows() || def.senses || post.duty != Duty::none;
    enemies.slots[enemy.slot].led = led;
    if (led || def.rank != Rank::common || !def.attacks.empty() || !def.phases.empty())
        minds.all.push_back({.enemy = enemy, .post = post, .attack = -1});
}

void bid(Minds& minds, Enemies& enemies, EnemyHandle enemy, const Bidding& bidding) {
    auto mind = std::ranges::find(minds.all, enemy, &Mind::enemy);
    if (mind == minds.all.end()) mind = minds.all.insert(mind, {.enemy = enemy, .attack = -1});
    mind->bidding = bidding;
    enemies.slots[enemy.slot].led = true;
}

void forget_the_dead(Minds& minds, const Enemies& enemies) {
    std::erase_if(minds.all, [&](const Mind& mind) { return !enemies.lives(mind.enemy); });
    std::erase_if(minds.warnings, [&](const Warning& warning) { return !enemies.lives(warning.owner); });
}

void disband_all(Minds& minds, Enemies& enemies) {
    for (const Band band : {Band::horde, Band::encounter, Band::sentries}) disband(enemies, band);
    forget_the_dead(minds, enemies);
}

void advance_phases(const Minds& minds, Enemies& enemies, const Catalog<EnemyDef>& defs, Events& events) {
    for (const Mind& mind : minds.all) {
        Enemy& enemy = enemies.slots[mind.enemy.slot];
        const std::vector<BossPhase>& phases = defs[enemy.kind].phases;
        if (enemy.phase > std::ssize(phases) || enemy.health > phases[enemy.phase - 1].below * enemy.most_health)
            continue;
        ++enemy.phase;
        events.emplace_back(event::PhaseChanged{enemy.kind, enemies.position(mind.enemy)});
    }
}

void trample(const Minds& minds, const Enemies& enemies, const Content& content, Terrain& terrain, Events& events) {
    constexpr float touch = 0.1F;
    // A door opens and closes as a unit, so its props are never trampled, even if they are breakable.
    const auto is_bar = [&](const Prop& prop) {
        const std::ptrdiff_t index = &prop - terrain.props.data();
        return std::ranges::any_of(terrain.doors, [&](const Door& door) {
            return index >= door.first_prop && index < door.first_prop + door.width;
        });
    };
    for (const Mind& mind : minds.all) {
        const EnemyDef& def = content.enemies[enemies.slots[mind.enemy.slot].kind];
        const Vec2 position = enemies.position(mind.enemy);
        if (def.movement.route != Route::trample || fits(terrain, position, def.radius + touch)) continue;
        for (Prop& prop : terrain.props) {
            const float corner = 0.71F * static_cast<float>(prop.size);
            if (!prop.standing || !content.props[prop.kind].breakable ||
                !touches(disc(position, def.radius + touch), prop.centre(), corner) || is_bar(prop))
                continue;
            remove_prop(terrain, prop);
            events.emplace_back(event::PropBroken{prop.kind, prop.centre()});
        }
    }
}

} // namespace totality

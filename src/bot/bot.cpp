#include "bot/bot.h"

#include "bot/cards.h"
#include "bot/footwork.h"

namespace totality {
namespace {

constexpr int errand_ticks = 30;
constexpr float leash = 12;

/// With no visible threat within this distance (m), the bot walks to its goal without dodging.
constexpr float calm_beyond = 8;

/// The number of enemies within a potion's splash that makes it worth throwing.
constexpr int worth_a_potion = 6;

bool is_calm(const Outlook& outlook) {
    const View& view = outlook.view;
    const auto threatens = [&](Vec2 at) {
        return distance(at, outlook.self.position) < calm_beyond && outlook.sees(at);
    };
    return std::ranges::none_of(view.enemies.position, threatens) && view.beams.empty() &&
           std::ranges::none_of(view.warnings,
                                [&](const WarningView& warning) {
                                    return threatens(nearest_on(warning.shape, outlook.self.position));
                                }) &&
           std::ranges::none_of(view.projectiles, [&](const ProjectileView& shot) {
               return shot.hostile && threatens(shot.position.xy());
           });
}

/// Scales an enemy's distance for target selection. Lower means higher priority.
float seeming_nearness(const EnemyDef& def) {
    const auto helps_others = [](const AttackDef& attack) {
        return std::holds_alternative<action::Heal>(attack.action) ||
               std::holds_alternative<action::Shield>(attack.action) ||
               std::holds_alternative<action::Summon>(attack.action);
    };
    if (def.rank != Rank::common) return 0.05F;
    if (std::ranges::any_of(def.attacks, helps_others)) return 0.25F;
    return def.attacks.empty() ? 1 : 0.6F;
}

bool has_the_ember(const View& view, Vec2 enemy) {
    const auto* vigil = std::get_if<VigilView>(&view.scene.goal);
    return vigil != nullptr && vigil->ember_is == EmberIs::stolen && distance(vigil->ember, enemy) < 0.3F;
}

} // namespace

/// Targets the nearest visible enemy, favouring the objective's carrier, elites and bosses, supporters and attackers.
void Bot::choose_target(const Outlook& outlook) {
    const View& view = outlook.view;
    const PlayerView& self = outlook.self;
    const float range = self.weapons.front().reach;
    memory_.target = {};
    float best = range;
    for (std::size_t row = 0; row < view.enemies.size(); ++row) {
        const EnemyDef& def = content_.enemies[view.enemies.kind[row]];
        const Vec2 position = view.enemies.position[row];
        const float apart = distance(self.position, position) - def.radius;
        const float seeming = has_the_ember(view, position) ? -10 : apart * seeming_nearness(def);
        if (apart > range || seeming >= best || !outlook.sees(position)) continue;
        best = seeming;
        memory_.target = view.enemies.handle[row];
    }
    memory_.aim_error = memory_.random.in_ring(0, knack_.aim_error);
}

void Bot::choose_errand(const Outlook& outlook) {
    memory_.errand = std::visit([&](const auto& goal) { return errand_in(goal, outlook); }, outlook.view.scene.goal);
    // Reviving a downed player comes first. Otherwise the bot stays near the first player.
    const std::vector<PlayerView>& party = outlook.view.players;
    const auto fallen = std::ranges::find_if(party, [](const PlayerView& other) { return other.health <= 0; });
    const PlayerView& leader = fallen != party.end() ? *fallen : party.front();
    if (fallen != party.end() || distance(leader.position, outlook.self.position) > leash)
        memory_.errand = Errand{leader.position, fallen != party.end() ? 1.0F : leash / 2};
    if (memory_.errand)
        memory_.path = finder_.find(outlook.terrain, outlook.self.position, memory_.errand->goal,
                                    content_.characters[outlook.self.character].radius);
}

void Bot::take_aim(const Outlook& outlook, Command& command) const {
    const EnemyColumns& enemies = outlook.view.enemies;
    const PlayerView& self = outlook.self;
    const float height = content_.characters[self.character].muzzle_height;
    command.aim = lift(self.position + unit_or(memory_.move, self.facing), height);
    const auto found = std::ranges::find(enemies.handle, memory_.target);
    if (found == enemies.handle.end()) return;

    const auto row = static_cast<std::size_t>(found - enemies.handle.begin());
    const EnemyDef& def = content_.enemies[enemies.kind[row]];
    const Vec2 position = enemies.position[row];
    const float apart = distance(self.position, position);
    command.aim = lift(position + memory_.aim_error * apart, std::min(height, 0.8F * def.height));
    command.fire = briefing_.lapse != Lapse::firing;
    if (self.belt.empty() || outlook.view.now.count % ticks_per_second != 0) return;

    const WeaponLevel& potion = content_.weapons[self.belt.front()].levels.front();
    const auto splashed =
        std::ranges::count_if(enemies.position, [&](Vec2 other) { return distance(other, position) < potion.area; });
    command.potion = apart < potion.range &&
                     (splashed >= worth_a_potion || def.rank != Rank::common || has_the_ember(outlook.view, position));
}

Choice Bot::answer(const Offer& offer, const PlayerView& self) {
    if (skill_ == Skill::idle || offer.kind == OfferKind::chest) return {};
    if (offer.kind == OfferKind::level)
        for (const Gift wanted : briefing_.plan)
            if (const auto card = std::ranges::find(offer.cards, wanted); card != offer.cards.end())
                return {static_cast<int>(card - offer.cards.begin())};
    if (memory_.random.chance(knack_.careless)) return {memory_.random.below(static_cast<int>(offer.cards.size()))};
    return best_choice(offer, self, content_);
}

Command Bot::decide(const View& view, const Terrain& terrain) {
    const PlayerView& self = view.players[seat_.index];
    Command command;
    if (view.offer.player == seat_) command.choice = answer(view.offer, self);
    if (skill_ == Skill::idle || view.offer.player) return command;

    const Outlook outlook{view, self, content_, terrain, briefing_.lapse != Lapse::shrines};
    const bool exact = memory_.errand && memory_.errand->exact;
    if (view.now.count % (exact ? knack_.reaction.count : errand_ticks) == 0) choose_errand(outlook);
    if (memory_.errand) memory_.errand->via = follow(memory_.path, self.position, memory_.errand->goal);
    if (view.now.count % knack_.reaction.count == 0) {
        const Footwork footwork =
            plan_footwork(outlook, {memory_.random.bits(), knack_.overlooks}, memory_.move, memory_.errand);
        memory_.move = footwork.move;
        command.ability = footwork.use_ability;
        memory_.calm = memory_.errand && memory_.errand->exact && is_calm(outlook);
        choose_target(outlook);
    }
    if (memory_.calm && memory_.errand)
        memory_.move = cap_length((memory_.errand->via - self.position) / (2 * self.speed * tick_seconds), 1);
    command.move = memory_.move;
    if (briefing_.lapse == Lapse::moving) command = {};
    take_aim(outlook, command);
    return command;
}

} // namespace totality

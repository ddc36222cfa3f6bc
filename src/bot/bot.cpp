#include "bot/bot.h"

#include "bot/avoidance.h"
#include "bot/card_choice.h"
#include "bot/modes/mode_goals.h"

namespace totality {
namespace {

constexpr int goal_interval_ticks = 30;
constexpr float max_leader_distance = 12;

/// With no visible threat within this distance (m), the bot walks to its goal without dodging.
constexpr float calm_radius = 8;

/// The number of enemies within a potion's splash that makes it worth throwing.
constexpr int min_potion_targets = 6;

bool is_calm(const BotContext& context) {
    const View& view = context.view;
    const auto threatens = [&](Vec2 at) {
        return distance(at, context.self.position) < calm_radius && context.sees(at);
    };
    return std::ranges::none_of(view.enemies.position, threatens) && view.beams.empty() &&
           std::ranges::none_of(view.telegraphs,
                                [&](const TelegraphView& telegraph) {
                                    return threatens(closest_point_on_axis(telegraph.shape, context.self.position));
                                }) &&
           std::ranges::none_of(view.projectiles, [&](const ProjectileView& shot) {
               return shot.hostile && threatens(shot.position.xy());
           });
}

/// Scales an enemy's distance for target selection. Lower means higher priority.
float target_distance_factor(const EnemyDef& def) {
    const auto helps_others = [](const AttackDef& attack) {
        return std::holds_alternative<action::Heal>(attack.action) ||
               std::holds_alternative<action::Shield>(attack.action) ||
               std::holds_alternative<action::Summon>(attack.action);
    };
    if (def.rank != EnemyRank::common) return 0.05F;
    if (std::ranges::any_of(def.attacks, helps_others)) return 0.25F;
    return def.attacks.empty() ? 1 : 0.6F;
}

bool is_priority_target(std::optional<Vec2> priority, Vec2 enemy) {
    return priority && distance(*priority, enemy) < 0.3F;
}

} // namespace

/// Targets the nearest visible enemy, favouring the mode's priority target, elites and bosses, supporters and
/// attackers.
void Bot::choose_target(const BotContext& context) {
    const View& view = context.view;
    const PlayerView& self = context.self;
    const float range = self.weapons.front().reach;
    const std::optional<Vec2> priority = mode_goals(view).priority_target(view);
    memory_.target = {};
    float best = range;
    for (std::size_t row = 0; row < view.enemies.size(); ++row) {
        const EnemyDef& def = content_.enemies[view.enemies.kind[row]];
        const Vec2 position = view.enemies.position[row];
        const float dist = distance(self.position, position) - def.radius;
        const float weighted = is_priority_target(priority, position) ? -10 : dist * target_distance_factor(def);
        if (dist > range || weighted >= best || !context.sees(position)) continue;
        best = weighted;
        memory_.target = view.enemies.handle[row];
    }
    memory_.aim_error = memory_.random.in_ring(0, params_.aim_error);
}

void Bot::choose_goal(const BotContext& context, PlayerId leader) {
    memory_.goal = mode_goals(context.view).choose_goal(context);
    // Reviving a downed player comes first. Otherwise the bot stays near the leader.
    const std::vector<PlayerView>& party = context.view.players;
    const auto downed = std::ranges::find_if(party, [](const PlayerView& other) { return other.health <= 0; });
    const PlayerView& followed = downed != party.end() ? *downed : party[leader.index];
    if (downed != party.end() || distance(followed.position, context.self.position) > max_leader_distance)
        memory_.goal = BotGoal{followed.position, downed != party.end() ? 1.0F : max_leader_distance / 2};
    if (memory_.goal)
        memory_.path = finder_.find(context.terrain, context.self.position, memory_.goal->position,
                                    content_.characters[context.self.character].radius);
}

void Bot::take_aim(const BotContext& context, Command& command) const {
    const EnemyColumns& enemies = context.view.enemies;
    const PlayerView& self = context.self;
    const float height = content_.characters[self.character].muzzle_height;
    command.aim = with_height(self.position + normalize_or(memory_.move, self.facing), height);
    const auto found = std::ranges::find(enemies.handle, memory_.target);
    if (found == enemies.handle.end()) return;

    const auto row = static_cast<std::size_t>(found - enemies.handle.begin());
    const EnemyDef& def = content_.enemies[enemies.kind[row]];
    const Vec2 position = enemies.position[row];
    const float dist = distance(self.position, position);
    command.aim = with_height(position + memory_.aim_error * dist, std::min(height, 0.8F * def.height));
    command.fire = config_.ablation != Ablation::firing;
    if (context.view.now.count % ticks_per_second != 0) return;
    if (self.potions.empty()) {
        command.potion = std::ranges::any_of(self.actives, [](const TimerView& item) { return item.fraction >= 1; });
        return;
    }

    const WeaponStats potion = content_.weapons[self.potions.front()].levels.front().typical();
    const auto splashed =
        std::ranges::count_if(enemies.position, [&](Vec2 other) { return distance(other, position) < potion.area; });
    const std::optional<Vec2> priority = mode_goals(context.view).priority_target(context.view);
    command.potion = dist < potion.range && (splashed >= min_potion_targets || def.rank != EnemyRank::common ||
                                             is_priority_target(priority, position));
}

OfferChoice Bot::answer_offer(const Offer& offer, const PlayerView& self) {
    if (is_shop(offer.kind))
        return skill_ == Skill::idle ? OfferChoice{0, OfferAction::skip}
                                     : shop_choice(offer, memory_.shop_answers++, self, content_);
    if (skill_ == Skill::idle || offer.kind == OfferKind::chest) return {};
    if (offer.kind == OfferKind::level)
        for (const GrantableId wanted : config_.card_priority)
            if (const auto card = std::ranges::find(offer.cards, wanted); card != offer.cards.end())
                return {static_cast<int>(card - offer.cards.begin())};
    if (memory_.random.chance(params_.random_pick_chance))
        return {memory_.random.below(static_cast<int>(offer.cards.size()))};
    return best_choice(offer, self, content_);
}

Command Bot::decide(const View& view, const Terrain& terrain, PlayerId leader) {
    const PlayerView& self = view.players[player_index_.index];
    Command command;
    if (const Offer& offer = view.offers[player_index_.index]; offer.player) command.choice = answer_offer(offer, self);
    // A bot watches a cutscene for as long as everyone else does.
    command.ability = view.cutscene.playing && std::ranges::count(view.cutscene.skips, true) > 0;
    if (skill_ == Skill::idle || is_any_open(view.offers) || view.cutscene.playing) return command;
    memory_.shop_answers = 0;

    const BotContext context{view, self, content_, terrain, config_.ablation != Ablation::shrines};
    const bool exact = memory_.goal && memory_.goal->exact;
    if (view.now.count % (exact ? params_.reaction.count : goal_interval_ticks) == 0) choose_goal(context, leader);
    if (memory_.goal) memory_.goal->via = follow_path(memory_.path, self.position, memory_.goal->position);
    if (view.now.count % params_.reaction.count == 0) {
        const MoveDecision decision =
            decide_move(context, {memory_.random.bits(), params_.miss_chance}, memory_.move, memory_.goal);
        memory_.move = decision.move;
        command.ability = decision.use_ability;
        memory_.calm = memory_.goal && memory_.goal->exact && is_calm(context);
        choose_target(context);
    }
    if (memory_.calm && memory_.goal)
        memory_.move = clamp_length((memory_.goal->via - self.position) / (2 * self.speed * tick_seconds), 1);
    command.move = memory_.move;
    if (config_.ablation == Ablation::moving) command = {};
    take_aim(context, command);
    return command;
}

} // namespace totality

#include "bot/bot.h"

#include "bot/cards.h"
#include "bot/footwork.h"
#include "world/collide.h"

namespace totality {
namespace {

constexpr int reaction_ticks = 10;
constexpr int errand_ticks = 30;

/// How far its aim strays, for each metre to the target.
constexpr float aim_wobble = 0.05F;

} // namespace

Bot::Bot(Skill skill, PlayerId seat, const Content& content, std::uint64_t seed)
    : skill_(skill), seat_(seat), content_(content), random_(stream(seed + seat.index, "bot")) {}

/// The nearest enemy in sight, counting champions and attackers as nearer than they are.
void Bot::choose_target(const View& view, const Terrain& terrain) {
    const PlayerView& self = view.players[seat_.index];
    const float range = self.weapons.front().reach;
    const float height = content_.characters[self.character].muzzle_height;

    target_ = {};
    float best = range;
    for (std::size_t row = 0; row < view.enemies.size(); ++row) {
        const EnemyDef& def = content_.enemies[view.enemies.kind[row]];
        const Vec2 position = view.enemies.position[row];
        const float apart = distance(self.position, position) - def.radius;
        const float seeming = apart * (def.rank != Rank::common ? 0.05F : def.attacks.empty() ? 1 : 0.6F);
        if (apart > range || seeming >= best || !in_sight(terrain, lift(self.position, height), lift(position, height)))
            continue;
        best = seeming;
        target_ = view.enemies.handle[row];
    }
    aim_error_ = random_.in_ring(0, aim_wobble);
}

Command Bot::decide(const View& view, const Terrain& terrain) {
    const PlayerView& self = view.players[seat_.index];
    Command command;
    if (view.offer.player == seat_)
        command.choice = skill_ == Skill::idle ? Choice{} : best_choice(view.offer, self, content_);
    if (skill_ == Skill::idle || view.offer.player) return command;

    if (view.now.count % errand_ticks == 0) errand_ = choose_errand(view, self, content_, terrain, finder_);
    if (view.now.count % reaction_ticks == 0) {
        const Footwork footwork = plan_footwork(view, self, content_, terrain, move_, errand_);
        move_ = footwork.move;
        command.ability = footwork.use_ability;
        choose_target(view, terrain);
    }
    command.move = move_;

    const float height = content_.characters[self.character].muzzle_height;
    command.aim = lift(self.position + unit_or(move_, self.facing), height);
    if (const auto found = std::ranges::find(view.enemies.handle, target_); found != view.enemies.handle.end()) {
        const auto row = static_cast<std::size_t>(found - view.enemies.handle.begin());
        const Vec2 position = view.enemies.position[row];
        command.aim = lift(position + aim_error_ * distance(self.position, position),
                           std::min(height, 0.8F * content_.enemies[view.enemies.kind[row]].height));
        command.fire = true;
    }
    return command;
}

} // namespace totality

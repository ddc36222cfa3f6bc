#include "client/render/figures.h"

#include "client/palette.h"
#include "client/render/camera.h"

namespace totality {
namespace {

constexpr float flash_seconds = 0.08F;

/// Without this, an elite or boss under constant fire would be white all the time.
constexpr Tick champion_flash_gap{20};

/// A wall can push the camera so close that a player needs no outline, or that a character fills the screen.
constexpr float outlined_beyond = 5;
constexpr float drawn_beyond = 2.2F;

} // namespace

void add_shadow(Sprites& shadows, Vec2 at, float radius, float height, const Daylight& light) {
    const Vec2 fall = shadow_fall() * (0.3F * height * (1 - light.darkness));
    const Vec2 way = direction(sun_heading);
    const float clear = 1 - saturate((distance(at, light.fog_centre) - light.fog_start) / light.fog_depth);
    shadows.spot(lift(at + fall * 0.8F, 0), lift(way * (1.25F * radius + length(fall)), 0),
                 lift(left_of(way) * (1.25F * radius), 0), paint(rgb(0x141428), 0.36F * square(clear)), firm);
}

Instance Figures::pose_enemy(const Frame& frame, std::size_t row) {
    const EnemyColumns& enemies = frame.view.enemies;
    const EnemyDef& def = content_.enemies[enemies.kind[row]];
    const EnemyHandle handle = enemies.handle[row];
    if (handle.slot >= puppets_.size()) puppets_.resize(handle.slot + 1);
    Puppet& puppet = puppets_[handle.slot];
    if (puppet.generation != handle.generation)
        puppet = {handle.generation, enemies.facing[row], unit_from(scramble(handle.slot))};

    puppet.advance(frame.view, row, content_, models_.mesh(def.model).tempo, elapsed_);

    const Pose pose = enemies.pose[row];
    const StatusDef* status = enemies.status[row] ? &content_.statuses[enemies.status[row]] : nullptr;
    const bool common = def.rank == Rank::common;
    if (common || enemies.hit_at[row] - puppet.flashed > champion_flash_gap) puppet.flashed = enemies.hit_at[row];
    const float flinch = saturate(2 - 2 * frame.since(puppet.flashed + Tick{1}) / flash_seconds) * (common ? 1 : 0.3F);
    const float size = (1 + 0.22F * puppet.swell) * smoothstep(-0.1F, 0.2F, frame.since(enemies.born[row])) *
                       (common ? 0.94F + 0.12F * unit_from(scramble(handle.slot + 77)) : 1);

    Instance instance{.position = lift(frame.blend(enemies.position[row], enemies.step[row]), 0),
                      .clock = puppet.clock,
                      .facing = puppet.facing,
                      .width = size * (1 + 0.15F * flinch),
                      .height = size * (1 - 0.12F * flinch),
                      .tint = frame.hostile(),
                      .tinted = puppet.swell * (common ? 0.4F : 0.12F),
                      .lean = puppet.lean};
    if (status != nullptr && pose != Pose::winding_up) {
        instance.tint = status->color;
        instance.tinted = (status->holds ? 0.5F : 0.3F) * (common ? 1 : 0.4F);
    }
    if (flinch > 0 || frame.view.frozen_for > Tick{}) {
        instance.tint = flinch > 0 ? palette::white : palette::frost;
        instance.tinted = flinch > 0 ? (frame.flashes ? 0.65F : 0.15F) * flinch : 0.45F;
    }
    return instance;
}

void Figures::add_corpses(const Frame& frame) {
    for (const Corpse& corpse : frame.feedback.corpses) {
        const EnemyDef& def = content_.enemies[corpse.kind];
        const float spent = corpse.life.spent();
        figures_.push_back({def.model,
                            {.position = lift(corpse.position - corpse.facing * (0.5F * spent), 0),
                             .facing = corpse.facing,
                             .width = (1 + 0.9F * spent) * (1 - square(square(spent))),
                             .height = 1 - 0.95F * spent,
                             .tint = mix(palette::white, def.color, saturate(5 * spent)),
                             .tinted = 0.65F},
                            def.rank == Rank::common ? 1e9F : -1});
    }
}

void Figures::add_status_mark(const Frame& frame, const Figure& figure) {
    const Id<ModelDef> mark = content_.statuses[figure.status].model;
    if (!mark) return;
    models_.add(mark, {.position = figure.instance.position +
                                   Vec3{0, 0, models_.mesh(figure.model).top * figure.instance.height + 0.1F},
                       .clock = frame.time() * models_.mesh(mark).tempo + figure.instance.position.x,
                       .facing = frame.lens.toward_eye()});
}

void Figures::add_enemies(const Frame& frame, const Daylight& light, float view_radius, Sprites& shadows) {
    elapsed_ = std::clamp(frame.time() - std::exchange(time_, frame.time()), 0.0F, 0.2F);
    const EnemyColumns& enemies = frame.view.enemies;
    const Vec2 player = frame.view.players.front().position;
    const Vec2 nearest =
        frame.lens.is_low() ? frame.lens.eye.xy() : player; // where enemies look largest or matter most

    figures_.clear();
    swarm_.take(frame, nearest, std::clamp<std::size_t>(mesh_budget_, 300, 1500), view_radius, posed_);
    for (const std::size_t row : posed_) {
        const EnemyDef& def = content_.enemies[enemies.kind[row]];
        const Mesh& mesh = models_.mesh(def.model);
        if (!frame.lens.sees(lift(enemies.position[row], mesh.middle().z), 1.3F * mesh.radius)) continue;

        // Enemies rise out of the fog at the edge of the view, and sink back when the sun returns.
        Instance instance = pose_enemy(frame, row);
        float apart = view_radius + def.radius;
        for (const PlayerView& each : frame.view.players)
            apart = std::min(apart, distance(each.position, instance.position.xy()));
        const float risen = smoothstep(0, 2.5F, view_radius + def.radius - apart) * (1 - frame.feedback.diamond);
        instance.height *= risen;
        instance.width *= std::sqrt(risen);

        const bool special = !impostors_.has(def.model) || def.rank != Rank::common;
        figures_.push_back({def.model, instance, special ? -1 : distance(nearest, instance.position.xy()) / mesh.radius,
                            enemies.status[row]});
    }
    std::ranges::sort(figures_, {}, &Figure::rank); // also roughly front to back, which reduces overdraw

    // In a dense crowd, distant shadows are hidden by the bodies that cast them. Meshes that cast dynamic shadows need
    // no blob shadow.
    const std::size_t shadowed =
        std::min(figures_.size(), figures_.size() > 6 * mesh_budget_ ? mesh_budget_ : figures_.size());
    for (const Figure& figure :
         std::span{figures_}.first(shadowed).subspan(light.shadows_cast ? std::min(shadowed, mesh_budget_) : 0)) {
        const Mesh& mesh = models_.mesh(figure.model);
        add_shadow(shadows, figure.instance.position.xy(), 0.62F * mesh.reach * figure.instance.width,
                   mesh.top * figure.instance.height, light);
    }
    for (const PlayerView& each : frame.view.players) add_shadow(shadows, frame.position_of(each), 0.55F, 2.2F, light);
    add_corpses(frame);

    std::size_t marks = 0;
    for (std::size_t i = 0; i < figures_.size(); ++i) {
        const Figure& figure = figures_[i];
        if (distance(frame.lens.eye, figure.instance.position + models_.mesh(figure.model).middle()) < drawn_beyond)
            continue;
        if (figure.status && marks++ < mesh_budget_ / 2) add_status_mark(frame, figure);
        if (i < mesh_budget_ || figure.rank < 0 || !impostors_.has(figure.model))
            models_.add(figure.model, figure.instance);
        else
            impostors_.add(figure.model, figure.instance, frame.lens);
    }
}

void Figures::draw_players(const Frame& frame, const Daylight& light, Size screen) {
    Daylight on_players = light;
    on_players.colors.shade = mix(light.colors.shade, rgb(0xB0A8B8), 0.6F);
    on_players.lantern_color = light.lantern_color * 0.35F;

    std::vector<std::pair<Id<ModelDef>, Instance>> bodies; // drawn after all outlines, since two players may overlap
    for (std::size_t seat = 0; seat < frame.view.players.size(); ++seat) {
        const PlayerView& player = frame.view.players[seat];
        const Id<ModelDef> model = content_.characters[player.character].model;
        Puppet& puppet = players_[seat];
        const float pace = length(player.step) / (player.speed * tick_seconds);
        const float ease = approach(14, elapsed_);
        puppet.clock += elapsed_ * std::clamp(pace, 0.3F, 1.5F) * models_.mesh(model).tempo;
        puppet.stride = mix(puppet.stride, std::clamp(pace, 0.15F, 1.0F), ease);
        puppet.lean = mix(puppet.lean, std::clamp(dot(player.step, player.facing) * 1.1F, -0.35F, 0.35F), ease);

        const float apart = distance(frame.lens.eye, lift(player.position, 1.5F));
        if (apart < drawn_beyond) continue;

        const float hop = 0.07F * puppet.stride * std::abs(sine(tau * puppet.clock));
        Instance instance{.position = lift(frame.position_of(player), hop),
                          .clock = puppet.clock,
                          .facing = player.facing,
                          .height = player.health > 0 ? 1 : 0.3F,
                          .tint = palette::seats[seat],
                          .tinted = 1,
                          .stride = puppet.stride,
                          .lean = puppet.lean};
        const float outline = 2 * std::max(1.3F / 720, 1 / static_cast<float>(screen.height));
        for (const Vec2 way : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{-1, -1}}) {
            instance.screen_shift = {way.x * outline / screen.aspect(), way.y * outline};
            if (apart > outlined_beyond) models_.add(model, instance);
        }

        instance.screen_shift = {};
        instance.tint = palette::health;
        instance.tinted = 0.8F * saturate(1 - frame.since(player.hurt_at) / 0.2F);
        bodies.emplace_back(model, instance);
    }
    gl::begin(gl::Pass::backdrop);
    models_.draw(frame.lens, on_players);
    for (const auto& [model, instance] : bodies) models_.add(model, instance);
    gl::begin(gl::Pass::solid_in_front);
    models_.draw(frame.lens, on_players);
}

} // namespace totality

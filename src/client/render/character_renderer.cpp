#include "client/render/character_renderer.h"

#include "client/palette.h"
#include "client/render/camera.h"
#include "client/render/enemy_look.h"

namespace totality {
namespace {

constexpr float flash_seconds = 0.08F;

/// Without this, an elite or boss under constant fire would be white all the time.
constexpr Tick elite_flash_interval{20};

/// From the shoulder a player needs no outline, and a wall can push the camera so close that one fills the screen.
constexpr float min_outline_distance = 11;
constexpr float min_draw_distance = 2.2F;

/// A dark disc with a thin rim keeps each player clear of the spells and the horde around them. It fades in as the
/// crowd grows, or as the light fails.
void add_player_discs(const Frame& frame, const Lighting& light, ShapeBatch& shapes) {
    const float strength =
        (1 - frame.staging.presence) *
        std::max(light.darkness, smoothstep(100, 400, static_cast<float>(frame.view.enemies.size())));
    for (std::size_t seat = 0; seat < frame.view.players.size() && strength > 0 && !frame.projection.is_low(); ++seat) {
        const Vec2 at = frame.position_of(frame.view.players[seat]) + Vec2{0, 0.5F};
        const PremultipliedColor line = premultiplied(palette::player_colors[seat], 0.55F * strength);
        shapes.ground_spot(at, 2, premultiplied(palette::ink, 0.6F * strength), medium_edge);
        shapes.band(disc(at - Vec2{0, 0.5F}, 0.95F), 0.87F, 0.95F, line, line);
    }
}

} // namespace

void add_blob_shadow(ShapeBatch& shadows, Vec2 at, float radius, float height, const Lighting& light) {
    if (height == 0) // under a sprite, whose feet are its lowest row
        return shadows.spot(with_height(at + Vec2{0, 0.06F}, 0), {1.4F * radius, 0, 0}, {0, 0.55F * radius, 0},
                            premultiplied(rgb(0x141428), 0.3F), hard_edge);
    const Vec2 offset = shadow_offset() * (0.3F * height * (1 - light.darkness));
    const Vec2 dir = unit_vector(sun_heading);
    const float clear = 1 - saturate((distance(at, light.fog_centre) - light.fog_start) / light.fog_depth);
    shadows.spot(with_height(at + offset * 0.8F, 0), with_height(dir * (1.25F * radius + length(offset)), 0),
                 with_height(left_of(dir) * (1.25F * radius), 0), premultiplied(rgb(0x141428), 0.36F * square(clear)),
                 medium_edge);
}

AnimatedInstance CharacterRenderer::pose_enemy(const Frame& frame, std::size_t row) {
    const EnemyColumns& enemies = frame.view.enemies;
    const EnemyDef& def = content_.enemies[enemies.kind[row]];
    const EnemyHandle handle = enemies.handle[row];
    if (handle.slot >= enemy_anims_.size()) enemy_anims_.resize(handle.slot + 1);
    AnimState& anim = enemy_anims_[handle.slot];
    if (anim.generation != handle.generation)
        anim = {handle.generation, enemies.facing[row], bits_to_unit_float(mix_bits(handle.slot))};

    const Mesh& mesh = models_.mesh(def.model);
    anim.follow_enemy(frame.view, row, content_, mesh, elapsed_);

    const Pose pose = enemies.pose[row];
    const StatusDef* status = enemies.status[row] ? &content_.statuses[enemies.status[row]] : nullptr;
    const bool common = def.rank == EnemyRank::common;
    if (common || enemies.hit_at[row] - anim.flashed_at > elite_flash_interval) anim.flashed_at = enemies.hit_at[row];
    const float flinch = saturate(2 - 2 * frame.since(anim.flashed_at + Tick{1}) / flash_seconds) * (common ? 1 : 0.3F);
    const float size = (1 + 0.22F * anim.wind_up) * smoothstep(-0.1F, 0.2F, frame.since(enemies.spawned_at[row])) *
                       (common && !mesh.is_from_file ? drawn_size(def, handle) : 1);

    ModelInstance instance{.position = with_height(frame.interpolate(enemies.position[row], enemies.step[row]), 0),
                           .clock = anim.clock,
                           .facing = anim.facing,
                           .width = size * (1 + 0.15F * flinch),
                           .height = size * (1 - 0.12F * flinch),
                           .tint = frame.hostile(),
                           .tint_amount = anim.wind_up * (common ? 0.4F : 0.12F),
                           .lean = anim.lean};
    if (instance.tint_amount < 0.01F) instance.multiply_by(Color{} * drawn_shade(def, handle));
    if (status != nullptr && pose != Pose::winding_up) {
        instance.tint = status->color;
        instance.tint_amount = (status->stuns ? 0.4F : 0.2F) * (common ? 1 : 0.4F);
    }
    if (flinch > 0 && mesh.is_sprite) { // as is usual for pixel art, whose own colours are already bright
        instance.tint = palette::white;
        instance.tint_amount = (frame.flashes ? 0.65F : 0.15F) * flinch;
    } else if (flinch > 0) {
        instance.multiply_by(hit_flash_gain(frame, flinch));
    } else if (frame.shows_frost()) {
        instance.tint = palette::frost;
        instance.tint_amount = 0.45F;
    }
    return {instance, anim.animation};
}

void CharacterRenderer::add_corpses(const Frame& frame) {
    for (const Corpse& corpse : frame.vfx.corpses) {
        const EnemyDef& def = content_.enemies[corpse.kind];
        const float elapsed = corpse.life.elapsed_fraction();
        if (const float dying = def.model ? content_.models[def.model].death_seconds : 0; dying > 0) {
            // It plays its own death, and then shrinks away.
            const float size = saturate(corpse.life.remaining_fraction() * (dying + corpse_linger_seconds) / 0.2F);
            const float key =
                distance(frame.primary_player().position, corpse.position) / models_.mesh(def.model).radius;
            items_.push_back({def.model,
                              {.position = with_height(corpse.position, 0),
                               .facing = corpse.facing,
                               .width = size,
                               .height = size,
                               .tint = palette::white,
                               .tint_amount = 0.65F * saturate(1 - corpse.life.age / flash_seconds),
                               .stride = 0},
                              def.rank == EnemyRank::common ? key : -1,
                              {},
                              {{Clip::death, corpse.life.age / dying}}});
            continue;
        }
        if (def.rank == EnemyRank::boss) { // it swells and bursts, in real time even when the run's end slows the rest
            const float seconds = std::max(corpse.life.age, frame.staging.is_ending ? frame.staging.time : 0);
            const float size = (1 + 0.2F * seconds + 0.03F * sine(40 * seconds)) * smoothstep(1.29F, 1.18F, seconds);
            if (size > 0)
                items_.push_back({def.in_phase(max_boss_phases, &BossPhase::model, def.model),
                                  {.position = with_height(corpse.position, 0),
                                   .facing = corpse.facing,
                                   .width = size,
                                   .height = size,
                                   .tint = palette::white,
                                   .tint_amount = 0.8F * smoothstep(0.7F, 1.3F, seconds)},
                                  -1});
            continue;
        }
        items_.push_back({def.model,
                          {.position = with_height(corpse.position - corpse.facing * (0.5F * elapsed), 0),
                           .facing = corpse.facing,
                           .width = (1 + 0.9F * elapsed) * (1 - square(square(elapsed))),
                           .height = 1 - 0.95F * elapsed,
                           .tint = def.color,
                           .tint_amount = 0.15F + 0.35F * elapsed},
                          def.rank == EnemyRank::common ? 1e9F : -1});
    }
}

void CharacterRenderer::add_status_marker(const Frame& frame, const DrawItem& item) {
    const Id<ModelDef> mark = content_.statuses[item.status].model;
    if (!mark) return;
    models_.add(mark, {.position = item.instance.position +
                                   Vec3{0, 0, models_.mesh(item.model).top * item.instance.height + 0.1F},
                       .clock = frame.time() * models_.mesh(mark).tempo + item.instance.position.x,
                       .facing = frame.projection.toward_eye()});
}

std::size_t CharacterRenderer::meshes_within_budget() const {
    std::size_t count = 0;
    for (auto budget = static_cast<float>(mesh_budget_); budget > 0 && count < items_.size(); ++count)
        budget -= models_.mesh(items_[count].model).cost;
    return count;
}

void CharacterRenderer::collect_enemies(const Frame& frame, const Lighting& light, float view_radius,
                                        ShapeLayers& layers) {
    const EnemyColumns& enemies = frame.view.enemies;
    const Vec2 player = frame.primary_player().position;
    const Vec2 nearest =
        frame.projection.is_low() ? frame.projection.eye.xy() : player; // where enemies look largest or matter most

    items_.clear();
    featured_.clear();
    crowd_.collect(frame, light, nearest, std::clamp<std::size_t>(mesh_budget_, 300, 1500), view_radius,
                   detailed_rows_);
    for (const std::size_t row : detailed_rows_) {
        const EnemyDef& def = content_.enemies[enemies.kind[row]];
        const Mesh& mesh = models_.mesh(def.model);
        const bool is_featured = def.rank == EnemyRank::boss || enemies.handle[row] == frame.staging.killer;
        if (!is_featured &&
            !frame.projection.sphere_visible(with_height(enemies.position[row], mesh.middle().z), 1.3F * mesh.radius))
            continue;

        // Enemies rise out of the fog at the edge of the view, and burn away in the returning light.
        auto [instance, animation] = pose_enemy(frame, row);
        float dist = view_radius + def.radius;
        for (const PlayerView& each : frame.view.players)
            dist = std::min(dist, distance(each.position, instance.position.xy()));
        const float burnt = burnt_fraction(frame, light, instance.position.xy());
        if (burnt > 0) add_burning(frame, burnt, mesh.top, instance, layers.events);
        const float emergence = smoothstep(0, 2.5F, view_radius + def.radius - dist) * (1 - square(burnt)) *
                                (is_featured ? 1 : uncleared_fraction(frame.staging.clearing, instance.position.xy()));
        if (emergence <= 0) continue;
        instance.height *= emergence;
        instance.width *= std::sqrt(emergence);

        if (const float gloom = frame.staging.key.gloom; gloom > 0 && !is_featured) { // which dims glowing eyes too
            instance.tint = palette::ink;
            instance.tint_amount = 0.72F * gloom;
        }
        const bool special = !impostors_.has(def.model) || def.rank != EnemyRank::common;
        DrawItem item{
            def.model,           instance,  special ? -1 : distance(nearest, instance.position.xy()) / mesh.radius,
            enemies.status[row], animation, &def};
        if (def.rank != EnemyRank::common) apply_phase_and_leap(frame, row, def, item.model, item.instance);
        (is_featured ? featured_ : items_).push_back(item);
    }
    std::ranges::sort(items_, {}, &DrawItem::lod_key); // also roughly front to back, which reduces overdraw
}

void CharacterRenderer::add_enemies(const Frame& frame, const Lighting& light, float view_radius, ShapeLayers& layers) {
    elapsed_ = std::clamp(frame.time() - std::exchange(time_, frame.time()), 0.0F, 0.2F);
    if (frame.vfx.hit_stop > 0) elapsed_ = 0;
    collect_enemies(frame, light, view_radius, layers);
    ShapeBatch& shadows = layers.ground;
    for (const DrawItem& item : featured_)
        add_blob_shadow(shadows, item.instance.position.xy(), 1.2F * item.def->radius, item.def->height, light);

    // In a dense crowd, distant shadows are hidden by the bodies that cast them. Meshes that cast dynamic shadows need
    // no blob shadow.
    const std::size_t shadowed =
        std::min(items_.size(), items_.size() > 6 * mesh_budget_ ? mesh_budget_ : items_.size());
    for (const DrawItem& item : std::span{items_}.first(shadowed).subspan(
             light.dynamic_shadows ? std::min(shadowed, meshes_within_budget()) : 0)) {
        const Mesh& mesh = models_.mesh(item.model);
        add_blob_shadow(shadows, item.instance.position.xy(), 0.62F * mesh.horizontal_radius * item.instance.width,
                        mesh.is_sprite ? 0 : mesh.top * item.instance.height, light);
    }
    for (const PlayerView& each : frame.view.players)
        if (models_.mesh(content_.characters[each.character].model).is_sprite)
            add_blob_shadow(shadows, frame.position_of(each), 0.4F, 0, light);
        else
            add_blob_shadow(shadows, frame.position_of(each), 0.55F, 2.2F, light);
    if (frame.shows_markers && !content_.rules().theme.is_flat()) add_player_discs(frame, light, layers.event_overlay);
    add_corpses(frame);

    std::size_t marks = 0;
    int pointers = frame.shows_markers && frame.staging.presence == 0 ? 24 : 0;
    auto budget = static_cast<float>(mesh_budget_);
    for (const DrawItem& item : items_) {
        const Mesh& mesh = models_.mesh(item.model);
        if (distance(frame.projection.eye, item.instance.position + mesh.middle()) < min_draw_distance) continue;
        if (item.status && marks++ < mesh_budget_ / 2) add_status_marker(frame, item);
        if (item.def != nullptr && is_marked(*item.def) && pointers-- > 0)
            add_pointer(frame, item.instance.position + Vec3{0, 0, mesh.top * item.instance.height}, item.def->color,
                        layers.top);
        // A sprite is already as cheap as an impostor.
        if (budget > 0 || item.lod_key < 0 || mesh.is_sprite || !impostors_.has(item.model)) {
            const bool is_close = frame.projection.is_low() && item.lod_key < 8 && mesh_budget_ > 100;
            models_.add(item.model, item.instance, item.animation,
                        item.lod_key < 0 || is_close ? Detail::full : Detail::coarse);
            budget -= mesh.is_sprite ? 0 : mesh.cost;
        } else {
            impostors_.add(item.model, item.instance, item.animation.main, frame.projection);
        }
    }
}

void CharacterRenderer::add_outline(Id<ModelDef> model, AnimatedInstance body, Color color, float pixels, Size screen) {
    const float width = 2 * std::max(pixels / 720, 1 / static_cast<float>(screen.height));
    body.instance.tint = color;
    body.instance.tint_amount = 1;
    for (const Vec2 dir : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{-1, -1}}) {
        body.instance.screen_shift = {dir.x * width / screen.aspect(), dir.y * width};
        models_.add(model, body.instance, body.animation, mesh_budget_ > 100 ? Detail::full : Detail::coarse);
    }
}

Lighting CharacterRenderer::own_light(const Lighting& light) const {
    Lighting own = light;
    if (!content_.rules().theme.is_flat()) own.colors.shade = mix(light.colors.shade, rgb(0xB8B0C0), 0.65F);
    own.lantern_color = light.lantern_color * 0.35F;
    own.umbra = 0;
    own.point_light_count = 0;
    return own;
}

void CharacterRenderer::draw_featured(const Frame& frame, const Lighting& light, Size screen) {
    if (featured_.empty()) return;
    Lighting lit = own_light(light);
    lit.fog_start *= 2;
    const bool is_over_crowd = frame.shows_markers && (!frame.projection.is_low() || frame.staging.killer);
    if (is_over_crowd) {
        for (const DrawItem& item : featured_)
            add_outline(item.model, {item.instance, item.animation},
                        frame.staging.killer ? palette::health : mix(item.def->color, palette::white, 0.25F), 1.6F,
                        screen);
        gl::set_blend_mode(gl::BlendMode::opaque_no_depth);
        models_.draw(frame.projection, lit);
    }
    for (const DrawItem& item : featured_) models_.add(item.model, item.instance, item.animation);
    gl::set_blend_mode(is_over_crowd ? gl::BlendMode::opaque_over_crowd : gl::BlendMode::opaque);
    models_.draw(frame.projection, lit);
}

void CharacterRenderer::draw_players(const Frame& frame, const Lighting& light, Size screen) {
    const float real_elapsed = std::clamp(frame.clock - std::exchange(clock_, frame.clock), 0.0F, 0.2F);
    const Lighting on_players = own_light(light);

    // They are drawn after all outlines, since two players may overlap.
    std::vector<std::tuple<Id<ModelDef>, AnimatedInstance, Color>> bodies;
    for (std::size_t player_index = 0; player_index < frame.view.players.size(); ++player_index) {
        const PlayerView& player = frame.view.players[player_index];
        const Id<ModelDef> model = content_.characters[player.character].model;
        AnimState& anim = player_anims_[player_index];
        const Mesh& mesh = models_.mesh(model);
        // A defeat stops the run's clock, so a death animation uses frame time.
        const float seconds = player.health > 0 ? elapsed_ : real_elapsed;
        anim.follow_player(player, frame.since(frame.vfx.fired_at[player_index]) < 0.15F, mesh, seconds);

        const float dist = distance(frame.projection.eye, with_height(player.position, 1.5F));
        if (dist < min_draw_distance) continue;

        const float hop = mesh.has(mesh.gait(Clip::run)) || mesh.is_sprite
                              ? 0
                              : 0.07F * anim.stride * std::abs(sine(tau * anim.clock));
        // A dead player with no death clip tips backward, slowly if the death ends the run.
        const float fallen = player.health > 0 || mesh.has(Clip::death) ? 0
                             : frame.staging.is_ending                  ? square(saturate(frame.staging.time / 1.3F))
                                                                        : 1;
        ModelInstance instance{
            .position = with_height(
                frame.position_of(player),
                hop + (player.health > 0 ? frame.staging.key.hop * std::abs(sine(5.5F * frame.staging.time)) : 0)),
            .clock = anim.clock,
            .facing = staged_facing(player.facing, frame.staging),
            .height = 1 - (mesh.is_sprite ? 0.7F : 0.72F) * fallen,

            .stride = anim.stride,
            .lean = mix(anim.lean, -0.95F, fallen)};
        const Color color = palette::player_colors[player_index];
        if ((dist > min_outline_distance || fallen > 0) && frame.shows_markers)
            add_outline(model, {instance, anim.animation}, color, 1.5F, screen);

        instance.tint = palette::health;
        instance.tint_amount = 0.5F * saturate(1 - frame.since(player.hurt_at) / 0.2F);
        if (anim.animation.main.clip == Clip::death)
            instance.tint_amount *= saturate(1 - 5 * anim.animation.main.cycles);
        bodies.emplace_back(model, AnimatedInstance{instance, anim.animation}, color);
    }
    gl::set_blend_mode(gl::BlendMode::opaque_no_depth);
    models_.draw(frame.projection, on_players);
    gl::set_blend_mode(frame.shows_markers ? gl::BlendMode::opaque_in_front : gl::BlendMode::opaque);
    for (const auto& [model, body, color] : bodies) {
        models_.add(model, body.instance, body.animation);
        if (frame.view.players.size() > 1) models_.set_player_color(color);
        models_.draw(frame.projection, on_players);
    }
    models_.set_player_color({});
}

} // namespace totality

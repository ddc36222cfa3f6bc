#include "client/render/impostors.h"

#include "client/render/camera.h"
#include "shaders.h"

namespace totality {
namespace {

constexpr int cell_pixels = 72;
constexpr int impostor_angles = 16;
constexpr int impostor_frames = 3;
constexpr int impostor_columns = impostor_angles * impostor_frames;
constexpr std::array impostor_pitches{overhead_pitch, radians(10)};
constexpr float impostor_margin = 1.04F;

/// With more rows than this, the atlas would exceed the texture size of 4,096 that the game requires of a driver. Any
/// further models are always drawn as meshes.
constexpr int max_impostor_rows = 4096 / (cell_pixels * static_cast<int>(impostor_pitches.size()));

constexpr std::array all_strips{ImpostorStrip::walk, ImpostorStrip::walk_between, ImpostorStrip::attack,
                                ImpostorStrip::death};

ClipTime moment_in(ImpostorStrip strip, int frame, const Mesh& mesh) {
    const auto after = [&](float offset) { return (static_cast<float>(frame) + offset) / impostor_frames; };
    switch (strip) {
        case ImpostorStrip::attack: return {Clip::attack, after(0.5F)};
        case ImpostorStrip::death: return {Clip::death, after(1)};
        default: return {mesh.gait(Clip::walk), after(strip == ImpostorStrip::walk ? 0 : 0.5F)};
    }
}

/// Every model gets its walk before any gets another strip.
std::vector<ImpostorRows> assign_rows(const ModelRenderer& models, const Catalog<EnemyDef>& enemies,
                                      std::span<const Id<EnemyDef>> roster) {
    std::vector<ImpostorRows> rows(models.slots(), {-1, -1, -1, -1});
    int used = 0;
    for (const ImpostorStrip strip : all_strips) {
        for (const Id<EnemyDef> id : roster) {
            const Mesh& mesh = models.mesh(enemies[id].model);
            const bool has_strip =
                strip == ImpostorStrip::walk || (!mesh.is_sprite && mesh.has(moment_in(strip, 0, mesh).clip));
            if (int& row = rows[models.slot(enemies[id].model)][static_cast<std::size_t>(strip)];
                has_strip && enemies[id].rank == EnemyRank::common && row < 0 && used < max_impostor_rows)
                row = used++;
        }
    }
    return rows;
}

Size atlas_size(const std::vector<ImpostorRows>& rows) {
    int last = 0;
    for (const ImpostorRows& own : rows) last = std::max(last, std::ranges::max(own));
    return {cell_pixels * impostor_columns, cell_pixels * static_cast<int>(impostor_pitches.size()) * (last + 1)};
}

/// Half the side of a strip's cells, in metres.
float cell_radius(const Mesh& mesh, ImpostorStrip strip) {
    return impostor_margin *
           (strip <= ImpostorStrip::walk_between && !mesh.is_sprite ? mix(mesh.radius, mesh.reach, 0.3F) : mesh.reach);
}

} // namespace

Impostors::Impostors(ModelRenderer& models, const Catalog<EnemyDef>& enemies, std::span<const Id<EnemyDef>> roster)
    : models_(models), rows_(assign_rows(models, enemies, roster)), atlas_(atlas_size(rows_), gl::Sampling::nearest),
      program_(shaders::impostor), geometry_(sizeof(Vertex)) {
    const gl::RenderTarget target{atlas_, true};
    target.bind();
    gl::clear({0, 0, 0}, 0);
    gl::set_blend_mode(gl::BlendMode::opaque);
    for (std::size_t slot = 0; slot < rows_.size(); ++slot)
        for (const ImpostorStrip strip : all_strips)
            if (const int row = rows_[slot][static_cast<std::size_t>(strip)]; row >= 0)
                bake(slot + 1 < rows_.size() ? Id<ModelDef>::at(slot) : Id<ModelDef>{}, strip, row);
    find_crops(target.read());
}

bool Impostors::matches(const Catalog<EnemyDef>& enemies, std::span<const Id<EnemyDef>> roster) const {
    return rows_ == assign_rows(models_, enemies, roster);
}

void Impostors::find_crops(std::span<const gl::Texel> texels) {
    const auto [width, height] = atlas_.size();
    crops_.resize(texels.size() / cell_pixels / cell_pixels);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (texels[y * width + x][3] == 0) continue;
            Crop& crop = crops_[y / cell_pixels * impostor_columns + x / cell_pixels];
            const Vec2 at =
                Vec2{static_cast<float>(x % cell_pixels), static_cast<float>(y % cell_pixels)} / cell_pixels;
            crop.low = {std::min(crop.low.x, at.x), std::min(crop.low.y, at.y)};
            crop.high = {std::max(crop.high.x, at.x + 1.0F / cell_pixels),
                         std::max(crop.high.y, at.y + 1.0F / cell_pixels)};
        }
    }
}

void Impostors::bake(Id<ModelDef> model, ImpostorStrip strip, int row) {
    const Mesh& mesh = models_.mesh(model);

    for (int pitch = 0; pitch < std::ssize(impostor_pitches); ++pitch) {
        ViewProjection projection =
            projection_to_fit(mesh, north, -impostor_pitches[pitch], cell_radius(mesh, strip) / mesh.radius);
        projection.aspect = impostor_columns;
        for (int column = 0; column < impostor_columns; ++column) {
            const ClipTime moment = moment_in(strip, column / impostor_angles, mesh);
            models_.add(model,
                        {.clock = moment.cycles,
                         .facing = unit_vector(tau * static_cast<float>(column % impostor_angles) / impostor_angles),
                         .screen_shift = {(2 * static_cast<float>(column) + 1) / impostor_columns - 1, 0}},
                        {moment});
        }
        gl::set_viewport(0, cell_pixels * (row * static_cast<int>(impostor_pitches.size()) + pitch),
                         {cell_pixels * impostor_columns, cell_pixels});
        models_.draw_for_baking(projection, studio_light());
    }
}

void Impostors::add(Id<ModelDef> model, const ModelInstance& instance, ClipTime time,
                    const ViewProjection& projection) {
    const Mesh& mesh = models_.mesh(model);
    const Vec3 centre = instance.position + mesh.middle() * instance.height;
    const Vec3 view_dir =
        projection.orthographic ? projection.forward : normalize_or(centre - projection.eye, projection.forward);
    const int pitch = view_dir.z < -0.5F ? 0 : 1;

    const Vec2 ahead = normalize_or(view_dir.xy(), Vec2{0, 1});
    const float bearing = angle_of({cross(instance.facing, ahead), dot(instance.facing, ahead)});
    const int turn = static_cast<int>(std::lround(bearing / tau * impostor_angles) + impostor_angles) % impostor_angles;
    const ImpostorRows& rows = rows_[models_.slot(model)];
    const auto has_strip = [&](ImpostorStrip strip) { return rows[static_cast<std::size_t>(strip)] >= 0; };
    ImpostorStrip strip = time.clip == Clip::attack ? ImpostorStrip::attack : ImpostorStrip::death;
    int frame = std::min(static_cast<int>(time.fraction() * impostor_frames), impostor_frames - 1);
    if ((time.clip != Clip::attack && time.clip != Clip::death) || !has_strip(strip)) {
        const int steps = has_strip(ImpostorStrip::walk_between) ? 2 : 1;
        const auto step = static_cast<int>(
            std::lround((instance.clock - std::floor(instance.clock)) * static_cast<float>(impostor_frames * steps)));
        strip = step % steps == 0 ? ImpostorStrip::walk : ImpostorStrip::walk_between;
        frame = step / steps % impostor_frames;
    }
    const Vec2 size{static_cast<float>(cell_pixels) / static_cast<float>(atlas_.size().width),
                    static_cast<float>(cell_pixels) / static_cast<float>(atlas_.size().height)};
    const int column = frame * impostor_angles + turn;
    const auto line = rows[static_cast<std::size_t>(strip)] * std::ssize(impostor_pitches) + pitch;
    const Vec2 first{static_cast<float>(column), static_cast<float>(line)};
    const auto [low, high] = crops_[line * impostor_columns + column];

    const float half = cell_radius(mesh, strip);
    for (const Vec2 corner : {low, Vec2{high.x, low.y}, high, Vec2{low.x, high.y}})
        vertices_.push_back({centre + projection.right * ((2 * corner.x - 1) * half * instance.width) +
                                 projection.up * ((2 * corner.y - 1) * half * instance.height),
                             0,
                             {(first.x + corner.x) * size.x, (first.y + corner.y) * size.y},
                             instance.position.xy(),
                             instance.tint,
                             instance.tint_amount});
}

Impostors::ImageBounds Impostors::bounds_of(Id<ModelDef> model, const ViewProjection& projection) const {
    const int row = rows_[models_.slot(model)].front();
    const std::size_t line = row * impostor_pitches.size() + (projection.is_low() ? 1 : 0);
    Crop combined;
    for (const auto [low, high] : std::span{crops_}.subspan(line * impostor_columns, impostor_columns))
        combined = {{std::min(combined.low.x, low.x), std::min(combined.low.y, low.y)},
                    {std::max(combined.high.x, high.x), std::max(combined.high.y, high.y)}};
    const float side =
        std::max({combined.high.y - combined.low.y, 1 - 2 * combined.low.x, 2 * combined.high.x - 1, 0.0F});
    const float height = std::clamp((combined.low.y + combined.high.y) / 2, side / 2, 1 - side / 2);
    const Mesh& mesh = models_.mesh(model);
    const float across = 2 * cell_radius(mesh, ImpostorStrip::walk);
    const Vec2 cell{1.0F / impostor_columns,
                    static_cast<float>(cell_pixels) / static_cast<float>(atlas_.size().height)};
    return {row,
            mesh.middle_seen_from(projection) + projection.up * ((height - 0.5F) * across),
            side * across,
            {cell.x / 2, (static_cast<float>(line) + height) * cell.y},
            cell * side};
}

void Impostors::bind(const gl::Program& program, const ViewProjection& projection, const Lighting& light) const {
    const Color now = light.average();
    const Color baked = studio_light().average();
    light.apply(program, projection);
    program.set("relight", Color{now.r / baked.r, now.g / baked.g, now.b / baked.b});
    program.set("atlas_layout", Vec2{impostor_angles, impostor_frames});
    atlas_.bind(0);
}

void Impostors::draw(const ViewProjection& projection, const Lighting& light) {
    bind(program_, projection, light);
    geometry_.set_vertices<Vertex>(vertices_);
    geometry_.draw_quads(vertices_.size());
    vertices_.clear();
}

} // namespace totality

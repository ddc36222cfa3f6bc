#include "client/render/impostors.h"

#include "client/render/camera.h"
#include "shaders.h"

namespace totality {
namespace {

constexpr int cell_pixels = 72;
constexpr int turns = 16;
constexpr int frames = 3;
constexpr int pictures_across = turns * frames;
constexpr std::array pitches{overhead_pitch, radians(10)};
constexpr float framing = 1.04F;

/// With more models than this, the atlas would exceed the texture size of 4,096 that the game requires of a driver. Any
/// further models are always drawn as meshes.
constexpr int most_models = 4096 / (cell_pixels * static_cast<int>(pitches.size()));

std::vector<int> assign_rows(const Models& models, const Catalog<EnemyDef>& enemies,
                             std::span<const Id<EnemyDef>> cast) {
    std::vector<int> rows(models.slots(), -1);
    int used = 0;
    for (const Id<EnemyDef> id : cast)
        if (int& row = rows[models.slot(enemies[id].model)];
            enemies[id].rank == Rank::common && row < 0 && used < most_models)
            row = used++;
    return rows;
}

Size atlas_size(const std::vector<int>& rows) {
    return {cell_pixels * pictures_across,
            cell_pixels * static_cast<int>(pitches.size()) * std::max(std::ranges::max(rows) + 1, 1)};
}

/// Approximates the light on a surface that faces the camera.
Color average_light(const Daylight& light) {
    return light.colors.shade * 1.05F + light.colors.sun * 0.36F;
}

} // namespace

Impostors::Impostors(Models& models, const Catalog<EnemyDef>& enemies, std::span<const Id<EnemyDef>> cast)
    : models_(models), rows_(assign_rows(models, enemies, cast)), atlas_(atlas_size(rows_), gl::Sampling::nearest),
      program_(shaders::impostor), geometry_(sizeof(Vertex)) {
    const gl::Target target{atlas_, true};
    target.bind();
    gl::clear({0, 0, 0}, 0);
    gl::begin(gl::Pass::solid);
    for (std::size_t slot = 0; slot < rows_.size(); ++slot)
        if (rows_[slot] >= 0) bake(slot + 1 < rows_.size() ? Id<ModelDef>::at(slot) : Id<ModelDef>{}, rows_[slot]);
    find_crops(target.read());
}

bool Impostors::suit(const Catalog<EnemyDef>& enemies, std::span<const Id<EnemyDef>> cast) const {
    return rows_ == assign_rows(models_, enemies, cast);
}

void Impostors::find_crops(std::span<const gl::Texel> texels) {
    const auto [width, height] = atlas_.size();
    crops_.resize(texels.size() / cell_pixels / cell_pixels);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (texels[y * width + x][3] == 0) continue;
            Crop& crop = crops_[y / cell_pixels * pictures_across + x / cell_pixels];
            const Vec2 at =
                Vec2{static_cast<float>(x % cell_pixels), static_cast<float>(y % cell_pixels)} / cell_pixels;
            crop.low = {std::min(crop.low.x, at.x), std::min(crop.low.y, at.y)};
            crop.high = {std::max(crop.high.x, at.x + 1.0F / cell_pixels),
                         std::max(crop.high.y, at.y + 1.0F / cell_pixels)};
        }
    }
}

void Impostors::bake(Id<ModelDef> model, int row) {

    for (int pitch = 0; pitch < std::ssize(pitches); ++pitch) {
        Lens lens = lens_round(models_.mesh(model), north, -pitches[pitch], framing);
        lens.aspect = pictures_across;
        for (int column = 0; column < pictures_across; ++column) {
            const int frame = column / turns;
            models_.add(model, {.clock = static_cast<float>(frame) / frames,
                                .facing = direction(tau * static_cast<float>(column % turns) / turns),
                                .screen_shift = {(2 * static_cast<float>(column) + 1) / pictures_across - 1, 0}});
        }
        gl::set_viewport(0, cell_pixels * (row * static_cast<int>(pitches.size()) + pitch),
                         {cell_pixels * pictures_across, cell_pixels});
        models_.draw_for_baking(lens, studio_light());
    }
}

void Impostors::add(Id<ModelDef> model, const Instance& instance, const Lens& lens) {
    const Mesh& mesh = models_.mesh(model);
    const Vec3 middle = instance.position + mesh.middle() * instance.height;
    const Vec3 sight = lens.orthographic ? lens.forward : unit_or(middle - lens.eye, lens.forward);
    const int pitch = sight.z < -0.5F ? 0 : 1;

    const Vec2 ahead = unit_or(sight.xy(), Vec2{0, 1});
    const float bearing = angle_of({cross(instance.facing, ahead), dot(instance.facing, ahead)});
    const int turn = static_cast<int>(std::lround(bearing / tau * turns) + turns) % turns;
    const int frame = static_cast<int>(std::lround((instance.clock - std::floor(instance.clock)) * frames)) % frames;
    const Vec2 size{static_cast<float>(cell_pixels) / static_cast<float>(atlas_.size().width),
                    static_cast<float>(cell_pixels) / static_cast<float>(atlas_.size().height)};
    const int column = frame * turns + turn;
    const auto line = rows_[models_.slot(model)] * std::ssize(pitches) + pitch;
    const Vec2 first{static_cast<float>(column), static_cast<float>(line)};
    const auto [low, high] = crops_[line * pictures_across + column];

    const float half = mesh.radius * framing;
    for (const Vec2 corner : {low, Vec2{high.x, low.y}, high, Vec2{low.x, high.y}})
        vertices_.push_back({middle + lens.right * ((2 * corner.x - 1) * half * instance.width) +
                                 lens.up * ((2 * corner.y - 1) * half * instance.height),
                             0,
                             {(first.x + corner.x) * size.x, (first.y + corner.y) * size.y},
                             instance.position.xy(),
                             instance.tint,
                             instance.tinted});
}

Impostors::Square Impostors::square_of(Id<ModelDef> model, const Lens& lens) const {
    const int row = rows_[models_.slot(model)];
    const std::size_t line = row * pitches.size() + (lens.is_low() ? 1 : 0);
    Crop whole;
    for (const auto [low, high] : std::span{crops_}.subspan(line * pictures_across, pictures_across))
        whole = {{std::min(whole.low.x, low.x), std::min(whole.low.y, low.y)},
                 {std::max(whole.high.x, high.x), std::max(whole.high.y, high.y)}};
    const float side = std::max({whole.high.y - whole.low.y, 1 - 2 * whole.low.x, 2 * whole.high.x - 1, 0.0F});
    const float height = std::clamp((whole.low.y + whole.high.y) / 2, side / 2, 1 - side / 2);
    const Mesh& mesh = models_.mesh(model);
    const float across = 2 * mesh.radius * framing;
    const Vec2 cell{1.0F / pictures_across, static_cast<float>(cell_pixels) / static_cast<float>(atlas_.size().height)};
    return {row,
            mesh.middle() + lens.up * ((height - 0.5F) * across),
            side * across,
            {cell.x / 2, (static_cast<float>(line) + height) * cell.y},
            cell * side};
}

void Impostors::lend_to(const gl::Program& program, const Lens& lens, const Daylight& light) const {
    const Color now = average_light(light);
    const Color baked = average_light(studio_light());
    light.apply(program, lens);
    program.set("relight", Color{now.r / baked.r, now.g / baked.g, now.b / baked.b});
    program.set("atlas_layout", Vec2{turns, frames});
    atlas_.bind(0);
}

void Impostors::draw(const Lens& lens, const Daylight& light) {
    lend_to(program_, lens, light);
    geometry_.set_vertices<Vertex>(vertices_);
    geometry_.draw_quads(vertices_.size());
    vertices_.clear();
}

} // namespace totality

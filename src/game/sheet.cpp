#include "game/sheet.h"

#include "client/palette.h"
#include "client/render/camera.h"
#include "client/render/models.h"
#include "client/render/sprites.h"

namespace totality {
namespace {

constexpr float pixels_per_metre = 720 / overhead_span;
constexpr int column_width = 210;
constexpr int most_columns = 13;
constexpr int row_height = 130;
constexpr int close_up_height = 260;

struct Strip {
    Daylight light;
    Color ground;
    bool silhouette = false;
};

Strip lit_row(const StageDef& stage, float eclipse) {
    const Daylight light = daylight_at(stage.lights, eclipse);
    const Color fall = light.colors.shade * 0.86F + light.colors.sun * 0.66F;
    const Color grass = light.colors.grass;
    return {light, {grass.r * fall.r, grass.g * fall.g, grass.b * fall.b}};
}

void begin_cell(Sprites& sprites, int x, int y, Size size, const Lens& lens, Color ground) {
    gl::set_viewport(x, y, size);
    gl::begin(gl::Pass::backdrop);
    sprites.spot(lens.eye + lens.forward, 1000, paint(ground), crisp, lens);
    sprites.draw(lens);
    gl::begin(gl::Pass::solid);
}

} // namespace

void draw_sheet(const Content& content, std::span<const Id<ModelDef>> models, const Output& output) {
    const StageDef& stage = content.stages[content.rules().stage];
    const std::array rows{Strip{studio_light(), palette::parchment, true}, lit_row(stage, 1), lit_row(stage, 0)};
    const int rows_height = row_height * static_cast<int>(rows.size());
    const auto count = static_cast<int>(models.size());
    const int lines = (count + most_columns - 1) / most_columns;
    const Window window{{column_width * std::min(count, most_columns), lines * (rows_height + close_up_height)},
                        Presence::hidden};
    Models drawer{content.models};
    Sprites sprites;
    gl::clear(palette::ink);

    for (int i = 0; i < count; ++i) {
        const Id<ModelDef> model = models[i];
        const int x = column_width * (i % most_columns);
        const Mesh& mesh = drawer.mesh(model);
        Lens lens = lens_round(mesh, north, -overhead_pitch, 1);
        lens.half_height = row_height / pixels_per_metre / 2;
        lens.aspect = static_cast<float>(column_width) / row_height;
        const int sides = mesh.reach < 1.3F ? 1 : 0;
        int y = (lines - 1 - i / most_columns) * (rows_height + close_up_height);
        for (const Strip& row : rows) {
            begin_cell(sprites, x, y, {column_width, row_height}, lens, row.ground);
            for (int side = -sides; side <= sides; ++side) {
                const auto place = static_cast<float>(side);
                drawer.add(model, {.position = {2 * place, 0, 0},
                                   .clock = 0.2F,
                                   .facing = direction(radians(-70 + 110 * place)),
                                   .tint = palette::ink,
                                   .tinted = row.silhouette ? 1.0F : 0});
            }
            drawer.draw(lens, row.light);
            y += row_height;
        }

        lens = lens_round(mesh, north, radians(-24), static_cast<float>(close_up_height) / column_width);
        lens.aspect = static_cast<float>(column_width) / close_up_height;
        begin_cell(sprites, x, y, {column_width, close_up_height}, lens, rows.back().ground);
        drawer.add(model, {.clock = 0.2F, .facing = direction(radians(-55))});
        drawer.draw(lens, rows.back().light);
    }
    window.save_png(output);
}

} // namespace totality

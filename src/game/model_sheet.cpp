#include "game/model_sheet.h"

#include "client/palette.h"
#include "client/render/camera.h"
#include "client/render/model_renderer.h"
#include "client/render/shape_batch.h"

namespace totality {
namespace {

constexpr float pixels_per_metre = 720 / overhead_span;
constexpr int column_width = 210;
constexpr int max_sheet_columns = 13;
constexpr int sheet_row_height = 130;
constexpr int close_up_height = 260;

struct SheetRow {
    Lighting light;
    Color ground;
    bool silhouette = false;
};

SheetRow lit_row(const StageDef& stage, const ThemeDef& theme, float progress) {
    const Lighting light = lighting_at(stage.lights, progress, theme);
    const Color illumination = light.colors.shade * 0.86F + light.colors.sun * 0.66F;
    const Color grass = light.colors.grass;
    return {light, {grass.r * illumination.r, grass.g * illumination.g, grass.b * illumination.b}};
}

void begin_cell(ShapeBatch& sprites, int x, int y, Size size, const ViewProjection& view_projection, Color ground) {
    gl::set_viewport(x, y, size);
    gl::set_blend_mode(gl::BlendMode::opaque_no_depth);
    sprites.spot(view_projection.eye + view_projection.forward, 1000, premultiplied(ground), hard_edge,
                 view_projection);
    sprites.draw(view_projection);
    gl::set_blend_mode(gl::BlendMode::opaque);
}

} // namespace

void draw_model_sheet(const Content& content, std::span<const Id<ModelDef>> models, const Output& output) {
    const StageDef& stage = content.stages[content.rules().stage];
    const std::array rows{SheetRow{studio_light(), palette::parchment, true}, lit_row(stage, content.rules().theme, 1),
                          lit_row(stage, content.rules().theme, 0)};
    const int rows_height = sheet_row_height * static_cast<int>(rows.size());
    const auto count = static_cast<int>(models.size());
    const int lines = (count + max_sheet_columns - 1) / max_sheet_columns;
    const Window window{{column_width * std::min(count, max_sheet_columns), lines * (rows_height + close_up_height)},
                        WindowVisibility::hidden};
    ModelRenderer drawer{content.models, content.rules().theme.pixels_per_metre};
    ShapeBatch sprites;
    gl::clear(palette::ink);

    for (int i = 0; i < count; ++i) {
        const Id<ModelDef> model = models[i];
        const int x = column_width * (i % max_sheet_columns);
        const Mesh& mesh = drawer.mesh(model);
        ViewProjection view_projection = projection_to_fit(mesh, north, -overhead_pitch, 1);
        view_projection.half_height = sheet_row_height / pixels_per_metre / 2;
        view_projection.aspect = static_cast<float>(column_width) / sheet_row_height;
        const int sides = mesh.horizontal_radius < 1.3F ? 1 : 0;
        int y = (lines - 1 - i / max_sheet_columns) * (rows_height + close_up_height);
        for (const SheetRow& row : rows) {
            begin_cell(sprites, x, y, {column_width, sheet_row_height}, view_projection, row.ground);
            for (int side = -sides; side <= sides; ++side) {
                const auto offset = static_cast<float>(side);
                drawer.add(model, {.position = {2 * offset, 0, 0},
                                   .clock = 0.2F,
                                   .facing = unit_vector(radians(-70 + 110 * offset)),
                                   .tint = palette::ink,
                                   .tint_amount = row.silhouette ? 1.0F : 0});
            }
            drawer.draw(view_projection, row.light);
            y += sheet_row_height;
        }

        view_projection =
            projection_to_fit(mesh, north, radians(-24), static_cast<float>(close_up_height) / column_width);
        view_projection.aspect = static_cast<float>(column_width) / close_up_height;
        begin_cell(sprites, x, y, {column_width, close_up_height}, view_projection, rows.back().ground);
        drawer.add(model, {.clock = 0.2F, .facing = unit_vector(radians(-55))});
        drawer.draw(view_projection, rows.back().light);
    }
    window.save_png(output);
}

} // namespace totality

#include "client/render/model_renderer.h"

#include "content/assets/asset_codec.h"
#include "shaders.h"

namespace totality {

ModelRenderer::Model ModelRenderer::load(const ModelDef& def, float pixels_per_metre) {
    // Each definition has its own copy, so a small replay from a stranger could otherwise ask for any amount.
    constexpr std::size_t max_art_bytes = std::size_t{512} << 20U;
    const bool has_room = art_bytes_ < max_art_bytes;
    Model model{build_mesh(def)};
    Mesh& mesh = model.mesh;
    if (auto imported = has_room ? unpack_asset<ImportedModel>(def.mesh) : std::nullopt) {
        art_bytes_ += std::span{imported->vertices}.size_bytes() + std::span{imported->poses}.size_bytes();
        for (const Surface& surface : imported->surfaces)
            art_bytes_ += std::span{surface.indices}.size_bytes() + std::span{surface.coarse_indices}.size_bytes();
        for (const ModelTexture& texture : imported->textures) art_bytes_ += texture.image.pixels().size_bytes();
        model.imported.emplace(std::move(*imported), def, mesh);
    } else if (auto sheet = has_room ? unpack_asset<SpriteSheet>(def.sheet) : std::nullopt) {
        art_bytes_ += sheet->image.pixels().size_bytes();
        model.sprite.emplace(std::move(*sheet), def, pixels_per_metre, mesh);
    } else if (def.parts.empty()) {
        mesh = build_mesh(placeholder_model()); // a replay may have come without its art
    }
    mesh.clip_speed = def.tempo / default_model_tempo;
    if (const float cycle = mesh.seconds_of(mesh.gait(Clip::walk)); cycle > 0) mesh.tempo = mesh.clip_speed / cycle;
    return model;
}

ModelRenderer::ModelRenderer(const Catalog<ModelDef>& defs, float pixels_per_metre)
    : program_(std::string{shaders::model_light} + shaders::model),
      geometry_(sizeof(MeshVertex), sizeof(ModelInstance)) {
    for (const ModelDef& def : defs.defs) models_.push_back(load(def, pixels_per_metre));
    models_.push_back(load(placeholder_model(), 1));

    std::vector<MeshVertex> all;
    for (Model& model : models_) {
        model.first_vertex = all.size();
        all.insert(all.end(), model.mesh.vertices.begin(), model.mesh.vertices.end());
        if (model.imported && !imported_program_)
            imported_program_.emplace(std::string{shaders::model_light} + shaders::imported_model);
        if (model.sprite && !pictures_) pictures_.emplace();
    }
    geometry_.set_vertices<MeshVertex>(all);
}

void ModelRenderer::add(Id<ModelDef> model, const ModelInstance& instance) {
    const Mesh& shown = mesh(model);
    const float idle_cycles =
        shown.has(Clip::idle) && shown.tempo > 0 ? instance.clock / shown.tempo * shown.rate_of(Clip::idle) : 0;
    add(model, instance, {{Clip::idle, idle_cycles}});
}

void ModelRenderer::add(Id<ModelDef> id, const ModelInstance& instance, const Animation& animation, Detail detail) {
    Model& model = models_[slot(id)];
    if (!model.mesh.vertices.empty()) model.queued.push_back(instance);
    if (model.imported) model.imported->add({instance, animation}, detail);
    if (model.sprite) model.sprite->add({instance, animation});
}

void ModelRenderer::draw(const ViewProjection& projection, const Lighting& light) {
    draw_queued({projection, light});
    clear_queues();
}

void ModelRenderer::draw_for_baking(const ViewProjection& projection, const Lighting& light) {
    draw_queued({projection, light, std::nullopt, true});
    clear_queues();
}

void ModelRenderer::draw_with_matrix(const Matrix& matrix) {
    draw_with_matrix_and_keep(matrix);
    clear_queues();
}

void ModelRenderer::draw_with_matrix_and_keep(const Matrix& matrix) {
    draw_queued({{.orthographic = true}, studio_light(), matrix, true});
}

void ModelRenderer::draw_queued(const Pass& pass) {
    const auto begin = [&](const gl::Program& program) {
        pass.light.apply(program, pass.projection);
        if (pass.matrix) program.set("view_projection", *pass.matrix);
        program.set("glow_in_alpha", pass.glow_in_alpha ? 1.0F : 0.0F);
    };
    begin(program_);
    program_.set("player_color", player_color_.value_or(Color{}), player_color_ ? 1.0F : 0.0F);
    for (const Model& model : models_) {
        if (model.queued.empty()) continue;
        geometry_.set_instances<ModelInstance>(model.queued);
        geometry_.draw(model.first_vertex, model.mesh.vertices.size(), model.queued.size());
    }
    if (imported_program_) {
        begin(*imported_program_);
        imported_program_->set("emission_texture", 1);
        imported_program_->set("poses", 2);
        for (const Model& model : models_)
            if (model.imported && model.imported->is_queued()) model.imported->draw(*imported_program_);
    }
    if (pictures_) {
        pictures_->begin(pass.projection, pass.light);
        if (pass.matrix) pictures_->set_matrix(*pass.matrix);
        for (const Model& model : models_)
            if (model.sprite && model.sprite->is_queued())
                model.sprite->draw(*pictures_, pass.projection, pass.glow_in_alpha ? 0.5F : 1);
    }
}

void ModelRenderer::clear_queues() {
    for (Model& model : models_) {
        model.queued.clear();
        if (model.imported) model.imported->clear();
        if (model.sprite) model.sprite->clear();
    }
}

ViewProjection projection_to_fit(const Mesh& mesh, float heading, float pitch, float margin) {
    ViewProjection projection{.half_height = mesh.radius * margin, .orthographic = true};
    projection.set_direction(heading, pitch);
    projection.eye = mesh.middle_seen_from(projection) - projection.forward * (2 * mesh.reach + 1);
    return projection;
}

} // namespace totality

#include "workshop/ui/previews.h"

#include "client/audio/synth.h"
#include "schema/json.h"
#include "workshop/ui/spawn_plot.h"
#include "workshop/ui/widgets.h"

#include <fmt/format.h>

namespace totality {
namespace {

constexpr Size portrait_size{400, 280};

/// The id of the first model referenced by a top-level field of the definition.
std::string model_of(const DefName& def, const Value& definition) {
    if (def.kind == ModelDef::kind) return def.id;
    for (const Field& field : std::get<shape::Record>(type_of_kind(def.kind).shape).authored()) {
        const auto* reference = std::get_if<shape::Reference>(&field.type().shape);
        if (const Value* id = definition.find(field.key); reference != nullptr && reference->kind == ModelDef::kind &&
                                                          id != nullptr && id->as<std::string>() != nullptr)
            return *id->as<std::string>();
    }
    return {};
}

Color color_of(RoomSymbol symbol) {
    switch (symbol) {
        case RoomSymbol::ground: return rgb(0x3A3350);
        case RoomSymbol::water: return rgb(0x3F6A90);
        case RoomSymbol::pit: return rgb(0x08060C);
        default: return is_obstacle(symbol) ? rgb(0x8C84A0) : rgb(0x7A6434);
    }
}

} // namespace

void Previews::refresh(const EditorState& editor, const Value& definition) {
    const Content& content = editor.document.current();
    const auto open = [&]<class Def>(const Catalog<Def>& catalog) -> const Def* {
        const Id<Def> id = Def::kind == def_.kind ? catalog.find(def_.id) : Id<Def>{};
        return id ? &catalog[id] : nullptr;
    };
    samples_ = open(content.sounds) != nullptr ? synthesise(*open(content.sounds)) : std::vector<float>{};
    room_ = open(content.rooms) != nullptr ? open(content.rooms)->map : std::vector<std::string>{};
    if (editor.document.is_valid() || open(content.stages) == nullptr)
        spawn_timeline_ =
            open(content.stages) != nullptr ? spawn_timeline_of(*open(content.stages), content) : SpawnTimeline{};

    const Id<ModelDef> model = content.models.find(model_of(def_, definition));
    if (!model || (content.models[model].parts.empty() && content.models[model].triangles.empty())) {
        model_fingerprint_.clear();
        return model_.reset();
    }
    if (!editor.document.is_valid() && model_) return;
    Hash triangles_hash;
    triangles_hash.add(content.models[model].triangles.data(),
                       content.models[model].triangles.size() * sizeof(ModelTriangle));
    const std::string fingerprint =
        to_json(definition_of(content, ModelDef::kind, content.models.id_of(model), editor.document.registry())) +
        triangles_hash.text();
    if (std::exchange(model_fingerprint_, fingerprint) != fingerprint)
        model_.emplace(Catalog<ModelDef>{{""}, {content.models[model]}});
}

void Previews::prepare(const EditorState& editor, const Value& definition, float seconds) {
    if (def_ != editor.open || revision_ != editor.document.revision()) {
        if (std::exchange(def_, editor.open) != editor.open) {
            model_.reset();
            model_fingerprint_.clear();
            spawn_timeline_ = {};
        }
        revision_ = editor.document.revision();
        refresh(editor, definition);
    }
    if (!model_) return;
    if (!portrait_) target_.emplace(portrait_.emplace(portrait_size, gl::Sampling::linear), true);
    const auto only = Id<ModelDef>::at(0);
    clock_ += seconds * model_->mesh(only).tempo;
    target_->bind();
    gl::clear(rgb(0x4A4660));
    gl::set_blend_mode(gl::BlendMode::opaque);
    ViewProjection projection = projection_to_fit(model_->mesh(only), north, rotation_.y, 1.05F);
    projection.aspect = portrait_size.aspect();
    model_->add(only, {.clock = clock_, .facing = unit_vector(wrap_angle(rotation_.x))});
    model_->draw(projection, studio_light());
}

void Previews::draw_portrait(EditorState& editor) {
    const float height = ems(def_.kind == ModelDef::kind ? 13 : 7);
    const ImVec2 size{height * portrait_size.aspect(), height};
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::InvisibleButton("portrait", size);
    editor.register_control("portrait");
    hover_help(editor, "Drag to turn it.");
    if (ImGui::IsItemActive())
        rotation_ = {rotation_.x + ImGui::GetIO().MouseDelta.x / 60,
                     std::clamp(rotation_.y - ImGui::GetIO().MouseDelta.y / 100, -1.5F, 0.3F)};
    ImGui::GetWindowDrawList()->AddImage(reinterpret_cast<ImTextureID>(static_cast<std::uintptr_t>(portrait_->id())),
                                         at, {at.x + size.x, at.y + size.y}, {0, 1}, {1, 0});
    const Mesh& mesh = model_->mesh(Id<ModelDef>::at(0));
    ImGui::SameLine();
    colored_text(fmt::format("{:.2f} m tall\n{:.2f} m from its middle\n{} triangles", mesh.top, mesh.horizontal_radius,
                             mesh.vertices.size() / 3),
                 editor_color::dim);
}

void Previews::draw_sound(EditorState& editor) const {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImVec2 size{std::max(ImGui::GetContentRegionAvail().x, 1.0F), ems(5)};
    if (ImGui::InvisibleButton("wave", size)) editor.cues.push_back({editor.sandbox.content().sounds.find(def_.id)});
    editor.register_control("wave");
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(at, {at.x + size.x, at.y + size.y}, ImGui::GetColorU32(ImGuiCol_FrameBg));
    const auto columns = static_cast<std::size_t>(size.x);
    for (std::size_t column = 0; column < columns; ++column) {
        const std::size_t first = column * samples_.size() / columns;
        const auto [low, high] = std::ranges::minmax(std::span{samples_}.subspan(
            first, std::max<std::size_t>((column + 1) * samples_.size() / columns - first, 1)));
        const float x = at.x + static_cast<float>(column);
        list.AddRectFilled({x, at.y + size.y * (1 - high) / 2}, {x + 1, at.y + size.y * (1 - low) / 2 + 1},
                           to_imgui_color(palette::gold));
    }
    colored_text(fmt::format("{:.2f} s. Click to hear it.", static_cast<float>(samples_.size()) / sample_rate),
                 editor_color::dim);
}

void Previews::draw_room() const {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float side = std::floor(
        std::min(ImGui::GetContentRegionAvail().x / static_cast<float>(std::max<std::size_t>(room_.front().size(), 1)),
                 ems(0.9F)));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (std::size_t row = 0; row < room_.size(); ++row) {
        for (std::size_t column = 0; column < room_[row].size(); ++column) {
            const char* letter = &room_[row][column];
            const ImVec2 corner{at.x + side * static_cast<float>(column), at.y + side * static_cast<float>(row)};
            list.AddRectFilled(corner, {corner.x + side - 1, corner.y + side - 1},
                               to_imgui_color(color_of(static_cast<RoomSymbol>(*letter))));
            if (*letter != static_cast<char>(RoomSymbol::ground))
                list.AddText(nullptr, side, {corner.x + side / 5, corner.y - 1}, to_imgui_color(editor_color::plain),
                             letter, letter + 1);
        }
    }
    ImGui::Dummy({1, side * static_cast<float>(room_.size())});
}

void Previews::draw(EditorState& editor) {
    if (model_) draw_portrait(editor);
    if (!samples_.empty()) draw_sound(editor);
    if (!room_.empty()) draw_room();
    if (!spawn_timeline_.segments.empty()) draw_spawn_plot(editor, spawn_timeline_);
}

} // namespace totality

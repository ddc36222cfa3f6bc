#include "workshop/ui/previews.h"

#include "client/audio/synth.h"
#include "schema/json.h"
#include "workshop/ui/spawn_plot.h"
#include "workshop/ui/widgets.h"

#include "content/assets/asset_codec.h"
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

void draw_icon(const Icon& icon, ImVec2 corner, float side) {
    ImGui::GetWindowDrawList()->AddImage(reinterpret_cast<ImTextureID>(static_cast<std::uintptr_t>(icon.texture)),
                                         corner, {corner.x + side, corner.y + side}, {icon.top_left.x, icon.top_left.y},
                                         {icon.bottom_right.x, icon.bottom_right.y});
}

/// Lists the names that a model's file has. Choosing one adds it to a field.
void draw_name_list(EditorState& editor, const std::string& label, const std::vector<std::string>& all,
                    const std::function<void(const std::string&)>& choose) {
    if (all.empty()) return;
    ImGui::SetNextItemWidth(ems(12));
    if (const auto picked = searchable_combo(editor, label, label, [&] { return all; }))
        editor.defer([choose, name = all[*picked]] { choose(name); });
}

} // namespace

void Previews::refresh(const EditorState& editor, const Value& definition) {
    const Content& content = editor.document.current();
    const auto open = [&]<class Def>(const Catalog<Def>& catalog) -> const Def* {
        const Id<Def> id = Def::kind == def_.kind ? catalog.find(def_.id) : Id<Def>{};
        return id ? &catalog[id] : nullptr;
    };
    samples_ = open(content.sounds) != nullptr ? synthesise(*open(content.sounds)) : std::vector<float>{};
    room_.show(open(content.rooms));
    if (editor.document.is_valid() || open(content.stages) == nullptr)
        spawn_timeline_ =
            open(content.stages) != nullptr ? spawn_timeline_of(*open(content.stages), content) : SpawnTimeline{};

    const Content& good = *editor.document.last_good(); // only a valid model can be built
    const Id<ModelDef> model = good.models.find(model_of(def_, definition));
    if (!model || (good.models[model].parts.empty() && good.models[model].file.empty())) {
        model_fingerprint_.clear();
        return model_.reset();
    }
    const ModelDef& shown = good.models[model];
    const std::string fingerprint =
        to_json(definition_of(good, ModelDef::kind, good.models.id_of(model), id_registry_of(good))) +
        shown.mesh.digest().text() + shown.sheet.digest().text();
    if (std::exchange(model_fingerprint_, fingerprint) == fingerprint) return;
    model_.emplace(Catalog<ModelDef>{{""}, {shown}}, good.rules().theme.pixels_per_metre);
    const ImportedModel imported = unpack_asset<ImportedModel>(shown.mesh).value_or(ImportedModel{});
    const std::optional<SpriteSheet> sheet = unpack_asset<SpriteSheet>(shown.sheet);
    triangles_ = imported.triangle_count() + model_->mesh(Id<ModelDef>::at(0)).vertices.size() / 3;
    clip_names_ = sheet ? sheet->clip_names : imported.clip_names;
    part_names_ = imported.part_names;
}

void Previews::prepare(const EditorState& editor, const Value& definition, float seconds) {
    if (def_ != editor.open || revision_ != editor.document.revision()) {
        if (std::exchange(def_, editor.open) != editor.open) {
            model_.reset();
            model_fingerprint_.clear();
            spawn_timeline_ = {};
        }
        revision_ = editor.document.revision();
        until_visual_ = std::min(until_visual_, 0.2F);
        refresh(editor, definition);
    }
    until_visual_ -= seconds;
    if (!model_) return;
    if (!portrait_) target_.emplace(portrait_.emplace(portrait_size, gl::Sampling::linear), true);
    const auto only = Id<ModelDef>::at(0);
    const Mesh& mesh = model_->mesh(only);
    clock_ += seconds * mesh.tempo;
    clip_seconds_ += seconds;
    float cycles = clip_seconds_ * mesh.rate_of(clip_);
    if (!loops(clip_)) cycles = std::fmod(cycles, 1.5F); // it rests at its end, and plays again
    target_->bind();
    gl::clear(rgb(0x4A4660));
    gl::set_blend_mode(gl::BlendMode::opaque);
    ViewProjection projection =
        projection_to_fit(model_->mesh(only), north, rotation_.y, 1.05F * std::sqrt(mesh.reach / mesh.radius));
    projection.aspect = portrait_size.aspect();
    model_->add(only, {.clock = clock_, .facing = unit_vector(wrap_angle(rotation_.x))}, {{clip_, cycles}});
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
                             triangles_),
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

void Previews::draw_clips(EditorState& editor) {
    const Mesh& mesh = model_->mesh(Id<ModelDef>::at(0));
    if (!mesh.is_from_file) return;
    for (const Clip clip : all_clips) {
        const std::string name{name_of(clip)};
        if (clip != all_clips.front()) ImGui::SameLine();
        ImGui::PushStyleColor(ImGuiCol_Text, to_imgui_color(clip == clip_    ? editor_color::own
                                                            : mesh.has(clip) ? editor_color::plain
                                                                             : editor_color::dim));
        if (button(editor, name, mesh.has(clip) ? "Plays this clip." : "It has no such clip.")) {
            clip_ = clip;
            clip_seconds_ = 0;
        }
        ImGui::PopStyleColor();
    }
    if (def_.kind != ModelDef::kind) return;
    const std::string key{name_of(clip_)};
    draw_name_list(editor, "Choose for " + key, clip_names_, [&editor, key](const std::string& name) {
        editor.document.set(editor.open, {"clips", key}, {name});
    });
    if (!clip_names_.empty() && !part_names_.empty()) ImGui::SameLine();
    draw_name_list(editor, "Hide a part", part_names_, [&editor](const std::string& name) {
        const Catalog<ModelDef>& models = editor.document.current().models;
        Value::List hidden;
        for (const std::string& part : models[models.find(editor.open.id)].hide)
            if (part != name) hidden.push_back({part});
        hidden.push_back({name});
        editor.document.set(editor.open, {"hide"}, {hidden});
    });
}

void preview_choice(EditorState& editor, std::string_view kind, const std::string& id) {
    const Content& content = editor.sandbox.content();
    if (kind == SoundDef::kind && ImGui::IsItemHovered() && std::exchange(editor.last_heard, id) != id)
        editor.cues.push_back({content.sounds.find(id)});
    const Id<ModelDef> model = kind == ModelDef::kind ? content.models.find(id) : Id<ModelDef>{};
    if (!model || !ImGui::IsItemVisible()) return;
    editor.wants_model_icons = true;
    if (editor.model_icons == nullptr) return;
    const float side = ImGui::GetItemRectSize().y;
    draw_icon(editor.model_icons->of(model), {ImGui::GetItemRectMax().x - side - 4, ImGui::GetItemRectMin().y}, side);
    if (!ImGui::IsItemHovered()) return;
    ImGui::BeginTooltip();
    draw_icon(editor.model_icons->of(model), ImGui::GetCursorScreenPos(), ems(6));
    ImGui::Dummy({ems(6), ems(6)});
    ImGui::EndTooltip();
}

void Previews::draw_visual(EditorState& editor) {
    Sandbox& sandbox = editor.sandbox;
    const Id<VisualDef> id = sandbox.content().visuals.find(def_.id);
    if (!id) return;
    ImGui::SetNextItemWidth(ems(10));
    ImGui::SliderFloat("Area", &sandbox.preview_area, 0.3F, 12, "%.1f m", ImGuiSliderFlags_AlwaysClamp);
    hover_help(editor, "It plays in front of the player, at this size. Try its weapon to see it attached to a shot.");
    if (until_visual_ > 0 || sandbox.paused) return;
    const VisualDef& visual = sandbox.content().visuals[id];
    until_visual_ = 1;
    for (const Emitter& emitter : visual.emitters)
        until_visual_ = std::max(until_visual_, emitter.delay + emitter.life + 0.4F);
    for (const Decal& decal : visual.decals) until_visual_ = std::max(until_visual_, decal.delay + decal.life + 0.4F);
    sandbox.preview(id);
}

void Previews::draw(EditorState& editor) {
    if (def_.kind == VisualDef::kind) draw_visual(editor);
    if (model_) {
        draw_portrait(editor);
        draw_clips(editor);
    }
    if (!samples_.empty()) draw_sound(editor);
    room_.draw(editor);
    if (!spawn_timeline_.segments.empty()) draw_spawn_plot(editor, spawn_timeline_);
}

} // namespace totality

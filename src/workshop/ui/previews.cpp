#include "workshop/ui/previews.h"

#include "client/audio/synth.h"
#include "schema/json.h"
#include "workshop/ui/kit.h"
#include "workshop/ui/plot.h"

#include <fmt/format.h>

namespace totality {
namespace {

constexpr Size portrait_size{400, 280};

/// The id of the first model referenced by a top-level field of the definition.
std::string model_of(const DefName& def, const Value& shown) {
    if (def.kind == ModelDef::kind) return def.id;
    for (const Field& field : std::get<shape::Record>(type_of_kind(def.kind).shape).authored()) {
        const auto* reference = std::get_if<shape::Reference>(&field.type().shape);
        if (const Value* id = shown.find(field.key); reference != nullptr && reference->kind == ModelDef::kind &&
                                                     id != nullptr && id->as<std::string>() != nullptr)
            return *id->as<std::string>();
    }
    return {};
}

Color color_of(Symbol symbol) {
    switch (symbol) {
        case Symbol::ground: return rgb(0x3A3350);
        case Symbol::water: return rgb(0x3F6A90);
        case Symbol::pit: return rgb(0x08060C);
        default: return is_obstacle(symbol) ? rgb(0x8C84A0) : rgb(0x7A6434);
    }
}

} // namespace

void Previews::look_again(const Desk& desk, const Value& shown) {
    const Content& content = desk.bench.shown();
    const auto open = [&]<class Def>(const Catalog<Def>& catalog) -> const Def* {
        const Id<Def> id = Def::kind == def_.kind ? catalog.find(def_.id) : Id<Def>{};
        return id ? &catalog[id] : nullptr;
    };
    samples_ = open(content.sounds) != nullptr ? synthesise(*open(content.sounds)) : std::vector<float>{};
    room_ = open(content.rooms) != nullptr ? open(content.rooms)->map : std::vector<std::string>{};
    if (desk.bench.is_sound() || open(content.stages) == nullptr)
        pressure_ = open(content.stages) != nullptr ? pressure_of(*open(content.stages), content) : Onslaught{};

    const Id<ModelDef> model = content.models.find(model_of(def_, shown));
    if (!model || (content.models[model].parts.empty() && content.models[model].facets.empty())) {
        modelled_.clear();
        return model_.reset();
    }
    if (!desk.bench.is_sound() && model_) return;
    Hash facets;
    facets.add(content.models[model].facets.data(), content.models[model].facets.size() * sizeof(Facet));
    const std::string print =
        to_json(definition_of(content, ModelDef::kind, content.models.id_of(model), desk.bench.directory())) +
        facets.text();
    if (std::exchange(modelled_, print) != print) model_.emplace(Catalog<ModelDef>{{""}, {content.models[model]}});
}

void Previews::prepare(const Desk& desk, const Value& shown, float seconds) {
    if (def_ != desk.open || revision_ != desk.bench.revision()) {
        if (std::exchange(def_, desk.open) != desk.open) {
            model_.reset();
            modelled_.clear();
            pressure_ = {};
        }
        revision_ = desk.bench.revision();
        look_again(desk, shown);
    }
    if (!model_) return;
    if (!portrait_) target_.emplace(portrait_.emplace(portrait_size, gl::Sampling::smooth), true);
    const auto only = Id<ModelDef>::at(0);
    clock_ += seconds * model_->mesh(only).tempo;
    target_->bind();
    gl::clear(rgb(0x4A4660));
    gl::begin(gl::Pass::solid);
    Lens lens = lens_round(model_->mesh(only), north, turn_.y, 1.05F);
    lens.aspect = portrait_size.aspect();
    model_->add(only, {.clock = clock_, .facing = direction(wrap_angle(turn_.x))});
    model_->draw(lens, studio_light());
}

void Previews::draw_portrait(Desk& desk) {
    const float height = ems(def_.kind == ModelDef::kind ? 13 : 7);
    const ImVec2 size{height * portrait_size.aspect(), height};
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::InvisibleButton("portrait", size);
    desk.name_item("portrait");
    explain_item(desk, "Drag to turn it.");
    if (ImGui::IsItemActive())
        turn_ = {turn_.x + ImGui::GetIO().MouseDelta.x / 60,
                 std::clamp(turn_.y - ImGui::GetIO().MouseDelta.y / 100, -1.5F, 0.3F)};
    ImGui::GetWindowDrawList()->AddImage(reinterpret_cast<ImTextureID>(static_cast<std::uintptr_t>(portrait_->name())),
                                         at, {at.x + size.x, at.y + size.y}, {0, 1}, {1, 0});
    const Mesh& mesh = model_->mesh(Id<ModelDef>::at(0));
    ImGui::SameLine();
    words(fmt::format("{:.2f} m tall\n{:.2f} m from its middle\n{} triangles", mesh.top, mesh.reach,
                      mesh.vertices.size() / 3),
          hue::dim);
}

void Previews::draw_sound(Desk& desk) const {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImVec2 size{std::max(ImGui::GetContentRegionAvail().x, 1.0F), ems(5)};
    if (ImGui::InvisibleButton("wave", size)) desk.cues.push_back({desk.sandbox.content().sounds.find(def_.id)});
    desk.name_item("wave");
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(at, {at.x + size.x, at.y + size.y}, ImGui::GetColorU32(ImGuiCol_FrameBg));
    const auto columns = static_cast<std::size_t>(size.x);
    for (std::size_t column = 0; column < columns; ++column) {
        const std::size_t first = column * samples_.size() / columns;
        const auto [low, high] = std::ranges::minmax(std::span{samples_}.subspan(
            first, std::max<std::size_t>((column + 1) * samples_.size() / columns - first, 1)));
        const float x = at.x + static_cast<float>(column);
        list.AddRectFilled({x, at.y + size.y * (1 - high) / 2}, {x + 1, at.y + size.y * (1 - low) / 2 + 1},
                           packed(palette::gold));
    }
    words(fmt::format("{:.2f} s. Click to hear it.", static_cast<float>(samples_.size()) / sample_rate), hue::dim);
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
                               packed(color_of(static_cast<Symbol>(*letter))));
            if (*letter != static_cast<char>(Symbol::ground))
                list.AddText(nullptr, side, {corner.x + side / 5, corner.y - 1}, packed(hue::plain), letter,
                             letter + 1);
        }
    }
    ImGui::Dummy({1, side * static_cast<float>(room_.size())});
}

void Previews::draw(Desk& desk) {
    if (model_) draw_portrait(desk);
    if (!samples_.empty()) draw_sound(desk);
    if (!room_.empty()) draw_room();
    if (!pressure_.stretches.empty()) draw_pressure(desk, pressure_);
}

} // namespace totality

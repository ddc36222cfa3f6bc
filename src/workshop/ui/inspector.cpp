#include "workshop/ui/inspector.h"

#include "content/authoring/sheet_columns.h"
#include "workshop/ui/kit.h"
#include "workshop/ui/trials.h"

namespace totality {

void Inspector::look_again(const Desk& desk) {
    const Workbench& bench = desk.bench;
    if (def_ == desk.open && revision_ == bench.revision()) return;
    if (std::exchange(def_, desk.open) != desk.open) memory_ = {};
    revision_ = bench.revision();
    shown_ = bench.directory().find(def_.kind, def_.id)
                 ? definition_of(bench.shown(), def_.kind, def_.id, bench.directory())
                 : Value{};
    lineage_.emplace(bench.draft().layers(), FileKey{bench.target(), def_});
    text_ = bench.draft().text_of({bench.target(), def_});
    is_toml_ = parsed(text_).as<Value::Table>() != nullptr;
}

void Inspector::prepare(const Desk& desk, float seconds) {
    look_again(desk);
    previews_.prepare(desk, shown_, seconds);
}

void Inspector::draw_heading(Desk& desk) {
    if (button(desk, "←", "Goes back to what was open before.", !desk.trail.empty()))
        desk.later([&desk] {
            desk.open = desk.trail.back();
            desk.trail.pop_back();
        });
    ImGui::SameLine();
    words(def_.text(), hue::own);
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - ems(10.2F));
    const std::function<void()> trial = trial_of(desk, def_);
    if (button(desk, "Try it", "Puts this in the sandbox. (Ctrl+T)", bool{trial})) desk.later(trial);
    ImGui::SameLine();
    if (button(desk, "More…")) ImGui::OpenPopup("more");
    if (!ImGui::BeginPopup("more")) return;
    const auto item = [&](const char* label, bool enabled) {
        const bool chosen = ImGui::MenuItem(label, nullptr, false, enabled);
        desk.name_item(label);
        return chosen;
    };
    if (item("Make another like this…", true)) desk.wanted = Dialog::create;
    if (item("Rename…", true)) desk.wanted = Dialog::rename;
    if (item("Remove its file", text_.has_value()))
        desk.later([&desk] { desk.bench.rewrite(desk.open, std::nullopt); });
    ImGui::EndPopup();
}

void Inspector::draw_parent(Desk& desk) {
    const std::string parent = lineage_->parent();
    std::vector<std::string> choices{std::string{no_reference}};
    ImGui::AlignTextToFramePadding();
    words("extends", hue::dim);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ems(7.5F));
    const auto picked = picker(desk, "extends", parent.empty() ? no_reference : parent, [&] {
        std::ranges::remove_copy(desk.bench.directory().ids(def_.kind), std::back_inserter(choices), def_.id);
        return choices;
    });
    if (picked)
        desk.later([&desk, id = choices[*picked]] {
            if (id == no_reference)
                desk.bench.unset(desk.open, {"extends"});
            else
                desk.bench.set(desk.open, {"extends"}, {id});
        });
    if (!parent.empty()) {
        ImGui::SameLine(0, 2);
        if (button(desk, "→", "Opens " + parent)) desk.visit({def_.kind, parent});
    }
    for (const auto& [meaning, color] :
         {std::pair{"● set here", hue::own}, {"● overrides", hue::overriding}, {"● inherited", hue::inherited}}) {
        ImGui::SameLine();
        words(meaning, color);
    }
}

void Inspector::draw_text(Desk& desk) {
    wrapped_words(desk.bench.draft().path_of({desk.bench.target(), def_}).string() +
                      (text_ ? "" : " does not exist yet") + ". Changes are applied when you leave the box.",
                  hue::dim);
    if (!is_box_active("text") && typed_so_far(desk, "text") == nullptr) typing_base_ = text_;
    if (std::optional<std::string> typed = text_box(desk, "text", typing_base_.value_or(""), {-1, -1}))
        desk.later(
            [&desk, typing = Typing{def_, {}, typing_base_, std::move(*typed)}] { desk.bench.finish_typing(typing); });
    if (const std::string* so_far = typed_so_far(desk, "text")) desk.typing = {def_, {}, typing_base_, *so_far};
}

void Inspector::draw(Desk& desk) {
    draw_heading(desk);
    if (shown_.as<std::monostate>() != nullptr)
        return wrapped_words("There is no such definition now. Choose one from the list, or make one with New.",
                             hue::dim);
    int shown_faults = 0;
    for (const Diagnostics::Problem& problem : desk.bench.problems())
        if (problem.file.ends_with("/" + def_.text() + ".toml") && ++shown_faults <= 3)
            wrapped_words((problem.line > 0 ? "Line " + std::to_string(problem.line) + ": " : "") + problem.cause,
                          problem.is_error ? hue::trouble : hue::overriding);
    if (!ImGui::BeginTabBar("views")) return;
    ImGui::PushID(def_.text().c_str());
    const bool in_fields =
        ImGui::BeginTabItem("Fields", nullptr, !desk.sought.empty() && is_toml_ ? ImGuiTabItemFlags_SetSelected : 0);
    desk.name_item("Fields");
    if (in_fields) {
        draw_parent(desk);
        ImGui::BeginChild("fields");
        desk.places.push_back({"fields",
                               {Value::List{{std::int64_t{std::lround(ImGui::GetWindowPos().x + 2)}},
                                            {std::int64_t{std::lround(ImGui::GetWindowPos().y + 20)}}}}});
        previews_.draw(desk);
        FieldForm{desk, *lineage_, memory_}.draw_record(type_of_kind(def_.kind), shown_, {});
        ImGui::EndChild();
        desk.sought.clear();
        ImGui::EndTabItem();
    }
    const bool in_text = ImGui::BeginTabItem("Text", nullptr, is_toml_ ? 0 : ImGuiTabItemFlags_SetSelected);
    desk.name_item("Text");
    if (in_text) {
        draw_text(desk);
        ImGui::EndTabItem();
    }
    ImGui::PopID();
    ImGui::EndTabBar();
}

} // namespace totality

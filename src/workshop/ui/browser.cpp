#include "workshop/ui/browser.h"

#include "workshop/ui/kit.h"

#include <fmt/format.h>
#include <imgui_stdlib.h>

namespace totality {

std::optional<DefName> definition_in(const std::filesystem::path& file) {
    const DefName def{file.parent_path().filename().string(), file.stem().string()};
    return file.extension() == ".toml" && is_id(def.id) && std::ranges::count(content_kinds(), def.kind) > 0
               ? std::optional{def}
               : std::nullopt;
}

void Browser::list_again(const Workbench& bench) {
    std::set<DefName> in_target;
    std::set<DefName> unsaved;
    std::set<DefName> faulty;
    for (const Source& source : bench.draft().layers()[bench.target()].sources)
        in_target.insert({source.kind, source.id});
    for (const Unsaved& one : bench.unsaved()) unsaved.insert(one.file.def);
    for (const Diagnostics::Problem& problem : bench.problems())
        if (const std::optional<DefName> def = definition_in(problem.file); def && problem.is_error)
            faulty.insert(*def);
    rows_.clear();
    for (const std::string_view kind : content_kinds()) {
        for (const std::string& id : bench.directory().ids(kind)) {
            const DefName def{std::string{kind}, id};
            rows_.push_back({def, display_name(bench.shown(), def), in_target.contains(def), unsaved.contains(def),
                             faulty.contains(def)});
        }
    }
}

void Browser::draw_row(Desk& desk, const Row& row) {
    const bool is_mods = row.in_target && desk.bench.target() > 0;
    if (choice_row(row.def.id, row.def == desk.open, row.unsaved ? "● unsaved" : row.name,
                   row.faulty ? hue::trouble
                   : is_mods  ? hue::own
                              : hue::plain))
        desk.visit(row.def);
    desk.name_item(row.def.text());
    if (row.def == desk.open && shown_ != desk.open && !ImGui::IsItemVisible()) ImGui::SetScrollHereY();
}

void Browser::draw(Desk& desk, bool to_search) {
    if (std::exchange(revision_, desk.bench.revision()) != desk.bench.revision()) list_again(desk.bench);
    if (to_search) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    const bool entered =
        ImGui::InputTextWithHint("##search", "Search (Ctrl+F)", &search_,
                                 ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    desk.name_item("search");
    if (desk.bench.target() > 0) tick_box(desk, "Only this mod's", only_target_);
    const bool narrowed = !search_.empty() || (only_target_ && desk.bench.target() > 0);

    std::vector<const Row*> found;
    for (const Row& row : rows_)
        if (!narrowed || ((row.in_target || !only_target_) && matches(row.def.text() + " " + row.name, search_)))
            found.push_back(&row);
    if (entered && !found.empty()) {
        const auto exact = std::ranges::find(found, search_, [](const Row* row) { return row->def.id; });
        desk.visit((exact != found.end() ? *exact : found.front())->def);
    }

    ImGui::BeginChild("rows");
    if (found.empty()) words("Nothing matches", hue::dim);
    for (auto first = found.begin(); first != found.end();) {
        const std::string& kind = (*first)->def.kind;
        const auto last = std::find_if(first, found.end(), [&](const Row* row) { return row->def.kind != kind; });
        if (kind == desk.open.kind && shown_ != desk.open) ImGui::SetNextItemOpen(true);
        const bool is_open =
            ImGui::CollapsingHeader(fmt::format("{0}  ({1})###{0}{2}", kind, last - first, narrowed).c_str(),
                                    narrowed ? ImGuiTreeNodeFlags_DefaultOpen : 0);
        desk.name_item("kind " + kind);
        ImGui::PushID(kind.c_str());
        for (; is_open && first != last; ++first) draw_row(desk, **first);
        ImGui::PopID();
        first = last;
    }
    ImGui::EndChild();
    shown_ = desk.open;
}

} // namespace totality

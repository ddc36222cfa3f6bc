#include "workshop/ui/browser.h"

#include "workshop/ui/widgets.h"

#include <fmt/format.h>
#include <imgui_stdlib.h>

namespace totality {

std::optional<DefName> definition_of_file(const std::filesystem::path& file) {
    if (file.extension() != ".toml" || !is_id(file.stem().string())) return std::nullopt;
    for (std::filesystem::path folder = file.parent_path(); folder.has_relative_path(); folder = folder.parent_path())
        if (std::ranges::count(content_kinds(), folder.filename().string()) > 0)
            return DefName{folder.filename().string(), file.stem().string()};
    return std::nullopt;
}

void Browser::rebuild_rows(const ContentDocument& document) {
    std::set<DefName> in_target;
    std::set<DefName> unsaved;
    std::set<DefName> has_error;
    for (const DefinitionFile& source : document.edits().packs()[document.target()].sources)
        in_target.insert({source.kind, source.id});
    for (const UnsavedFile& one : document.unsaved()) unsaved.insert(one.file.def);
    for (const Diagnostics::Diagnostic& diagnostic : document.diagnostics())
        if (const std::optional<DefName> def = definition_of_file(diagnostic.file); def && diagnostic.is_error)
            has_error.insert(*def);
    rows_.clear();
    for (const std::string_view kind : content_kinds()) {
        for (const std::string& id : document.registry().ids(kind)) {
            const DefName def{std::string{kind}, id};
            rows_.push_back({def, display_name(document.current(), def), in_target.contains(def), unsaved.contains(def),
                             has_error.contains(def)});
        }
    }
}

void Browser::draw_row(EditorState& editor, const Row& row) {
    const bool is_in_target_mod = row.in_target && editor.document.target() > 0;
    if (selectable_row(row.def.id, row.def == editor.open, row.unsaved ? "● unsaved" : row.name,
                       row.has_error      ? editor_color::error
                       : is_in_target_mod ? editor_color::own
                                          : editor_color::plain))
        editor.open_definition(row.def);
    editor.register_control(row.def.text());
    if (row.def == editor.open && shown_ != editor.open && !ImGui::IsItemVisible()) ImGui::SetScrollHereY();
}

void Browser::draw(EditorState& editor, bool focus_search) {
    if (std::exchange(revision_, editor.document.revision()) != editor.document.revision())
        rebuild_rows(editor.document);
    if (focus_search) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    const bool entered =
        ImGui::InputTextWithHint("##search", "Search (Ctrl+F)", &search_,
                                 ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    editor.register_control("search");
    if (editor.document.target() > 0) checkbox(editor, "Only this mod's", only_target_);
    const bool is_filtered = !search_.empty() || (only_target_ && editor.document.target() > 0);

    std::vector<const Row*> found;
    for (const Row& row : rows_)
        if (!is_filtered ||
            ((row.in_target || !only_target_) && matches_search(row.def.text() + " " + row.name, search_)))
            found.push_back(&row);
    if (entered && !found.empty()) {
        // An enemy's id is often its model's too, and the enemy is what is looked for.
        const auto rank = [&](const Row* row) {
            const auto equals = [&](const std::string& text) {
                return text.size() == search_.size() && matches_search(text, search_);
            };
            const bool is_asset = row->def.kind == ModelDef::kind || row->def.kind == SoundDef::kind;
            return std::pair{!equals(row->def.id) && !equals(row->def.text()) && !equals(row->name), is_asset};
        };
        editor.open_definition((*std::ranges::min_element(found, {}, rank))->def);
    }

    ImGui::BeginChild("rows");
    if (found.empty()) colored_text("Nothing matches", editor_color::dim);
    for (auto first = found.begin(); first != found.end();) {
        const std::string& kind = (*first)->def.kind;
        const auto last = std::find_if(first, found.end(), [&](const Row* row) { return row->def.kind != kind; });
        if (kind == editor.open.kind && shown_ != editor.open) ImGui::SetNextItemOpen(true);
        const bool is_open =
            ImGui::CollapsingHeader(fmt::format("{0}  ({1})###{0}{2}", kind, last - first, is_filtered).c_str(),
                                    is_filtered ? ImGuiTreeNodeFlags_DefaultOpen : 0);
        editor.register_control("kind " + kind);
        ImGui::PushID(kind.c_str());
        for (; is_open && first != last; ++first) draw_row(editor, **first);
        ImGui::PopID();
        first = last;
    }
    ImGui::EndChild();
    shown_ = editor.open;
}

} // namespace totality

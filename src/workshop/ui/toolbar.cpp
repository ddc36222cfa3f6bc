#include "workshop/ui/toolbar.h"

#include "workshop/ui/widgets.h"

#include <fmt/format.h>

namespace totality {

void save(EditorState& editor) {
    const std::size_t count = editor.document.unsaved().size();
    editor.document.save();
    const bool is_valid = editor.document.is_valid();
    editor.set_status(fmt::format("Saved {} file{}{}", count, count == 1 ? "" : "s",
                                  is_valid ? "" : ". The game cannot load them until the errors under Audit are fixed"),
                      !is_valid);
}

void step_history(EditorState& editor, UndoDirection undo_direction) {
    ContentDocument& document = editor.document;
    const std::string label =
        undo_direction == UndoDirection::undo ? "Undid " + document.undo_label() : "Redid " + document.redo_label();
    const std::optional<DefName> changed = undo_direction == UndoDirection::undo ? document.undo() : document.redo();
    if (!changed) return;
    editor.set_status(label);
    if (document.registry().find(changed->kind, changed->id)) editor.open_definition(*changed);
}

void Toolbar::draw(EditorState& editor) {
    constexpr double status_seconds = 12;
    ContentDocument& document = editor.document;
    if (button(editor, "Save", "Writes what has changed, and nothing else. (Ctrl+S)", !document.unsaved().empty()))
        editor.defer([&editor] { save(editor); });
    ImGui::SameLine();
    if (button(editor, "Undo", document.undo_label() + " (Ctrl+Z)", !document.undo_label().empty()))
        editor.defer([&editor] { step_history(editor, UndoDirection::undo); });
    ImGui::SameLine();
    if (button(editor, "Redo", document.redo_label() + " (Ctrl+Y)", !document.redo_label().empty()))
        editor.defer([&editor] { step_history(editor, UndoDirection::redo); });
    for (const auto& [label, dialog] : {std::pair{"New…", Dialog::create},
                                        {"Import CSV…", Dialog::import},
                                        {"Export CSV…", Dialog::export_table},
                                        {"Publish…", Dialog::export_game}}) {
        ImGui::SameLine(0, dialog == Dialog::create ? ems(1.2F) : -1);
        if (button(editor, label)) editor.requested_dialog = dialog;
    }
    ImGui::SameLine(0, ems(1.2F));
    colored_text("Writing into", editor_color::dim);
    ImGui::SameLine();
    std::vector<std::string> names;
    for (const ContentPack& pack : document.edits().packs())
        names.push_back(names.empty() && !pack.info.standalone ? "the game's own" : pack.info.name);
    ImGui::SetNextItemWidth(ems(9));
    if (const auto picked = searchable_combo(editor, "target", names[document.target()], [&] { return names; }))
        editor.defer([&document, pack = *picked] { document.set_target(pack); });
    hover_help(editor, document.edits().packs()[document.target()].folder.string());

    if (std::exchange(last_status_, editor.status) != editor.status) status_time_ = ImGui::GetTime();
    if (ImGui::GetTime() - status_time_ > status_seconds) editor.status.clear();
    ImGui::SameLine(0, ems(1.2F));
    if (!editor.status.empty())
        colored_text(editor.status, editor.status_is_error ? editor_color::error : editor_color::own);
    else if (!document.is_valid())
        colored_text("There are errors: see Audit. The sandbox keeps the last good content.", editor_color::error);
    hover_help(editor, editor.status);
}

} // namespace totality

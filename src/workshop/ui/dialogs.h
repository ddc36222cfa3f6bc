/// The workshop's modal dialogs.
#pragma once

#include "workshop/csv_exporter.h"
#include "workshop/ui/editor_state.h"
#include "workshop/ui/export_game_dialog.h"

namespace totality {

class Dialogs {
public:
    /// Draws the requested dialog, or the conflict dialog if there is a conflict.
    void draw(EditorState& editor);
    /// Whether the user has confirmed quitting.
    bool may_quit() const { return may_quit_; }
    Dialog shown() const { return shown_; }

private:
    void open(EditorState& editor);
    void draw_create_dialog(EditorState& editor);
    void draw_rename_dialog(EditorState& editor);
    void draw_import_dialog(EditorState& editor);
    void draw_export_dialog(EditorState& editor);
    void draw_quit_dialog(EditorState& editor);
    void draw_remove_dialog(EditorState& editor);
    void draw_export_game_dialog(EditorState& editor);
    void draw_conflict_dialog(EditorState& editor);
    void choose_kind(EditorState& editor);
    /// Returns whether Enter was pressed in it.
    bool text_field(EditorState& editor, const char* caption, std::string& text);
    void preview_import(const EditorState& editor);
    /// Defers the action and then closes the dialog. If the action throws, the dialog stays open and shows the error.
    void submit(EditorState& editor, std::function<void()> action);

    Dialog shown_ = Dialog::none;
    std::string kind_;
    std::string parent_;
    std::string id_;
    std::string file_;
    bool decimal_comma_ = false;
    bool overwrite_ = false;
    CsvExporter exporter_;
    ExportGameDialog export_game_;
    std::optional<PendingEdits> imported_;
    FileText imported_bytes_; ///< of the table, when it was checked
    int imported_at_ = -1;    ///< the document revision that the import was checked against
    std::vector<std::string> report_;
    std::string error_;
    bool may_quit_ = false;
};

} // namespace totality

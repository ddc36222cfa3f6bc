#include "workshop/ui/dialogs.h"

#include "content/authoring/schema_docs.h"
#include "content/authoring/spreadsheet.h"
#include "workshop/ui/widgets.h"

#include "content/authoring/rename_id.h"
#include "content/authoring/spreadsheet_baseline.h"
#include <fmt/format.h>
#include <imgui_stdlib.h>

namespace totality {
namespace {

void caption_for(const char* caption) {
    ImGui::AlignTextToFramePadding();
    colored_text(caption, editor_color::dim);
    ImGui::SameLine(ems(5));
    ImGui::SetNextItemWidth(-1);
}

std::string target_name(const EditorState& editor) {
    return editor.document.edits().packs()[editor.document.target()].folder.string();
}

} // namespace

void Dialogs::submit(EditorState& editor, std::function<void()> action) {
    editor.defer([this, action = std::move(action)] {
        try {
            action();
            shown_ = Dialog::none;
        } catch (const std::runtime_error& exception) {
            error_ = exception.what();
        }
    });
}

bool Dialogs::text_field(EditorState& editor, const char* caption, std::string& text) {
    caption_for(caption);
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    const bool entered =
        ImGui::InputText("##typed", &text, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    editor.register_control(caption);
    return entered;
}

void Dialogs::choose_kind(EditorState& editor) {
    const std::vector<std::string_view> kinds = content_kinds();
    caption_for("Kind");
    const auto picked = searchable_combo(editor, "Kind", kind_, [&] {
        return std::vector<std::string>{kinds.begin(), kinds.end()};
    });
    if (!picked) return;
    kind_ = kinds[*picked];
    parent_ = default_parent(kind_, editor.sandbox.content());
    imported_.reset();
}

void Dialogs::draw_create_dialog(EditorState& editor) {
    wrapped_text("A new definition, in " + target_name(editor) +
                 ". It extends another, so it only needs the fields that differ.");
    choose_kind(editor);
    const std::span ids = editor.document.registry().ids(kind_);
    caption_for("Like");
    if (const auto picked = searchable_combo(editor, "Like", parent_, [&] {
            return std::vector<std::string>{ids.begin(), ids.end()};
        }))
        parent_ = ids[*picked];
    const bool entered = text_field(editor, "Id", id_);
    const bool has_parent = parent_.empty() || editor.document.registry().find(kind_, parent_).has_value();
    const bool exists = editor.document.registry().find(kind_, id_).has_value();
    if (button(editor, exists ? "It exists: open it" : "Make it", {}, has_parent) || (entered && has_parent && !exists))
        submit(editor, [&editor, exists, this] {
            if (!exists) editor.document.create({kind_, id_}, parent_);
            editor.open_definition({kind_, id_});
        });
}

void Dialogs::draw_rename_dialog(EditorState& editor) {
    wrapped_text("Renames " + editor.open.text() + ", and every reference to it in these mods.");
    const bool entered = text_field(editor, "Id", id_);
    if (button(editor, "Rename") || entered)
        submit(editor, [&editor, this] {
            editor.document.rename(editor.open, id_);
            editor.open.id = id_;
        });
}

void Dialogs::preview_import(const EditorState& editor) {
    const ContentDocument& document = editor.document;
    imported_.reset();
    report_.clear();
    error_ = document.is_valid() ? "" : "Fix the content's errors first.";
    if (!document.is_valid()) return;
    PendingEdits edits = document.edits();
    Diagnostics diagnostics;
    const auto changes = import_sheet(kind_, file_, document.current(), edits, document.target(), diagnostics,
                                      overwrite_ ? Overwrite::anything : Overwrite::same_kind);
    report_ = diagnostics.lines();
    if (!changes) {
        error_ = "Nothing is imported from a table with an error.";
        return;
    }
    for (const SheetChange& change : *changes) report_.push_back(change.text());
    if (changes->empty()) {
        report_.emplace_back(report_.empty() ? "No differences." : "Nothing to change.");
        return;
    }
    for (const auto& [file, text] : edits.texts())
        if (text != document.edits().text_of(file)) report_.push_back("Changes " + edits.path_of(file).string());
    imported_ = std::move(edits);
    imported_bytes_ = read_if_present(file_);
    imported_at_ = document.revision();
}

void Dialogs::draw_import_dialog(EditorState& editor) {
    wrapped_text("Shows what a CSV file would change in " + target_name(editor) +
                 ". Applying it is one step, which can be undone.");
    choose_kind(editor);
    const bool entered = text_field(editor, "File", file_);
    if (ImGui::IsItemEdited()) imported_.reset();
    if (checkbox(editor, "Overwrite", overwrite_,
                 "As --overwrite: also imports cells that seem older than the mod's own values."))
        imported_.reset();
    if (!report_.empty()) {
        ImGui::BeginChild("report", {0, ems(14)}, true);
        for (const std::string& line : report_) wrapped_text(line);
        ImGui::EndChild();
    }
    if (button(editor, "Check") || entered || (imported_ && imported_at_ != editor.document.revision()))
        preview_import(editor);
    ImGui::SameLine();
    if (button(editor, "Apply", {}, imported_.has_value()))
        submit(editor, [&editor, this] {
            if (read_if_present(file_) != imported_bytes_) {
                preview_import(editor);
                throw EditError{"The file has changed since it was checked. This is what it would do now."};
            }
            editor.document.apply_edits(*imported_, "importing " + kind_);
            keep_sheet_baseline(editor.document.edits(), kind_, imported_bytes_.value_or(""));
            editor.set_status("Imported, and not yet saved");
        });
}

void Dialogs::draw_export_dialog(EditorState& editor) {
    wrapped_text("Writes a kind as a CSV file, unsaved changes included.");
    choose_kind(editor);
    const bool entered = text_field(editor, "File", file_);
    checkbox(editor, "Decimal comma", decimal_comma_, "Writes 1,5 for 1.5, and separates cells with semicolons.");
    checkbox(editor, "Overwrite", overwrite_, "As --overwrite: replaces any file, and not only an unchanged export.");
    std::error_code unreachable;
    const bool exists = std::filesystem::exists(file_, unreachable);
    if (button(editor, exists ? "Replace the file" : "Export") || (entered && !exists))
        submit(editor, [&editor, this] {
            if (!editor.document.is_valid()) throw EditError{"Fix the content's errors first."};
            const PendingEdits& edits = editor.document.edits();
            const std::string table = export_sheet(kind_, editor.document.current(), edits.packs(),
                                                   decimal_comma_ ? DecimalMark::comma : DecimalMark::point);
            exporter_.write(file_, table, overwrite_ ? Overwrite::anything : Overwrite::same_kind);
            keep_sheet_baseline(edits, kind_, table);
            editor.set_status("Wrote " + std::filesystem::absolute(file_).string());
        });
}

void Dialogs::draw_quit_dialog(EditorState& editor) {
    colored_text("These are not saved:");
    for (const UnsavedFile& one : editor.document.unsaved())
        wrapped_text(editor.document.edits().path_of(one.file).string(), editor_color::own);
    if (button(editor, "Save and quit"))
        submit(editor, [&editor, this] {
            editor.document.save();
            may_quit_ = true;
        });
    ImGui::SameLine();
    if (button(editor, "Discard and quit")) may_quit_ = true;
}

void Dialogs::draw_conflict_dialog(EditorState& editor) {
    const FileKey file = *editor.document.conflicts().begin();
    wrapped_text(editor.document.edits().path_of(file).string() +
                 " has been changed on the disk, and your unsaved changes to it cannot be made on top of that.");
    for (const Difference& one : differences(parse_or_empty(editor.document.edits().text_on_disk(file)),
                                             parse_or_empty(editor.document.edits().text_of(file)))) {
        const auto shown = [](const Value& value) {
            return value.as<std::monostate>() != nullptr ? "not set" : inline_toml(value).substr(0, 60);
        };
        wrapped_text(fmt::format("{}: {} there, {} here", path_text(one.path), shown(one.before), shown(one.after)),
                     editor_color::own);
    }
    if (button(editor, "Keep mine", "Where both changed the same thing, yours is kept. The disk's other changes stay."))
        editor.defer([&editor, file] { editor.document.resolve_conflict(file, true); });
    ImGui::SameLine();
    if (button(editor, "Take the disk's", "This can be undone."))
        editor.defer([&editor, file] { editor.document.resolve_conflict(file, false); });
}

void Dialogs::draw_remove_dialog(EditorState& editor) {
    wrapped_text(editor.open.text() + " is used by these, which will have errors until they name something else:");
    ImGui::BeginChild("users", {0, ems(10)}, true);
    for (const std::string& line : report_) wrapped_text(line);
    ImGui::EndChild();
    if (button(editor, "Remove it anyway"))
        submit(editor, [&editor] { editor.document.rewrite(editor.open, std::nullopt); });
}

void Dialogs::draw_export_game_dialog(EditorState& editor) {
    if (std::function<void()> action = export_game_.draw(editor)) submit(editor, std::move(action));
}

void Dialogs::open(EditorState& editor) {
    shown_ = std::exchange(editor.requested_dialog, Dialog::none);
    kind_ = editor.open.kind;
    parent_ = editor.open.id;
    id_ = shown_ == Dialog::rename ? editor.open.id : "";
    if (file_.empty() || std::ranges::count(content_kinds(), file_.substr(0, file_.size() - 4)) > 0)
        file_ = kind_ + ".csv";
    overwrite_ = false;
    imported_.reset();
    report_.clear();
    error_.clear();
    if (shown_ == Dialog::remove)
        for (const auto& [user, path] : references_to(editor.document.edits().packs(), editor.open))
            report_.push_back(user.text() + ": " + path_text(path));
}

void Dialogs::draw(EditorState& editor) {
    if (editor.requested_dialog != Dialog::none) open(editor);
    const bool in_conflict = !editor.document.conflicts().empty();
    const bool is_open = in_conflict || shown_ != Dialog::none;
    if (is_open) ImGui::OpenPopup("question");
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({window.x / 2, window.y / 5}, ImGuiCond_Always, {0.5F, 0});
    ImGui::SetNextWindowSize({ems(36), 0});
    if (!ImGui::BeginPopupModal("question", nullptr,
                                ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove))
        return;
    if (in_conflict) {
        draw_conflict_dialog(editor);
    } else if (is_open) {
        constexpr std::array draw_functions{&Dialogs::draw_create_dialog,     &Dialogs::draw_rename_dialog,
                                            &Dialogs::draw_import_dialog,     &Dialogs::draw_export_dialog,
                                            &Dialogs::draw_quit_dialog,       &Dialogs::draw_remove_dialog,
                                            &Dialogs::draw_export_game_dialog};
        (this->*draw_functions[static_cast<std::size_t>(shown_) - 1])(editor);
        ImGui::SameLine();
        if (button(editor, "Cancel") ||
            (ImGui::IsWindowFocused() && ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape))))
            shown_ = Dialog::none;
        if (!error_.empty()) wrapped_text(error_, editor_color::error);
    } else {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

} // namespace totality

#include "workshop/ui/export_game_dialog.h"

#include "packaging/mod_files.h"
#include "store/output_kinds.h"
#include "workshop/ui/widgets.h"

#include <fmt/format.h>
#include <imgui_stdlib.h>

namespace totality {
namespace {

std::string zip_for(const EditorState& editor, std::optional<ExportTarget> target) {
    const std::span<const ContentPack> packs = editor.document.edits().packs();
    const ContentPack& own = packs[editor.document.target()];
    if (!target) return zip_of(source_files(own), save_folder_of(own.info) + "/");
    Diagnostics diagnostics;
    const std::optional<std::string> zip =
        export_game(packs, *target, find_runtime(*target, editor.runtimes), editor.translations, diagnostics);
    if (!zip) throw EditError{diagnostics.lines().front()};
    return *zip;
}

} // namespace

std::function<void()> ExportGameDialog::draw(EditorState& editor) {
    const ContentPack& own = editor.document.edits().packs()[editor.document.target()];
    wrapped_text("Saves your changes, and makes a zip to hand to anyone.");
    for (const auto& [label, target] : {std::pair{"A web page", std::optional{ExportTarget::web}},
                                        {"Windows", ExportTarget::windows},
                                        {"Linux", ExportTarget::linux_desktop},
                                        {"The mod's own files", std::nullopt}}) {
        if (ImGui::RadioButton(label, target_ == target)) target_ = target;
        editor.register_control(label);
        ImGui::SameLine();
    }
    ImGui::NewLine();
    if (!is_file_typed_)
        file_ =
            (real_path(own.folder).parent_path() /
             fmt::format("{}{}{}.zip", save_folder_of(own.info), target_ ? "-" : "", target_ ? name_of(*target_) : ""))
                .string();
    ImGui::SetNextItemWidth(-1);
    is_file_typed_ = ImGui::InputText("##zip", &file_) || is_file_typed_;
    editor.register_control("File");
    if (!button(editor, "Make the zip", editor.document.is_valid() ? "" : "Fix the content's errors first.",
                editor.document.is_valid()))
        return {};
    return [&editor, target = target_, output = Output{file_, output_kind::package}] {
        require_replaceable(output);
        editor.document.save();
        write_atomic(output, zip_for(editor, target));
        editor.set_status("Wrote " + output.path.string());
    };
}

} // namespace totality

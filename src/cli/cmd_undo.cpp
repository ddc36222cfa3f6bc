/// `undo` and `redo`: steps through the edits that commands and the workshop have made to a mod.
#include "cli/commands.h"
#include "cli/messages.h"
#include "content/edits/history.h"
#include "content/loading/zipped_mod.h"

#include <fmt/format.h>

namespace totality {

ExitCode run_history_step(const Options& options) {
    const bool undoing = options.subcommand == Subcommand::undo;
    const std::filesystem::path mod = content_folders(options).back();
    require_editable(mod);
    if (!std::filesystem::is_directory(mod)) throw FileError{mod.string(), "there is no such folder"};
    if (options.mods.size() > 1) throw BadCommand{"give one --mod; an edit of several is undone in all of them"};

    Diagnostics diagnostics;
    const std::optional<Edit> edit = EditHistory{default_history_folder()}.step(
        mod, undoing ? HistoryStep::undo : HistoryStep::redo, options.overwrite, diagnostics);
    print_diagnostics(diagnostics);
    if (!edit)
        throw FileError{mod.string(), fmt::format("has no edit to {}{}", undoing ? "undo" : "redo",
                                                  options.mods.empty() ? "; name a mod with --mod DIR" : "")};

    Value::List files;
    if (!options.json) fmt::print("{} {}\n", undoing ? "Undid" : "Redid", edit->label);
    for (const FolderChange& change : edit->folders) {
        for (const FileChange& file : change.files) {
            const std::string name = proximate(std::filesystem::path{change.folder} / file.path).string();
            files.push_back({name});
            if (!options.json) fmt::print("{} {}\n", file.after ? "Wrote" : "Removed", name);
        }
    }
    if (options.json) print({Value::Table{{"edit", {edit->label}}, {"files", {files}}}}, options);
    return ExitCode::success;
}

} // namespace totality

#include "workshop/document.h"

#include "content/authoring/audit.h"
#include "content/authoring/rename_id.h"
#include "content/authoring/schema_docs.h"
#include "platform/files.h"
#include "schema/read_file.h"

#include <fmt/format.h>

namespace totality {
ContentDocument::ContentDocument(const std::vector<std::filesystem::path>& folders,
                                 const std::filesystem::path& history)
    : folders_(folders), history_(history), watch_(folders) {
    reload_from_disk(watch_.read_now());
    target_ = edits_.pack_at(folders.back());
    Diagnostics ignored;
    if (std::optional<Content> base_game =
            last_good_ ? std::nullopt : resolve_content(std::span{edits_.packs()}.first(1), ignored))
        last_good_ = std::make_shared<const Content>(std::move(*base_game));
}

void ContentDocument::poll() {
    if (std::optional<FolderWatcher::ScanResult> reading = watch_.poll()) reload_from_disk(std::move(*reading));
}

void ContentDocument::reload_from_disk(FolderWatcher::ScanResult reading) {
    const PendingEdits old = std::exchange(edits_, PendingEdits{std::move(reading.packs)});
    read_diagnostics_ = std::move(reading.diagnostics);
    conflicts_.clear();
    if (!old.packs().empty()) target_ = edits_.pack_at(old.packs()[target_].folder);
    // A new dependency may have reordered the mods.
    const auto moved = [&](const FileKey& key) {
        return FileKey{edits_.pack_at(old.packs()[key.pack].folder), key.def};
    };
    for (Change& step : steps_)
        for (Texts* texts : {&step.before, &step.after})
            for (auto& [key, text] : std::exchange(*texts, {})) (*texts)[moved(key)] = std::move(text);
    for (const auto& [old_key, base] : std::exchange(baselines_, {})) {
        const FileKey file = moved(old_key);
        const FileText mine = old.text_of(old_key);
        const FileText theirs = edits_.text_on_disk(file);
        const bool in_sync = theirs == base || theirs == mine;
        const FileText kept = in_sync ? mine : mine == base ? theirs : merge_texts(base, mine, theirs);
        const bool has_conflict = !in_sync && mine != base && !kept;
        if (has_conflict) conflicts_.insert(file);
        if (!has_conflict && !in_sync) rebase_steps(file, base, theirs);
        baselines_[file] = has_conflict ? base : theirs;
        edits_.write(file, has_conflict ? mine : kept);
    }
    resolve();
}

/// Undo steps store whole texts, so the external change is merged into each. A step that conflicts with it is dropped.
void ContentDocument::rebase_steps(const FileKey& file, const FileText& base, const FileText& theirs) {
    const auto rebase = [&](FileText& text) {
        const bool was_base = text == base;
        text = was_base ? theirs : merge_texts(base, text, theirs);
        return was_base || text.has_value();
    };
    for (std::size_t i = steps_.size(); i-- > 0;) {
        Change& step = steps_[i];
        if (!step.after.contains(file) || (rebase(step.before.at(file)) && rebase(step.after.at(file)))) continue;
        steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(i));
        if (i < applied_count_) --applied_count_;
    }
}

void ContentDocument::resolve() {
    // Errors in the on-disk text of a file do not apply once the file has been edited here.
    Diagnostics found;
    const auto edited_files = edits_.files();
    for (const Diagnostics::Diagnostic& diagnostic : read_diagnostics_.entries())
        if (diagnostic.line == 0 || !edited_files.contains(diagnostic.file)) found.add(diagnostic);
    edits_.check_syntax(found);
    auto content = std::make_shared<const Content>(
        resolve_despite_errors(edits_.packs(), found, {.cache = edits_.import_cache()}));
    current_ =
        found.ok() && last_good_ && hash_of_content(*last_good_) == hash_of_content(*content) ? last_good_ : content;
    registry_ = id_registry_of(*current_);
    if (found.ok()) {
        last_good_ = current_;
        audit(*last_good_, edits_.packs(), found);
    }
    diagnostics_ = found.entries();
    ++revision_;
}

void ContentDocument::write_texts(const Texts& texts) {
    for (const auto& [file, text] : texts) {
        baselines_.try_emplace(file, edits_.text_on_disk(file));
        edits_.write(file, text);
    }
    resolve();
}

void ContentDocument::apply(std::string label, const Texts& texts, UndoMerge merge) {
    Change change{std::move(label)};
    for (const auto& [file, text] : texts) {
        if (!is_within(edits_.path_of(file), edits_.packs()[file.pack].folder))
            throw EditError{edits_.path_of(file).string() + " lies outside its mod"};
        FileText before = edits_.text_of(file);
        if (!before && text && !edits_.texts().contains(file) && std::filesystem::exists(edits_.path_of(file)))
            throw EditError{edits_.path_of(file).string() + " cannot be read, and so is left as it is"};
        if (before == text) continue;
        change.before[file] = std::move(before);
        change.after[file] = text;
    }
    if (change.after.empty()) return;
    write_texts(change.after);
    steps_.resize(applied_count_);
    // Compare files too, because the same label can refer to a file in another mod or of another kind.
    if (merge == UndoMerge::with_previous && undo_label() == change.label &&
        steps_.back().after.contains(change.after.begin()->first))
        steps_.back().after = change.after;
    else
        steps_.push_back(std::move(change));
    applied_count_ = steps_.size();
}

template <class Edit>
void ContentDocument::edit(const DefName& def, const KeyPath& path, UndoMerge merge, Edit change) {
    const FileKey file{target_, def};
    const std::string text = edits_.text_of(file).value_or("");
    if (parse_or_empty(text).as<Value::Table>() == nullptr)
        throw EditError{"This file is not valid TOML; fix it under Text first"};
    const FieldOrigin origin{edits_.packs(), file};
    if (origin.look_up(path).state == OverrideState::overridden)
        throw EditError{"A later mod sets this, and would undo the change"};
    if (std::ranges::none_of(origin.links(), [&](const FieldOrigin::Link& link) {
            return link.file.def == def && link.file.pack <= target_;
        }))
        throw EditError{"This belongs to a later mod; choose that one to write into"};
    apply(def.id + ": " + path_text(path),
          {{file, change(origin.text_for(path, text, definition_of(*current_, def.kind, def.id, registry_)))}}, merge);
}

void ContentDocument::set(const DefName& def, const KeyPath& path, const Value& value, UndoMerge merge) {
    edit(def, path, merge, [&](const std::string& text) {
        return with_value_set(text, written_path(def.kind, parse_or_empty(text), path), value);
    });
}

void ContentDocument::unset(const DefName& def, const KeyPath& path) {
    edit(def, path, UndoMerge::new_step, [&](const std::string& text) {
        return with_value_removed(text, written_path(def.kind, parse_or_empty(text), path));
    });
}

void ContentDocument::copy_row(const DefName& def, const KeyPath& row) {
    edit(def, row, UndoMerge::new_step, [&](const std::string& text) { return with_row_copied(text, row); });
}

void ContentDocument::move_row_down(const DefName& def, const KeyPath& row) {
    edit(def, row, UndoMerge::new_step, [&](const std::string& text) { return with_row_moved_down(text, row); });
}

void ContentDocument::remove_row(const DefName& def, const KeyPath& row) {
    edit(def, row, UndoMerge::new_step, [&](const std::string& text) {
        // An emptied list must still be written, or it would be inherited again.
        const KeyPath list{row.begin(), row.end() - 1};
        const std::string shorter = with_value_removed(text, row);
        if (shorter == text) throw EditError{"That row is inherited, and a later file cannot take it away"};
        return value_at(parse_or_empty(shorter), list) != nullptr ? shorter
                                                                  : with_value_set(shorter, list, {Value::List{}});
    });
}

void ContentDocument::rewrite(const DefName& def, const FileText& text) {
    std::string label = def.id + (text ? ": its text" : ": removing its file");
    apply(std::move(label), {{{target_, def}, text}});
}

void ContentDocument::commit_text_edit(const TextEdit& text_edit) {
    const FileKey file{target_, text_edit.def};
    const UnsavedFile typed = with_text_edit(text_edit);
    const FileText current_text = edits_.text_of(file);
    const bool conflicts = current_text != text_edit.base && current_text != text_edit.text &&
                           typed.after == text_edit.text && !merge_texts(text_edit.base, text_edit.text, current_text);
    rewrite(text_edit.def, typed.after);
    if (!conflicts) return;
    baselines_[file] = text_edit.base;
    conflicts_.insert(file);
    ++revision_;
}

UnsavedFile ContentDocument::with_text_edit(const TextEdit& text_edit) const {
    const FileKey file{target_, text_edit.def};
    const FileText current_text = edits_.text_of(file);
    const FileText saved = baselines_.contains(file) ? baselines_.at(file) : current_text;
    if (!text_edit.field.empty()) {
        if (parse_or_empty(current_text).as<Value::Table>() == nullptr) return {file, saved, current_text};
        const Value definition = definition_of(*current_, text_edit.def.kind, text_edit.def.id, registry_);
        const std::string text =
            FieldOrigin{edits_.packs(), file}.text_for(text_edit.field, current_text.value_or(""), definition);
        return {file, saved, with_value_set(text, text_edit.field, {text_edit.text})};
    }
    const FileText merged =
        current_text == text_edit.base ? text_edit.text : merge_texts(text_edit.base, text_edit.text, current_text);
    return merged ? UnsavedFile{file, saved, merged} : UnsavedFile{file, text_edit.base, text_edit.text};
}

void ContentDocument::create(const DefName& def, const std::string& parent) {
    if (const std::string error = new_id_error(registry_, def); !error.empty()) throw EditError{error};
    apply("making " + def.id, {{{target_, def}, template_file(def.kind, def.id, parent, *current_)}});
}

void ContentDocument::rename(const DefName& def, const std::string& new_id) {
    if (!is_valid()) throw EditError{"Fix the errors first, so that every reference can be found"};
    if (const std::string error = rename_error(edits_, *current_, def, new_id); !error.empty()) throw EditError{error};
    PendingEdits changed = edits_;
    add_rename_edits(changed, def.kind, def.id, new_id);
    apply_edits(changed, "renaming " + def.id);
}

void ContentDocument::apply_edits(const PendingEdits& changed, const std::string& label) {
    apply(label, changed.texts());
}

std::optional<DefName> ContentDocument::undo() {
    if (applied_count_ == 0) return std::nullopt;
    write_texts(steps_[--applied_count_].before);
    return steps_[applied_count_].before.begin()->first.def;
}

std::optional<DefName> ContentDocument::redo() {
    if (applied_count_ == steps_.size()) return std::nullopt;
    write_texts(steps_[applied_count_].after);
    return steps_[applied_count_++].after.begin()->first.def;
}

std::vector<UnsavedFile> ContentDocument::unsaved() const {
    std::vector<UnsavedFile> files;
    for (const auto& [file, base] : baselines_)
        if (const FileText& text = edits_.texts().at(file); text != base) files.push_back({file, base, text});
    return files;
}

std::vector<UnsavedFile> ContentDocument::unsaved_with(const TextEdit& text_edit) const {
    std::vector<UnsavedFile> files = unsaved();
    UnsavedFile typed = with_text_edit(text_edit);
    std::erase_if(files, [&](const UnsavedFile& one) { return one.file == typed.file; });
    files.insert(files.begin(), std::move(typed));
    return files;
}

void ContentDocument::restore(std::span<const UnsavedFile> files) {
    Change change{"what was left unsaved"};
    for (const auto& [file, before, after] : files) {
        baselines_[file] = before;
        edits_.write(file, after);
    }
    reload_from_disk(watch_.read_now());
    for (const auto& [file, before, after] : unsaved()) {
        change.before[file] = before;
        change.after[file] = after;
    }
    if (change.after.empty()) return;
    steps_ = {change};
    applied_count_ = 1;
}

void ContentDocument::resolve_conflict(const FileKey& file, bool keep_mine) {
    const FileText theirs = edits_.text_on_disk(file);
    const FileText base = std::exchange(baselines_[file], theirs);
    rebase_steps(file, base, theirs);
    // Either choice is recorded as a step from the other one, so that undo switches between them.
    const FileText mine = merge_preferring_mine(base, edits_.text_of(file), theirs);
    edits_.write(file, keep_mine ? theirs : mine);
    apply(file.def.id + (keep_mine ? ": keeping mine" : ": taking what is on the disk"),
          {{file, keep_mine ? mine : theirs}});
    conflicts_.erase(FileKey{file});
    resolve();
}

void ContentDocument::save() {
    for (const std::filesystem::path& folder : folders_)
        if (!is_directory(folder))
            throw EditError{folder.string() + " has been moved or removed, so nothing was saved. Put it back first"};
    Diagnostics recovery;
    const EditLock lock{folders_, recovery};
    reload_from_disk(watch_.read_now());
    if (!conflicts_.empty()) throw EditError{"Nothing was saved: a file has been changed on the disk too"};
    const std::vector<UnsavedFile> files = unsaved();
    FileEdits texts;
    for (const UnsavedFile& one : files) texts[edits_.path_of(one.file)] = one.after;
    const Edit edit = plan_edit("saving in the workshop", folders_, texts);
    history_.apply(edit, lock, Overwrite::same_kind);
    for (const UnsavedFile& one : files) baselines_[one.file] = one.after;
    ++revision_;
}

} // namespace totality

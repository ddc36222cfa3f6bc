#include "workshop/workbench.h"

#include "content/authoring/audit.h"
#include "content/authoring/manuals.h"
#include "content/authoring/rename.h"
#include "platform/files.h"
#include "schema/file_bytes.h"

#include <fmt/format.h>

namespace totality {
Workbench::Workbench(const std::vector<std::filesystem::path>& folders, const std::filesystem::path& history)
    : folders_(folders), history_(history), watch_(folders) {
    reread(watch_.read_now());
    target_ = draft_.layer_at(folders.back());
    Diagnostics unheard;
    if (std::optional<Content> own =
            good_ ? std::nullopt : resolve_content(std::span{draft_.layers()}.first(1), unheard))
        good_ = std::make_shared<const Content>(std::move(*own));
}

void Workbench::poll() {
    if (std::optional<FolderWatch::Reading> reading = watch_.poll()) reread(std::move(*reading));
}

void Workbench::reread(FolderWatch::Reading reading) {
    const Draft old = std::exchange(draft_, Draft{std::move(reading.layers)});
    unread_ = std::move(reading.diagnostics);
    conflicts_.clear();
    if (!old.layers().empty()) target_ = draft_.layer_at(old.layers()[target_].folder);
    // A new dependency may have reordered the mods.
    const auto moved = [&](const FileKey& key) {
        return FileKey{draft_.layer_at(old.layers()[key.layer].folder), key.def};
    };
    for (Change& step : steps_)
        for (Texts* texts : {&step.before, &step.after})
            for (auto& [key, text] : std::exchange(*texts, {})) (*texts)[moved(key)] = std::move(text);
    for (const auto& [old_key, base] : std::exchange(baselines_, {})) {
        const FileKey file = moved(old_key);
        const FileText mine = old.text_of(old_key);
        const FileText theirs = draft_.text_on_disk(file);
        const bool in_step = theirs == base || theirs == mine;
        const FileText kept = in_step ? mine : mine == base ? theirs : merge_texts(base, mine, theirs);
        const bool clashes = !in_step && mine != base && !kept;
        if (clashes) conflicts_.insert(file);
        if (!clashes && !in_step) rebase_steps(file, base, theirs);
        baselines_[file] = clashes ? base : theirs;
        draft_.write(file, clashes ? mine : kept);
    }
    resolve();
}

/// Undo steps store whole texts, so the external change is merged into each. A step that conflicts with it is dropped.
void Workbench::rebase_steps(const FileKey& file, const FileText& base, const FileText& theirs) {
    const auto rebase = [&](FileText& text) {
        const bool was_base = text == base;
        text = was_base ? theirs : merge_texts(base, text, theirs);
        return was_base || text.has_value();
    };
    for (std::size_t i = steps_.size(); i-- > 0;) {
        Change& step = steps_[i];
        if (!step.after.contains(file) || (rebase(step.before.at(file)) && rebase(step.after.at(file)))) continue;
        steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(i));
        if (i < done_) --done_;
    }
}

void Workbench::resolve() {
    // Errors in the on-disk text of a file do not apply once the file has been edited here.
    Diagnostics diagnostics;
    const auto drafted = draft_.files();
    for (const Diagnostics::Problem& problem : unread_.problems())
        if (problem.line == 0 || !drafted.contains(problem.file)) diagnostics.add(problem);
    draft_.check_syntax(diagnostics);
    auto content = std::make_shared<const Content>(resolve_regardless(draft_.layers(), diagnostics));
    shown_ = diagnostics.clean() && good_ && hash_of_content(*good_) == hash_of_content(*content) ? good_ : content;
    directory_ = directory_of(*shown_);
    if (diagnostics.clean()) {
        good_ = shown_;
        audit(*good_, draft_.layers(), diagnostics);
    }
    problems_ = diagnostics.problems();
    ++revision_;
}

void Workbench::put(const Texts& texts) {
    for (const auto& [file, text] : texts) {
        baselines_.try_emplace(file, draft_.text_on_disk(file));
        draft_.write(file, text);
    }
    resolve();
}

void Workbench::apply(std::string label, const Texts& texts, Gesture gesture) {
    Change change{std::move(label)};
    for (const auto& [file, text] : texts) {
        if (!is_within(draft_.path_of(file), draft_.layers()[file.layer].folder))
            throw Declined{draft_.path_of(file).string() + " lies outside its mod"};
        FileText before = draft_.text_of(file);
        if (!before && text && !draft_.texts().contains(file) && std::filesystem::exists(draft_.path_of(file)))
            throw Declined{draft_.path_of(file).string() + " cannot be read, and so is left as it is"};
        if (before == text) continue;
        change.before[file] = std::move(before);
        change.after[file] = text;
    }
    if (change.after.empty()) return;
    put(change.after);
    steps_.resize(done_);
    // Compare files too, because the same label can refer to a file in another mod or of another kind.
    if (gesture == Gesture::continues && undo_label() == change.label &&
        steps_.back().after.contains(change.after.begin()->first))
        steps_.back().after = change.after;
    else
        steps_.push_back(std::move(change));
    done_ = steps_.size();
}

template <class Edit> void Workbench::edit(const DefName& def, const KeyPath& path, Gesture gesture, Edit change) {
    const FileKey file{target_, def};
    const std::string text = draft_.text_of(file).value_or("");
    if (parsed(text).as<Value::Table>() == nullptr)
        throw Declined{"This file is not valid TOML; fix it under Text first"};
    const Lineage lineage{draft_.layers(), file};
    if (lineage.judge(path).standing == Standing::outranked)
        throw Declined{"A later mod sets this, and would undo the change"};
    if (std::ranges::none_of(lineage.links(), [&](const Lineage::Link& link) {
            return link.file.def == def && link.file.layer <= target_;
        }))
        throw Declined{"This belongs to a later mod; choose that one to write into"};
    apply(def.id + ": " + path_text(path),
          {{file, change(lineage.text_for(path, text, definition_of(*shown_, def.kind, def.id, directory_)))}},
          gesture);
}

void Workbench::set(const DefName& def, const KeyPath& path, const Value& value, Gesture gesture) {
    edit(def, path, gesture, [&](const std::string& text) { return with_value_set(text, path, value); });
}

void Workbench::unset(const DefName& def, const KeyPath& path) {
    edit(def, path, Gesture::begins, [&](const std::string& text) { return with_value_removed(text, path); });
}

void Workbench::copy_row(const DefName& def, const KeyPath& row) {
    edit(def, row, Gesture::begins, [&](const std::string& text) { return with_row_copied(text, row); });
}

void Workbench::lower_row(const DefName& def, const KeyPath& row) {
    edit(def, row, Gesture::begins, [&](const std::string& text) { return with_row_lowered(text, row); });
}

void Workbench::remove_row(const DefName& def, const KeyPath& row) {
    edit(def, row, Gesture::begins, [&](const std::string& text) {
        // An emptied list must still be written, or it would be inherited again.
        const KeyPath list{row.begin(), row.end() - 1};
        const std::string shorter = with_value_removed(text, row);
        if (shorter == text) throw Declined{"That row is inherited, and a later file cannot take it away"};
        return value_at(parsed(shorter), list) != nullptr ? shorter : with_value_set(shorter, list, {Value::List{}});
    });
}

void Workbench::rewrite(const DefName& def, const FileText& text) {
    std::string label = def.id + (text ? ": its text" : ": removing its file");
    apply(std::move(label), {{{target_, def}, text}});
}

void Workbench::finish_typing(const Typing& typing) {
    const FileKey file{target_, typing.def};
    const Unsaved typed = as_typed(typing);
    const FileText current = draft_.text_of(file);
    const bool conflicts = current != typing.base && current != typing.text && typed.after == typing.text &&
                           !merge_texts(typing.base, typing.text, current);
    rewrite(typing.def, typed.after);
    if (!conflicts) return;
    baselines_[file] = typing.base;
    conflicts_.insert(file);
    ++revision_;
}

Unsaved Workbench::as_typed(const Typing& typing) const {
    const FileKey file{target_, typing.def};
    const FileText current = draft_.text_of(file);
    const FileText saved = baselines_.contains(file) ? baselines_.at(file) : current;
    if (!typing.field.empty()) {
        if (parsed(current).as<Value::Table>() == nullptr) return {file, saved, current};
        const Value shown = definition_of(*shown_, typing.def.kind, typing.def.id, directory_);
        const std::string text = Lineage{draft_.layers(), file}.text_for(typing.field, current.value_or(""), shown);
        return {file, saved, with_value_set(text, typing.field, {typing.text})};
    }
    const FileText merged = current == typing.base ? typing.text : merge_texts(typing.base, typing.text, current);
    return merged ? Unsaved{file, saved, merged} : Unsaved{file, typing.base, typing.text};
}

void Workbench::create(const DefName& def, const std::string& like) {
    if (const std::string fault = fault_in_new_id(directory_, def); !fault.empty()) throw Declined{fault};
    apply("making " + def.id, {{{target_, def}, starting_file(def.kind, def.id, like, *shown_)}});
}

void Workbench::rename(const DefName& def, const std::string& new_id) {
    if (!is_sound()) throw Declined{"Fix the errors first, so that every reference can be found"};
    if (const std::string fault = fault_in_rename(draft_, directory_, def, new_id); !fault.empty())
        throw Declined{fault};
    Draft changed = draft_;
    draft_rename(changed, def.kind, def.id, new_id);
    take(changed, "renaming " + def.id);
}

void Workbench::take(const Draft& changed, const std::string& label) {
    apply(label, changed.texts());
}

std::optional<DefName> Workbench::undo() {
    if (done_ == 0) return std::nullopt;
    put(steps_[--done_].before);
    return steps_[done_].before.begin()->first.def;
}

std::optional<DefName> Workbench::redo() {
    if (done_ == steps_.size()) return std::nullopt;
    put(steps_[done_].after);
    return steps_[done_++].after.begin()->first.def;
}

std::vector<Unsaved> Workbench::unsaved() const {
    std::vector<Unsaved> files;
    for (const auto& [file, base] : baselines_)
        if (const FileText& text = draft_.texts().at(file); text != base) files.push_back({file, base, text});
    return files;
}

std::vector<Unsaved> Workbench::unsaved_with(const Typing& typing) const {
    std::vector<Unsaved> files = unsaved();
    Unsaved typed = as_typed(typing);
    std::erase_if(files, [&](const Unsaved& one) { return one.file == typed.file; });
    files.insert(files.begin(), std::move(typed));
    return files;
}

void Workbench::restore(std::span<const Unsaved> files) {
    Change change{"what was left unsaved"};
    for (const auto& [file, before, after] : files) {
        baselines_[file] = before;
        draft_.write(file, after);
    }
    reread(watch_.read_now());
    for (const auto& [file, before, after] : unsaved()) {
        change.before[file] = before;
        change.after[file] = after;
    }
    if (change.after.empty()) return;
    steps_ = {change};
    done_ = 1;
}

void Workbench::resolve_conflict(const FileKey& file, bool keep_mine) {
    const FileText theirs = draft_.text_on_disk(file);
    const FileText base = std::exchange(baselines_[file], theirs);
    rebase_steps(file, base, theirs);
    // Either choice is recorded as a step from the other one, so that undo switches between them.
    const FileText mine = merge_preferring_mine(base, draft_.text_of(file), theirs);
    draft_.write(file, keep_mine ? theirs : mine);
    apply(file.def.id + (keep_mine ? ": keeping mine" : ": taking what is on the disk"),
          {{file, keep_mine ? mine : theirs}});
    conflicts_.erase(FileKey{file});
    resolve();
}

void Workbench::save() {
    Diagnostics recovery;
    const EditLock lock{folders_, recovery};
    reread(watch_.read_now());
    if (!conflicts_.empty()) throw Declined{"Nothing was saved: a file has been changed on the disk too"};
    const std::vector<Unsaved> files = unsaved();
    NewTexts texts;
    for (const Unsaved& one : files) texts[draft_.path_of(one.file)] = one.after;
    const Edit edit = plan_edit("saving in the workshop", folders_, texts);
    history_.apply(edit, lock, Overwrite::own_kind);
    for (const Unsaved& one : files) baselines_[one.file] = one.after;
    ++revision_;
}

} // namespace totality

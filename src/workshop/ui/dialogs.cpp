#include "workshop/ui/dialogs.h"

#include "content/authoring/manuals.h"
#include "content/authoring/sheets.h"
#include "workshop/ui/kit.h"

#include <fmt/format.h>
#include <imgui_stdlib.h>

namespace totality {
namespace {

void caption_for(const char* caption) {
    ImGui::AlignTextToFramePadding();
    words(caption, hue::dim);
    ImGui::SameLine(ems(5));
    ImGui::SetNextItemWidth(-1);
}

std::string target_name(const Desk& desk) {
    return desk.bench.draft().layers()[desk.bench.target()].folder.string();
}

} // namespace

void Dialogs::attempt(Desk& desk, std::function<void()> deed) {
    desk.later([this, deed = std::move(deed)] {
        try {
            deed();
            shown_ = Dialog::none;
        } catch (const std::runtime_error& problem) {
            fault_ = problem.what();
        }
    });
}

bool Dialogs::type_into(Desk& desk, const char* caption, std::string& text) {
    caption_for(caption);
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    const bool entered =
        ImGui::InputText("##typed", &text, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    desk.name_item(caption);
    return entered;
}

void Dialogs::choose_kind(Desk& desk) {
    const std::vector<std::string_view> kinds = content_kinds();
    caption_for("Kind");
    const auto picked = picker(desk, "Kind", kind_, [&] {
        return std::vector<std::string>{kinds.begin(), kinds.end()};
    });
    if (!picked) return;
    kind_ = kinds[*picked];
    like_ = usual_parent(kind_, desk.sandbox.content());
    imported_.reset();
}

void Dialogs::ask_for_new(Desk& desk) {
    wrapped_words("A new definition, in " + target_name(desk) +
                  ". It extends another, so it only needs the fields that differ.");
    choose_kind(desk);
    const std::span ids = desk.bench.directory().ids(kind_);
    caption_for("Like");
    if (const auto picked = picker(desk, "Like", like_, [&] {
            return std::vector<std::string>{ids.begin(), ids.end()};
        }))
        like_ = ids[*picked];
    const bool entered = type_into(desk, "Id", id_);
    const bool has_parent = desk.bench.directory().find(kind_, like_).has_value();
    const bool exists = desk.bench.directory().find(kind_, id_).has_value();
    if (button(desk, exists ? "It exists: open it" : "Make it", {}, has_parent) || (entered && has_parent && !exists))
        attempt(desk, [&desk, exists, this] {
            if (!exists) desk.bench.create({kind_, id_}, like_);
            desk.visit({kind_, id_});
        });
}

void Dialogs::ask_for_name(Desk& desk) {
    wrapped_words("Renames " + desk.open.text() + ", and every reference to it in these mods.");
    const bool entered = type_into(desk, "Id", id_);
    if (button(desk, "Rename") || entered)
        attempt(desk, [&desk, this] {
            desk.bench.rename(desk.open, id_);
            desk.open.id = id_;
        });
}

void Dialogs::check_table(const Desk& desk) {
    const Workbench& bench = desk.bench;
    imported_.reset();
    report_.clear();
    fault_ = bench.is_sound() ? "" : "Fix the content's errors first.";
    if (!bench.is_sound()) return;
    Draft draft = bench.draft();
    Diagnostics diagnostics;
    const auto changes = import_sheet(kind_, file_, bench.shown(), draft, bench.target(), diagnostics,
                                      overwrite_ ? Overwrite::anything : Overwrite::own_kind);
    report_ = diagnostics.lines();
    if (!changes) {
        fault_ = "Nothing is imported from a table with an error.";
        return;
    }
    for (const SheetChange& change : *changes) report_.push_back(change.text());
    if (changes->empty()) {
        report_.emplace_back(report_.empty() ? "No differences." : "Nothing to change.");
        return;
    }
    for (const auto& [file, text] : draft.texts())
        if (text != bench.draft().text_of(file)) report_.push_back("Changes " + draft.path_of(file).string());
    imported_ = std::move(draft);
    imported_at_ = bench.revision();
}

void Dialogs::ask_for_table(Desk& desk) {
    wrapped_words("Shows what a CSV file would change in " + target_name(desk) +
                  ". Applying it is one step, which can be undone.");
    choose_kind(desk);
    const bool entered = type_into(desk, "File", file_);
    if (ImGui::IsItemEdited()) imported_.reset();
    if (tick_box(desk, "Overwrite", overwrite_,
                 "As --overwrite: also imports cells that seem older than the mod's own values."))
        imported_.reset();
    if (!report_.empty()) {
        ImGui::BeginChild("report", {0, ems(14)}, true);
        for (const std::string& line : report_) wrapped_words(line);
        ImGui::EndChild();
    }
    if (button(desk, "Check") || entered || (imported_ && imported_at_ != desk.bench.revision())) check_table(desk);
    ImGui::SameLine();
    if (button(desk, "Apply", {}, imported_.has_value()))
        attempt(desk, [&desk, this] {
            desk.bench.take(*imported_, "importing " + kind_);
            desk.say("Imported, and not yet saved");
        });
}

void Dialogs::ask_where_to_export(Desk& desk) {
    wrapped_words("Writes a kind as a CSV file, unsaved changes included.");
    choose_kind(desk);
    const bool entered = type_into(desk, "File", file_);
    tick_box(desk, "Decimal comma", decimal_comma_, "Writes 1,5 for 1.5, and separates cells with semicolons.");
    tick_box(desk, "Overwrite", overwrite_, "As --overwrite: replaces any file, and not only an unchanged export.");
    std::error_code unreachable;
    const bool exists = std::filesystem::exists(file_, unreachable);
    if (button(desk, exists ? "Replace the file" : "Export") || (entered && !exists))
        attempt(desk, [&desk, this] {
            exports_.write(
                file_,
                export_sheet(kind_, desk.bench.shown(), decimal_comma_ ? DecimalMark::comma : DecimalMark::point),
                overwrite_ ? Overwrite::anything : Overwrite::own_kind);
            desk.say("Wrote " + std::filesystem::absolute(file_).string());
        });
}

void Dialogs::ask_before_quitting(Desk& desk) {
    words("These are not saved:");
    for (const Unsaved& one : desk.bench.unsaved())
        wrapped_words(desk.bench.draft().path_of(one.file).string(), hue::own);
    if (button(desk, "Save and quit"))
        attempt(desk, [&desk, this] {
            desk.bench.save();
            may_quit_ = true;
        });
    ImGui::SameLine();
    if (button(desk, "Discard and quit")) may_quit_ = true;
}

void Dialogs::ask_whose_to_keep(Desk& desk) {
    const FileKey file = *desk.bench.conflicts().begin();
    wrapped_words(desk.bench.draft().path_of(file).string() +
                  " has been changed on the disk, and your unsaved changes to it cannot be made on top of that.");
    for (const Difference& one :
         differences(parsed(desk.bench.draft().text_on_disk(file)), parsed(desk.bench.draft().text_of(file)))) {
        const auto shown = [](const Value& value) {
            return value.as<std::monostate>() != nullptr ? "not set" : inline_toml(value).substr(0, 60);
        };
        wrapped_words(fmt::format("{}: {} there, {} here", path_text(one.path), shown(one.before), shown(one.after)),
                      hue::own);
    }
    if (button(desk, "Keep mine", "Where both changed the same thing, yours is kept. The disk's other changes stay."))
        desk.later([&desk, file] { desk.bench.resolve_conflict(file, true); });
    ImGui::SameLine();
    if (button(desk, "Take the disk's", "This can be undone."))
        desk.later([&desk, file] { desk.bench.resolve_conflict(file, false); });
}

void Dialogs::open(Desk& desk) {
    shown_ = std::exchange(desk.wanted, Dialog::none);
    kind_ = desk.open.kind;
    like_ = desk.open.id;
    id_ = shown_ == Dialog::rename ? desk.open.id : "";
    if (file_.empty() || std::ranges::count(content_kinds(), file_.substr(0, file_.size() - 4)) > 0)
        file_ = kind_ + ".csv";
    overwrite_ = false;
    imported_.reset();
    report_.clear();
    fault_.clear();
}

void Dialogs::draw(Desk& desk) {
    if (desk.wanted != Dialog::none) open(desk);
    const bool in_conflict = !desk.bench.conflicts().empty();
    const bool is_asking = in_conflict || shown_ != Dialog::none;
    if (is_asking) ImGui::OpenPopup("question");
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({window.x / 2, window.y / 5}, ImGuiCond_Always, {0.5F, 0});
    ImGui::SetNextWindowSize({ems(36), 0});
    if (!ImGui::BeginPopupModal("question", nullptr,
                                ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove))
        return;
    if (in_conflict) {
        ask_whose_to_keep(desk);
    } else if (is_asking) {
        constexpr std::array questions{&Dialogs::ask_for_new, &Dialogs::ask_for_name, &Dialogs::ask_for_table,
                                       &Dialogs::ask_where_to_export, &Dialogs::ask_before_quitting};
        (this->*questions[static_cast<std::size_t>(shown_) - 1])(desk);
        ImGui::SameLine();
        if (button(desk, "Cancel") ||
            (ImGui::IsWindowFocused() && ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape))))
            shown_ = Dialog::none;
        if (!fault_.empty()) wrapped_words(fault_, hue::trouble);
    } else {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

} // namespace totality

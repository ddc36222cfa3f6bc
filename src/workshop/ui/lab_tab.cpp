#include "workshop/ui/lab_tab.h"
#include "workshop/ui/widgets.h"
#include <fmt/format.h>

namespace totality {

void LabTab::start_sweep(const EditorState& editor) {
    const Content& content = editor.sandbox.content();
    const RunConfig& config = editor.sandbox.config();
    SweepSpec spec{.stages = {content.stages.id_of(config.stage)},
                   .characters = {content.characters.id_of(config.characters.front())},
                   .bots = {bot_},
                   .runs = runs_};
    if (config.difficulty) spec.difficulties = {content.difficulties.id_of(config.difficulty)};
    for (const ContentPack& pack : std::span{editor.document.edits().packs()}.subspan(1))
        spec.mods.push_back(pack.folder);
    revision_ = editor.document.revision();
    sweep_.emplace(editor.document, spec, folder_);
}

void LabTab::draw(EditorState& editor) {
    const BackgroundSweep::Status status = sweep_ ? sweep_->status() : BackgroundSweep::Status{.is_done = true};
    const bool can_start = editor.document.is_valid() && !editor.document.unsaved().empty() && !folder_.empty();
    if (status.is_done &&
        button(
            editor, "Sweep my changes",
            "Bots play the sandbox's stage, character and difficulty as saved, and then as edited, on the same seeds.",
            can_start))
        start_sweep(editor);
    if (!status.is_done && button(editor, "Stop")) sweep_->stop();
    const std::vector<std::string> bots{"novice", "skilled", "expert"};
    const std::vector<std::string> counts{"20", "40", "100", "400"};
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ems(6));
    if (const auto picked = searchable_combo(editor, "lab bot", bot_, [&] { return std::vector{bots}; }))
        bot_ = bots[*picked];
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ems(4.5F));
    if (const auto picked =
            searchable_combo(editor, "lab runs", std::to_string(runs_), [&] { return std::vector{counts}; }))
        runs_ = std::stoi(counts[*picked]);
    ImGui::SameLine();
    colored_text("runs of each", editor_color::dim);

    if (!status.is_done)
        return colored_text(
            fmt::format("{} of {} runs; about {:.0f} s left", status.done, status.total, status.seconds_left));
    if (!status.error.empty()) return wrapped_text(status.error, editor_color::error);
    if (status.comparison.deltas.empty())
        return wrapped_text(sweep_ ? "Stopped. Any earlier finished reports are in " + (folder_ / "previous").string()
                                   : "Make a change without saving it, then run a sweep to measure its effect.",
                            editor_color::dim);
    if (const MetricDelta& first = status.comparison.deltas.front(); first.is_identical)
        wrapped_text("Your changes had no effect on these runs. " + first.identical_text());
    for (const MetricDelta& delta : status.comparison.deltas)
        wrapped_text((delta.is_significant ? "Changed: " : "Within noise: ") + delta.text(),
                     delta.is_significant ? editor_color::own : editor_color::dim);
    wrapped_text((revision_ != editor.document.revision() ? "You have changed more since. " : "") +
                     ("The reports are in " + folder_.string()),
                 editor_color::dim);
    editor.register_control("lab results");
}

} // namespace totality

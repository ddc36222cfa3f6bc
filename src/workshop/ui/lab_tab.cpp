#include "workshop/ui/lab_tab.h"
#include "lab/tune/tuned_mod.h"
#include "workshop/ui/widgets.h"
#include <fmt/format.h>
#include <iterator>
#include <sstream>

namespace totality {

namespace {

std::vector<std::string> words_in(const std::string& text) {
    std::istringstream stream{text};
    return {std::istream_iterator<std::string>{stream}, {}};
}

} // namespace

SweepSpec LabTab::sandbox_spec(const EditorState& editor) const {
    const Content& content = editor.sandbox.content();
    const RunConfig& config = editor.sandbox.config();
    SweepSpec spec{.stages = {content.stages.id_of(config.stage)},
                   .characters = {content.characters.id_of(config.characters.front())},
                   .bots = {bot_},
                   .runs = runs_};
    if (config.difficulty) spec.difficulties = {content.difficulties.id_of(config.difficulty)};
    for (const ContentPack& pack : std::span{editor.document.edits().packs()}.subspan(1))
        spec.mods.push_back(pack.folder);
    return spec;
}

void LabTab::draw(EditorState& editor) {
    draw_sweep(editor);
    ImGui::Separator();
    draw_tuning(editor);
}

void LabTab::start_tuning(EditorState& editor) {
    SweepSpec spec = sandbox_spec(editor);
    spec.overrides = words_in(tuned_fields_);
    spec.runs = tune_runs_;
    try {
        if (words_in(tune_targets_).empty()) throw BadCommand{"Give a target, such as win_rate=0.5"};
        tuning_.emplace(editor.document.edits().packs(), parse_tune_spec(std::move(spec), words_in(tune_targets_)),
                        folder_ / "tuning");
    } catch (const std::runtime_error& error) {
        editor.set_status(error.what(), true);
    }
}

void LabTab::show_tuning_result(EditorState& editor, const TuneResult& result) {
    const bool applies =
        button(editor, "Apply the tuning", "Makes these values an unsaved change, which can be undone.");
    for (const auto& [field, value] : result.values)
        wrapped_text(fmt::format("{} = {}", field, value), editor_color::own);
    for (const TargetResult& target : result.targets)
        wrapped_text(target.text(), target.verdict == TuneVerdict::met ? editor_color::plain : editor_color::error);
    if (!applies) return;
    try {
        PendingEdits edits = editor.document.edits();
        apply_tuned_values(result.values, edits, editor.document.target());
        editor.document.apply_edits(edits, "the tuning");
        tuning_.reset(); // a factor must not be applied twice
    } catch (const std::runtime_error& error) {
        editor.set_status(error.what(), true);
    }
}

void LabTab::draw_tuning(EditorState& editor) {
    const BackgroundTuning::Status status = tuning_ ? tuning_->status() : BackgroundTuning::Status{.is_done = true};
    if (!status.is_done) {
        if (button(editor, "Stop tuning")) tuning_->stop();
        ImGui::SameLine();
        return colored_text(
            fmt::format("{} of {} runs; about {:.0f} s left", status.done, status.total, status.seconds_left));
    }
    if (button(
            editor, "Tune",
            "Bots play the sandbox's stage, character and difficulty, and search for the values that meet the targets.",
            editor.document.is_valid() && !folder_.empty()))
        start_tuning(editor);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ems(8));
    tune_targets_ = text_box(editor, "tune targets", tune_targets_).value_or(tune_targets_);
    hover_help(editor,
               "Targets, with spaces between them: win_rate, or a pacing measure such as boss_fight_seconds=60.");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ems(4.5F));
    const std::vector<std::string> counts{"30", "150", "300", "600", "1500"};
    if (const auto picked =
            searchable_combo(editor, "tune runs", std::to_string(tune_runs_), [&] { return std::vector{counts}; }))
        tune_runs_ = std::stoi(counts[*picked]);
    ImGui::SameLine();
    colored_text("runs", editor_color::dim);
    ImGui::SetNextItemWidth(-1);
    tuned_fields_ = text_box(editor, "tune fields", tuned_fields_).value_or(tuned_fields_);
    hover_help(editor, "Fields and their bounds, with spaces between them: KIND/ID.FIELD=8..20, or as factors, "
                       "x0.5..x2. An id may be *.");
    if (!status.error.empty()) wrapped_text(status.error, editor_color::error);
    if (status.result) show_tuning_result(editor, *status.result);
}

void LabTab::draw_sweep(EditorState& editor) {
    const BackgroundSweep::Status status = sweep_ ? sweep_->status() : BackgroundSweep::Status{.is_done = true};
    const bool can_start = editor.document.is_valid() && !editor.document.unsaved().empty() && !folder_.empty();
    if (status.is_done &&
        button(
            editor, "Sweep my changes",
            "Bots play the sandbox's stage, character and difficulty as saved, and then as edited, on the same seeds.",
            can_start)) {
        revision_ = editor.document.revision();
        sweep_.emplace(editor.document, sandbox_spec(editor), folder_);
    }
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

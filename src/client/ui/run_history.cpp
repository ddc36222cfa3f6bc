#include "client/ui/run_history.h"

#include "client/ui/layout.h"
#include "content/modes/mode_content.h"

#include <fmt/format.h>

#include <filesystem>

namespace totality {
namespace {

std::pair<std::string, Color> run_status_text(RunStatus status, const ThemeDef& theme, const Translator& tr) {
    switch (status) {
        case RunStatus::running: return {tr.in("a run", "Suspended"), theme.experience};
        case RunStatus::victory: return {tr("Victory"), theme.highlight};
        case RunStatus::defeat: return {tr("Defeat"), theme.warning};
        default: return {tr.in("a run", "Abandoned"), theme.faded};
    }
}

std::string points_text(std::int64_t points, const Translator& tr) {
    return tr.whole_number(static_cast<double>(points));
}

bool is_modded(const ModNames& mods) {
    return mods && !mods->empty();
}

/// Lists as many names as fit in a narrow column, then a count of the rest.
std::string mod_list(const std::vector<std::string>& names, const Translator& tr) {
    constexpr std::size_t max_length = 30;
    std::size_t shown = 1;
    for (std::size_t length = names.front().size(); shown < names.size() && length + names[shown].size() <= max_length;)
        length += 2 + names[shown++].size();
    const std::string list = tr.series(std::span{names}.first(shown));
    const auto rest = static_cast<std::int64_t>(names.size() - shown);
    return rest == 0 ? list : tr.plural("{mods} and {count} more", "{mods} and {count} more", rest, {{"mods", list}});
}

std::string other_clears_text(std::int64_t clears, const Content& content) {
    const Translator& tr = content.tr;
    if (is_modded(content.mods.names))
        // TRANSLATORS: A count of victories.
        return tr.plural("{count} with other mods, or none", "{count} with other mods, or none", clears);
    // TRANSLATORS: A count of victories.
    return tr.plural("{count} with mods", "{count} with mods", clears);
}

/// Describes how a run differs from an ordinary one.
std::string row_note(const RunRecord& run, const ProfileView& profile, const Translator& tr) {
    std::vector<std::string> notes;
    const auto is_further = [&](const RunRecord& other) { return other.run == run.run && other.ticks > run.ticks; };
    if (run.outcome == RunStatus::running && run.finalized)
        notes.emplace_back(tr.in("a run's rewards", "Already paid"));
    else if (run.outcome == RunStatus::running && std::ranges::any_of(profile.runs, is_further))
        notes.emplace_back(tr("Earlier save"));
    if (is_modded(run.mods)) notes.push_back(tr("Mods: {mods}", {{"mods", mod_list(*run.mods, tr)}}));
    return fmt::format("{}", fmt::join(notes, "  •  "));
}

void draw_run_row(const UiContext& ui, const RunRecord& run, Box box) {
    Canvas& canvas = ui.canvas;
    const float y = box.centre().y;
    if (const Id<CharacterDef> character = ui.content.characters.find(run.character))
        canvas.icon(ui.icons.of(ui.content.characters[character].model),
                    Box::centred_at({box.low.x + 26, y}, {42, 42}));
    const std::string note = row_note(run, ui.profile, ui.tr);
    const auto [status, color] = run_status_text(run.outcome, ui.theme(), ui.tr);
    if (canvas.shape().is_compact()) {
        const float width = box.size().x - 64;
        canvas.fitted_text(Font::body, {box.low.x + 56, y - 12}, width, name_or_id(ui.content.stages, run.stage),
                           canvas.theme().text, Align::left);
        return canvas.fitted_text(Font::small, {box.low.x + 56, y + 14}, width,
                                  fmt::format("{}   {}   {}", status, clock_text(run.ticks), note), color, Align::left);
    }
    canvas.fitted_text(Font::body, {box.low.x + 56, note.empty() ? y : y - 9}, 220,
                       name_or_id(ui.content.stages, run.stage), canvas.theme().text, Align::left);
    canvas.fitted_text(Font::small, {box.low.x + 56, y + 12}, 220, note, canvas.theme().accent, Align::left);
    const std::string length = clock_text(run.ticks);
    canvas.fitted_text(Font::number, {box.low.x + 290, y}, 162 - canvas.width_of(Font::number, length), status, color,
                       Align::left);
    canvas.text(Font::number, {box.low.x + 460, y}, length, canvas.theme().faded, Align::right);
    canvas.text(Font::number, {box.high.x - 14, y}, points_text(run.score_parts.total(), ui.tr), canvas.theme().text,
                Align::right);
}

void draw_run_details(const UiContext& ui, const RunRecord& run, Box box) {
    Canvas& canvas = ui.canvas;
    const Translator& tr = ui.tr;
    const float x = box.centre().x;
    std::vector<std::string> conditions{name_or_id(ui.content.difficulties, run.difficulty)};
    if (run.assist) conditions.push_back(tr.in("after a run's difficulty", "with assist"));
    if (run.practice) conditions.push_back(tr.in("after a run's difficulty", "practice"));
    canvas.fitted_text(Font::heading, {x, box.low.y + 16}, box.size().x,
                       name_or_id(ui.content.characters, run.character), canvas.theme().text, Align::centre);
    canvas.fitted_text(Font::number, {x, box.low.y + 46}, box.size().x, tr.series(conditions), canvas.theme().accent,
                       Align::centre);
    canvas.text(Font::small, {x, box.low.y + 68}, tr.date_and_time(run.date), canvas.theme().faded, Align::centre);
    const bool is_compact = canvas.shape().is_compact();
    canvas.fitted_text(Font::number, {x, is_compact ? box.low.y + 94 : box.high.y - 16}, box.size().x,
                       run.outcome == RunStatus::running ? tr("Choose it to continue")
                       : run.replay.empty()              ? tr("It has no replay")
                                                         : tr("Choose it to watch"),
                       canvas.theme().accent, Align::centre);

    float y = box.low.y + (is_compact ? 102.0F : 76.0F);
    const auto line = [&](std::string_view what, const std::string& value, std::optional<Color> color = {}) {
        y += 24;
        const float room = box.size().x - 8 - std::min(canvas.width_of(Font::number, value), 190.0F);
        canvas.fitted_text(Font::note, {box.low.x, y}, room, what, canvas.theme().faded, Align::left);
        canvas.fitted_text(Font::number, {box.high.x, y}, 190, value, color.value_or(canvas.theme().text),
                           Align::right);
    };
    line(tr("Mods"), !run.mods           ? tr.in("a run's mods", "Not recorded")
                     : run.mods->empty() ? tr.in("a run's mods", "None")
                                         : mod_list(*run.mods, tr));
    line(tr.in("a level gained", "Level"), std::to_string(run.level));
    line(tr.in("a count of kills", "Slain"), points_text(run.kills, tr));
    if (uses_coins(ui.content)) line(tr_nouns("<Coins> earned", ui.content), points_text(run.coins, tr));
    if (!run.killed_by.empty()) line(tr("Slain by"), name_or_id(ui.content.enemies, run.killed_by));
    canvas.text(Font::small, {x, y += 28}, tr("POINTS"), canvas.theme().accent, Align::centre);
    y -= 4;
    for (const auto& [part, points] : score_lines(run.score_parts, ui.content)) line(part, points_text(points, tr));
    line(tr("Score"), points_text(run.score_parts.total(), tr), canvas.theme().highlight);
    const std::map<ScoreCategory, PersonalBests> bests = personal_bests_of(ui.profile.meta_progress);
    if (const auto best = bests.find({run.stage, run.difficulty, run.mods}); best != bests.end() && run.mods)
        line(is_modded(run.mods) ? tr("Best with these mods") : tr("Best without mods"),
             points_text(best->second.score, tr));
}

/// "with bog, giants" or "without mods".
std::string mods_text(const ModNames& mods, const Translator& tr) {
    return is_modded(mods) ? tr("with {mods}", {{"mods", mod_list(*mods, tr)}}) : tr("without mods");
}

} // namespace

std::string run_text(const RunRecord& run, const Content& content) {
    const Translator& tr = content.tr;
    std::vector<std::string> parts{name_or_id(content.characters, run.character),
                                   name_or_id(content.stages, run.stage)};
    if (run.mods && run.mods != content.mods.names) parts.push_back(mods_text(run.mods, tr));
    return tr.series(parts);
}

std::vector<HistoryCell> history_cells(const ProfileView& profile, int first, int count, Box area, float row_height) {
    std::vector<HistoryCell> cells;
    for (int i = 0; i < count; ++i) {
        Box row = grid_cell(area, 1, row_height, i);
        const Box keep = row.cut_right(80);
        row.cut_right(grid_gap);
        cells.push_back({first + i, false, row});
        if (!profile.runs[first + i].replay.empty()) cells.push_back({first + i, true, keep});
    }
    return cells;
}

void draw_history(const UiContext& ui, std::span<const HistoryCell> cells, int focus, Box details) {
    const RunRecord* shown = nullptr;
    for (int i = 0; i < std::ssize(cells); ++i) {
        const HistoryCell& cell = cells[i];
        const RunRecord& run = ui.profile.runs[cell.run];
        ui.canvas.fill(cell.box, cell.keeps_replay && run.kept ? ui.theme().earned() : ui.theme().selected(), 5);
        if (cell.keeps_replay)
            ui.canvas.fitted_text(Font::number, cell.box.centre(), cell.box.size().x - 8,
                                  run.kept ? ui.tr.in("a replay", "Kept") : ui.tr.in("a replay", "Keep"),
                                  run.kept ? ui.theme().highlight : ui.theme().faded, Align::centre);
        else
            draw_run_row(ui, run, cell.box);
        if (i == focus) ui.canvas.outline(cell.box, ui.theme().text, 2, 5);
        if (i == 0 || i == focus) shown = &run;
    }
    if (shown != nullptr) draw_run_details(ui, *shown, details);
}

void draw_clears(const UiContext& ui, Box area) {
    Canvas& canvas = ui.canvas;
    const Content& content = ui.content;
    const Box headings = area.cut_top(44);
    Box names = area.cut_left(0.26F * area.size().x);
    const Box icons = names.cut_left(canvas.shape().is_portrait() ? 0 : 74);
    const Vec2 cell{area.size().x / std::max(static_cast<float>(content.difficulties.size()), 1.0F),
                    std::clamp(area.size().y / static_cast<float>(content.stages.size()),
                               canvas.shape().is_compact() ? 48.0F : 0.0F, 84.0F)};
    float y = area.low.y + cell.y / 2;
    for (const Id<StageDef> stage : ids_in_display_order(content.stages)) {
        const float side = std::min({cell.y, 0.9F * cell.x, 64.0F});
        if (const Id<EnemyDef> boss = last_boss(content.stages[stage]))
            canvas.icon(ui.icons.of(content.enemies[boss].model),
                        Box::centred_at({icons.centre().x, y}, Vec2{1, 1} * std::min(side, icons.size().x)),
                        locking_achievement(stage, ui.profile.meta_progress, content) ? silhouette_tint : Color{});
        canvas.fitted_text(Font::heading, {names.low.x, y}, names.size().x - 10, content.stages[stage].name,
                           canvas.theme().text, Align::left);
        float x = area.low.x + cell.x / 2;
        for (const Id<DifficultyDef> difficulty : ids_in_display_order(content.difficulties)) {
            if (y < area.low.y + cell.y)
                canvas.fitted_text(Font::body, {x, headings.centre().y}, cell.x - 6,
                                   content.difficulties[difficulty].name, canvas.theme().accent, Align::centre);
            canvas.fill(Box::centred_at({x, y}, cell - Vec2{6, 6}), ui.theme().selected(), 5);
            const std::int64_t others = other_clears_of(stage, difficulty, ui.profile.meta_progress, content);
            const float middle = others > 0 ? y - 8 : y;
            if (const std::int64_t clears = clears_of(stage, difficulty, ui.profile.meta_progress, content);
                clears > 0) {
                draw_emblem(ui, {x - side / 3, middle}, side / 4, 1);
                canvas.text(Font::large_number, {x + side / 6, middle}, points_text(clears, ui.tr),
                            canvas.theme().highlight);
            }
            if (others > 0)
                canvas.fitted_text(Font::small, {x, y + cell.y / 2 - 13}, cell.x - 14,
                                   other_clears_text(others, content), canvas.theme().faded, Align::centre);
            x += cell.x;
        }
        y += cell.y;
    }
}

} // namespace totality

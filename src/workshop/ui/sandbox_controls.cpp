#include "workshop/ui/sandbox_controls.h"

#include "content/authoring/schema_docs.h"
#include "content/rules/meta_progress.h"
#include "workshop/ui/widgets.h"

#include <fmt/format.h>

#include <numeric>

namespace totality {
namespace {

void begin_line(const char* caption) {
    ImGui::AlignTextToFramePadding();
    colored_text(caption, editor_color::dim);
    ImGui::SameLine(ems(4.2F));
}

/// Places the next item on the same line if it fits, and otherwise on a new line.
void same_line_or_wrap(float width) {
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x > width) return;
    ImGui::NewLine();
    ImGui::SetCursorPosX(ems(4.2F));
}

void draw_time(EditorState& editor) {
    Sandbox& sandbox = editor.sandbox;
    begin_line("Time");
    if (button(editor, sandbox.paused ? "Resume" : "Pause", "(Ctrl+P)")) sandbox.paused = !sandbox.paused;
    ImGui::SameLine();
    if (button(editor, "Step", "One tick."))
        editor.defer([&editor] {
            editor.sandbox.paused = true;
            editor.sandbox.step(editor.cues);
        });
    constexpr std::array time_scales{0.1F, 0.25F, 0.5F, 1.0F, 2.0F, 4.0F};
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ems(4.6F));
    const auto picked = searchable_combo(editor, "pace", fmt::format("× {}", sandbox.time_scale), [&] {
        std::vector<std::string> labels(time_scales.size());
        std::ranges::transform(time_scales, labels.begin(),
                               [](float time_scale) { return fmt::format("× {}", time_scale); });
        return labels;
    });
    if (picked) sandbox.time_scale = time_scales[*picked];
}

void draw_toggles(EditorState& editor) {
    Sandbox& sandbox = editor.sandbox;
    debug::Toggles toggles = sandbox.toggles();
    bool bot = !sandbox.session().has_human_player();
    bool shoulder = sandbox.settings.camera == CameraKind::shoulder;
    begin_line("With");
    bool changed = checkbox(editor, "Director", toggles.spawning,
                            "The stage spawns its enemies and its boss, and runs its doors and waves.");
    same_line_or_wrap(ems(5));
    changed = checkbox(editor, "Weapons", toggles.weapons, "The automatic weapons fire.") || changed;
    same_line_or_wrap(ems(4));
    changed = checkbox(editor, "Harm", toggles.player_damage, "The player loses health.") || changed;
    same_line_or_wrap(ems(4));
    if (checkbox(editor, "Bot", bot, "The skilled bot plays. Otherwise point at the picture, and play as in the game."))
        editor.defer([&sandbox, bot] { sandbox.set_bot_enabled(bot); });
    same_line_or_wrap(ems(6));
    ImGui::BeginDisabled(!bot);
    changed = checkbox(editor, "Level-ups", toggles.offers, "The bot takes cards, chests and pacts.") || changed;
    ImGui::EndDisabled();
    same_line_or_wrap(ems(6));
    if (checkbox(editor, "Shoulder", shoulder, "The other camera. Drag with the right button to look."))
        sandbox.settings.camera = shoulder ? CameraKind::shoulder : CameraKind::overhead;
    if (changed) editor.defer([&sandbox, toggles] { sandbox.send_debug_command(toggles); });

    Overlays& overlays = editor.overlays;
    begin_line("Show");
    for (const auto& [label, shown] : {std::pair{"Sight", &overlays.sight},
                                       {"States", &overlays.states},
                                       {"Paths", &overlays.paths},
                                       {"Flow", &overlays.flow},
                                       {"Hit shapes", &overlays.shapes},
                                       {"Rejected spawns", &overlays.rejections}}) {
        if (shown != &overlays.sight) same_line_or_wrap(ImGui::CalcTextSize(label).x + ems(1.8F));
        checkbox(editor, label, *shown);
    }
}

void draw_meter(std::string_view label, float fraction, const std::string& value_text) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::GetWindowDrawList()->AddRectFilled(
        at, {at.x + ImGui::GetContentRegionAvail().x * saturate(fraction), at.y + ems(1)},
        ImGui::GetColorU32(ImGuiCol_PlotHistogram));
    selectable_row(label, false, value_text);
}

} // namespace

void SandboxControls::draw_spawning(EditorState& editor) {
    const Content& content = editor.sandbox.content();
    if (!content.enemies.find(editor.spawn_enemy_id)) editor.spawn_enemy_id = default_parent(EnemyDef::kind, content);
    begin_line("Enemy");
    ImGui::SetNextItemWidth(ems(9));
    if (const auto picked =
            searchable_combo(editor, "enemy", editor.spawn_enemy_id, [&] { return content.enemies.ids; }))
        editor.spawn_enemy_id = content.enemies.ids[*picked];
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ems(4));
    ImGui::InputInt("##count", &count_, 0);
    editor.register_control("count");
    count_ = std::clamp(count_, 1, static_cast<int>(max_enemy_population));
    ImGui::SameLine();
    const Id<EnemyDef> enemy = content.enemies.find(editor.spawn_enemy_id);
    if (button(editor, "Spawn", "Ahead of the player, as many as the stage has room for.", bool{enemy}))
        editor.defer([&editor, enemy, count = count_] { editor.sandbox.spawn(enemy, count); });
    ImGui::SameLine();
    if (button(editor, "Clear", "Removes every enemy."))
        editor.defer([&editor] { editor.sandbox.send_debug_command(debug::ClearEnemies{}); });
}

void SandboxControls::draw_granting(EditorState& editor) {
    const Content& content = editor.sandbox.content();
    const Build& build = editor.sandbox.session().primary_player().build;
    const auto grant = [&](GrantableId grantable, int level) {
        editor.defer([&editor, grantable, level] {
            editor.sandbox.send_debug_command(debug::Grant{grantable, level});
        });
    };
    const auto can_be_held = [](GrantableId grantable) {
        return is_obtainable_kind(grantable) && !grantable.as<CharacterDef>() && !grantable.as<EvolutionDef>() &&
               !grantable.as<DifficultyDef>();
    };
    begin_line("Build");
    std::vector<GrantableId> grantables;
    ImGui::SetNextItemWidth(ems(9));
    const auto picked = searchable_combo(editor, "grant", "Grant…", [&] {
        std::vector<std::string> names;
        each_grantable(content, [&](GrantableId grantable) {
            if (!can_be_held(grantable)) return;
            grantables.push_back(grantable);
            names.push_back(id_path_of(content, grantable));
        });
        return names;
    });
    if (picked) grant(grantables[*picked], build.level_of(grantables[*picked]) + 1);
    for (const auto& [grantable, level] : build.held) {
        if (!can_be_held(grantable)) continue;
        const std::string label = fmt::format("{} {}", label_of(content, grantable).id, level);
        same_line_or_wrap(ImGui::CalcTextSize(label.c_str()).x + ems(1));
        ImGui::PushID(static_cast<int>(grantable.bits));
        if (button(editor, label, "Click to add a level; right-click to remove one.")) grant(grantable, level + 1);
        if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) grant(grantable, level - 1);
        ImGui::PopID();
    }
}

void SandboxControls::draw_run_config(EditorState& editor) {
    const Content& content = editor.sandbox.content();
    RunConfig config = editor.sandbox.config();
    bool changed = false;
    const auto choose = [&]<class Def>(const char* name, Id<Def>& chosen, const Catalog<Def>& catalog) {
        ImGui::SetNextItemWidth(ems(7));
        if (const auto picked =
                searchable_combo(editor, name, chosen ? catalog.id_of(chosen) : "", [&] { return catalog.ids; })) {
            chosen = Id<Def>::at(*picked);
            changed = true;
        }
        same_line_or_wrap(ems(7));
    };
    begin_line("Run");
    choose("stage", config.stage, content.stages);
    choose("character", config.characters.front(), content.characters);
    if (content.difficulties.size() > 0) choose("difficulty", config.difficulty, content.difficulties);
    changed = button(editor, "Restart", "Keeps the build.") || changed;
    same_line_or_wrap(ems(5));
    const bool reseeded = button(editor, "New map", fmt::format("The seed is {}.", config.seed));
    config.seed += reseeded ? 1 : 0;
    if (changed || reseeded) editor.defer([&editor, config] { editor.sandbox.restart(config); });
}

void SandboxControls::draw(EditorState& editor) {
    draw_time(editor);
    same_line_or_wrap(ems(11));
    if (button(editor, "Jump to minute", "Restarts at that time, with the same build."))
        editor.defer([&editor, minute = minute_] { editor.sandbox.jump_to(ticks(60 * minute)); });
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ems(3));
    ImGui::InputFloat("##minute", &minute_, 0, 0, "%g");
    editor.register_control("minute");
    minute_ = minute_ > 0 ? std::min(minute_, 6000.0F) : 0;
    draw_spawning(editor);
    draw_granting(editor);
    draw_toggles(editor);
    draw_run_config(editor);
}

void draw_metrics(const EditorState& editor, const DebugView& debug) {
    if (!ImGui::BeginTable("figures", 3, ImGuiTableFlags_BordersInnerV)) return;
    const SandboxRates rates = editor.sandbox.rates();
    ImGui::TableNextColumn();
    float dealt = 0;
    for (const DamageView& one : rates.dealt) dealt += one.damage;
    selectable_row("Damage a second", false, fmt::format("{:.1f}", dealt), editor_color::own);
    for (const auto& [source, damage] : rates.dealt)
        draw_meter(label_of(editor.sandbox.content(), source).id, damage / dealt, fmt::format("{:.1f}", damage));
    selectable_row("Taken a second", false, fmt::format("{:.1f}", rates.taken), editor_color::own);
    wrapped_text(fmt::format("Over {} s, or since the last change.", Sandbox::rate_window_seconds), editor_color::dim);

    ImGui::TableNextColumn();
    const float tick = std::accumulate(rates.times.begin(), rates.times.end(), 0.0F);
    selectable_row("A tick, in ms", false, fmt::format("{:.3f}", tick), editor_color::own);
    for (std::size_t i = 0; i < rates.times.size(); ++i)
        draw_meter(name_of(static_cast<TickPhase>(i)), tick > 0 ? rates.times[i] / tick : 0,
                   fmt::format("{:.3f}", rates.times[i]));

    ImGui::TableNextColumn();
    colored_text("Pools", editor_color::own);
    for (const auto& [name, used, capacity] : debug.pools)
        draw_meter(name, static_cast<float>(used) / static_cast<float>(std::max<std::size_t>(capacity, 1)),
                   fmt::format("{} / {}", used, capacity));
    ImGui::EndTable();
}

} // namespace totality

#include "workshop/ui/controls.h"

#include "content/authoring/manuals.h"
#include "content/career.h"
#include "workshop/ui/kit.h"

#include <fmt/format.h>

#include <numeric>

namespace totality {
namespace {

void begin_line(const char* caption) {
    ImGui::AlignTextToFramePadding();
    words(caption, hue::dim);
    ImGui::SameLine(ems(4.2F));
}

/// Places the next item on the same line if it fits, and otherwise on a new line.
void flow_on(float width) {
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x > width) return;
    ImGui::NewLine();
    ImGui::SetCursorPosX(ems(4.2F));
}

void draw_time(Desk& desk) {
    Sandbox& sandbox = desk.sandbox;
    begin_line("Time");
    if (button(desk, sandbox.paused ? "Resume" : "Pause", "(Ctrl+P)")) sandbox.paused = !sandbox.paused;
    ImGui::SameLine();
    if (button(desk, "Step", "One tick."))
        desk.later([&desk] {
            desk.sandbox.paused = true;
            desk.sandbox.step(desk.cues);
        });
    constexpr std::array paces{0.1F, 0.25F, 0.5F, 1.0F, 2.0F, 4.0F};
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ems(4.6F));
    const auto picked = picker(desk, "pace", fmt::format("× {}", sandbox.pace), [&] {
        std::vector<std::string> labels(paces.size());
        std::ranges::transform(paces, labels.begin(), [](float pace) { return fmt::format("× {}", pace); });
        return labels;
    });
    if (picked) sandbox.pace = paces[*picked];
}

void draw_switches(Desk& desk) {
    Sandbox& sandbox = desk.sandbox;
    meddle::Allow allowed = sandbox.allowed();
    bool bot = !sandbox.session().played_by_person();
    bool shoulder = sandbox.settings.camera == CameraKind::shoulder;
    begin_line("With");
    bool changed = tick_box(desk, "Director", allowed.spawning,
                            "The stage spawns its enemies and its boss, and runs its doors and waves.");
    flow_on(ems(5));
    changed = tick_box(desk, "Weapons", allowed.weapons, "The automatic weapons fire.") || changed;
    flow_on(ems(4));
    changed = tick_box(desk, "Harm", allowed.harm, "The player loses health.") || changed;
    flow_on(ems(4));
    if (tick_box(desk, "Bot", bot, "The skilled bot plays. Otherwise point at the picture, and play as in the game."))
        desk.later([&sandbox, bot] { sandbox.hand_to_bot(bot); });
    flow_on(ems(6));
    ImGui::BeginDisabled(!bot);
    changed = tick_box(desk, "Level-ups", allowed.offers, "The bot takes cards, chests and Decrees.") || changed;
    ImGui::EndDisabled();
    flow_on(ems(6));
    if (tick_box(desk, "Shoulder", shoulder, "The other camera. Drag with the right button to look."))
        sandbox.settings.camera = shoulder ? CameraKind::shoulder : CameraKind::overhead;
    if (changed) desk.later([&sandbox, allowed] { sandbox.meddle(allowed); });

    Overlays& overlays = desk.overlays;
    begin_line("Show");
    for (const auto& [label, shown] : {std::pair{"Sight", &overlays.sight},
                                       {"States", &overlays.states},
                                       {"Paths", &overlays.paths},
                                       {"Flow", &overlays.flow},
                                       {"Hit shapes", &overlays.shapes},
                                       {"Rejected spawns", &overlays.rejections}}) {
        if (shown != &overlays.sight) flow_on(ImGui::CalcTextSize(label).x + ems(1.8F));
        tick_box(desk, label, *shown);
    }
}

void draw_meter(std::string_view label, float share, const std::string& figure) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::GetWindowDrawList()->AddRectFilled(
        at, {at.x + ImGui::GetContentRegionAvail().x * saturate(share), at.y + ems(1)},
        ImGui::GetColorU32(ImGuiCol_PlotHistogram));
    choice_row(label, false, figure);
}

} // namespace

void SandboxControls::draw_spawning(Desk& desk) {
    const Content& content = desk.sandbox.content();
    if (!content.enemies.find(desk.spawned)) desk.spawned = usual_parent(EnemyDef::kind, content);
    begin_line("Enemy");
    ImGui::SetNextItemWidth(ems(9));
    if (const auto picked = picker(desk, "enemy", desk.spawned, [&] { return content.enemies.ids; }))
        desk.spawned = content.enemies.ids[*picked];
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ems(4));
    ImGui::InputInt("##count", &count_, 0);
    desk.name_item("count");
    count_ = std::clamp(count_, 1, static_cast<int>(most_enemies));
    ImGui::SameLine();
    const Id<EnemyDef> enemy = content.enemies.find(desk.spawned);
    if (button(desk, "Spawn", "Ahead of the player, as many as the stage has room for.", bool{enemy}))
        desk.later([&desk, enemy, count = count_] { desk.sandbox.summon(enemy, count); });
    ImGui::SameLine();
    if (button(desk, "Clear", "Removes every enemy.")) desk.later([&desk] { desk.sandbox.meddle(meddle::Clear{}); });
}

void SandboxControls::draw_granting(Desk& desk) {
    const Content& content = desk.sandbox.content();
    const Build& build = desk.sandbox.session().view().players.front().build;
    const auto bestow = [&](Gift gift, int level) {
        desk.later([&desk, gift, level] { desk.sandbox.meddle(meddle::Bestow{gift, level}); });
    };
    const auto can_be_held = [](Gift gift) {
        return !gift.as<CharacterDef>() && !gift.as<EvolutionDef>() && !gift.as<DifficultyDef>();
    };
    begin_line("Build");
    std::vector<Gift> gifts;
    ImGui::SetNextItemWidth(ems(9));
    const auto picked = picker(desk, "grant", "Grant…", [&] {
        std::vector<std::string> names;
        each_gift(content, [&](Gift gift) {
            if (!can_be_held(gift)) return;
            gifts.push_back(gift);
            names.push_back(path_of(content, gift));
        });
        return names;
    });
    if (picked) bestow(gifts[*picked], build.level_of(gifts[*picked]) + 1);
    for (const auto& [gift, level] : build.held) {
        if (!can_be_held(gift)) continue;
        const std::string label = fmt::format("{} {}", label_of(content, gift).id, level);
        flow_on(ImGui::CalcTextSize(label.c_str()).x + ems(1));
        ImGui::PushID(static_cast<int>(gift.bits));
        if (button(desk, label, "Click to add a level; right-click to remove one.")) bestow(gift, level + 1);
        if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) bestow(gift, level - 1);
        ImGui::PopID();
    }
}

void SandboxControls::draw_setup(Desk& desk) {
    const Content& content = desk.sandbox.content();
    Setup setup = desk.sandbox.setup();
    bool changed = false;
    const auto choose = [&]<class Def>(const char* name, Id<Def>& chosen, const Catalog<Def>& catalog) {
        ImGui::SetNextItemWidth(ems(7));
        if (const auto picked = picker(desk, name, chosen ? catalog.id_of(chosen) : "", [&] { return catalog.ids; })) {
            chosen = Id<Def>::at(*picked);
            changed = true;
        }
        flow_on(ems(7));
    };
    begin_line("Run");
    choose("stage", setup.stage, content.stages);
    choose("character", setup.characters.front(), content.characters);
    choose("difficulty", setup.difficulty, content.difficulties);
    changed = button(desk, "Restart", "Keeps the build.") || changed;
    flow_on(ems(5));
    const bool reseeded = button(desk, "New map", fmt::format("The seed is {}.", setup.seed));
    setup.seed += reseeded ? 1 : 0;
    if (changed || reseeded) desk.later([&desk, setup] { desk.sandbox.begin(setup); });
}

void SandboxControls::draw(Desk& desk) {
    draw_time(desk);
    flow_on(ems(11));
    if (button(desk, "Jump to minute", "Restarts at that time, with the same build."))
        desk.later([&desk, minute = minute_] { desk.sandbox.jump_to(ticks(60 * minute)); });
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ems(3));
    ImGui::InputFloat("##minute", &minute_, 0, 0, "%g");
    desk.name_item("minute");
    minute_ = minute_ > 0 ? std::min(minute_, 6000.0F) : 0;
    draw_spawning(desk);
    draw_granting(desk);
    draw_switches(desk);
    draw_setup(desk);
}

void draw_figures(const Desk& desk, const DebugView& debug) {
    if (!ImGui::BeginTable("figures", 3, ImGuiTableFlags_BordersInnerV)) return;
    const Rates rates = desk.sandbox.rates();
    ImGui::TableNextColumn();
    float dealt = 0;
    for (const DamageView& one : rates.dealt) dealt += one.damage;
    choice_row("Damage a second", false, fmt::format("{:.1f}", dealt), hue::own);
    for (const auto& [source, damage] : rates.dealt)
        draw_meter(label_of(desk.sandbox.content(), source).id, damage / dealt, fmt::format("{:.1f}", damage));
    choice_row("Taken a second", false, fmt::format("{:.1f}", rates.taken), hue::own);
    wrapped_words(fmt::format("Over {} s, or since the last change.", Sandbox::metered_seconds), hue::dim);

    ImGui::TableNextColumn();
    const float tick = std::accumulate(rates.times.begin(), rates.times.end(), 0.0F);
    choice_row("A tick, in ms", false, fmt::format("{:.3f}", tick), hue::own);
    for (std::size_t i = 0; i < rates.times.size(); ++i)
        draw_meter(name_of(static_cast<System>(i)), tick > 0 ? rates.times[i] / tick : 0,
                   fmt::format("{:.3f}", rates.times[i]));

    ImGui::TableNextColumn();
    words("Pools", hue::own);
    for (const auto& [name, used, capacity] : debug.pools)
        draw_meter(name, static_cast<float>(used) / static_cast<float>(std::max<std::size_t>(capacity, 1)),
                   fmt::format("{} / {}", used, capacity));
    ImGui::EndTable();
}

} // namespace totality

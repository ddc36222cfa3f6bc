/// Presents dungeon mode: its floors, rooms, hints and stairs.
#include "client/modes/mode_presenter.h"
#include "client/ui/objective_hud.h"
#include "client/ui/offscreen_indicators.h"

#include "content/text/nouns.h"
#include "core/utf8.h"
#include <fmt/format.h>

namespace totality {
namespace {

class DungeonPresenter final : public ModePresenter {
public:
    ModeDescription describe(const StageDef& stage, const Content& content) const override {
        return {to_upper_utf8(content.rules().words.dungeon),
                content.tr("Fight and puzzle your way down, room by room. Floors: {floors}.",
                           {{"floors", def_of(stage).floors.size()}})};
    }

    std::string progress_text(const View& view, const StageDef& stage, const Translator& tr) const override {
        return floor_text(status_of(view).floor, stage, tr);
    }

    std::optional<std::string> defeat_heading(const View& /*view*/, const Content& /*content*/) const override {
        return std::nullopt;
    }

    std::optional<Banner> banner_for(WorldEventKind kind, const View& view) const override {
        if (kind == WorldEventKind::descended)
            return Banner{{3}, [index = status_of(view).floor](const Content& content, const StageDef& stage) {
                              return BannerText{def_of(stage).floors[index].name, floor_text(index, stage, content.tr)};
                          }};
        if (kind == WorldEventKind::solved)
            return Banner{{2}, [](const Content& content, const StageDef& /*stage*/) {
                              return BannerText{content.tr("The way opens")};
                          }};
        if (kind == WorldEventKind::failed)
            return Banner{{2}, [](const Content& content, const StageDef& /*stage*/) {
                              // TRANSLATORS: The glass is an hourglass, which times a puzzle.
                              const std::string comfort = content.tr("The glass will run a little longer next time");
                              return BannerText{content.tr("Too slow"), comfort};
                          }};
        return std::nullopt;
    }

    void draw_hud(const UiContext& ui, ObjectiveText& text) const override {
        const DungeonDef& def = def_of(ui.stage);
        const DungeonView& dungeon = status_of(ui.view());
        const RoomView& room = ui.view().mode.rooms[dungeon.room];
        const RoomDef& plan = ui.content.rooms[room.kind];
        text.side_line(Font::body, dungeon.in_corridor ? def.floors[dungeon.floor].name : plan.name);
        if (dungeon.enemies_left > 0 && plan.type != RoomType::boss)
            text.side_line(Font::number, enemies_left_text(dungeon.enemies_left, ui.tr), ui.theme().highlight);
        if (!dungeon.in_corridor && (!room.cleared || plan.type != RoomType::puzzle))
            text.centre_line(Font::number, plan.hint, ui.theme().highlight);
        if (dungeon.timer_left > Tick{})
            text.centre_line(Font::large_number, ui.tr.decimal(fmt::format("{:.1f}", dungeon.timer_left.seconds())),
                             ui.theme().warning);
        for (const Interactable& interactable : ui.view().mode.interactables) {
            if (interactable.kind != InteractableKind::stairs) continue;
            text.centre_line(Font::number, ui.tr("Stand on the stairs to go down"), ui.theme().highlight);
            draw_target_indicator(ui, interactable.position, ui.content.rules().interactable_models.stairs);
        }
    }

    std::optional<MinimapIcon> minimap_icon(const View& /*view*/, const Content& /*content*/) const override {
        return std::nullopt;
    }
    void draw_world(const Frame& /*frame*/, const Content& /*content*/, ModelRenderer& /*models*/,
                    ShapeLayers& /*layers*/) const override {}

    float music_intensity(const View& view) const override {
        const DungeonView& dungeon = status_of(view);
        return dungeon.enemies_left > 0 ? 0.55F + 0.15F * static_cast<float>(dungeon.floor) : 0;
    }

    Value::Table trace(const View& view) const override {
        const DungeonView& dungeon = status_of(view);
        return {{"floor", {std::int64_t{dungeon.floor + 1}}},
                {"rooms_done", {std::int64_t{std::ranges::count_if(view.mode.rooms, &RoomView::cleared)}}},
                {"foes", {std::int64_t{dungeon.enemies_left}}}};
    }

private:
    static const DungeonDef& def_of(const StageDef& stage) { return std::get<DungeonDef>(stage.mode); }
    static const DungeonView& status_of(const View& view) { return std::get<DungeonView>(view.mode.status); }
    static std::string floor_text(int index, const StageDef& stage, const Translator& tr) {
        return tr("Floor {floor} of {floors}", {{"floor", index + 1}, {"floors", def_of(stage).floors.size()}});
    }
};

} // namespace

const ModePresenter& presenter_of_mode(const DungeonDef& /*def*/) {
    static const DungeonPresenter presenter;
    return presenter;
}

} // namespace totality

/// Presents survival mode: its laps, and the cutscene before its boss.
#include "client/modes/mode_presenter.h"

#include "client/ui/widgets.h"

#include "content/text/nouns.h"
#include "core/utf8.h"

namespace totality {
namespace {

class SurvivalPresenter final : public ModePresenter {
public:
    ModeDescription describe(const StageDef& stage, const Content& content) const override {
        const WordsDef& words = content.rules().words;
        std::string goal = def_of(stage).boss ? words.survival_goal : "";
        constexpr std::string_view placeholder = "{time}";
        if (const std::size_t at = goal.find(placeholder); at != std::string::npos)
            goal.replace(at, placeholder.size(), clock_text(ticks(def_of(stage).totality)));
        return {to_upper_utf8(words.survival), goal};
    }

    std::string progress_text(const View& view, const StageDef& /*stage*/, const Translator& tr) const override {
        const int lap = status_of(view).lap;
        return lap > 0 ? tr("Endless lap {lap}", {{"lap", lap}}) : "";
    }

    std::optional<std::string> defeat_heading(const View& /*view*/, const Content& /*content*/) const override {
        return std::nullopt;
    }

    std::optional<Banner> banner_for(WorldEventKind kind, const View& /*view*/) const override {
        if (kind != WorldEventKind::continued) return std::nullopt;
        return Banner{{4}, [](const Content& content, const StageDef& /*stage*/) {
                          const Translator& tr = content.tr;
                          return BannerText{content.rules().words.endless,
                                            tr("Your victory stands. Each lap brings a stronger horde")};
                      }};
    }

    void draw_hud(const UiContext& /*ui*/, ObjectiveText& /*text*/) const override {}
    std::optional<MinimapIcon> minimap_icon(const View& /*view*/, const Content& /*content*/) const override {
        return std::nullopt;
    }
    void draw_world(const Frame& /*frame*/, const Content& /*content*/, ModelRenderer& /*models*/,
                    ShapeLayers& /*layers*/) const override {}

    Id<CutsceneDef> coming_cutscene(const View& view, const StageDef& stage) const override {
        return view.eclipse < 1 ? def_of(stage).cutscene : Id<CutsceneDef>{};
    }

    float music_intensity(const View& view) const override { return view.eclipse; }
    Value::Table trace(const View& /*view*/) const override { return {}; }

private:
    static const SurvivalDef& def_of(const StageDef& stage) { return std::get<SurvivalDef>(stage.mode); }
    static const SurvivalView& status_of(const View& view) { return std::get<SurvivalView>(view.mode.status); }
};

} // namespace

const ModePresenter& presenter_of_mode(const SurvivalDef& /*def*/) {
    static const SurvivalPresenter presenter;
    return presenter;
}

} // namespace totality

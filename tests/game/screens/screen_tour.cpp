#include "game/screens/screen_tour.h"

#include "client/render/renderer.h"
#include "game/run_session.h"
#include "game/screens/ability_select_screen.h"
#include "game/screens/bindings_screen.h"
#include "game/screens/challenges_screen.h"
#include "game/screens/character_select_screen.h"
#include "game/screens/collection_screen.h"
#include "game/screens/connect_screens.h"
#include "game/screens/credits_screen.h"
#include "game/screens/difficulty_select_screen.h"
#include "game/screens/drop_in_screen.h"
#include "game/screens/file_picker_screen.h"
#include "game/screens/files_screen.h"
#include "game/screens/handicaps_screen.h"
#include "game/screens/loadout_screen.h"
#include "game/screens/lobby_screen.h"
#include "game/screens/mods_screen.h"
#include "game/screens/notice_screen.h"
#include "game/screens/offer_screens.h"
#include "game/screens/options_screen.h"
#include "game/screens/pause_screen.h"
#include "game/screens/photo_screen.h"
#include "game/screens/results_screen.h"
#include "game/screens/rewards_screen.h"
#include "game/screens/stage_select_screen.h"
#include "game/screens/text_entry_screen.h"
#include "game/screens/title_screen.h"
#include "game/screens/waiting_screen.h"
#include "game/test_game.h"
#include "store/output_kinds.h"

#include <fmt/format.h>

namespace totality {
namespace {

class ScreenTour : TestGame {
public:
    ScreenTour(const LanguageOptions& language, Size size, std::filesystem::path pictures,
               const std::function<void(const TourFrame&)>& inspect)
        : TestGame(shipped_content()), size_(size), device_(size.width < 1000 ? Device::touch : Device::keys),
          pictures_(std::move(pictures)), inspect_(inspect), window_(size, WindowVisibility::hidden) {
        options_ = {.skip_title = true,
                    .bot = Skill::skilled,
                    .language = language,
                    .user_paths = {folder.path},
                    .mod_dirs = {"/tmp/mods"}};
        canvas_.text_log = &texts_;
    }

    void tour_all() {
        for (std::size_t i = content.stages.size(); i-- > 0;) {
            if (content.stages.defs[i].director.cap > 5000) continue;
            start_run(Id<StageDef>::at(i), ticks(20));
            draw_frame("hud-" + content.stages.ids[i], nullptr, true);
        }
        start_run(content.rules().stage, ticks(150));
        tour_cards();
        tour_run_screens();
        tour_menus();
        for (const bool knows_all : {false, true})
            for (int tab = 0; tab <= static_cast<int>(CollectionTab::shop); ++tab) {
                CollectionScreen screen{app->services(), static_cast<CollectionTab>(tab)};
                if (knows_all) learn_everything();
                screen.refresh();
                explore(screen, fmt::format("{}-{}-{}", screen.traits().name, tab, knows_all ? "known" : "new"));
            }
        visit<CharacterSelectScreen>(PlayerId::at(0));
        visit<AbilitySelectScreen>(PlayerId::at(0), MenuAction{});
        visit<ChallengesScreen>();
        visit<HandicapsScreen>(std::vector<std::string>{}, HandicapsScreen::OnChange{});
        visit<StageSelectScreen>();
        visit<DifficultySelectScreen>();
        app->services().online.host(test_room());
        for (int i = 0; i < 10; ++i) frame();
        fit();
        LobbyScreen lobby{app->services(), false};
        fit(); // it has changed the backdrop
        explore(lobby, "lobby");
    }

private:
    void fit() {
        app->fit_screens(size_, device_);
        const RenderScene scene = app->render_scene();
        renderer_.set_stage(*scene.content, scene.stage, scene.terrain, Quality::low);
    }

    void start_run(Id<StageDef> stage, Tick until) {
        options_.run_config = {stage, {content.rules().character}, 1, Mortality::invulnerable};
        launch(options_);
        app->session().fast_forward(until, app->settings(), size_.aspect());
        fit();
    }

    void learn_everything() {
        MetaProgress& progress = const_cast<ProfileView&>(profile()).meta_progress;
        progress.achievements.insert(content.achievements.ids.begin(), content.achievements.ids.end());
        progress.coins = 123456;
        for (const AchievementDef& achievement : content.achievements.defs)
            for (const auto& unlock : achievement.unlocks) progress.unlocks.insert(id_path_of(content, unlock));
        const auto count_all = [&]<class Def>(const Catalog<Def>& catalog) {
            for (const std::string& id : catalog.ids)
                for (const TrackedStat stat : {TrackedStat::damage, TrackedStat::deaths, TrackedStat::evolutions,
                                               TrackedStat::items, TrackedStat::kills, TrackedStat::weapons})
                    progress.counters.push_back(
                        {.stat = std::string{name_of(stat)}, .subject = id_path(Def::kind, id), .sum = 12345});
        };
        count_all(content.enemies);
        count_all(content.weapons);
        count_all(content.items);
    }

    void tour_cards() {
        std::vector<GrantableId> all;
        const auto add = [&]<class Def>(const Catalog<Def>& catalog) {
            for (std::size_t i = 0; i < catalog.size(); ++i) all.emplace_back(Id<Def>::at(i));
        };
        for (std::size_t i = 0; i < content.weapons.size(); ++i)
            if (!content.index.never_held_weapons[i] && content.weapons.defs[i].weight != 0)
                all.emplace_back(Id<WeaponDef>::at(i));
        add(content.items);
        add(content.upgrades);
        add(content.party_buffs);
        add(content.pacts);
        add(content.evolutions);
        Offer& offer = const_cast<View&>(view()).offers[0];
        for (std::size_t first = 0; first + 3 <= all.size(); first += 3) {
            offer = {PlayerId::at(0),
                     all[first].as<PactDef>() ? OfferKind::pact : OfferKind::level,
                     {&all[first], &all[first] + 3}};
            CardsScreen screen{app->services(), offer};
            for (int card = 0; card < (device_ == Device::touch ? 3 : 1); ++card) {
                hover(screen, card);
                draw_frame(fmt::format("cards-{:03}", first), &screen, card == 0 && first % 24 == 0);
            }
        }
        offer = {PlayerId::at(0), OfferKind::chest, {all.front(), all.back()}};
        visit<ChestScreen>(offer);
        offer = {};
    }

    void tour_run_screens() {
        draw_frame("hud", nullptr, true);
        visit<PauseScreen>();
        visit<LoadoutScreen>(PlayerId::at(0));
        visit<PhotoScreen>();
        visit<DropInScreen>(PadId{1});
        visit<WaitingScreen>();
        visit<ResultsScreen>(true);
        app->save_now();
        app->services().user_data.refresh();
        visit<RewardsScreen>(RunRewards{
            profile().runs.at(0), false, {content.achievements.ids.begin(), content.achievements.ids.begin() + 5}});
    }

    void tour_menus() {
        visit<TitleScreen>();
        visit<StageSelectScreen>();
        visit<CharacterSelectScreen>(PlayerId::at(0));
        visit<DifficultySelectScreen>();
        visit<ChallengesScreen>();
        visit<OptionsScreen>();
        visit<BindingsScreen>();
        visit<ModsScreen>();
        visit<FilesScreen>();
        visit<CreditsScreen>();
        visit<HostScreen>();
        visit<JoinScreen>();
        visit<TextEntryScreen>(TextRequest{.is_name = true});
    }

    template <class Kind, class... Args> void visit(Args... args) {
        Kind screen{app->services(), args...};
        explore(screen, std::string{screen.traits().name});
    }

    static void hover(Screen& screen, int control) {
        screen.respond({}, 5);
        const_cast<Menu&>(screen.menu()).focus = control;
    }

    /// Turns its pages, and opens the tabs of Options.
    void explore(Screen& screen, const std::string& name) {
        const auto each_control = [&](const std::string& page) {
            hover(screen, 0);
            draw_frame(page, &screen, true);
            for (int i = 1; i < screen.menu().size(); ++i) {
                hover(screen, i);
                draw_frame(page, &screen, false);
            }
        };
        const std::vector<Control>& all = screen.menu().controls;
        each_control(name);
        for (std::size_t tab = 1; name == "options" && all[tab].on_focus; ++tab) {
            MenuAction{all[tab].on_focus}();
            each_control(fmt::format("{}-{}", name, tab));
        }
        std::set<std::string> pages;
        for (;;) {
            const auto next = std::ranges::find(all, services().tr("Next ›"), &Control::label);
            if (next == all.end()) return;
            MenuAction{next->on_press}();
            draw_frame(name, &screen, false);
            std::string words;
            for (const DrawnText& text : texts_) words += text.text;
            if (!pages.insert(words).second) return;
            for (int i = 0; i < screen.menu().size(); ++i) {
                hover(screen, i);
                draw_frame(name, &screen, false);
            }
        }
    }

    /// With no screen, it draws the HUD.
    void draw_frame(const std::string& name, const Screen* screen, bool is_pictured) {
        const RenderScene scene = app->render_scene();
        const Content& shown = services().run_content();
        const bool takes_picture = is_pictured && !pictures_.empty();
        const StagePictures* stage_pictures =
            screen != nullptr && screen->traits().shows_stages ? &renderer_.stage_pictures() : nullptr;
        if (takes_picture) renderer_.draw(scene.frame, {size_});
        // Text is laid out in canvas units, so a frame that nobody will see need fill only a few pixels.
        const Size pixels = takes_picture ? size_ : Size{size_.width / 16, size_.height / 16};
        canvas_.begin({pixels, {pixels}}, services().shape, shown.rules().theme, {services().tr.language()});
        UiContext ui{canvas_,     renderer_.icons(), shown,    shown.stages[options_.run_config.stage],
                     scene.frame, app->settings(),   profile()};
        ui.stage_pictures = stage_pictures;
        ui.prompts.device = device_;
        texts_.clear();
        if (screen != nullptr) {
            screen->draw(ui);
        } else {
            draw_hud(ui);
            draw_tutorial_hints(ui, {});
            if (device_ == Device::touch) draw_touch_controls(ui, {});
        }
        canvas_.end();
        if (takes_picture)
            window_.save_png({pictures_ / fmt::format("{}-{}-{}.png", services().tr.language(), size_.width, name),
                              output_kind::screenshot});
        inspect_({name, services().shape, texts_});
    }

    Size size_;
    Device device_;
    std::filesystem::path pictures_;
    const std::function<void(const TourFrame&)>& inspect_;
    LaunchOptions options_;
    Window window_;
    Renderer renderer_;
    Canvas canvas_;
    std::vector<DrawnText> texts_;
};

} // namespace

void tour_screens(const LanguageOptions& language, Size size, const std::filesystem::path& pictures,
                  const std::function<void(const TourFrame&)>& inspect) {
    ScreenTour{language, size, pictures, inspect}.tour_all();
}

} // namespace totality

#include "game/screens/content_reload.h"

#include "game/screens/title_screen.h"
#include "schema/column.h"

namespace totality {
namespace {

void reload_menus(AppServices& app) {
    std::unique_ptr<Screen> kept = app.screens.top().traits().survives_reload ? app.screens.take_top() : nullptr;
    show_title(app);
    if (kept) app.screens.push(std::move(kept));
}

void reload_current_run(AppServices& app, const std::shared_ptr<const Content>& old) {
    try {
        app.run.reload(old);
        if (app.run.is_for_one_player()) app.run.copy_fixed_run_to(app.setup); // so that Restart repeats a daily run
        app.toast = {app.tr("Reloaded"), 1.5F};
        app.screens.close_if([](const Screen& screen) { return screen.traits().closes_on_reload; });
    } catch (const CorruptData& error) {
        app.toast = {app.tr("Reloaded for the next run: {cause}", {{"cause", error.what()}}), 5};
    }
}

} // namespace

void reload_content(AppServices& app, LoadedContent loaded) {
    if (const std::shared_ptr<const Content> old = app.library.adopt(std::move(loaded))) {
        app.setup.remap(*old, *app.library.content());
        if (app.screens.in_run())
            reload_current_run(app, old);
        else
            reload_menus(app);
    }
    app.screens.refresh();
}

} // namespace totality

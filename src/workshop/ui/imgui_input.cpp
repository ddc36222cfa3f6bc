#include "workshop/ui/imgui_input.h"

#include <SDL.h>
#include <backends/imgui_impl_sdl.h>
#include <imgui.h>

namespace totality {

namespace {

/// Whether the key also arrives as a text event, which ImGui does queue.
bool is_text(SDL_Keysym key) {
    return (key.mod & KMOD_CTRL) == 0 && key.sym >= ' ' && key.sym <= '~';
}

} // namespace

ImGuiInput::ImGuiInput(const Window& window) {
    ImGui_ImplSDL2_InitForOpenGL(window.handle(), nullptr);
    SDL_StartTextInput();
}

ImGuiInput::~ImGuiInput() {
    ImGui_ImplSDL2_Shutdown();
}

bool ImGuiInput::process_event(const SDL_Event& event) {
    ImGui_ImplSDL2_ProcessEvent(&event);
    switch (event.type) {
        case SDL_MOUSEMOTION:
            pointer_ = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
            return true;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            pointer_ = {static_cast<float>(event.button.x), static_cast<float>(event.button.y)};
            if (event.button.button <= SDL_BUTTON_RIGHT)
                buttons_[std::array{0, 0, 2, 1}[event.button.button]] = event.type == SDL_MOUSEBUTTONDOWN;
            return false;
        case SDL_KEYDOWN:
        case SDL_KEYUP: {
            const SDL_Keycode key = event.key.keysym.sym;
            const bool with_ctrl = (event.key.keysym.mod & KMOD_CTRL) != 0;
            modifiers_ = event.key.keysym.mod;
            if (with_ctrl && event.type == SDL_KEYDOWN && key >= 'a' && key <= 'z')
                shortcut_ = static_cast<char>((modifiers_ & KMOD_SHIFT) != 0 ? key - 'a' + 'A' : key);
            return is_text(event.key.keysym);
        }
        default: return true;
    }
}

Input ImGuiInput::read(Size window, const Settings& settings) {
    shortcut_ = 0;
    // Text must be delivered a frame before a key that may close its box, and a tab must be hovered for a frame before
    // it can be clicked.
    bool typed = false;
    bool moved = false;
    Input input = devices_.read({settings, window, 0, true}, [&](const SDL_Event& event) {
        typed = typed || event.type == SDL_TEXTINPUT;
        moved = moved || event.type == SDL_MOUSEMOTION;
        SDL_Event next{};
        SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT);
        const bool must_wait = (typed && next.type == SDL_KEYDOWN && !is_text(next.key.keysym)) ||
                               (moved && next.type == SDL_MOUSEBUTTONDOWN);
        return process_event(event) && !must_wait;
    });
    ImGui_ImplSDL2_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
    io.MousePos = {pointer_.x, pointer_.y};
    std::ranges::copy(buttons_, io.MouseDown);
    io.KeyCtrl = (modifiers_ & KMOD_CTRL) != 0;
    io.KeyShift = (modifiers_ & KMOD_SHIFT) != 0;
    return input;
}

} // namespace totality

/// A window with an OpenGL 3.3 context.
#pragma once

#include "platform/output.h"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

struct SDL_Window;

namespace totality {

struct Size {
    int width = 0;
    int height = 0;

    float aspect() const { return static_cast<float>(width) / static_cast<float>(height); }
    friend bool operator==(Size, Size) = default;
};

/// Part of a window, in pixels from its bottom left.
struct Pane {
    Size size;
    int x = 0;
    int y = 0;
};

/// A hidden window needs no display.
enum class Presence : std::uint8_t { shown, hidden };

/// Whether the mouse is free to point at menus, hidden behind the game's own crosshair, or turning the camera.
enum class Pointer : std::uint8_t { free, hidden, captured };

/// On a high-density screen: whether it has every pixel, or as many as the mouse has steps.
enum class Density : std::uint8_t { plain, high };

class Window {
public:
    /// Throws, with advice, where there is no display or no OpenGL.
    Window(Size size, Presence presence, Density density = Density::plain);

    Size size() const;
    SDL_Window* handle() const { return window_.get(); }
    /// In the units of the mouse.
    Size points() const;
    std::string renderer() const;
    bool is_software() const;

    void set_pointer(Pointer pointer);
    /// Each does nothing unless it is a change.
    void set_full_screen(bool full);
    void set_vsync(bool waits);
    void maximise();
    void set_title(const char* title);
    void present();

    /// Waits until everything asked for has been drawn.
    void finish();

    /// Saves what has been drawn and not yet presented. Throws Unwritable.
    void save_png(const Output& output) const;

private:
    struct Close {
        void operator()(SDL_Window* window) const;
    };

    std::unique_ptr<SDL_Window, Close> window_;
    Pointer pointer_ = Pointer::free;
    bool full_ = false;
    bool waits_ = true;
};

/// Shows why the game has ended, and waits to be dismissed. It needs no window and no OpenGL.
void show_alert(const char* message);

} // namespace totality

/// What the game runs in: a desktop, or a web page.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace totality {

/// The web page round the game. A browser grants some requests only just after a click, a tap or a key, and the page
/// holds them until then.
class WebPage {
public:
    WebPage() = default;
    WebPage(const WebPage&) = delete;
    WebPage& operator=(const WebPage&) = delete;
    virtual ~WebPage() = default;

    /// False on some phones, and in a frame that does not allow it.
    virtual bool supports_full_screen() const = 0;
    virtual void set_full_screen(bool full) = 0;
    /// True while a request is waiting, too. The player can leave full screen without the game.
    virtual bool is_full_screen() const = 0;

    virtual void set_pointer_lock(bool locked) = 0;
    /// Returns whether the browser has ended the pointer lock since the last call.
    virtual bool take_pointer_lock_loss() = 0;

    virtual bool is_gl_context_lost() const = 0;
    virtual bool is_software_gl() const = 0;
    /// Whether the main pointer is a finger.
    virtual bool prefers_touch() const = 0;

    /// Opens the browser's file picker. `extension` includes its dot.
    virtual void pick_file(const std::string& extension) = 0;
    /// Returns copies of the files that have been picked or dropped since the last call.
    virtual std::vector<std::filesystem::path> take_files() = 0;
    virtual void download(const std::string& name, std::string_view bytes) = 0;

    /// Returns whether the browser allowed it.
    virtual bool copy_text(const std::string& text) = 0;
    /// Returns what has been pasted, or entered through an input method, since the last call.
    virtual std::string take_pasted_text() = 0;
    /// Lays a hidden text box over the game's own, which input methods and a phone's keyboard need. Its edges are
    /// fractions of the canvas, from the top left. A box with no size removes it.
    virtual void set_text_box(float left, float top, float right, float bottom) = 0;
    /// What an input method is still composing.
    virtual std::string composition() const = 0;
    /// For the page's own messages.
    virtual void set_language(const std::string& code) = 0;

    /// The page's URL, without its query.
    virtual std::string address() const = 0;
    /// Changes the query in the address bar, which a reload then uses. It is empty, or starts with "?".
    virtual void set_query(const std::string& query) = 0;
};

struct Host {
    WebPage* page = nullptr; ///< null on a desktop
    bool has_threads = true;
    /// Whether a server sets SO_REUSEADDR, to restart at once. On Windows that would let two servers share a port.
    bool reuses_addresses = true;
    /// SDL's names for the video drivers to try, for a window that is shown and for one that is not.
    const char* video_drivers = "";
    const char* hidden_video_drivers = "";
};

const Host& host();

} // namespace totality

#include "platform/host.h"

#include "platform/file_info.h"
#include "platform/web/page_calls.h"

#include <array>

namespace totality {
namespace {

class ScriptedPage final : public WebPage {
public:
    bool supports_full_screen() const override { return page_supports_full_screen(); }
    void set_full_screen(bool full) override { page_set_full_screen(full); }
    bool is_full_screen() const override { return page_is_full_screen(); }
    void set_pointer_lock(bool locked) override { page_set_pointer_lock(locked); }
    bool take_pointer_lock_loss() override { return page_take_pointer_lock_loss(); }
    bool is_gl_context_lost() const override { return page_is_gl_context_lost(); }
    bool is_software_gl() const override { return page_is_software_gl(); }
    bool prefers_touch() const override { return page_prefers_touch(); }
    void pick_file(const std::string& extension) override { page_pick_file(extension.c_str()); }

    std::vector<std::filesystem::path> take_files() override {
        std::vector<std::filesystem::path> files;
        for (std::array<char, 4096> path{}; page_take_file(path.data(), path.size());) files.emplace_back(path.data());
        return files;
    }

    void download(const std::string& name, std::string_view bytes) override {
        page_download(name.c_str(), bytes.data(), bytes.size());
    }

    bool copy_text(const std::string& text) override { return page_copy_text(text.c_str()); }
    std::string take_pasted_text() override { return text_from(page_take_pasted_text); }
    void set_text_box(float left, float top, float right, float bottom) override {
        page_set_text_box(left, top, right, bottom);
    }
    std::string composition() const override { return text_from(page_composition); }
    void set_language(const std::string& code) override { page_set_language(code.c_str()); }
    std::string address() const override { return text_from(page_address); }
    void set_query(const std::string& query) override { page_set_query(query.c_str()); }

private:
    static std::string text_from(void (*write)(char*, std::size_t)) {
        std::array<char, 2048> text{};
        write(text.data(), text.size());
        return text.data();
    }
};

} // namespace

const Host& host() {
    static ScriptedPage page;
    // Under Node there is no page, and "none" is no driver, so opening a window fails as it does with no display.
    static const Host web{.page = page_is_present() ? &page : nullptr,
                          .has_threads = false,
                          .video_drivers = page_is_present() ? "emscripten" : "none",
                          .hidden_video_drivers = "none"};
    return web;
}

bool prefetch_file(const std::filesystem::path& file) {
    return page_prefetch_file(file.c_str());
}

} // namespace totality

/// The calls into the page's scripts, which `library.js` forwards.
#pragma once

#include <cstddef>

extern "C" {

bool page_is_present(); // false under Node
void page_start_frames();
void page_show_failure(const char* message);

bool page_supports_full_screen();
void page_set_full_screen(bool full);
bool page_is_full_screen();
void page_set_pointer_lock(bool locked);
bool page_take_pointer_lock_loss();
bool page_is_gl_context_lost();
bool page_is_software_gl();
bool page_prefers_touch();

void page_pick_file(const char* extension);
/// Writes the path of the next file that was picked or dropped, and returns false if there is none.
bool page_take_file(char* path, std::size_t capacity);
void page_download(const char* name, const char* bytes, std::size_t size);
bool page_prefetch_file(const char* path);

bool page_copy_text(const char* text);
void page_set_text_box(float left, float top, float right, float bottom);
void page_set_language(const char* code);
// These three write as much as fits, and end it with a zero.
void page_take_pasted_text(char* text, std::size_t capacity);
void page_composition(char* text, std::size_t capacity);
void page_address(char* text, std::size_t capacity);
void page_set_query(const char* query);

/// Returns a handle for the calls that follow.
int page_open_socket(const char* url, std::size_t max_message_bytes, std::size_t max_queued_bytes);
void page_close_socket(int handle);
void page_send(int handle, const char* bytes, std::size_t size);
/// Returns the size of the message that it wrote, or -1 if there is none.
int page_receive(int handle, char* bytes);
void page_socket_failure(int handle, char* text, std::size_t capacity);
}

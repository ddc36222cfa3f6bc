#include "content/loading/zip_reader.h"

#include "core/utf8.h"
#include "platform/files.h"
#include "schema/diagnostics.h"

#include <fmt/format.h>
#include <minizip/unzip.h>

#include <algorithm>
#include <fstream>
#include <regex>

namespace totality {
namespace {

/// Lets minizip read through a stream, which opens a path with any letters on every system.
zlib_filefunc64_def zip_stream_functions() {
    static constexpr auto stream_of = [](void* stream) -> std::ifstream& {
        return *static_cast<std::ifstream*>(stream);
    };
    return {.zopen64_file = [](void*, const void* path, int) -> void* {
                return new std::ifstream{*static_cast<const std::filesystem::path*>(path), std::ios::binary};
            },
            .zread_file =
                [](void*, void* stream, void* into, uLong size) {
                    stream_of(stream).read(static_cast<char*>(into), static_cast<std::streamsize>(size));
                    return static_cast<uLong>(stream_of(stream).gcount());
                },
            .ztell64_file = [](void*, void* stream) { return static_cast<ZPOS64_T>(stream_of(stream).tellg()); },
            .zseek64_file = [](void*, void* stream, ZPOS64_T offset, int origin) -> long {
                const auto from = origin == ZLIB_FILEFUNC_SEEK_SET   ? std::ios::beg
                                  : origin == ZLIB_FILEFUNC_SEEK_CUR ? std::ios::cur
                                                                     : std::ios::end;
                stream_of(stream).clear();
                return stream_of(stream).seekg(static_cast<std::streamoff>(offset), from) ? 0 : -1;
            },
            .zclose_file =
                [](void*, void* stream) {
                    delete &stream_of(stream);
                    return 0;
                },
            .zerror_file = [](void*, void* stream) { return stream_of(stream).fail() ? 1 : 0; }};
}

/// The format says that a name which is not UTF-8 is in code page 437, and Windows in western Europe agrees about its
/// letters. The bytes above them draw boxes, and become underscores.
std::string from_code_page_437(std::string_view name) {
    constexpr std::u16string_view letters = u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº";
    constexpr unsigned char sharp_s = 0xE1;
    std::u16string text;
    for (const unsigned char byte : name)
        text += byte < 0x80                    ? char16_t{byte}
                : byte < 0x80 + letters.size() ? letters[byte - 0x80]
                : byte == sharp_s              ? u'ß'
                                               : u'_';
    return std::filesystem::path{text}.string();
}

/// Windows drops dots and spaces from the end of a name, and takes some names for devices.
bool is_plain_name(const std::string& name) {
    static const std::regex device{R"((con|prn|aux|nul|com\d|lpt\d|conin\$|conout\$) *(\..*)?)", std::regex::icase};
    return !name.ends_with('.') && !name.ends_with(' ') && !std::regex_match(name, device);
}

} // namespace

ZipReader::ZipReader(std::filesystem::path file) : file_(std::move(file)), zip_(nullptr, unzClose) {
    zlib_filefunc64_def functions = zip_stream_functions();
    zip_.reset(unzOpen2_64(&file_, &functions));
    unz_global_info64 info{};
    if (!zip_ || unzGetGlobalInfo64(zip_.get(), &info) != UNZ_OK)
        reject("is neither a folder nor a zip file; if it is a zip, it is empty, damaged or cut short");
    if (info.number_entry > max_zip_entries)
        reject(fmt::format("has {} files; a mod may have at most {}", info.number_entry, max_zip_entries));
    for (std::uint64_t i = 0; i < info.number_entry; ++i) {
        if ((i == 0 ? unzGoToFirstFile : unzGoToNextFile)(zip_.get()) != UNZ_OK)
            reject("is damaged: its list of files cannot be read");
        add_current_entry();
    }
}

void ZipReader::reject(const std::string& reason) const {
    throw FileError{file_.string(), reason};
}

void ZipReader::add_current_entry() {
    constexpr std::size_t max_name_length = 1024;
    unz_file_info64 info{};
    std::string name(max_name_length, 0);
    unzGetCurrentFileInfo64(zip_.get(), &info, name.data(), max_name_length, nullptr, 0, nullptr, 0);
    if (info.size_filename > max_name_length) reject(fmt::format("has a name of over {} letters", max_name_length));
    name.resize(info.size_filename);
    const bool is_utf8 = valid_utf8_length(name) == name.size();
    name = is_utf8 ? composed(name) : from_code_page_437(name); // macOS stores accents apart from their letters
    std::ranges::replace(name, '\\', '/');                      // as some Windows tools write them

    const auto reject_entry = [&](const char* reason) { reject(fmt::format("its entry {} {}", quote(name), reason)); };
    const std::filesystem::path path = name;
    constexpr unsigned file_type_mask = 0170000;
    constexpr unsigned symbolic_link = 0120000;
    if (name.starts_with('/') || name.find_first_of(std::string_view{":\0", 2}) != std::string::npos ||
        std::ranges::count(path, "..") > 0)
        reject_entry("leads outside the zip");
    if ((info.external_fa >> 16U & file_type_mask) == symbolic_link)
        reject_entry("is a link, which a zip may not hold");
    if (name.empty() || name.ends_with('/')) return;
    for (const std::filesystem::path& part : path.lexically_normal())
        if (!is_plain_name(part.string())) reject_entry("has a name that no file can have on Windows");
    if ((info.flag & 1U) != 0) reject("is locked with a password; zip it again without one");
    if (info.compression_method != 0 && info.compression_method != Z_DEFLATED)
        reject_entry("is not compressed with Deflate; zip it again with the usual settings");
    if (info.uncompressed_size > max_unzipped_bytes - total_size_)
        reject(fmt::format("unpacks to over {} MiB, which is the most that a mod may", max_unzipped_bytes >> 20U));
    total_size_ += info.uncompressed_size;
    entries_.push_back({path.lexically_normal(), !is_utf8, info.uncompressed_size, unzGetOffset64(zip_.get())});
}

std::string ZipReader::read(const Entry& entry) const {
    // minizip unpacks no more than the stated size, and closing the entry tests its checksum.
    std::string bytes(static_cast<std::size_t>(entry.size), 0);
    if (unzSetOffset64(zip_.get(), entry.offset) != UNZ_OK || unzOpenCurrentFile(zip_.get()) != UNZ_OK ||
        unzReadCurrentFile(zip_.get(), bytes.data(), static_cast<unsigned>(bytes.size())) != std::ssize(bytes) ||
        unzCloseCurrentFile(zip_.get()) != UNZ_OK)
        reject(fmt::format("is damaged: its entry {} cannot be unpacked", quote(entry.path.generic_string())));
    return bytes;
}

} // namespace totality

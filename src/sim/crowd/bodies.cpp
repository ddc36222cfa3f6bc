#include "sim/crowd/bodies.h"

#include "platform/process.h"
#include "schema/column.h"

#include <new>

namespace totality {
namespace {

constexpr TcAllocator crowd_allocator{[](void*, std::size_t size) {
                                          void* memory = ::operator new(size, std::nothrow);
                                          prefer_huge_pages(memory, size);
                                          return memory;
                                      },
                                      [](void*, void* memory, std::size_t) { ::operator delete(memory); }, nullptr};

constexpr TcSimd to_crowd(Simd simd) {
    switch (simd) {
        case Simd::scalar: return TC_SIMD_SCALAR;
        case Simd::sse4: return TC_SIMD_SSE4;
        case Simd::avx2: return TC_SIMD_AVX2;
        case Simd::avx512: return TC_SIMD_AVX512;
        case Simd::best: break;
    }
    return TC_SIMD_BEST;
}

} // namespace

TcExecution to_crowd(const Workers& workers) {
    const auto parallel_for = [](void* context, std::uint32_t count, TcTask* task, void* data) {
        static_cast<const Workers*>(context)->for_chunks(
            count, 1, [=](std::size_t index, std::size_t) { task(data, static_cast<std::uint32_t>(index)); });
    };
    return {parallel_for, const_cast<Workers*>(&workers), to_crowd(workers.simd())};
}

const char* simd_name(Simd simd) {
    return tc_simd_name(to_crowd(simd));
}

void check_crowd(TcResult result) {
    if (result == TC_OUT_OF_MEMORY) throw std::bad_alloc{};
    if (result != TC_OK) throw std::logic_error{std::string{"the crowd refused a call: "} + tc_result_text(result)};
}

Bodies::Bodies() {
    TcCrowd* made = nullptr;
    check_crowd(tc_crowd_create(&crowd_allocator, &made));
    adopt(made);
}

Bodies& Bodies::operator=(const Bodies& other) {
    if (this == &other) return *this;
    if (!crowd_) *this = Bodies{};
    check_crowd(tc_crowd_copy(crowd(), other.crowd()));
    return *this;
}

void Bodies::adopt(TcCrowd* crowd) {
    crowd_.reset(crowd);
    columns_ = tc_crowd_bodies(crowd);
}

TcBody Bodies::get(EnemyHandle handle) const {
    TcBody body{};
    check_crowd(tc_body_get(crowd(), to_crowd(handle), &body));
    return body;
}

void Bodies::set_position(EnemyHandle handle, Vec2 at) {
    check_crowd(tc_body_set_position(crowd(), to_crowd(handle), to_crowd(at)));
}

void Bodies::set_motion(EnemyHandle handle, Vec2 heading, float speed) {
    check_crowd(
        tc_body_set_motion(crowd(), to_crowd(handle), to_crowd(heading), std::clamp(speed, 0.0F, TC_MAX_SPEED)));
}

void Bodies::sort(const Workers& workers) {
    const TcExecution execution = to_crowd(workers);
    check_crowd(tc_crowd_sort(crowd(), &execution));
}

void Bodies::save_blob(BlobWrite* write, void* context) const {
    check_crowd(tc_crowd_save(crowd(), write, context));
}

void Bodies::load_blob(std::string_view bytes) {
    TcCrowd* loaded = nullptr;
    const TcResult result = tc_crowd_load(&crowd_allocator, bytes.data(), bytes.size(), &loaded);
    if (result == TC_INVALID_DATA) throw CorruptData{"the enemies' bodies are invalid"};
    check_crowd(result);
    adopt(loaded);
}

} // namespace totality

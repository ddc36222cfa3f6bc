// Highway compiles this file once for each instruction set.
#include "kernels.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tc::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// These have no include guards, and each needs the ones before it.
// clang-format off
#include "kernels/lanes.h"
#include "kernels/sorting.h"
#include "kernels/separation.h"
#include "kernels/motion.h"
// clang-format on

template <std::size_t MaxLanes> constexpr Kernels kernels_with(const char* name) {
    return {name,
            summarise<MaxLanes>,
            write_keys<MaxLanes>,
            exclusive_sum<MaxLanes>,
            permute<MaxLanes>,
            write_neighbour_columns<MaxLanes>,
            select_due<MaxLanes>,
            separate<MaxLanes>,
            integrate<MaxLanes>};
}

} // namespace

[[maybe_unused]] constexpr Kernels all_lanes = kernels_with<32>(HWY_TARGET == HWY_AVX3   ? "AVX-512"
                                                                : HWY_TARGET == HWY_AVX2 ? "AVX2"
                                                                : HWY_TARGET == HWY_SSE4 ? "SSE4"
                                                                : HWY_TARGET == HWY_NEON ? "NEON"
                                                                                         : "WASM");
#if HWY_TARGET == HWY_STATIC_TARGET
constexpr Kernels one_lane = kernels_with<1>("scalar");
#endif

} // namespace tc::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tc {

const Kernels* kernels_for(TcSimd simd) {
    std::array<const Kernels*, TC_SIMD_AVX512 + 1> usable{nullptr, &HWY_STATIC_DISPATCH(one_lane)};
#if HWY_ARCH_X86
    const bool has_sse4 = __builtin_cpu_supports("sse4.2");
    const bool has_avx2 =
        has_sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
    const bool has_avx512 = has_avx2 && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
                            __builtin_cpu_supports("avx512bw");
    if (has_sse4) usable[TC_SIMD_SSE4] = HWY_CHOOSE_SSE4(all_lanes);
    if (has_avx2) usable[TC_SIMD_AVX2] = HWY_CHOOSE_AVX2(all_lanes);
    if (has_avx512) usable[TC_SIMD_AVX512] = HWY_CHOOSE_AVX3(all_lanes);
#endif
    for (const Kernels* kernels : usable)
        if (kernels != nullptr) usable[TC_SIMD_BEST] = kernels;
#if HWY_STATIC_TARGET == HWY_NEON || HWY_STATIC_TARGET == HWY_WASM
    usable[TC_SIMD_BEST] = &HWY_STATIC_DISPATCH(all_lanes);
#endif
    return static_cast<std::size_t>(simd) < usable.size() ? usable[simd] : nullptr;
}

} // namespace tc

const char* tc_simd_name(TcSimd simd) {
    const tc::Kernels* kernels = tc::kernels_for(simd);
    return kernels != nullptr ? kernels->name : nullptr;
}
#endif

#pragma once

namespace arm_compute {

/// A Mali GPU. The highest hexadecimal digit is its architecture.
enum class GPUTarget {
    UNKNOWN = 0x101,
    GPU_ARCH_MASK = 0xF00,
    GPU_GENERATION_MASK = 0x0F0,
    MIDGARD = 0x100,
    BIFROST = 0x200,
    VALHALL = 0x300,
    FIFTHGEN = 0x400,
    T600 = 0x110,
    T700 = 0x120,
    T800 = 0x130,
    G71 = 0x210,
    G72 = 0x220,
    G51 = 0x221,
    G51BIG = 0x222,
    G51LIT = 0x223,
    G31 = 0x224,
    G76 = 0x230,
    G52 = 0x231,
    G52LIT = 0x232,
    G77 = 0x310,
    G57 = 0x311,
    G78 = 0x320,
    G68 = 0x321,
    G78AE = 0x330,
    G710 = 0x340,
    G610 = 0x341,
    G510 = 0x342,
    G310 = 0x343,
    G715 = 0x350,
    G615 = 0x351,
    G720 = 0x410,
    G620 = 0x411,
};

inline GPUTarget get_arch_from_target(GPUTarget target)
{
    return static_cast<GPUTarget>(static_cast<int>(target) & static_cast<int>(GPUTarget::GPU_ARCH_MASK));
}

} // namespace arm_compute

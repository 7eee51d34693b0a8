#pragma once

#include "arm_compute/core/types/NormalizationLayerInfo.h"
#include "arm_compute/runtime/IComposedFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// Local response normalization. NormalizationLayerInfo has the formula; its size must be odd.
class NENormalizationLayer : public IComposedFunction {
public:
    NENormalizationLayer(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(const ITensor *input, ITensor *output, const NormalizationLayerInfo &norm_info);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output,
                           const NormalizationLayerInfo &norm_info);
};

} // namespace arm_compute

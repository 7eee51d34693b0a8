#pragma once

#include "arm_compute/core/PixelValue.h"
#include "arm_compute/core/Types.h"
#include "arm_compute/core/utils/ActivationFunctionUtils.h"
#include "arm_compute/core/utils/DataLayoutUtils.h"
#include "arm_compute/core/utils/DataTypeUtils.h"

namespace arm_compute {

const std::string &string_from_pooling_type(PoolingType type);

} // namespace arm_compute

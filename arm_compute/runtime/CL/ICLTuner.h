#pragma once

#include "arm_compute/runtime/CL/CLTunerTypes.h"
#include "arm_compute/runtime/CL/CLTuningParams.h"

#include <string>
#include <unordered_map>

namespace arm_compute {

/// What `configure` asks of a tuner. The search itself is the library's.
class ICLTuner {
public:
    /// Also takes the tuner away from CLScheduler.
    virtual ~ICLTuner();

    /// Whether a problem that is in neither the table nor the cache file is to be tuned.
    virtual bool tune_new_kernels() const = 0;
    virtual CLTunerMode tuner_mode() const = 0;
    virtual const std::unordered_map<std::string, CLTuningParams> &tuning_params_table() const = 0;
    /// Gets each result.
    virtual void add_tuning_params(const std::string &kernel_id, CLTuningParams optimal_tuning_params) = 0;
};

} // namespace arm_compute

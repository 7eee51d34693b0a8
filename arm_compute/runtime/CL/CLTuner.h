#pragma once

#include "arm_compute/runtime/CL/ICLTuner.h"

namespace arm_compute {

/// Given to CLScheduler, this makes `configure` search for the fastest kernel of each convolution and matrix product.
/// Results also go to the cache file, from which later runs take them without a tuner.
class CLTuner : public ICLTuner {
public:
    CLTuner(bool tune_new_kernels = true, CLTuningInfo tuning_info = CLTuningInfo())
        : tune_new_kernels_(tune_new_kernels), info_(tuning_info)
    {
    }

    bool tune_new_kernels() const override { return tune_new_kernels_; }
    void set_tune_new_kernels(bool tune_new_kernels) { tune_new_kernels_ = tune_new_kernels; }
    CLTunerMode tuner_mode() const override { return info_.tuner_mode; }
    void set_tuner_mode(CLTunerMode mode) { info_.tuner_mode = mode; }
    void set_tuning_parameters(CLTuningInfo tuning_info) { info_ = tuning_info; }

    const std::unordered_map<std::string, CLTuningParams> &tuning_params_table() const override { return table_; }
    void add_tuning_params(const std::string &kernel_id, CLTuningParams optimal_tuning_params) override;
    /// Replaces the table.
    void import_tuning_params(const std::unordered_map<std::string, CLTuningParams> &tuning_params_table);

    /// Adds the rows of a file in the Compute Library's format. Throws, naming the line and adding nothing, if one is
    /// not valid. Rows for that library's kernels are kept, and saved again.
    void load_from_file(const std::string &filename);
    /// Replaces the file in one step, or throws. Returns false, and writes nothing, if the name or the table is empty
    /// or the tuner does not tune.
    bool save_to_file(const std::string &filename) const;

private:
    bool tune_new_kernels_;
    CLTuningInfo info_;
    std::unordered_map<std::string, CLTuningParams> table_;
};

} // namespace arm_compute

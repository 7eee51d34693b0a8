#pragma once

#include "arm_compute/core/CL/OpenCL.h"

namespace arm_compute {

/// A work-group size, which is all zeros if the driver is to choose. `wbsm` is kept for the Compute Library's files,
/// and changes nothing here.
class CLTuningParams {
public:
    CLTuningParams(unsigned int lws_x = 0, unsigned int lws_y = 0, unsigned int lws_z = 0, int wbsm = 0)
        : lws_(lws_x, lws_y, lws_z), wbsm_(wbsm)
    {
    }
    CLTuningParams(cl::NDRange lws, cl_int wbsm = 0) : lws_(lws), wbsm_(wbsm) {}

    cl::NDRange get_lws() const { return lws_; }
    void set_lws(cl::NDRange lws) { lws_ = lws; }
    cl_int get_wbsm() const { return wbsm_; }
    void set_wbsm(cl_int wbsm) { wbsm_ = wbsm; }

private:
    cl::NDRange lws_;
    cl_int wbsm_;
};

} // namespace arm_compute

#include "src/gpu/Programs.h"

#include "src/gpu/Errors.h"

#include <algorithm>

namespace arm_compute::gpu {

Programs::Programs(cl::Context context, cl::Device device, Device traits)
    : context_(std::move(context)), device_(std::move(device)), traits_(std::move(traits))
{
}

cl_int Programs::build(const cl::Program &program) const
{
    const char *options =
        traits_.exact_division ? "-w -cl-std=CL1.2 -cl-fp32-correctly-rounded-divide-sqrt" : "-w -cl-std=CL1.2";
    return clBuildProgram(program(), 1, &device_(), options, nullptr, nullptr);
}

cl::Program Programs::load(const std::string &binary) const
{
    if (binary.empty()) return {};
    const size_t size = binary.size();
    const auto *bytes = reinterpret_cast<const unsigned char *>(binary.data());
    const cl::Program program(clCreateProgramWithBinary(context_(), 1, &device_(), &size, &bytes, nullptr, nullptr));
    return program() && build(program) == CL_SUCCESS ? program : cl::Program();
}

cl::Program Programs::compile(const std::string &name, const std::string &source) const
{
    const char *text = source.c_str();
    cl_int code = CL_SUCCESS;
    cl::Program program(clCreateProgramWithSource(context_(), 1, &text, nullptr, &code));
    check(code, "create a program");
    code = build(program);
    if (code == CL_BUILD_PROGRAM_FAILURE)
        fail({"OpenCL could not build the kernel \"", name, "\" for ", traits_.name, ". The compiler's log:\n",
              program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(device_)});
    check(code, "build a program");
    return program;
}

std::shared_ptr<Programs::Program> Programs::get(const std::string &name, const std::string &source,
                                                 const std::vector<std::shared_ptr<Store>> &stores)
{
    const std::string key = name + "_" + digest(source);
    const std::lock_guard lock(mutex_);
    if (const auto found = programs_.find(key); found != programs_.end()) return found->second;

    auto program = std::make_shared<Program>();
    program->source = source;
    for (const auto &store : stores)
        if (!program->built()) program->built = load(store->program(traits_, source));
    program->is_stored = program->built() != nullptr;
    if (!program->is_stored) program->built = compile(name, source);
    return programs_[key] = program;
}

void Programs::save(Program &program, Store &store) const
{
    // There is an entry for each device of the context, and all but ours are empty.
    const std::vector<cl::Device> devices = program.built.getInfo<CL_PROGRAM_DEVICES>();
    const auto is_ours = [&](const cl::Device &device) { return device() == device_(); };
    const auto index = size_t(std::find_if(devices.begin(), devices.end(), is_ours) - devices.begin());
    const std::vector<unsigned char> binary = program.built.getInfo<CL_PROGRAM_BINARIES>().at(index);
    if (!binary.empty()) store.save_program(traits_, program.source, {binary.begin(), binary.end()});
}

void Programs::save_new(Store &store)
{
    const std::lock_guard lock(mutex_);
    for (const auto &[key, program] : programs_) {
        if (program->is_stored || !program->has_run || !store.can_write()) continue;
        program->is_stored = true;
        save(*program, store);
    }
}

void Programs::save_all(Store &store)
{
    const std::lock_guard lock(mutex_);
    for (const auto &[key, program] : programs_)
        if (store.can_write()) save(*program, store);
}

std::map<std::string, cl::Program> Programs::built()
{
    const std::lock_guard lock(mutex_);
    std::map<std::string, cl::Program> all;
    for (const auto &[key, program] : programs_) all[key] = program->built;
    return all;
}

void Programs::clear()
{
    const std::lock_guard lock(mutex_);
    programs_.clear();
}

} // namespace arm_compute::gpu

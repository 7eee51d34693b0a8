// A composed function's `configure` calls `bind_recipe_on_gpu`, and its `validate` calls `validate_recipe_on_gpu`.
#pragma once

#include "arm_compute/core/CL/ICLTensor.h"
#include "arm_compute/runtime/IFunction.h"
#include "src/runtime/Describe.h"
#include "src/runtime/recipes/Recipes.h"

namespace arm_compute {

/// Never throws. A refusal starts with the name of the `function`.
Status validate_recipe_on_gpu(const char *function, const recipes::Recipe &recipe);

/// Throws what `validate_recipe_on_gpu` would return, and fills in empty outputs. `tensors` are those whose infos the
/// recipe was given.
std::unique_ptr<IFunction> bind_recipe_on_gpu(const char *function, recipes::Recipe &&recipe,
                                              const std::vector<const ICLTensor *> &tensors);

} // namespace arm_compute

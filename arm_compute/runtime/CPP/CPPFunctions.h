// Every CPP function.
#pragma once

#include "arm_compute/runtime/CPP/functions/CPPPermute.h"
#include "arm_compute/runtime/CPP/functions/CPPSplit.h"

#pragma once

// Stateful tasks on engines and a thread pool, in the namespace sandtable::scheduler.
#include "scheduler/scheduler.h"
